package main

import "sudoku.example/sudoku.git/internal/lanes/layout"

// The pointers of a kernel that works on one box.
const (
	boxNotes pointer = iota + 1
	thisBox
	bandBoxA // the other two boxes of the band
	bandBoxB
	stackBoxA // and of the stack
	stackBoxB
)

// box holds the candidates of one box, by digit and then by cell.
type box [9][]*value

func (b *box) cell(cell int) (digits []*value) {
	for d := range b {
		digits = append(digits, b[d][cell])
	}
	return digits
}

// narrow is one box's share of a pass: the matching rule, then hidden singles,
// then naked singles. Later boxes see what it finds.
func narrow(p *program) {
	var b box
	var crowded, open [9]*value // a digit has several places; a cell has several digits
	alive, moved := p.ones, p.zero
	for d := range b {
		first := d * layout.DigitPlanes
		rows := p.matchable(bandBoxA, bandBoxB, first+layout.RowTriads)
		cols := p.matchable(stackBoxA, stackBoxB, first+layout.ColTriads)
		for cell := range 9 {
			b[d] = append(b[d], p.and(p.load(thisBox, first+layout.Cells+cell), rows[cell/3], cols[cell%3]))
		}
		_, crowded[d] = p.oneAndTwo(b[d])
	}
	for cell := range 9 {
		digits, taken := p.keepSingles(b.cell(cell), crowded)
		for d := range b {
			b[d][cell] = digits[d]
		}
		var possible *value
		possible, open[cell] = p.oneAndTwo(digits)
		alive = p.andNot(p.and(alive, possible), p.and(taken, open[cell]))
		moved = p.or(moved, p.andNot(p.load(boxNotes, layout.Open+cell), open[cell]))
		p.store(boxNotes, layout.Open+cell, open[cell])
	}
	for d := range b {
		first := d * layout.DigitPlanes
		cells, placed := p.keepSingles(b[d], open)
		p.store(thisBox, first+layout.Cells, cells...)
		rows, cols := p.storeTriads(thisBox, first, cells)
		possible, twoRows := p.oneAndTwo(rows)
		_, twoCols := p.oneAndTwo(cols)
		alive = p.andNot(p.and(alive, possible), p.and(placed, p.or(twoRows, twoCols)))
	}
	p.store(boxNotes, layout.BoxAlive, alive)
	p.store(boxNotes, layout.BoxMoved, moved)
}

// matchable returns, for each line of a box, the lanes in which two other boxes
// can put a digit on the other two lines.
func (p *program) matchable(boxA, boxB pointer, triads int) (lines [3]*value) {
	a, b := p.loadRun(boxA, triads, 3), p.loadRun(boxB, triads, 3)
	for i := range lines {
		j, k := (i+1)%3, (i+2)%3
		lines[i] = p.or(p.and(a[j], b[k]), p.and(a[k], b[j]))
	}
	return lines
}

// keepSingles takes the candidates of a cell, or the places of a digit, and
// whether each has a rival the other way. One that has none rules out the rest.
func (p *program) keepSingles(options []*value, rivalled [9]*value) (kept []*value, single *value) {
	single = p.zero
	for i, option := range options {
		single = p.or(single, p.andNot(option, rivalled[i]))
	}
	for i, option := range options {
		kept = append(kept, p.andNot(option, p.and(single, rivalled[i])))
	}
	return kept, single
}

// storeTriads notes the triads of a box in which a digit has a place.
func (p *program) storeTriads(base pointer, first int, cells []*value) (rows, cols []*value) {
	for i := range 3 {
		rows = append(rows, p.or(cells[3*i:][:3]...))
		cols = append(cols, p.or(cells[i], cells[i+3], cells[i+6]))
	}
	p.store(base, first+layout.RowTriads, rows...)
	p.store(base, first+layout.ColTriads, cols...)
	return rows, cols
}

// fillTriads is the triad rule: three digits that must lie in a triad leave no
// room there for another.
func fillTriads(p *program) {
	var bound [6][]*value // by triad, rows first, and then by digit
	var full [6]*value
	for half, triads := range []int{layout.RowTriads, layout.ColTriads} {
		for d := range 9 {
			t := p.loadRun(thisBox, d*layout.DigitPlanes+triads, 3)
			for i := range t {
				bound[3*half+i] = append(bound[3*half+i], p.andNot(t[i], p.or(t[(i+1)%3], t[(i+2)%3])))
			}
		}
	}
	for i := range full {
		full[i] = p.atLeast(3, bound[i])[3]
	}
	for d := range 9 {
		var barred [6]*value
		for i := range barred {
			barred[i] = p.andNot(full[i], bound[i][d])
		}
		first := d*layout.DigitPlanes + layout.Cells
		for cell, v := range p.loadRun(thisBox, first, 9) {
			p.store(thisBox, first+cell, p.andNot(v, p.or(barred[cell/3], barred[3+cell%3])))
		}
	}
}
