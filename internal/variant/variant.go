// Package variant passes between a public shape and the set of rules that it holds.
package variant

import (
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
