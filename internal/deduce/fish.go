package deduce

import (
	"math/bits"
	"slices"
)

// The limit is the most base lines of a fish.
var fishRungs = []rung{
	{rating: 32, technique: "x-wing", units: wholeBoard, find: (*Solver).fish, limit: 2, redundantFrom: 38, cite: citeFish},
	{rating: 38, technique: "swordfish", units: wholeBoard, find: (*Solver).fish, limit: 3, redundantFrom: 52, cite: citeFish},
	{rating: 52, technique: "jellyfish", units: wholeBoard, find: (*Solver).fish, limit: 4, cite: citeFish},
}

func (s *Solver) fish(_, size int) {
	for _, grid := range s.model.Grids {
		s.fishIn(grid.Rows, grid.Cols, size)
		s.fishIn(grid.Cols, grid.Rows, size)
	}
}

// fishIn finds some base lines whose places for a digit lie in as many cover lines.
func (s *Solver) fishIn(bases, covers []int, size int) {
	houses := s.model.Houses
	var scarce [maxSize]uint32 // of each base
	var once, twice uint32
	for i, base := range bases {
		scarce[i] = s.scarce(houses[base].Cells, size)
		once, twice = once|scarce[i], twice|once&scarce[i]
	}
	if s.work += int64(s.size * s.size); twice == 0 {
		return
	}
	for i, cover := range covers {
		for _, cell := range houses[cover].Cells {
			s.lineOf[cell] = i
		}
	}
	search := subsetSearch{size: size}
	for ; twice != 0; twice &= twice - 1 {
		d := bits.TrailingZeros32(twice)
		search.count = 0
		for i, base := range bases {
			if scarce[i]>>d&1 == 0 {
				continue
			}
			var places uint32
			for _, cell := range houses[base].Cells {
				places |= s.candidates[cell] >> d & 1 << (s.lineOf[cell] & 31)
			}
			search.add(i, places)
		}
		search.each(func(inBases, inCovers uint32) {
			for i, base := range bases {
				for _, cell := range houses[base].Cells {
					if inBases>>i&1 == 0 && inCovers>>s.lineOf[cell]&1 != 0 {
						s.restrict(cell, ^(uint32(1) << d))
					}
				}
			}
			if s.shouldRecord() {
				s.recordFish(1<<d, pick(bases, inBases), pick(covers, inCovers))
			}
		})
	}
}

func (s *Solver) recordFish(digit uint32, bases, covers []int) {
	var cells []int
	for _, base := range bases {
		cells = append(cells, s.model.Houses[base].Cells...)
	}
	d := s.record(explainFish, cells, digit)
	d.houses, d.digits, d.cells = slices.Concat(bases, covers), digit, slices.Clone(s.placesOf(digit, cells))
}

func explainFish(t *tutor, d *deduction) string {
	half := len(d.houses) / 2
	return t.say("In %s, the %s fits only in %s, so those have no room for one anywhere else.",
		t.houses(d.houses[:half]), t.digits(d.digits), t.houses(d.houses[half:]))
}

func citeFish(t *tutor, d *deduction) string {
	return t.say("a fish in %s", t.houses(d.houses[:len(d.houses)/2]))
}
