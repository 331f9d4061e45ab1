package deduce

import "slices"

func (s *Solver) fullHouse(house, _ int) {
	cells := s.model.Houses[house].Cells
	if s.countBlanks(cells) != 1 {
		return
	}
	blank := cells[slices.IndexFunc(cells, s.IsBlank)]
	s.put(blank, s.candidates[blank])
	if s.hasNews() {
		s.record(explainFullHouse, cells, filled).houses = []int{house}
	}
}

func (s *Solver) boxSingle(house, _ int) {
	if !s.isLine[house] {
		s.hiddenSingle(house, 0)
	}
}

func (s *Solver) hiddenSingle(house, _ int) {
	cells, candidates := s.model.Houses[house].Cells, s.candidates
	var once, twice, placed uint32
	for _, cell := range cells {
		digits := candidates[cell]
		twice |= once & digits
		once |= digits
		placed |= digits & -(digits >> 31)
	}
	if missing := s.all &^ once; missing != 0 {
		s.refute(cells[0])
		s.recordSingle(house, missing&-missing)
		return
	}
	for singles := s.all &^ twice &^ placed; singles != 0; singles &= singles - 1 {
		digit := singles & -singles
		for _, cell := range cells {
			if candidates[cell]&digit != 0 {
				s.put(cell, digit)
				break
			}
		}
		s.recordSingle(house, digit)
	}
}

func (s *Solver) recordSingle(house int, digit uint32) {
	if s.hasNews() {
		d := s.record(explainHiddenSingle, s.model.Houses[house].Cells, digit)
		d.houses, d.digits = []int{house}, digit
	}
}

func (s *Solver) nakedSingle(cell, _ int) {
	if digits := s.candidates[cell]; digits < filled && isSingle(digits) {
		s.put(cell, digits)
		if s.hasNews() {
			s.record(explainNakedSingle, []int{cell}, s.all)
		}
	}
}
