package main

import "sudoku.example/sudoku.git/internal/lanes/layout"

// givenAt places the four planes of a box's cell among those of the nodes. Each
// row of the box has a pointer of its own.
func givenAt(cell int) (base pointer, first int) { return thisBox + 1 + pointer(cell/3), cell % 3 * 8 }

// impose applies the nodes' givens to a box, after fresh lanes have had all their
// candidates back. A new puzzle, a guess and a backtrack all take effect here.
func impose(p *program) {
	name := p.loadRun(workspace, layout.Nodes+8*layout.BarredCell, 8)
	digit := p.loadRun(workspace, layout.Nodes+8*layout.BarredDigit, 4)
	inBox := p.equal(p.ones, name[4:], p.loadRun(thisBox, layout.Name, 4))
	barredCol, barredRow := p.decode(name[:2]), p.decode(name[2:4])

	var free [9]*value // the cell takes every digit but its own: it is barred, or else blank
	var low, high [9][4]*value
	for cell := range 9 {
		base, first := givenAt(cell)
		given := p.loadRun(base, first, 4)
		low[cell], high[cell] = p.decode(given[:2]), p.decode(given[2:])
		barred := p.equal(p.and(inBox, barredRow[cell/3], barredCol[cell%3]), given, digit)
		free[cell] = p.or(p.and(low[cell][0], high[cell][0]), barred)
	}
	fresh := p.load(workspace, layout.Fresh)
	for d, cells := range p.loadBox() {
		var written []*value // the cell holds this digit
		for cell := range cells {
			written = append(written, p.and(low[cell][(d+1)%4], high[cell][(d+1)/4]))
		}
		// With a given cleared from the rest of the box, the triads tell other boxes of it at once.
		given := p.anySingle(written, free)
		for cell, is := range written {
			allowed := p.andNot(p.xor(is, free[cell]), p.and(given, free[cell]))
			cells[cell] = p.and(p.or(cells[cell], fresh), allowed)
		}
		p.storeDigit(d, cells)
	}
}

// writeDigits writes the digits of a solved box as givens.
func writeDigits(p *program) {
	b := p.loadBox()
	for cell := range 9 {
		digit := p.constant(4, 0)
		for bit := range digit {
			for d := range b {
				if (d+1)>>bit&1 != 0 {
					digit[bit] = p.or(digit[bit], b[d][cell])
				}
			}
		}
		base, first := givenAt(cell)
		p.store(base, first, digit...)
	}
}
