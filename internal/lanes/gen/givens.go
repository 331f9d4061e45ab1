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

	b, fresh := p.loadBox(), p.load(workspace, layout.Fresh)
	var free [9]*value // the cell takes every digit but its own: it is barred, or else blank
	for cell := range 9 {
		base, first := givenAt(cell)
		given := p.loadRun(base, first, 4)
		low, high := p.decode(given[:2]), p.decode(given[2:])
		free[cell] = p.or(p.and(low[0], high[0]), p.equal(p.and(inBox, barredRow[cell/3], barredCol[cell%3]), given, digit))
		for d := range b {
			allowed := p.xor(p.and(low[(d+1)%4], high[(d+1)/4]), free[cell])
			b[d][cell] = p.and(p.or(b[d][cell], fresh), allowed)
		}
	}
	// With the givens cleared from the rest of the box, the triads tell other boxes of them at once.
	for d, cells := range b {
		given := p.anySingle(cells, free)
		for cell := range cells {
			cells[cell] = p.andNot(cells[cell], p.and(given, free[cell]))
		}
		p.storeDigit(d, cells)
	}
}

// spell writes the digits of a solved box as givens.
func spell(p *program) {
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
