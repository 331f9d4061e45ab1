package main

import "sudoku.example/sudoku.git/internal/lanes/layout"

// The pointers of a kernel that works on one box.
const (
	thisBox  pointer = iota + 1
	bandBoxA         // the other two boxes of the band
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

// loadBox returns the candidates of the box.
func (p *program) loadBox() (b box) {
	for d := range b {
		b[d] = p.loadRun(thisBox, d*layout.DigitPlanes+layout.Cells, 9)
	}
	return b
}

// narrow is one box's share of a pass. Later boxes see what it finds.
func narrow(p *program) { p.narrow() }

// narrowAndJudge is narrow for the last pass of a round, which adds to the
// verdict. That is soon enough, because a contradiction never goes away.
func narrowAndJudge(p *program) {
	dead, moved, unsolved := p.narrow()
	p.raise(layout.Dead, dead)
	p.raise(layout.Moved, moved)
	p.raise(layout.Unsolved, unsolved)
}

// raise sets some lanes in a plane of the verdict.
func (p *program) raise(plane int, lanes *value) {
	p.store(workspace, plane, p.or(p.load(workspace, plane), lanes))
}

// narrow applies the matching rule, then hidden singles, then naked singles. It
// returns its share of the verdict.
func (p *program) narrow() (dead, moved, unsolved *value) {
	b := p.loadBox()
	var crowded, several, taken [9]*value // a digit has several places; a cell has several digits; or a hidden single
	alive, moved, unsolved := p.ones, p.zero, p.zero
	for d := range b {
		first := d * layout.DigitPlanes
		rows := p.matchable(p.loadRun(bandBoxA, first+layout.RowTriads, 3), p.loadRun(bandBoxB, first+layout.RowTriads, 3))
		cols := p.matchable(p.loadRun(stackBoxA, first+layout.ColTriads, 3), p.loadRun(stackBoxB, first+layout.ColTriads, 3))
		for cell := range 9 {
			b[d][cell] = p.and(b[d][cell], rows[cell/3], cols[cell%3])
		}
		// There are too few registers to hold the box, so it waits in its own planes.
		p.store(thisBox, first+layout.Cells, b[d]...)
		_, crowded[d] = p.oneAndTwo(b[d])
	}
	b = p.loadBox()
	for cell := range 9 {
		taken[cell] = p.anySingle(b.cell(cell), crowded)
		var possible *value
		possible, several[cell] = p.oneAndTwo(b.cell(cell))
		open := p.andNot(several[cell], taken[cell])
		alive, unsolved = p.and(alive, possible), p.or(unsolved, open)
		moved = p.or(moved, p.andNot(p.load(thisBox, layout.Open+cell), open))
		p.store(thisBox, layout.Open+cell, open)
	}
	for d, cells := range p.loadBox() {
		placed := p.anySingle(cells, several)
		for cell := range cells {
			cells[cell] = p.andNot(p.andNot(cells[cell], p.and(taken[cell], crowded[d])), p.and(placed, several[cell]))
		}
		rows, cols := p.storeDigit(d, cells)
		possible, twoRows := p.oneAndTwo(rows)
		_, twoCols := p.oneAndTwo(cols)
		alive = p.andNot(p.and(alive, possible), p.and(placed, p.or(twoRows, twoCols)))
	}
	return p.not(alive), moved, unsolved
}

// matchable returns, for each line of a box, the lanes in which two other boxes,
// with those triads, can put a digit on the other two lines.
func (p *program) matchable(a, b []*value) (lines [3]*value) {
	for i := range lines {
		j, k := (i+1)%3, (i+2)%3
		lines[i] = p.or(p.and(a[j], b[k]), p.and(a[k], b[j]))
	}
	return lines
}

// anySingle takes the candidates of a cell, or the places of a digit, and whether
// each has a rival the other way. It returns the lanes in which one has none.
func (p *program) anySingle(options []*value, rivalled [9]*value) *value {
	single := p.zero
	for i, option := range options {
		single = p.or(single, p.andNot(option, rivalled[i]))
	}
	return single
}

// storeDigit writes a digit's places in the box, and the triads that they lie in.
func (p *program) storeDigit(d int, cells []*value) (rows, cols []*value) {
	first := d * layout.DigitPlanes
	p.store(thisBox, first+layout.Cells, cells...)
	for i := range 3 {
		rows = append(rows, p.or(cells[3*i:][:3]...))
	}
	for i := range 3 {
		cols = append(cols, p.or(cells[i], cells[i+3], cells[i+6]))
	}
	p.store(thisBox, first+layout.RowTriads, rows...)
	p.store(thisBox, first+layout.ColTriads, cols...)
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
		full[i] = p.census(bound[i]).three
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
