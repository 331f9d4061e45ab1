package rule

import (
	"slices"

	"sudoku.example/sudoku.git/internal/geom"
)

// SandwichSum gives the total of the digits between the least and the greatest, in a house.
type SandwichSum struct {
	Group
	Total int
}

// Sandwich says what the digits between the least and the greatest of a house add to.
func (b *Builder) Sandwich(cells []int, total int) { b.Add(&SandwichSum{Group{b.rule, cells}, total}) }

// CanHold reports whether an end is missing, or the total is within the reach of the cells between them.
func (s *SandwichSum) CanHold(digits []uint8, size int) bool {
	place := func(digit int) int {
		return slices.IndexFunc(s.Cells, func(cell int) bool { return int(digits[cell]) == digit })
	}
	one, greatest := place(1), place(size)
	if one < 0 || greatest < 0 {
		return true
	}
	between := s.Cells[min(one, greatest)+1 : max(one, greatest)]
	filling := Sum{Group{Cells: between}, slices.Repeat([]int{1}, len(between)), s.Total}
	return filling.CanHold(digits, size)
}

// Narrow keeps the digits of the placings whose total is within reach.
func (s *SandwichSum) Narrow(candidates []uint32) bool {
	var support [geom.MaxSize]uint32
	s.Placings(candidates, support[:], func(first, last int) (inside, outside uint32, ok bool) {
		fillings, least, most := s.Fillings(), 0, 0
		for _, digits := range candidates[first+1 : last] {
			low, high := TermRange(1, digits&fillings)
			least, most = least+low, most+high
		}
		return fillings, fillings, least <= s.Total && s.Total <= most
	})
	for i := range candidates {
		if !keepOnly(&candidates[i], support[i]) {
			return false
		}
	}
	return true
}

// Fillings returns the digits but the least and the greatest.
func (s *SandwichSum) Fillings() uint32 { return AllDigits(len(s.Cells)-1) &^ 1 }

// Placings tries each pair of places for the least and the greatest digit. It asks fill which digits may then
// lie between them and outside them, if any way fits, and adds to support what that leaves each cell.
func (s *SandwichSum) Placings(candidates, support []uint32, fill func(first, last int) (inside, outside uint32, ok bool)) {
	size := len(s.Cells)
	// otherEnds has the greatest digit if a set has the least, and the least if it has the greatest.
	otherEnds := func(digits uint32) uint32 { return digits&1<<(size-1) | digits>>(size-1)&1 }
	for first := range size {
		for last := first + 1; last < size && otherEnds(candidates[first]) != 0; last++ {
			atFirst, n := candidates[first]&otherEnds(candidates[last]), last-first-1
			// The n fillings add to at least 2 + 3 + …, and at most (size-1) + (size-2) + …
			if atFirst == 0 || s.Total < n*(n+3)/2 || s.Total > n*(2*size-n-1)/2 {
				continue
			}
			inside, outside, ok := fill(first, last)
			for i := 0; ok && i < size; i++ {
				switch {
				case i == first:
					support[i] |= atFirst
				case i == last:
					support[i] |= otherEnds(atFirst)
				case first < i && i < last:
					support[i] |= inside
				default:
					support[i] |= outside
				}
			}
		}
	}
}
