// Package variant passes between a public shape and the set of rules that it holds.
package variant

import (
	"fmt"
	"strconv"

	"sudoku.example/sudoku.git"
	"sudoku.example/sudoku.git/internal/rule"
)

// SetOf returns a shape's board and rules.
func SetOf(shape sudoku.Shape) rule.Set {
	set := rule.Set{Board: rule.Board{BoxRows: shape.BoxRows(), BoxCols: shape.BoxCols()}}
	for _, r := range shape.Rules() {
		var cells []int
		for _, cell := range r.Cells {
			cells = append(cells, cell.Row*shape.Size()+cell.Col)
		}
		set.Rules = append(set.Rules, rule.Rule{Kind: r.Kind, Cells: cells, Value: r.Value})
	}
	return set
}

// ShapeOf checks a board and its rules, whose cells must lie on it, and returns their shape.
func ShapeOf(set rule.Set) (sudoku.Shape, error) {
	size := strconv.Itoa(set.BoxRows) + "x" + strconv.Itoa(set.BoxCols)
	shape, err := sudoku.ParseShape(size)
	if err != nil {
		return shape, fmt.Errorf("there is no %d×%[1]d board: sizes run from 4 to 25, and the only primes are 5 and 7", set.Size())
	}
	rules := make([]sudoku.Rule, len(set.Rules))
	for i, r := range set.Rules {
		rules[i] = sudoku.Rule{Kind: r.Kind, Value: r.Value}
		for _, cell := range r.Cells {
			row, col := set.RowCol(cell)
			rules[i].Cells = append(rules[i].Cells, sudoku.Cell{Row: row, Col: col})
		}
	}
	return shape.With(rules...)
}
