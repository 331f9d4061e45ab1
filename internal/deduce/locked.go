package deduce

import (
	"math/bits"
	"slices"
)

// These rule a digit out of the cells that see all its places in a house.
var lockedRungs = []rung{
	{rating: 26, technique: "pointing", units: eachHouse, find: (*Solver).pointing, redundantFrom: 29},
	{rating: 28, technique: "claiming", units: eachHouse, find: (*Solver).claiming, redundantFrom: 29},
	{rating: 29, technique: "common-peer", units: eachHouse, find: (*Solver).commonPeer},
}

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
				if s.shouldRecord() {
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
	for confined := s.missing(cells) &^ s.scattered(house); confined != 0; confined &= confined - 1 {
		digit := confined & -confined
		places := s.placesOf(digit, cells)
		s.clearPeers(digit, places, s.membersOf(house))
		if s.shouldRecord() {
			d := s.record(explainCommonPeer, cells, digit)
			d.houses, d.digits, d.cells = []int{house}, digit, slices.Clone(places)
		}
	}
}

// scattered returns some of the digits whose places in a house are not all seen by any cell outside it.
// It tries the cells half a house apart, which mostly have no common peer.
func (s *Solver) scattered(house int) (digits uint32) {
	cells, members, peers := s.model.Houses[house].Cells, s.membersOf(house), s.peers
	j := len(cells) / 2
	for _, p := range cells {
		q := cells[j]
		var common uint64
		for w, inside := range members {
			common |= peers[p*len(members)+w] & peers[q*len(members)+w] &^ inside
		}
		if common == 0 {
			digits |= s.candidates[p] & s.candidates[q]
		}
		if j++; j == len(cells) {
			j = 0
		}
	}
	return digits
}

func explainLocked(t *tutor, d *deduction) string {
	return t.say("In %s, the %s must lie in %s, so the rest of %[3]s cannot hold one.",
		t.house(d.houses[0]), t.digits(d.digits), t.house(d.houses[1]))
}

func explainCommonPeer(t *tutor, d *deduction) string {
	return t.sentences(t.say("In %s, the %s must lie in %s.", t.house(d.unit), t.digits(d.digits), t.anyCell(d.cells)), t.soSeen(d, d.cells))
}
