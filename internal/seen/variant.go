package seen

import (
	"context"
	"strings"

	"sudoku.example/sudoku.git"
	"sudoku.example/sudoku.git/internal/board"
	"sudoku.example/sudoku.git/internal/minlex"
	"sudoku.example/sudoku.git/internal/rule"
	"sudoku.example/sudoku.git/internal/variant"
)

// variantForm returns the same grid for a variant and for all its disguises, which are the moves that keep its rules.
func variantForm(ctx context.Context, g sudoku.Grid) (sudoku.Grid, error) {
	set := variant.SetOf(g.Shape())
	switch {
	case !set.IsSingle():
		return leastTurn(ctx, g, reordered)
	case !set.Reorders():
		return leastTurn(ctx, g, relabelled)
	}
	g, err := reordered(ctx, g)
	if err == nil && set.BoxRows > 1 && set.Size() <= minlex.MaxSize {
		g, err = movedWithSolution(ctx, g, set.Relabels())
	}
	return g, err
}

// lineOf returns the text that a key hashes. Stored data sets were split with a short variant's line padded.
func lineOf(g sudoku.Grid) string {
	const shortest = 64
	line := g.String()
	if !g.Shape().IsVariant() {
		return line
	}
	return line + strings.Repeat(rule.Separator, max(0, shortest-len(line)))
}

// respelled gives one spelling to rules of different kinds that say the same.
func respelled(g sudoku.Grid) (sudoku.Grid, error) {
	rules, changed := variant.SetOf(g.Shape()).Respelled()
	if !changed {
		return g, nil
	}
	return withRules(g, rule.Set{Board: variant.BoardOf(g.Shape()), Rules: rules})
}

// withRules puts a grid's digits under other rules.
func withRules(g sudoku.Grid, set rule.Set) (sudoku.Grid, error) {
	shape, err := variant.ShapeOf(set)
	if err != nil {
		return g, err
	}
	return sudoku.NewGrid(shape, g.Digits())
}

// leastTurn returns the turn or reflection of a grid that has the least line, once settle has made the other moves.
func leastTurn(ctx context.Context, g sudoku.Grid, settle func(context.Context, sudoku.Grid) (sudoku.Grid, error)) (least sudoku.Grid, _ error) {
	b, leastLine := variant.BoardOf(g.Shape()), ""
	for _, turn := range b.Turns() {
		t := sudoku.Transformation{Transpose: turn.Transpose, Rows: asInts(turn.Rows[:b.Rows()]), Cols: asInts(turn.Cols[:b.Cols()])}
		image, err := t.Apply(g)
		if err != nil {
			continue // it would make a pill read backward
		}
		if image, err = settle(ctx, image); err != nil {
			return g, err
		}
		if line := lineOf(image); leastLine == "" || line < leastLine {
			least, leastLine = image, line
		}
	}
	return least, nil
}

func asInts(bytes []uint8) []int {
	ints := make([]int, len(bytes))
	for i, b := range bytes {
		ints[i] = int(b)
	}
	return ints
}

// relabelled numbers a grid's digits as they first appear among its clues, and then those that it lacks, if its rules allow that.
func relabelled(ctx context.Context, g sudoku.Grid) (sudoku.Grid, error) {
	set := variant.SetOf(g.Shape())
	if !set.Relabels() {
		return g, nil
	}
	// Candidates and quadruples can name digits that no clue has, so those need an order too.
	if listed := listedDigits(set); len(listed) > 0 || len(set.GivenMarks()) > 0 {
		features := append(featuresOf(g, set), listed...)
		for i := range features {
			features[i].kind = mix(features[i].kind + uint64(features[i].cell)) // which keeps each in its place
		}
		t, err := canonicalMove(ctx, board.Board{BoxRows: 1, BoxCols: g.Size()}, features)
		if err != nil {
			return g, err
		}
		g, _ = g.Relabel(t.Digits) // the rules allow it
	}
	digits := g.Digits()
	for digit := range g.Size() {
		digits = append(digits, uint8(digit+1))
	}
	labels, count := make([]int, g.Size()), 0
	for _, digit := range digits {
		if digit != 0 && labels[digit-1] == 0 {
			count++
			labels[digit-1] = count
		}
	}
	return g.Relabel(labels)
}

// listedDigits has a feature for each item of each rule's list of values: a digit, a count with a digit, or a pair of digits.
func listedDigits(set rule.Set) (features []feature) {
	erased := make([]int, set.Size())
	for i, kind := range set.Kinds() {
		length := 1
		if kind.ValuesInTwos {
			length = 2
		}
		for _, r := range set.Of(kind.Name) {
			if len(r.Values) == 0 {
				continue
			}
			place := mix(uint64(i)) + uint64(r.Value)
			for _, cell := range r.Cells {
				place = mix(place + uint64(cell))
			}
			notDigits := kind.Relabel(r, erased).Values
			for start := 0; start < len(r.Values); start += length {
				f := feature{cell: r.Cells[0], kind: place}
				for j, value := range r.Values[start:][:length] {
					switch {
					case notDigits[start+j] == value:
						f.kind = mix(f.kind + uint64(value))
					case f.digits == 0:
						f.digits = 1 << (value - 1)
					default:
						f.second = value
					}
				}
				features = append(features, f)
			}
		}
	}
	return features
}
