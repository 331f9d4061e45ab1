package rule

import "slices"

// Breach is a rule that some filled cells break.
type Breach struct {
	Rule  int   // its place in [Set.Rules], or Basic
	Cells []int // the filled cells that break it
	// Repeat means that the two cells hold one digit, and may not.
	Repeat bool
}

// Breaches is [Model.Breaches] for the set's model.
func (s Set) Breaches(digits []uint8) []Breach { return s.Compile().Breaches(digits) }

// Breaches lists what the filled cells of a grid break, each rule taken alone: the repeated digits,
// and then the rest by [breachOrder]. A full grid with no breach is a solution. A blank is 0.
func (m *Model) Breaches(digits []uint8) (found []Breach) {
	for _, g := range m.DistinctGroups() {
		found = append(found, g.repeats(digits)...)
	}
	var broken []Constraint
	for _, c := range m.Constraints {
		if _, listed := c.(*Distinct); !listed && !c.CanHold(digits, m.Size) {
			broken = append(broken, c)
		}
	}
	slices.SortStableFunc(broken, func(p, q Constraint) int { return breachOrder(p) - breachOrder(q) })
	for _, c := range broken {
		g := c.Scope()
		if filled := slices.DeleteFunc(slices.Clone(g.Cells), func(cell int) bool { return digits[cell] == 0 }); len(filled) > 0 {
			found = append(found, Breach{Rule: g.Rule, Cells: filled})
		}
	}
	return found
}

// breachOrder decides which of several broken rules a message names: pairs come first, and restrictions last.
func breachOrder(c Constraint) int {
	switch c.(type) {
	case *Pair:
		return 0
	case *Sum:
		return 1
	case *Restriction:
		return 3
	default:
		return 2
	}
}

// repeats pairs each cell that repeats a digit with the first that holds it.
func (g Group) repeats(digits []uint8) (found []Breach) {
	for i, cell := range g.Cells {
		first := slices.IndexFunc(g.Cells, func(other int) bool { return digits[other] == digits[cell] })
		if digits[cell] != 0 && first < i {
			found = append(found, Breach{g.Rule, []int{min(cell, g.Cells[first]), max(cell, g.Cells[first])}, true})
		}
	}
	return found
}

// candidatesIn returns the candidates of the group's cells in a grid: any digit, for a blank.
func (g Group) candidatesIn(digits []uint8, size int) []uint32 {
	candidates := slices.Repeat([]uint32{AllDigits(size)}, len(g.Cells))
	for i, cell := range g.Cells {
		if digits[cell] != 0 {
			candidates[i] = 1 << (digits[cell] - 1)
		}
	}
	return candidates
}
