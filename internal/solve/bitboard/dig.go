package bitboard

import (
	"math"
	"math/bits"

	"sudoku.example/sudoku.git/internal/rule"
)

// A Digger takes clues out of a puzzle, on a grid of up to 8×8, for as long as its solution stays the only one.
type Digger struct {
	Solver
	peersOf  [64]uint64 // of each cell: its peers. Here a set of cells is one word, in reading order.
	solution []uint8
	cellsOf  [maxSize]uint64 // of each digit, in the solution
	given    uint64
}

// MaxDiggerSize is the most digits of a [Digger]'s grid.
const MaxDiggerSize = 8

// NewDigger returns a digger for a classic grid.
func NewDigger(m *rule.Model) *Digger {
	d := &Digger{}
	d.Compile(m, nil)
	for cell, peers := range m.Peers() {
		for _, peer := range peers {
			d.peersOf[cell] |= 1 << peer
		}
	}
	return d
}

// Start takes a puzzle, and its only solution, which must not change during the dig.
func (d *Digger) Start(clues, solution []uint8) {
	d.Load(clues, nil)
	d.solution, d.cellsOf, d.given = solution, [maxSize]uint64{}, 0
	for cell, digit := range solution {
		d.cellsOf[digit-1] |= 1 << (cell & 63)
		d.given |= uint64(min(clues[cell], 1)) << (cell & 63)
	}
}

// Drop takes out a group of clues if the solution stays the only one, and reports whether it did.
func (d *Digger) Drop(group []int) bool {
	for _, cell := range group {
		d.take(cell)
	}
	for _, cell := range group {
		if !d.isSingle(cell) && (d.canSwap(cell) || d.canDiffer(cell)) {
			for _, cell := range group {
				d.given |= 1 << (cell & 63)
				d.place(&d.loaded, cell, int(d.solution[cell]-1))
			}
			return false
		}
	}
	return true
}

func (d *Digger) take(cell int) {
	digit := d.solution[cell] - 1
	d.given &^= 1 << (cell & 63)
	d.loaded.open.add(&d.bitsOf[cell])
	places := &d.loaded.digits[digit]
	*places = d.empty.digits[digit]
	for clues := d.cellsOf[digit] & d.given; clues != 0; clues &= clues - 1 {
		places.remove(&d.peers[bits.TrailingZeros64(clues)])
	}
}

// isSingle reports whether the clues alone make a blank cell a naked or a hidden single.
func (d *Digger) isSingle(cell int) bool {
	seen, unseen := d.peersOf[cell&63]&d.given, 0
	for _, cells := range d.cellsOf[:d.size] {
		if seen&cells == 0 {
			unseen++
		}
	}
	if unseen == 1 {
		return true
	}
	places := &d.loaded.digits[d.solution[cell]-1]
	var lone uint64
	for word := range places[:d.words] {
		x := places[word] & d.loaded.open[word]
		lone |= d.peers[cell][word] &^ occupied(butLowest(x, d.ones, d.flags), d.ones, d.flags)
	}
	return lone&d.flags != 0
}

// canSwap reports whether a cell's digit can trade places with another, along a chain of blank cells.
func (d *Digger) canSwap(cell int) bool {
	own := d.cellsOf[d.solution[cell]-1]
	for _, other := range d.cellsOf[:d.size] {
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
	p := d.loaded
	p.digits[d.solution[cell]-1].remove(&d.bitsOf[cell])
	d.found, d.limit, d.giveUpAt = 0, 1, math.MaxInt64
	return !d.explore(&p, nil)
}
