package search

import (
	"math/bits"

	"sudoku.example/sudoku.git/internal/geom"
)

// Logic is a set of techniques. Each includes those before it. Whatever order
// they are applied in they reach the same end, and more clues never hinder them.
type Logic int

// The sets of techniques.
const (
	NoLogic       Logic = iota
	BoxSingles          // a digit has one place in a box
	HiddenSingles       // or in a line
	Singles             // a cell has one digit
	Locked              // a digit's places in a house all lie in another
)

// board is what logic knows of a grid. Digits count from 0 here, and a slot is a
// cell's place in a house. Both are kept as sets of bits. A loop visits each bit of
// a set with x &= x-1, which clears the lowest.
type board struct {
	digits  []uint32 // for each cell, its candidates, or none once it is known
	places  []uint32 // for each house and digit, the slots left, likewise
	unknown int      // cells
}

func (b *board) copyFrom(from *board) {
	b.digits = append(b.digits[:0], from.digits...)
	b.places = append(b.places[:0], from.places...)
	b.unknown = from.unknown
}

// reasoner applies logic to the boards of one solution. Knowing the solution, it
// needs to work out only which cells follow, and meets no contradiction.
type reasoner struct {
	g        *geom.Geometry
	logic    Logic
	solution []uint8

	empty   board
	slots   [][3]uint8                                 // each cell's place in its houses
	overlap [3 * geom.MaxSize][3 * geom.MaxSize]uint32 // the slots of one house that lie in another

	changed [3 * geom.MaxSize]uint32 // for each house, the digits that have lost places
	singles []uint16                 // cells that are down to one digit
	work    int64
}

func (r *reasoner) init(g *geom.Geometry) {
	r.g, r.slots = g, make([][3]uint8, g.Cells)
	r.empty = board{make([]uint32, g.Cells), make([]uint32, 3*g.Cells), g.Cells}
	for cell, houses := range g.HousesOf {
		r.empty.digits[cell] = 1<<g.Size - 1
		for kind, house := range houses {
			slot := slotOf(g, cell, geom.Kind(kind))
			r.slots[cell][kind] = uint8(slot)
			r.empty.places[int(house)*g.Size+slot] = 1<<g.Size - 1
			for _, other := range houses {
				r.overlap[house][other] |= 1 << slot
			}
		}
	}
}

// reveal makes a cell known. Its further effects wait for deduce.
func (r *reasoner) reveal(b *board, cell int) {
	if b.digits[cell] == 0 {
		return
	}
	digit := int(r.solution[cell] - 1)
	for rest := b.digits[cell]; rest != 0; rest &= rest - 1 {
		r.remove(b, cell, bits.TrailingZeros32(rest))
	}
	b.unknown--
	for _, house := range r.g.HousesOf[cell] {
		r.clear(b, int(house), digit, ^uint32(0))
	}
}

// clear removes a digit from some slots of a house.
func (r *reasoner) clear(b *board, house, digit int, slots uint32) {
	for rest := b.places[house*r.g.Size+digit] & slots; rest != 0; rest &= rest - 1 {
		cell := r.g.Houses[house][bits.TrailingZeros32(rest)]
		r.remove(b, int(cell), digit)
		if left := b.digits[cell]; hasAtMostOneBit(left) && r.logic >= Singles {
			r.singles = append(r.singles, cell)
		}
	}
}

func (r *reasoner) remove(b *board, cell, digit int) {
	r.work++
	bit, slots := uint32(1)<<(digit&31), &r.slots[cell] // the masks spare a test for long shifts
	b.digits[cell] &^= bit
	for kind, house := range &r.g.HousesOf[cell] {
		b.places[int(house)*r.g.Size+digit] &^= 1 << (slots[kind] & 31)
		r.changed[house] |= bit
	}
}

// deduce applies the logic until nothing more follows.
func (r *reasoner) deduce(b *board) {
	houses := len(r.g.Houses) // how many to examine; the boxes come first
	switch r.logic {
	case NoLogic:
		houses = 0
	case BoxSingles:
		houses = r.g.Size
	}
	// Each removal counts as work, so a round with none ends the loop.
	for before := int64(-1); r.work != before; {
		before = r.work
		for i := 0; i < len(r.singles); i++ {
			r.reveal(b, int(r.singles[i]))
		}
		r.singles = r.singles[:0]
		for house := range houses {
			for r.changed[house] != 0 {
				digit := bits.TrailingZeros32(r.changed[house])
				r.changed[house] &^= 1 << digit
				r.examine(b, house, digit)
			}
		}
	}
}

// examine draws what follows from the places of a digit in a house.
func (r *reasoner) examine(b *board, house, digit int) {
	places := b.places[house*r.g.Size+digit]
	if places == 0 {
		return
	}
	first := int(r.g.Houses[house][bits.TrailingZeros32(places)])
	if hasAtMostOneBit(places) {
		r.reveal(b, first)
	} else if r.logic == Locked {
		// If the places all lie in one other house, the rest of that house loses the digit.
		for _, other := range r.g.HousesOf[first] {
			if int(other) != house && places&^r.overlap[house][other] == 0 {
				r.clear(b, int(other), digit, ^r.overlap[other][house])
			}
		}
	}
}
