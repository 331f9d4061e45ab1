package deduce

import (
	"math/bits"
	"slices"
)

// This file holds what the searches of several steps ask about some cells.

func (s *Solver) countBlanks(cells []int) int {
	blanks := len(cells)
	for _, cell := range cells {
		blanks -= int(s.candidates[cell] >> filledBit)
	}
	return blanks
}

func (s *Solver) union(cells []int) (digits uint32) {
	for _, cell := range cells {
		digits |= s.candidates[cell]
	}
	return digits &^ filled
}

// placed returns the digits of the filled cells among some.
func (s *Solver) placed(cells []int) (digits uint32) {
	for _, cell := range cells {
		digits |= s.candidates[cell] & -(s.candidates[cell] >> filledBit)
	}
	return digits &^ filled
}

// missing returns the candidates of the blanks among some cells.
func (s *Solver) missing(cells []int) (digits uint32) {
	for _, cell := range cells {
		digits |= s.candidates[cell] & (s.candidates[cell]>>filledBit - 1)
	}
	return digits
}

// scarce returns the digits that are candidates of at least two blanks among some cells, and at most some number up to four.
func (s *Solver) scarce(cells []int, most int) uint32 {
	var one, two, three, four, five uint32 // the digits with so many places, or more
	for _, cell := range cells {
		digits := s.candidates[cell]
		digits &= digits>>filledBit - 1
		one, two, three, four, five = one|digits, two|one&digits, three|two&digits, four|three&digits, five|four&digits
	}
	return two &^ [...]uint32{2: three, four, five}[most]
}

// gather returns the candidates of some cells, until the next call.
func (s *Solver) gather(cells []int) []uint32 {
	gathered := slices.Grow(s.gathered[:0], len(cells))[:len(cells)]
	for i, cell := range cells {
		gathered[i] = s.Candidates(cell)
	}
	return gathered
}

// placesOf returns those of some cells that have a candidate, until the next call.
func (s *Solver) placesOf(digit uint32, cells []int) []int {
	places, n := slices.Grow(s.places[:0], len(cells))[:len(cells)], 0
	for _, cell := range cells {
		places[n] = cell
		n += int(-(s.candidates[cell] & digit) >> 31) // a branch would be a toss-up
	}
	return places[:n]
}

// clearPeers rules a digit out of each cell that sees all of some places. To save
// time it skips a set of cells that are known to lack it, which may be nil.
func (s *Solver) clearPeers(digit uint32, places []int, skip []uint64) {
	for w := range s.words {
		common := s.peers[places[0]*s.words+w]
		if skip != nil {
			common &^= skip[w]
		}
		for _, place := range places[1:] {
			common &= s.peers[place*s.words+w]
		}
		for ; common != 0; common &= common - 1 {
			s.restrict(w*64+bits.TrailingZeros64(common), ^digit)
		}
	}
}

// require concludes what follows from each of some digits being in one of some cells.
// The explanation's premise is all the candidates of the cells in premises.
func (s *Solver) require(digits uint32, cells, premises []int, explain explainer) {
	for ; digits != 0; digits &= digits - 1 {
		digit := digits & -digits
		places := s.placesOf(digit, cells)
		switch {
		case len(places) == 0:
			s.refute(cells[0])
		case len(places) > 1:
			s.clearPeers(digit, places, nil)
		case s.candidates[places[0]] < filled:
			s.put(places[0], digit)
		}
		if s.shouldRecord() {
			d := s.record(explain, premises, anything)
			d.digits, d.cells = digit, slices.Clone(places)
		}
	}
}

func (s *Solver) allowAll(cells []int, digits uint32) {
	for _, cell := range cells {
		s.allow(cell, digits)
	}
}
