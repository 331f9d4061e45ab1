package deduce

import (
	"math/bits"
	"slices"
)

func (s *Solver) pointing(house, _ int) {
	if !s.isLine[house] {
		s.lockedInHouse(house)
	}
}

func (s *Solver) claiming(house, _ int) {
	if s.isLine[house] {
		s.lockedInHouse(house)
	}
}

// lockedInHouse finds the digits whose places in one house all lie in another.
func (s *Solver) lockedInHouse(house int) {
	cells, houses := s.model.Houses[house].Cells, s.index(eachHouse)
	words := len(houses.every)
	for missing := s.missing(cells); missing != 0; missing &= missing - 1 {
		digit := missing & -missing
		places := s.placesOf(digit, cells)
		for w := range words {
			shared := houses.every[w]
			for _, cell := range places {
				shared &= houses.ofCell[cell*words+w]
			}
			for ; shared != 0; shared &= shared - 1 {
				cover := w*64 + bits.TrailingZeros64(shared)
				if cover == house {
					continue
				}
				for _, cell := range s.model.Houses[cover].Cells {
					if !has(s.membersOf(house), cell) {
						s.restrict(cell, ^digit)
					}
				}
				if s.hasNews() {
					d := s.record(explainLocked, cells, digit)
					d.houses, d.digits, d.cells = []int{house, cover}, digit, slices.Clone(places)
				}
			}
		}
	}
}

// commonPeer rules a digit out of the cells that see all its places in a house, by any rule.
func (s *Solver) commonPeer(house, _ int) {
	cells := s.model.Houses[house].Cells
	for confined := s.confined(house); confined != 0; confined &= confined - 1 {
		digit := confined & -confined
		places := s.placesOf(digit, cells)
		s.clearPeers(digit, places, s.membersOf(house))
		if s.hasNews() {
			d := s.record(explainCommonPeer, cells, digit)
			d.houses, d.digits, d.cells = []int{house}, digit, slices.Clone(places)
		}
	}
}

// confined returns the digits whose places in a house are all seen by some cell outside it.
func (s *Solver) confined(house int) (confined uint32) {
	cells := s.model.Houses[house].Cells
	missing := s.missing(cells)
	var common [32]uint64
	for w, members := range s.membersOf(house) {
		open := missing &^ confined
		for digits := open; digits != 0; digits &= digits - 1 {
			common[bits.TrailingZeros32(digits)&31] = ^members
		}
		for _, cell := range cells {
			peers := s.peers[cell*s.words+w]
			for digits := s.candidates[cell] & open; digits != 0; digits &= digits - 1 {
				d := bits.TrailingZeros32(digits) & 31
				if common[d] &= peers; common[d] == 0 {
					open &^= 1 << d
				}
			}
		}
		confined |= open
	}
	return confined
}

// missing returns the candidates of the blanks among some cells.
func (s *Solver) missing(cells []int) (digits uint32) {
	for _, cell := range cells {
		if c := s.candidates[cell]; c < filled {
			digits |= c
		}
	}
	return digits
}

// placesOf returns those of some cells that have a candidate, until the next call.
func (s *Solver) placesOf(digit uint32, cells []int) []int {
	s.places = s.places[:0]
	for _, cell := range cells {
		if s.candidates[cell]&digit != 0 {
			s.places = append(s.places, cell)
		}
	}
	return s.places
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
		if s.hasNews() {
			d := s.record(explain, premises, anything)
			d.digits, d.cells = digit, slices.Clone(places)
		}
	}
}
