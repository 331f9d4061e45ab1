package logic

// The ratings of the singles.
const (
	fullHouseRating   = 10
	boxSingleRating   = 12
	lineSingleRating  = 15
	nakedSingleRating = 23
)

func (s *solver) fullHouse() bool {
	for _, house := range s.scanOrder {
		if digit := lowest(s.missing[house]); single(s.open[house]) && s.places[house][digit] != 0 {
			return s.offerSingle(FullHouse, fullHouseRating, house, digit)
		}
	}
	return false
}

func (s *solver) boxSingle() bool  { return s.hiddenSingle(0, s.Size, boxSingleRating) }
func (s *solver) lineSingle() bool { return s.hiddenSingle(s.Size, 3*s.Size, lineSingleRating) }

func (s *solver) hiddenSingle(from, to, rating int) bool {
	for _, house := range s.scanOrder[from:to] {
		for digits := s.lone[house] & s.missing[house]; digits != 0; digits &= digits - 1 {
			if digit := lowest(digits); s.places[house][digit] != 0 {
				return s.offerSingle(HiddenSingle, rating, house, digit)
			}
		}
	}
	return false
}

func (s *solver) offerSingle(technique Technique, rating, house, digit int) bool {
	d := s.begin(technique)
	d.Rating, d.Digits, d.Houses = rating, bit(digit), append(d.Houses, house)
	d.Cells = s.appendCells(d.Cells, house, s.places[house][digit])
	s.willPlace(d.Cells[0], digit)
	return s.offer()
}

func (s *solver) nakedSingle() bool {
	for cell, digits := range s.cands[:s.Cells] {
		if single(digits) {
			d := s.begin(NakedSingle)
			d.Digits, d.Cells = digits, append(d.Cells, cell)
			s.willPlace(cell, lowest(digits))
			return s.offer()
		}
	}
	return false
}

// fillSingles places singles up to the rating until none is left, or until the
// goal cell is filled. Their order cannot change where this ends.
func (s *solver) fillSingles(rating, goal int) {
	houses := 0 // in which to look for hidden singles
	switch {
	case rating >= lineSingleRating:
		houses = 3 * s.Size
	case rating >= boxSingleRating:
		houses = s.Size
	}
	for s.blanks > 0 && (goal < 0 || s.isBlank(goal)) {
		before := s.blanks
		s.fillHidden(houses)
		if s.blanks == before && rating >= nakedSingleRating {
			s.fillNaked()
		}
		s.spend(s.Size + 4*(before-s.blanks))
		if s.blanks == before {
			return
		}
	}
}

// fillHidden places the hidden singles of the first houses and the last cells of the rest.
func (b *board) fillHidden(houses int) {
	for house := range b.Houses {
		if house >= houses && several(b.open[house]) {
			continue
		}
		for b.lone[house]&b.missing[house] != 0 {
			digit := lowest(b.lone[house] & b.missing[house])
			if places := b.places[house][digit]; places != 0 {
				b.place(b.cellAt(house, lowest(places)), digit)
			}
			b.lone[house] &^= bit(digit)
		}
	}
}

func (b *board) fillNaked() {
	for cell := range b.Cells {
		if digits := b.cands[cell]; atMostOne(digits)&(-digits>>31) != 0 {
			b.place(cell, lowest(digits))
		}
	}
}
