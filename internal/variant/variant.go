// Package variant passes between a public shape and the set of rules that it holds.
package variant

import (
	"fmt"
	"slices"

	"sudoku.example/sudoku.git"
	"sudoku.example/sudoku.git/internal/board"
	"sudoku.example/sudoku.git/internal/rule"
)

// SetOf returns a shape's board and rules. They are shared, so callers must not change its slices.
func SetOf(shape sudoku.Shape) rule.Set { return rule.Handle(shape).Set() }

// BoardOf returns a shape's board.
func BoardOf(shape sudoku.Shape) board.Board { return rule.Handle(shape).Board() }

// IsOverlapping reports whether a shape's board has several grids.
func IsOverlapping(shape sudoku.Shape) bool { return !BoardOf(shape).IsSingle() }

// Blanks counts a grid's empty cells. A hole is none.
func Blanks(g *sudoku.Grid) int { return BoardOf(g.Shape()).Cells() - g.Clues() }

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

// IsSukaku reports whether a position has pencil marks and nothing else to go by:
// no clue and no rule.
func IsSukaku(p sudoku.Position) bool {
	limits := func(marks uint32) bool { return marks != 0 && marks != rule.AllDigits(p.Clues.Size()) }
	return slices.ContainsFunc(p.Marks, limits) && p.Clues.Clues() == 0 && !p.Clues.Shape().IsVariant()
}

// Sukaku returns a position whose pencil marks have become part of its puzzle, as a
// rule for each cell. An entry stands for the marks that its cell once had.
func Sukaku(p sudoku.Position) (sudoku.Position, error) {
	if _, err := p.Candidates(); err != nil {
		return p, err
	}
	size, clues, entries := p.Clues.Size(), p.Clues.Digits(), p.Entries.Digits()
	hasEntries := p.Entries != sudoku.Grid{}
	set := SetOf(p.Clues.Shape()).With() // a copy
	for cell, marks := range p.Marks {
		if marks == 0 && hasEntries && entries[cell] != 0 {
			marks = 1 << (entries[cell] - 1)
		}
		if clues[cell] == 0 && marks != 0 && marks != rule.AllDigits(size) {
			set.Rules = append(set.Rules, rule.GivenMarks(cell, int(marks)))
		}
	}
	shape, err := ShapeOf(set)
	if err == nil {
		p.Clues, err = sudoku.NewGrid(shape, clues)
	}
	if err == nil && hasEntries {
		p.Entries, err = sudoku.NewGrid(shape, entries)
	}
	p.Marks = nil
	return p, err
}
