package main

import "sudoku.example/sudoku.git/internal/lanes/layout"

// The kernels here work on a frontier, where a cell's candidates are the bits of a word. They
// apply the rules of pass.go to the three boxes of a diagonal at once.

// diagonal holds the cells of three boxes, and something about each row and column of them.
type diagonal struct{ cells, rows, cols []*value }

type grid [3]diagonal

func (p *program) loadGrid() (g grid) {
	for k := range g {
		g[k].cells = p.loadRun(workspace, layout.NodeCells+9*k, 9)
	}
	return g
}

// fold joins nine values by row and by column.
func (d *diagonal) fold(values []*value, join func(...*value) *value) {
	d.rows, d.cols = make([]*value, 3), make([]*value, 3)
	for i := range 3 {
		d.rows[i], d.cols[i] = join(values[3*i:][:3]...), join(values[i], values[i+3], values[i+6])
	}
}

// beside returns the rows of the two boxes in the band of each box of diagonal k, and the columns
// of the two in its stack. Those are in other bands, so their words are rotated.
func (p *program) beside(g *grid, k int) (rows, cols [2][]*value) {
	for i := range 2 {
		other := &g[(k+1+i)%3]
		rows[i] = other.rows
		cols[i] = each(other.cols, func(_ int, v *value) *value {
			return p.or(p.shift(opShiftLeft, v, 16*(1+i)), p.shift(opShiftRight, v, 16*(2-i)))
		})
	}
	return rows, cols
}

// each takes all the values through one step before the next, so that the CPU has many to work on.
func each(values []*value, step func(int, *value) *value) (results []*value) {
	for i, v := range values {
		results = append(results, step(i, v))
	}
	return results
}

func (p *program) addWords(values ...*value) *value { return p.fold(opAddWords, p.zero, nil, values) }
func (p *program) minWords(values ...*value) *value { return p.fold(opMinWords, p.ones, nil, values) }

func (p *program) lessOne(values []*value) []*value {
	return each(values, func(_ int, v *value) *value { return p.addWords(v, p.ones) })
}

// withoutLowest takes words, and each less one.
func (p *program) withoutLowest(words, lessOne []*value) []*value {
	return each(words, func(i int, v *value) *value { return p.and(v, lessOne[i]) })
}

// placeSingles takes the digits of single cells from the rest of their box, given each cell less
// one. It leaves the triads in rows and cols, and returns the singles and their digits.
func (p *program) placeSingles(d *diagonal, lessOne []*value) (singles []*value, placed *value) {
	// Without its lowest bit, a word with several is still over half of itself.
	twice := each(p.withoutLowest(d.cells, lessOne), func(_ int, v *value) *value { return p.addWords(v, v) })
	singles = each(d.cells, func(i int, v *value) *value { return p.apply(opSubtractWords, v, twice[i]) })
	placed = p.or(p.or(singles[:3]...), p.or(singles[3:6]...), p.or(singles[6:]...))
	d.cells = each(d.cells, func(i int, v *value) *value { return p.or(p.andNot(v, placed), singles[i]) })
	d.fold(d.cells, p.or)
	return singles, placed
}

// narrowDiagonal applies the matching rule, then hidden singles, then naked singles.
func (p *program) narrowDiagonal(g *grid, k int, one *value) (singles []*value, placed *value) {
	inBand, inStack := p.beside(g, k)
	rows, cols := p.matchable(inBand[0], inBand[1]), p.matchable(inStack[0], inStack[1])
	cells := each(g[k].cells, func(i int, v *value) *value { return p.and(v, rows[i/3], cols[i%3]) })
	_, crowded := p.oneAndTwo(cells)
	// A cell keeps only its hidden singles if it has any: less one, none is the largest word.
	hidden := p.lessOne(each(cells, func(_ int, v *value) *value { return p.andNot(v, crowded) }))
	lessOne := each(p.lessOne(cells), func(i int, v *value) *value { return p.minWords(v, hidden[i]) })
	g[k].cells = each(lessOne, func(_ int, v *value) *value { return p.addWords(v, one) })
	return p.placeSingles(&g[k], lessOne)
}

// narrowFrontier is a round: two passes, and a verdict.
func narrowFrontier(p *program) {
	g, one, every := p.loadGrid(), p.load(workspace, layout.WordOnes), p.load(workspace, layout.EveryDigit)
	p.placeSingles(&g[1], p.lessOne(g[1].cells))
	p.placeSingles(&g[2], p.lessOne(g[2].cells))
	var before [3]*value
	for k := range g {
		_, before[k] = p.narrowDiagonal(&g, k, one)
	}
	dead, moved, unsolved := p.zero, p.zero, p.zero
	for k := range g {
		singles, placed := p.narrowDiagonal(&g, k, one)
		p.store(workspace, layout.NodeCells+9*k, g[k].cells...)
		emptied, collided := p.apply(opSubtractWords, one, p.minWords(g[k].cells...)), p.xor(p.addWords(singles...), placed)
		dead = p.or(dead, collided, p.and(emptied, every), p.andNot(every, p.or(g[k].rows...)))
		moved, unsolved = p.or(moved, p.xor(placed, before[k])), p.or(unsolved, p.xor(placed, every))
	}
	p.store(workspace, layout.NodeDead, dead, moved, unsolved)
}

// nominateInFrontier finds a cell with two candidates, or else three, and among those the one with
// the most open peers. A settled cell counts as the largest word.
func nominateInFrontier(p *program) {
	g, one := p.loadGrid(), p.load(workspace, layout.WordOnes)
	rest := func(words []*value) []*value { return p.withoutLowest(words, p.lessOne(words)) }
	oneIfAny := func(words []*value) []*value {
		return each(words, func(_ int, v *value) *value { return p.minWords(v, one) })
	}
	var open [3][]*value
	for k := range g {
		g[k].cells = rest(g[k].cells)
		open[k] = oneIfAny(g[k].cells)
		g[k].fold(open[k], p.addWords)
	}
	best := p.ones
	for k := range g {
		inBand, inStack := p.beside(&g, k)
		inBox := p.addWords(g[k].rows...)
		peers := func(others [2][]*value, more *value) []*value {
			return each(others[0], func(i int, v *value) *value {
				return p.shift(opShiftLeft, p.addWords(v, others[1][i], more), layout.NameBits)
			})
		}
		rows, cols := peers(inBand, inBox), peers(inStack, p.zero)
		overTwo := rest(g[k].cells)
		overThree, settled := oneIfAny(rest(overTwo)), p.lessOne(open[k])
		for i, large := range oneIfAny(overTwo) {
			size := p.shift(opShiftLeft, p.addWords(large, overThree[i]), layout.NameBits+layout.PeerBits)
			name := p.load(workspace, layout.CellNames+9*k+i)
			best = p.minWords(best, p.or(size, settled[i], p.xor(p.addWords(rows[i/3], cols[i%3]), name)))
		}
	}
	p.store(workspace, layout.BestCell, best)
}
