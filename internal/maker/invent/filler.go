package invent

import (
	"cmp"
	"math/bits"
	"slices"

	"sudoku.example/sudoku.git/internal/rng"
	"sudoku.example/sudoku.git/internal/rule"
)

// filler draws a solved grid under houses, distinct groups and pairs. It fills in
// singles and drops the digits that a pair cannot have, and then tries the digits
// of the first cell with fewest, in a drawn order.
//
// Frozen: unlike a solver's, the grid that it meets first is a seed's.
type filler struct {
	model *rule.Model
	cells []fillCell

	choose    func(cell int, digits uint32) uint32 // the digit to try next
	triesLeft int
	stack     []uint32 // the candidates at each depth
	changed   []int    // the cells whose peers and pairs have yet to hear of it
	holders   []uint16 // room for the peers that have a digit
	unchecked houseSet // the houses that have changed
}

// A houseSet has a bit for each house, of which the fixed rules of 25×25 have 93.
type houseSet [2]uint64

type fillCell struct {
	peers  []uint16
	arcs   []arc
	houses houseSet
}

// An arc is one direction of a pair: allowed[d-1] has the other cell's digits when this one holds d.
type arc struct {
	other   int
	allowed []uint32
}

func canFill(m *rule.Model) bool {
	for _, c := range m.Constraints {
		switch c.(type) {
		case *rule.Restriction, *rule.Distinct, *rule.Pair:
		default:
			return false
		}
	}
	return len(m.Houses) <= 64*len(houseSet{})
}

func (f *filler) load(m *rule.Model) {
	if f.model == m {
		return
	}
	f.model, f.cells = m, slices.Grow(f.cells[:0], len(m.Candidates))[:len(m.Candidates)]
	f.stack = slices.Grow(f.stack[:0], len(f.cells)*len(f.cells))
	f.holders = slices.Grow(f.holders[:0], len(f.cells))[:len(f.cells)]
	for i, peers := range m.Peers() {
		f.cells[i] = fillCell{peers: peers, arcs: f.cells[i].arcs[:0]}
	}
	for i, house := range m.Houses {
		for _, cell := range house.Cells {
			f.cells[cell].houses[i/64] |= 1 << (i % 64)
		}
	}
	for pair := range rule.Each[*rule.Pair](m) {
		for side, cell := range pair.Cells {
			f.cells[cell].arcs = append(f.cells[cell].arcs, arc{pair.Cells[1-side], pair.Allowed[side]})
		}
	}
}

// fill returns a grid, or nil if there is none, or after a number of tries, or once mayTry refuses one.
func (f *filler) fill(stream *rng.Stream, tries int, mayTry func() bool) []uint8 {
	f.triesLeft = tries
	f.choose = func(_ int, digits uint32) uint32 {
		if !mayTry() {
			f.triesLeft = 1
		}
		return stream.OneBit(digits)
	}
	return f.search(f.model.Candidates, f.stack)
}

// fillNear looks briefly for a grid that differs from a solution in one cell, and in few others.
// The candidates have their singles filled in. It uses no random stream.
func (f *filler) fillNear(solution []uint8, candidates []uint32, cell int) []uint8 {
	f.triesLeft, f.changed, f.unchecked = len(candidates), f.changed[:0], houseSet{}
	f.choose = func(cell int, digits uint32) uint32 { return cmp.Or(digits&(1<<(solution[cell]-1)), digits&-digits) }
	if !f.narrow(candidates, cell, ^(1<<(solution[cell]-1))) || !f.propagate(candidates) {
		return nil
	}
	return f.search(candidates, f.stack)
}

func (f *filler) search(candidates, stack []uint32) []uint8 {
	cell := fewest(candidates)
	if cell < 0 {
		grid := make([]uint8, len(candidates))
		for cell, digits := range candidates {
			grid[cell] = uint8(bits.Len32(digits))
		}
		return grid
	}
	next := stack[:len(candidates)]
	for left := candidates[cell]; left != 0 && f.triesLeft > 0; {
		digit := f.choose(cell, left)
		left &^= digit
		copy(next, candidates)
		f.triesLeft, f.changed, f.unchecked = f.triesLeft-1, f.changed[:0], houseSet{}
		if f.narrow(next, cell, digit) && f.propagate(next) {
			if grid := f.search(next, stack[len(next):cap(stack)]); grid != nil {
				return grid
			}
		}
	}
	return nil
}

// fewest returns the first open cell with the fewest candidates, or -1.
func fewest(candidates []uint32) int {
	best, least := -1, uint(32)
	for cell, digits := range candidates {
		if extra := uint(bits.OnesCount32(digits) - 2); extra < least { // a filled cell wraps round
			if best, least = cell, extra; extra == 0 {
				break
			}
		}
	}
	return best
}

// narrow leaves a cell only some digits, which are fewer than it has, and reports whether any remain.
func (f *filler) narrow(candidates []uint32, cell int, keep uint32) bool {
	c, left := &f.cells[cell], candidates[cell]&keep
	candidates[cell] = left
	f.unchecked[0] |= c.houses[0]
	f.unchecked[1] |= c.houses[1]
	if left&(left-1) == 0 || len(c.arcs) > 0 {
		f.changed = append(f.changed, cell)
	}
	return left != 0
}

// propagate narrows until nothing changes, and reports whether the grid may still be filled.
func (f *filler) propagate(candidates []uint32) bool {
	for len(f.changed) > 0 || f.unchecked != (houseSet{}) {
		for i := 0; i < len(f.changed); i++ {
			if !f.tellNeighbours(candidates, f.changed[i]) {
				return false
			}
		}
		houses := f.unchecked
		f.changed, f.unchecked = f.changed[:0], houseSet{}
		for i, word := range houses {
			for ; word != 0; word &= word - 1 {
				if !f.fillHiddenSingles(candidates, f.model.Houses[i*64+bits.TrailingZeros64(word)].Cells) {
					return false
				}
			}
		}
	}
	return true
}

func (f *filler) tellNeighbours(candidates []uint32, cell int) bool {
	digits := candidates[cell]
	if digits&(digits-1) == 0 {
		// Whether a peer has the digit is a toss-up, so a first pass finds them with no branch.
		holders, n := f.holders, 0
		for _, peer := range f.cells[cell].peers {
			holders[n] = peer
			n += int(-(candidates[peer] & digits) >> 31)
		}
		for _, peer := range holders[:n] {
			if !f.narrow(candidates, int(peer), ^digits) {
				return false
			}
		}
	}
	for _, arc := range f.cells[cell].arcs {
		var supported uint32
		for rest := digits; rest != 0; rest &= rest - 1 {
			supported |= arc.allowed[bits.TrailingZeros32(rest)]
		}
		if candidates[arc.other]&^supported != 0 && !f.narrow(candidates, arc.other, supported) {
			return false
		}
	}
	return true
}

func (f *filler) fillHiddenSingles(candidates []uint32, house []int) bool {
	var once, twice, open uint32
	for _, cell := range house {
		digits := candidates[cell]
		twice |= once & digits
		once |= digits
		open |= digits & uint32(-int32(digits&(digits-1))>>31) // unless it is single
	}
	if once != rule.AllDigits(f.model.Size) {
		return false
	}
	if singles := open &^ twice; singles != 0 {
		for _, cell := range house {
			if only := candidates[cell] & singles; only&(only-1) != 0 {
				return false
			} else if only != 0 {
				f.narrow(candidates, cell, only)
			}
		}
	}
	return true
}
