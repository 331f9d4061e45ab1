package invent

import (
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
	model   *rule.Model
	stream  *rng.Stream
	peers   [][]uint16
	arcs    [][]arc // of each cell
	changed []int   // the cells whose peers and pairs have yet to hear of it
	nodes   int
}

// An arc is one direction of a pair: allowed[d-1] has the other cell's digits when this one holds d.
type arc struct {
	other   int
	allowed []uint32
}

func newFiller(m *rule.Model, stream *rng.Stream) *filler {
	f := &filler{model: m, stream: stream, peers: m.Peers(), arcs: make([][]arc, len(m.Candidates))}
	for _, pair := range m.Pairs {
		for side, cell := range pair.Cells {
			f.arcs[cell] = append(f.arcs[cell], arc{pair.Cells[1-side], pair.Allowed[side]})
		}
	}
	return f
}

// fill returns a grid, or nil if there is none, or after a number of tries, or once mayTry refuses one.
func (f *filler) fill(limit int, mayTry func() bool) []uint8 {
	var search func(candidates []uint32) []uint8
	search = func(candidates []uint32) []uint8 {
		cell := fewest(candidates)
		if cell < 0 {
			grid := make([]uint8, len(candidates))
			for cell, digits := range candidates {
				grid[cell] = uint8(bits.Len32(digits))
			}
			return grid
		}
		for left := candidates[cell]; left != 0 && f.nodes < limit && mayTry(); {
			f.nodes++
			digit, next := f.drawDigit(left), slices.Clone(candidates)
			left &^= digit
			if f.changed = f.changed[:0]; f.narrow(next, cell, digit) && f.propagate(next) {
				if grid := search(next); grid != nil {
					return grid
				}
			}
		}
		return nil
	}
	return search(f.model.Candidates)
}

// fewest returns the first open cell with the fewest candidates, or -1.
func fewest(candidates []uint32) int {
	best, least := -1, 33
	for cell, digits := range candidates {
		if n := bits.OnesCount32(digits); 1 < n && n < least {
			best, least = cell, n
		}
	}
	return best
}

func (f *filler) drawDigit(digits uint32) uint32 {
	for range f.stream.IntN(bits.OnesCount32(digits)) {
		digits &= digits - 1
	}
	return digits & -digits
}

// narrow leaves a cell only some digits, and reports whether any remain.
func (f *filler) narrow(candidates []uint32, cell int, keep uint32) bool {
	if candidates[cell]&^keep != 0 {
		candidates[cell] &= keep
		f.changed = append(f.changed, cell)
	}
	return candidates[cell] != 0
}

// propagate narrows until nothing changes, and reports whether the grid may still be filled.
func (f *filler) propagate(candidates []uint32) bool {
	for len(f.changed) > 0 {
		for i := 0; i < len(f.changed); i++ {
			if !f.tellNeighbours(candidates, f.changed[i]) {
				return false
			}
		}
		f.changed = f.changed[:0]
		for _, house := range f.model.Houses {
			if !f.fillHiddenSingles(candidates, house.Cells) {
				return false
			}
		}
	}
	return true
}

func (f *filler) tellNeighbours(candidates []uint32, cell int) bool {
	digits := candidates[cell]
	if digits&(digits-1) == 0 {
		for _, peer := range f.peers[cell] {
			if !f.narrow(candidates, int(peer), ^digits) {
				return false
			}
		}
	}
	for _, arc := range f.arcs[cell] {
		var supported uint32
		for rest := digits; rest != 0; rest &= rest - 1 {
			supported |= arc.allowed[bits.TrailingZeros32(rest)]
		}
		if !f.narrow(candidates, arc.other, supported) {
			return false
		}
	}
	return true
}

func (f *filler) fillHiddenSingles(candidates []uint32, house []int) bool {
	var once, twice uint32
	for _, cell := range house {
		twice |= once & candidates[cell]
		once |= candidates[cell]
	}
	for _, cell := range house {
		if only := candidates[cell] &^ twice; only&(only-1) != 0 {
			return false
		} else if only != 0 {
			f.narrow(candidates, cell, only)
		}
	}
	return once == rule.AllDigits(f.model.Size)
}
