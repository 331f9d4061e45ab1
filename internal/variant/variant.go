// Package variant passes between a public shape and the set of rules that it holds.
package variant

import (
	"fmt"

	"sudoku.example/sudoku.git"
	"sudoku.example/sudoku.git/internal/board"
	"sudoku.example/sudoku.git/internal/rule"
)

// SetOf returns a shape's board and rules. They are shared, so callers must not change its slices.
func SetOf(shape sudoku.Shape) rule.Set { return rule.Handle(shape).Set() }

// BoardOf returns a shape's board.
func BoardOf(shape sudoku.Shape) board.Board { return rule.Handle(shape).Board() }

// ShapeOf checks a board and its rules, and returns their shape.
func ShapeOf(set rule.Set) (sudoku.Shape, error) {
	if _, err := sudoku.ParseShape(set.Board.String()); err != nil {
		return sudoku.Shape{}, fmt.Errorf("there is no %d×%[1]d board: sizes run from 4 to 25, and the only primes are 5 and 7", set.Size())
	}
	set, err := rule.NewSet(set.Board, set.Rules)
	if err != nil {
		return sudoku.Shape{}, err
	}
	return sudoku.Shape(set.Handle()), nil
}
