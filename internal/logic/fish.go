package logic

import (
	"cmp"
	"slices"

	"sudoku.example/sudoku.git/internal/geom"
)

// A fish is k lines, the base, in which a digit lies on only k crossing lines, the
// cover. The rest of the cover cannot hold it. The members are the base, and the
// union is the cover.
type fish struct {
	subset
	digit int
}

func (s *solver) fish(technique Technique, k int) bool {
	rows, cols := int(geom.Row)*s.Size, int(geom.Column)*s.Size
	var digits uint32 // those that have lost a place since this search last ran
	for digit, searched := range s.searchedDigit[:s.Size] {
		digits |= (^searched >> technique & 1) << digit
		s.searchedDigit[digit] |= bit(int(technique))
	}
	s.spend(count(digits) * s.Size / 2)
	if s.fishIn(technique, k, digits, cols, rows) || s.fishIn(technique, k, digits, rows, cols) {
		s.searchedDigit = [32]uint32{} // the search ended early
		return true
	}
	return false
}

// fishIn takes the numbers of the first base house and the first crossing house.
func (s *solver) fishIn(technique Technique, k int, digits uint32, base, cover int) bool {
	var p pool
	s.fishes = s.fishes[:0]
	lines := s.places[base : base+s.Size]
	for ; digits != 0; digits &= digits - 1 {
		digit, n := lowest(digits), 0
		var crossing uint32 // the crossing lines that lack the digit
		for line := range lines {
			n = p.put(n, line, lines[line][digit], k)
			crossing |= lines[line][digit]
		}
		p.n = n
		if !s.worthSearching(crossing, 2*k) {
			continue // the other lines would form a smaller fish
		}
		for _, set := range s.choose(&p, k, k, 0) {
			for rest := set.union; rest != 0; rest &= rest - 1 {
				if s.places[cover+lowest(rest)][digit]&^set.members != 0 {
					s.fishes = append(s.fishes, fish{set, digit})
					break
				}
			}
		}
	}
	slices.SortStableFunc(s.fishes, func(a, b fish) int { return cmp.Compare(a.members, b.members) })
	for _, f := range s.fishes {
		d := s.begin(technique)
		d.Digits = bit(f.digit)
		for rest := f.members; rest != 0; rest &= rest - 1 {
			house := base + lowest(rest)
			d.Houses, d.Cells = append(d.Houses, house), s.appendCells(d.Cells, house, s.places[house][f.digit])
		}
		for rest := f.union; rest != 0; rest &= rest - 1 {
			house := cover + lowest(rest)
			d.Cover = append(d.Cover, house)
			s.willRemoveIn(house, s.places[house][f.digit]&^f.members, d.Digits)
		}
		if s.offer() {
			return true
		}
	}
	return false
}
