package seen

import (
	"context"
	"slices"
	"strings"

	"sudoku.example/sudoku.git"
	"sudoku.example/sudoku.git/internal/minlex"
	"sudoku.example/sudoku.git/internal/rule"
	"sudoku.example/sudoku.git/internal/variant"
)

// variantForm returns the same line for a variant and for all its disguises, which are the moves that keep its rules.
func variantForm(ctx context.Context, g sudoku.Grid) (string, error) {
	set := variant.SetOf(g.Shape())
	if !set.Reorders() {
		return leastTurn(ctx, g, set.Relabels())
	}
	g, err := reordered(ctx, g)
	if err == nil && set.BoxRows > 1 && set.Size() <= minlex.MaxSize {
		g, err = linedUp(ctx, g, set.Relabels())
	}
	return lineOf(g), err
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

// withSigns spells each thermometer of two adjacent cells as the greater-than sign that it is.
func withSigns(g sudoku.Grid) (sudoku.Grid, error) {
	set, changed := variant.SetOf(g.Shape()), false
	set.Rules = slices.Clone(set.Rules)
	for i, r := range set.Rules {
		if r.Kind == rule.Thermo && len(r.Cells) == 2 && set.Adjacent(r.Cells[0], r.Cells[1]) {
			set.Rules[i], changed = rule.Rule{Kind: rule.GreaterThan, Cells: []int{r.Cells[1], r.Cells[0]}}, true
		}
	}
	if !changed {
		return g, nil
	}
	return withRules(g, set)
}

// withRules puts a grid's digits under other rules.
func withRules(g sudoku.Grid, set rule.Set) (sudoku.Grid, error) {
	shape, err := variant.ShapeOf(set)
	if err != nil {
		return g, err
	}
	return sudoku.NewGrid(shape, g.Digits())
}

// leastTurn returns the least line among a grid's eight turns and reflections.
func leastTurn(ctx context.Context, g sudoku.Grid, relabels bool) (string, error) {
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
					if image, err = relabelled(ctx, image); err != nil {
						return "", err
					}
				}
				lines = append(lines, lineOf(image))
			}
		}
	}
	return slices.Min(lines), nil
}

// relabelled numbers a grid's digits as they first appear among its clues, and then those that it lacks.
func relabelled(ctx context.Context, g sudoku.Grid) (sudoku.Grid, error) {
	// Lists of candidates can name digits that no clue has, so those need an order too.
	if set := variant.SetOf(g.Shape()); len(set.Of(rule.Candidates)) > 0 {
		marks := marksOf(g, set)
		for i := range marks {
			marks[i].kind = mix(marks[i].kind + uint64(marks[i].cell)) // which keeps each in its place
		}
		t, err := canonicalMove(ctx, rule.Board{BoxRows: 1, BoxCols: g.Size()}, marks)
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
