package variant

import (
	"sudoku.example/sudoku.git"
	"sudoku.example/sudoku.git/internal/rule"
)

// IsSukaku reports whether a position has pencil marks and nothing else to go by:
// no clue and no rule.
func IsSukaku(p sudoku.Position) bool {
	if len(p.Marks) == 0 || p.Clues.Clues() > 0 || p.Clues.Shape().IsVariant() {
		return false
	}
	for _, marks := range p.Marks {
		if marks != 0 && marks != rule.AllDigits(p.Clues.Size()) {
			return true
		}
	}
	return false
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
