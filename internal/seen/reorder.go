package seen

import (
	"context"
	"hash/fnv"

	"sudoku.example/sudoku.git"
	"sudoku.example/sudoku.git/internal/minlex"
	"sudoku.example/sudoku.git/internal/rule"
	"sudoku.example/sudoku.git/internal/variant"
)

// reordered returns the same grid for all the disguises of one whose rules, if it has any,
// allow every order of lines. The result is itself a disguise, so different puzzles never match.
// It does not turn a board of several grids.
func reordered(ctx context.Context, g sudoku.Grid) (sudoku.Grid, error) {
	if g.Shape().BoxRows() > g.Shape().BoxCols() {
		g = g.Transpose()
	}
	set := variant.SetOf(g.Shape())
	t, err := canonicalMove(ctx, set.Board, featuresOf(g, set))
	if err != nil {
		return g, err
	}
	if !set.Relabels() {
		t.Digits = nil
	}
	return t.Apply(g)
}

// featuresOf lists a grid's clues, and those of its rules that are on one cell and name digits or a parity.
func featuresOf(g sudoku.Grid, set rule.Set) (features []feature) {
	relabels := set.Relabels()
	add := func(cell int, kind uint64, digits int) {
		if !relabels {
			kind, digits = mix(kind)+uint64(digits), 0
		}
		features = append(features, feature{cell: cell, kind: mix(kind), digits: uint32(digits)})
	}
	digits := g.Digits()
	counts := make([]uint64, len(digits))
	if set.IsSingle() {
		counts = rectangles(digits, g.Size())
	}
	for cell, digit := range digits {
		if digit != 0 {
			add(cell, counts[cell], 1<<(digit-1))
		}
	}
	for _, kind := range set.Kinds() {
		if !kind.OneCell {
			continue
		}
		name := fnv.New64a()
		_, _ = name.Write([]byte(kind.Name))
		for _, r := range set.Of(kind.Name) {
			add(r.Cells[0], name.Sum64(), r.Value)
		}
	}
	return features
}

// rectangles counts, for each clue, the rectangles of just two digits that it is a corner of.
// No disguise changes that, and it tells apart the lines of a full grid, which otherwise all look alike.
func rectangles(digits []uint8, size int) []uint64 {
	counts := make([]uint64, len(digits))
	for top := 0; top < len(digits); top += size {
		columnOf := make([]int, size+1) // counted from 1
		for col, digit := range digits[top:][:size] {
			columnOf[digit] = col + 1
		}
		columnOf[0] = 0
		for cell, digit := range digits[top+size:] {
			cell += top + size
			col, other := cell%size, columnOf[digit]-1
			if above := digits[top+col]; above != 0 && other >= 0 && digits[cell-col+other] == above {
				counts[cell]++
				counts[top+col]++
			}
		}
	}
	return counts
}

// movedWithSolution moves a puzzle of up to 9×9 as its solution moves to its minlex form, which is the form
// that stored data sets were split by. A puzzle without exactly one solution stays as it is.
func movedWithSolution(ctx context.Context, g sudoku.Grid, relabels bool) (sudoku.Grid, error) {
	solution, err := sudoku.Solve(ctx, g)
	if err != nil {
		return g, ctx.Err()
	}
	a := minlex.BySolution(g.Shape().BoxRows(), g.Shape().BoxCols(), solution.Digits(), g.Digits())
	t := sudoku.Transformation{Transpose: a.Transpose, Rows: asInts(a.Rows[:g.Size()]), Cols: asInts(a.Cols[:g.Size()])}
	if relabels {
		t.Digits = asInts(a.Labels[1:][:g.Size()])
	}
	return t.Apply(g)
}
