package bitboard

import (
	"math"
	"math/bits"

	"sudoku.example/sudoku.git/internal/rule"
)

// MaxDiggerSize is the most digits of a [Digger]'s grid.
const MaxDiggerSize = 8

// A cellSet has a bit for each cell of such a grid, in reading order.
type cellSet = uint64

// A Digger takes clues out of a classic puzzle for as long as its solution stays the only one.
// Two quick tests settle most clues, and a search the rest.
type Digger struct {
	solver   Solver
	housesOf [64][3]cellSet // of each cell
	peersOf  [64]cellSet
	solution []uint8
	cellsOf  [MaxDiggerSize]cellSet // of each digit, in the solution
	given    cellSet
}

// NewDigger returns a digger for the model of a classic grid.
func NewDigger(m *rule.Model) *Digger {
	d := &Digger{}
	d.solver.Compile(m, nil)
	for i, house := range m.Houses {
		for _, cell := range house.Cells {
			for _, other := range house.Cells {
				d.housesOf[cell][i/m.Size] |= 1 << other
				d.peersOf[cell] |= 1 << other &^ (1 << cell)
			}
		}
	}
	return d
}

// Work is the [Solver.Work] of its searches.
func (d *Digger) Work() int64 { return d.solver.work }

// Start takes a puzzle, and its only solution, which must not change during the dig.
func (d *Digger) Start(clues, solution []uint8) {
	d.solution, d.cellsOf, d.given = solution, [MaxDiggerSize]cellSet{}, 0
	for cell, digit := range solution {
		d.cellsOf[digit-1] |= 1 << (cell & 63)
		d.given |= cellSet(min(clues[cell], 1)) << (cell & 63)
	}
}

// Drop takes out a group of clues if the solution stays the only one, and reports whether it did.
func (d *Digger) Drop(group []int) bool {
	before := d.given
	for _, cell := range group {
		d.given &^= 1 << (cell & 63)
	}
	for _, cell := range group {
		if !d.isSingle(cell) && (d.canSwap(cell) || d.canDiffer(cell)) {
			d.given = before
			return false
		}
	}
	return true
}

// isSingle reports whether the clues alone make a blank cell a naked or a hidden single.
func (d *Digger) isSingle(cell int) bool {
	seen, unseen := d.peersOf[cell&63]&d.given, 0
	for _, cells := range d.cellsOf[:d.solver.size] {
		if seen&cells == 0 {
			unseen++
		}
	}
	if unseen == 1 {
		return true
	}
	// The loop takes all of the digit's cells, and not only its clues, so that its length is easy to guess.
	others := d.peersOf[cell&63] &^ d.given
	for cells := d.cellsOf[d.solution[cell]-1]; cells != 0; cells &= cells - 1 {
		at := bits.TrailingZeros64(cells) & 63
		others &^= d.peersOf[at] & -(d.given >> at & 1)
	}
	houses := &d.housesOf[cell&63]
	return min(others&houses[0], others&houses[1], others&houses[2]) == 0
}

// canSwap reports whether a cell's digit can trade places with another, along a chain of blank cells.
func (d *Digger) canSwap(cell int) bool {
	own := d.cellsOf[d.solution[cell]-1]
	for _, other := range d.cellsOf[:d.solver.size] {
		if other == own || other&d.peersOf[cell&63]&d.given != 0 {
			continue
		}
		chain, followed := uint64(1)<<(cell&63), uint64(0)
		for chain&d.given == 0 {
			if chain == followed {
				return true
			}
			next := bits.TrailingZeros64(chain&^followed) & 63
			chain, followed = chain|d.peersOf[next]&(own|other), followed|1<<next
		}
	}
	return false
}

// canDiffer reports whether any solution has another digit in a cell.
func (d *Digger) canDiffer(cell int) bool {
	s := &d.solver
	p := s.empty
	for clues := d.given; clues != 0; clues &= clues - 1 {
		at := bits.TrailingZeros64(clues)
		s.place(&p, at, int(d.solution[at]-1))
	}
	p.digits[d.solution[cell]-1].remove(&s.bitsOf[cell])
	s.found, s.limit, s.giveUpAt = 0, 1, math.MaxInt64
	return !s.explore(&p, nil)
}
