package rule

import (
	"math/bits"
	"slices"
)

// Breach is a rule that some filled cells break.
type Breach struct {
	Rule  int   // its place in [Set.Rules], or Basic
	Cells []int // the filled cells that break it
	// Repeat means that the two cells hold one digit, and may not.
	Repeat bool
}

// Breaches lists what the filled cells of a grid break, each rule taken alone. A
// full grid with no breach is a solution. A blank is 0.
func (s Set) Breaches(digits []uint8) []Breach {
	found := s.Compile().Breaches(digits)
	// A model does not say which rule restricts a cell, so ask each one.
	for i, r := range s.Rules {
		if !kinds[r.Kind].OneCell || digits[r.Cells[0]] == 0 {
			continue
		}
		cell := r.Cells[0]
		alone := Builder{Set: s, model: &Model{Candidates: make([]uint32, cell+1)}}
		alone.model.Candidates[cell] = 1 << (digits[cell] - 1)
		kinds[r.Kind].Compile(r, &alone)
		if alone.model.Candidates[cell] == 0 {
			found = append(found, Breach{Rule: i, Cells: r.Cells})
		}
	}
	return found
}

// Breaches is [Set.Breaches] for all of a model but its Candidates.
func (m *Model) Breaches(digits []uint8) (found []Breach) {
	for _, g := range slices.Concat(m.Houses, m.Distinct) {
		for i, cell := range g.Cells {
			first := slices.IndexFunc(g.Cells, func(other int) bool { return digits[other] == digits[cell] })
			if digits[cell] != 0 && first < i {
				found = append(found, Breach{g.Rule, []int{min(cell, g.Cells[first]), max(cell, g.Cells[first])}, true})
			}
		}
	}
	check := func(g Group, holds bool) {
		if holds {
			return
		}
		filled := slices.DeleteFunc(slices.Clone(g.Cells), func(cell int) bool { return digits[cell] == 0 })
		if len(filled) > 0 {
			found = append(found, Breach{Rule: g.Rule, Cells: filled})
		}
	}
	for _, p := range m.Pairs {
		first, second := digits[p.Cells[0]], digits[p.Cells[1]]
		check(p.Group, first == 0 || second == 0 || p.Allowed[0][first-1]>>(second-1)&1 != 0)
	}
	for _, sum := range m.Sums {
		check(sum.Group, sum.canHold(digits, m.Size))
	}
	for _, run := range m.Runs {
		var held uint32
		for _, cell := range run.Cells {
			held |= 1 << digits[cell] >> 1
		}
		check(run, bits.Len32(held)-bits.TrailingZeros32(held) <= len(run.Cells))
	}
	for _, sandwich := range m.Sandwiches {
		check(sandwich.Group, sandwich.canHold(digits, m.Size))
	}
	return found
}

// canHold reports whether the total is within the reach of the blanks.
func (s *Sum) canHold(digits []uint8, size int) bool {
	least, most := 0, 0
	for i, cell := range s.Cells {
		low, high := s.Weights[i], s.Weights[i]*size
		if digits[cell] != 0 {
			low *= int(digits[cell])
			high = low
		}
		least, most = least+min(low, high), most+max(low, high)
	}
	return least <= s.Total && s.Total <= most
}

func (s *SandwichSum) canHold(digits []uint8, size int) bool {
	place := func(digit int) int {
		return slices.IndexFunc(s.Cells, func(cell int) bool { return int(digits[cell]) == digit })
	}
	one, greatest := place(1), place(size)
	if one < 0 || greatest < 0 {
		return true
	}
	between := s.Cells[min(one, greatest)+1 : max(one, greatest)]
	filling := Sum{Group{Cells: between}, slices.Repeat([]int{1}, len(between)), s.Total}
	return filling.canHold(digits, size)
}
