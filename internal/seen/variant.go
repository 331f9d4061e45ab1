package seen

import (
	"context"
	"crypto/sha256"
	"slices"

	"sudoku.example/sudoku.git"
	"sudoku.example/sudoku.git/internal/minlex"
	"sudoku.example/sudoku.git/internal/rule"
	"sudoku.example/sudoku.git/internal/variant"
)

// variantKey is KeyOf for a variant. Its disguises are the moves that keep its rules.
func variantKey(ctx context.Context, g sudoku.Grid, m Match) (Key, error) {
	if err := g.Validate(); err != nil {
		return Key{}, err
	}
	switch m {
	case Exact:
		return sha256.Sum256([]byte(g.String())), nil
	case BySolution:
		return solutionKey(ctx, g)
	}
	set := variant.SetOf(g.Shape())
	if set.Reorders() && set.BoxRows > 1 && set.Size() <= minlex.MaxSize {
		if form, ok := linedUp(ctx, g, set.Relabels()); ok {
			return sha256.Sum256([]byte(form.String())), nil
		}
	}
	return leastTurn(g, set.Relabels()), ctx.Err()
}

// solutionKey ignores the rules, so that a killer matches a classic puzzle with its solution.
func solutionKey(ctx context.Context, g sudoku.Grid) (Key, error) {
	solution, err := sudoku.Solve(ctx, g)
	if err != nil {
		return Key{}, err
	}
	set := variant.SetOf(g.Shape())
	hasBoxes := set.BoxRows > 1 && len(set.Of(rule.Jigsaw)) == 0
	bare, err := withoutRules(solution)
	if err != nil || !hasBoxes || set.Size() > minlex.MaxSize {
		return leastTurn(bare, true), err
	}
	return KeyOf(ctx, bare, ByPuzzle)
}

func withoutRules(g sudoku.Grid) (sudoku.Grid, error) {
	shape, err := variant.ShapeOf(rule.Set{Board: variant.SetOf(g.Shape()).Board})
	if err != nil {
		return g, err
	}
	return sudoku.NewGrid(shape, g.Digits())
}

// linedUp moves a puzzle whose rules allow any order of lines as its solution moves
// to its canonical form. It reports false unless there is exactly one solution.
func linedUp(ctx context.Context, g sudoku.Grid, relabels bool) (sudoku.Grid, bool) {
	if g.Shape().BoxRows() > g.Shape().BoxCols() {
		g = g.Transpose()
	}
	solution, err := sudoku.Solve(ctx, g)
	if err != nil {
		return g, false
	}
	a := minlex.BySolution(g.Shape().BoxRows(), g.Shape().BoxCols(), solution.Digits(), g.Digits())
	t := sudoku.Transformation{Transpose: a.Transpose}
	for i := range g.Size() {
		t.Rows, t.Cols = append(t.Rows, int(a.Rows[i])), append(t.Cols, int(a.Cols[i]))
		if relabels {
			t.Digits = append(t.Digits, int(a.Labels[i+1]))
		}
	}
	form, err := t.Apply(g)
	return form, err == nil
}

// leastTurn hashes the least line among a grid's eight turns and reflections.
func leastTurn(g sudoku.Grid, relabels bool) Key {
	backward := make([]int, g.Size())
	for i := range backward {
		backward[i] = g.Size() - 1 - i
	}
	var lines []string
	for _, rows := range [][]int{nil, backward} {
		for _, cols := range [][]int{nil, backward} {
			turned, err := sudoku.Transformation{Rows: rows, Cols: cols}.Apply(g)
			if err != nil {
				continue // it would make a pill read backward
			}
			for _, image := range []sudoku.Grid{turned, turned.Transpose()} {
				if relabels {
					image, _ = image.Relabel(labelsInOrder(image)) // the rules allow it
				}
				lines = append(lines, image.String())
			}
		}
	}
	return sha256.Sum256([]byte(slices.Min(lines)))
}

// labelsInOrder numbers a grid's digits as they first appear, and then those that it lacks.
func labelsInOrder(g sudoku.Grid) []int {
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
	return labels
}
