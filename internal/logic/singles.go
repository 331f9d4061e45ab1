package logic

// A single places a digit at once. A full house is the last blank of a house. A
// hidden single is a digit with one place in a house, and is easier to see in a box
// than in a line. A naked single is a cell with one candidate.

// The ratings of the singles, which are frozen.
const (
	fullHouseRating   = 10
	boxSingleRating   = 12
	lineSingleRating  = 15
	nakedSingleRating = 23
)

func (s *solver) fullHouse() bool {
	for _, house := range s.scanOrder {
		digit := lowest(s.missing[house])
		if single(s.blanksIn[house]) && s.places[house][digit] != 0 && s.offerSingle(FullHouse, fullHouseRating, house, digit) {
			return true
		}
	}
	return false
}

func (s *solver) boxSingle() bool  { return s.hiddenSingle(0, s.Size, boxSingleRating) }
func (s *solver) lineSingle() bool { return s.hiddenSingle(s.Size, 3*s.Size, lineSingleRating) }

// hiddenSingle searches the houses scanOrder[from:to].
func (s *solver) hiddenSingle(from, to, rating int) bool {
	for _, house := range s.scanOrder[from:to] {
		for digits := s.onePlace[house] & s.missing[house]; digits != 0; digits &= digits - 1 {
			digit := lowest(digits)
			if s.places[house][digit] != 0 && s.offerSingle(HiddenSingle, rating, house, digit) {
				return true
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
	for cell, digits := range s.candidates[:s.Cells] {
		if single(digits) {
			d := s.begin(NakedSingle)
			d.Digits, d.Cells = digits, append(d.Cells, cell)
			s.willPlace(cell, lowest(digits))
			if s.offer() {
				return true
			}
		}
	}
	return false
}

// fillSingles places singles up to the rating until none is left, or until the
// goal cell, if it is not -1, is filled. Rating uses it in place of the searches above
// once singles can no longer raise the rating: it builds no deductions, and the
// sequence of singles cannot change where they end.
func (s *solver) fillSingles(rating, goal int) {
	houses := 0 // how many to search for hidden singles; the boxes are numbered first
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

// fillHidden places the hidden singles of the houses numbered below the given
// count. In the others it places only full houses.
func (b *board) fillHidden(houses int) {
	for house := range b.Houses {
		if house >= houses && several(b.blanksIn[house]) {
			continue
		}
		for b.onePlace[house]&b.missing[house] != 0 {
			digit := lowest(b.onePlace[house] & b.missing[house])
			if places := b.places[house][digit]; places != 0 {
				b.place(b.cellAt(house, lowest(places)), digit)
			}
			b.onePlace[house] &^= bit(digit)
		}
	}
}

func (b *board) fillNaked() {
	for cell := range b.Cells {
		if digits := b.candidates[cell]; oneIfAtMostOne(digits)&oneIfAny(digits) != 0 { // single(digits), with one branch
			b.place(cell, lowest(digits))
		}
	}
}
