package everyday

import (
	"sudoku.example/sudoku.git/internal/geom"
	"sudoku.example/sudoku.git/internal/logic"
)

// suspects returns the candidates of a digit that a fish might remove. It only saves
// time: a candidate is safe from any argument about its digit alone if it belongs to
// some way of placing that digit in every house, and in most positions all do.
func (b *board) suspects(digit int) []int {
	p, rows := placement{board: b, digit: digit}, make([]int, 0, geom.MaxSize)
	for row := int(geom.Row) * b.Size; b.kindOf(row) == geom.Row; row++ {
		if b.Places(row, digit) != 0 {
			rows = append(rows, row)
		}
	}
	var suspects []int
	for cell := range b.holders[digit].all() {
		if p.safe.has(cell) {
			continue
		}
		const mostTries = 400 // past it a candidate stays a suspect, which changes no result
		p.fixedRow, p.tries = b.house(cell, geom.Row), mostTries
		if p.complete(rows, bit(cell%b.Size), bit(b.house(cell, geom.Box))) {
			p.safe.add(cell)
		} else {
			suspects = append(suspects, cell)
		}
		b.spend(mostTries - p.tries)
	}
	return suspects
}

// A placement looks for a way to put a digit in each row that lacks it.
type placement struct {
	*board
	digit, fixedRow, tries int
	safe                   cellSet
}

// complete reports whether the rows can be filled outside the given columns and boxes.
func (p *placement) complete(rows []int, columns, boxes uint32) bool {
	if len(rows) == 0 {
		return true
	}
	if rows[0] == p.fixedRow {
		return p.complete(rows[1:], columns, boxes)
	}
	for column := range logic.Members(p.Places(rows[0], p.digit) &^ columns) {
		cell := p.CellAt(rows[0], column)
		box := bit(p.house(cell, geom.Box))
		if boxes&box != 0 || p.tries == 0 {
			continue
		}
		p.tries--
		if p.complete(rows[1:], columns|bit(column), boxes|box) {
			p.safe.add(cell)
			return true
		}
	}
	return false
}
