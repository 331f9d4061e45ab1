package logic

import (
	"cmp"
	"slices"

	"sudoku.example/sudoku.git/internal/geom"
)

// A fish is k lines in which a digit lies on only k crossing lines.
type fish struct {
	subset
	digit int
}

func (s *solver) fish(technique Technique, k int) bool {
	rows, cols := int(geom.Row)*s.Size, int(geom.Column)*s.Size
	s.spend(s.blanks)
	return s.fishIn(technique, k, cols, rows) || s.fishIn(technique, k, rows, cols)
}

// fishIn takes the numbers of the first base house and the first crossing house.
func (s *solver) fishIn(technique Technique, k, base, cover int) bool {
	var p pool
	s.fishes = s.fishes[:0]
	for digit := range s.Size {
		p.n = 0
		for line := range s.Size {
			p.add(line, s.places[base+line][digit&31], k)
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
