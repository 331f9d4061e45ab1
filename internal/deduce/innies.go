package deduce

import (
	"slices"

	"sudoku.example/sudoku.git/internal/rule"
)

// This file has the rule of 45. Some houses that share no cell have a known total.
// Taking away the cages that lie wholly in them leaves the innies:
//
//	a a b b b c c d d     innies: the two d's in this row
//	                d     outie:  the d below it
//
// Taking them away from the cages that cover them leaves the outies. Taking away
// the cages that lie mostly in them leaves some of each, with a known difference.

// These fill a derived sum as [fitRungs] do. The limit is the most blanks.
var innieRungs = []rung{
	{rating: 12, technique: "rule-of-45", units: eachDerivedSum, find: (*Solver).oneHouseInnie, redundantFrom: 17},
	{rating: 17, technique: "rule-of-45", units: eachDerivedSum, find: (*Solver).innies, limit: 1, redundantFrom: 22},
	{rating: 22, technique: "innies-outies", units: eachDerivedSum, find: (*Solver).innies, limit: 2, redundantFrom: 31},
	{rating: 31, technique: "innies-outies", units: eachDerivedSum, find: (*Solver).innies, limit: 3, redundantFrom: 41},
	{rating: 39, technique: "innie-outie-difference", units: eachDerivedSum, find: (*Solver).difference, limit: 3, redundantFrom: 49},
	{rating: 41, technique: "innies-outies", units: eachDerivedSum, find: (*Solver).innies, limit: 4, redundantFrom: 48},
	{rating: 48, technique: "innies-outies", units: eachDerivedSum, find: (*Solver).innies, limit: 5},
	{rating: 49, technique: "innie-outie-difference", units: eachDerivedSum, find: (*Solver).difference, limit: 5},
}

// A derivation says where a derived sum comes from.
type derivation struct {
	form             form
	houses           []int
	cages, cageTotal int
	rules            []int // that are combined
}

type form uint8

const (
	innies form = iota + 1
	outies
	difference
	added      // some sums that meet in a house
	subtracted // the house less those
)

// takes reports whether the form takes away a cage, by how many of its cells are inside the houses.
func (f form) takes(inside, cells int) bool {
	return inside == cells || f == outies || f == difference && 2*inside > cells
}

// mostDerivedCells limits a derived sum, filled cells included, but for the innies of one house. Frozen.
const mostDerivedCells = 7

// signs has the weights of any derived sum in it: some ones, and then some minus ones.
var signs = slices.Concat(slices.Repeat([]int{1}, maxSize), slices.Repeat([]int{-1}, mostDerivedCells))

// noCage marks a cell that is in no cage.
const noCage = -1

// listOneHouseSums starts the list of derived sums with those of each house.
func (s *structure) listOneHouseSums() []sum {
	if s.derived = s.derived[:0]; s.findCages() {
		for house := range s.model.Houses {
			s.derive(house)
		}
	}
	return s.derived
}

// listDerivedSums goes on to each run of lines up to half a grid, and each two regions that share a cage.
func (s *structure) listDerivedSums() []sum {
	if s.index(eachOneHouseSum); !s.findCages() {
		return nil
	}
	for _, grid := range s.model.Grids {
		for _, lines := range [...][]int{grid.Rows, grid.Cols} {
			for first := range lines {
				for end := first + 2; end <= min(first+s.size/2, len(lines)); end++ {
					s.derive(lines[first:end]...)
				}
			}
		}
		for i, p := range grid.Regions {
			s.deriveWithNeighbours(p, grid.Regions[i+1:])
		}
	}
	return s.derived
}

// findCages notes in perCell the cage of each cell, and reports whether there are any. A cage
// here is a plain sum that outranks all that overlap it, so the order of the rules does not matter.
func (s *structure) findCages() (found bool) {
	if !slices.ContainsFunc(s.givenSums, func(u *rule.Sum) bool { return allOnes(u.Weights) }) {
		return false
	}
	s.perCell, s.perSum = zeroed(s.perCell, len(s.model.Candidates)), zeroed(s.perSum, len(s.givenSums))
	// Each cell gets twice the best rank of its sums, less one if that is shared.
	best, ranks := zeroed(s.list, len(s.perCell)), s.perSum
	s.list = best
	for i, u := range s.givenSums {
		if ranks[i] = 2 * s.rank(u); ranks[i] == 0 {
			continue
		}
		for _, cell := range u.Cells {
			if best[cell] == ranks[i] {
				best[cell]--
			} else if best[cell] < ranks[i]-1 {
				best[cell] = ranks[i]
			}
		}
	}
	for cell := range s.perCell {
		s.perCell[cell] = noCage
	}
	for i, u := range s.givenSums {
		if ranks[i] > 0 && !slices.ContainsFunc(u.Cells, func(cell int) bool { return best[cell] != ranks[i] }) {
			for _, cell := range u.Cells {
				s.perCell[cell], found = i, true
			}
		}
	}
	clear(ranks)
	return found
}

// rank puts true cages first, and then longer sums. It is 0 for a sum with weights.
func (s *structure) rank(u *rule.Sum) int {
	switch {
	case !allOnes(u.Weights):
		return 0
	case s.isTrueCage(u):
		return len(s.perCell) + len(u.Cells)
	}
	return len(u.Cells)
}

// isTrueCage reports whether a sum's own rule makes its cells differ, or it has only one.
func (s *structure) isTrueCage(u *rule.Sum) bool {
	_, found := slices.BinarySearchFunc(s.distinct, u.Rule, func(d *rule.Distinct, number int) int { return d.Rule - number })
	return found || len(u.Cells) == 1
}

func (s *structure) deriveWithNeighbours(region int, others []int) {
	clear(s.mask)
	for _, cell := range s.model.Houses[region].Cells {
		if cage := s.perCell[cell]; cage != noCage {
			for _, mate := range s.givenSums[cage].Cells {
				add(s.mask, mate)
			}
		}
	}
	var neighbours uint32
	for i, other := range others {
		for w, word := range s.membersOf(other) {
			if word&s.mask[w] != 0 {
				neighbours |= 1 << i
			}
		}
	}
	for ; neighbours != 0; neighbours &= neighbours - 1 {
		s.derive(region, others[least(neighbours)-1])
	}
}

// derive adds the sums of some houses.
func (s *structure) derive(houses ...int) {
	m, inside := s.model, s.perSum
	cages, uncaged := s.list[:0], 0
	for _, house := range houses {
		for _, cell := range m.Houses[house].Cells {
			cage := s.perCell[cell]
			if cage == noCage {
				uncaged++
				continue
			}
			if inside[cage]++; inside[cage] == 1 {
				cages = append(cages, cage)
			}
		}
	}
	s.list = cages
	in, out, mostlyOut, mostlyIn := uncaged, 0, uncaged, 0
	for _, cage := range cages {
		cells := len(s.givenSums[cage].Cells)
		if inside[cage] == cells {
			continue
		}
		in, out = in+inside[cage], out+cells-inside[cage]
		if difference.takes(inside[cage], cells) {
			mostlyIn += cells - inside[cage]
		} else {
			mostlyOut += inside[cage]
		}
	}
	if in > 0 && in < len(houses)*s.size && (in <= mostDerivedCells || len(houses) == 1) {
		s.addDerived(innies, houses, cages)
	}
	if out > 0 && out <= mostDerivedCells && uncaged == 0 {
		s.addDerived(outies, houses, cages)
	}
	if mostlyIn > 0 && mostlyOut > 0 && mostlyIn+mostlyOut <= mostDerivedCells {
		s.addDerived(difference, houses, cages)
	}
	for _, cage := range cages {
		inside[cage] = 0
	}
}

func (s *structure) addDerived(f form, houses, cages []int) {
	m, start := s.model, len(s.ints)
	s.ints = append(s.ints, houses...)
	u := sum{derivation: derivation{form: f, houses: s.since(start)}}
	u.Rule, start = rule.Basic, len(s.ints)
	clear(s.mask)
	for _, house := range houses {
		for w, word := range s.membersOf(house) {
			s.mask[w] |= word
		}
		for _, cell := range m.Houses[house].Cells {
			if cage := s.perCell[cell]; cage == noCage || !f.takes(s.perSum[cage], len(s.givenSums[cage].Cells)) {
				s.ints = append(s.ints, cell)
			}
		}
	}
	innieCount := len(s.ints) - start
	for _, cage := range cages {
		cells := s.givenSums[cage].Cells
		if !f.takes(s.perSum[cage], len(cells)) {
			continue
		}
		u.cages, u.cageTotal = u.cages+1, u.cageTotal+s.givenSums[cage].Total
		if s.perSum[cage] < len(cells) {
			for _, cell := range cells {
				if !has(s.mask, cell) {
					s.ints = append(s.ints, cell)
				}
			}
		}
	}
	u.Cells, u.Total = s.since(start), len(houses)*s.houseTotal()-u.cageTotal
	if f == outies {
		u.Total, innieCount = -u.Total, len(u.Cells)
	}
	u.Weights = signs[maxSize-innieCount:][:len(u.Cells)]
	s.derived = append(s.derived, u)
}

func (s *structure) houseTotal() int { return s.size * (s.size + 1) / 2 }

func (s *Solver) oneHouseInnie(unit, _ int) {
	if len(s.derived[unit].houses) == 1 {
		s.innies(unit, 1)
	}
}

func (s *Solver) innies(unit, mostBlanks int) {
	if u := &s.derived[unit]; u.form != difference {
		s.fit(u, mostBlanks, mostBlanks > 2)
	}
}

func (s *Solver) difference(unit, mostBlanks int) {
	if u := &s.derived[unit]; u.form == difference {
		s.fit(u, mostBlanks, true)
	}
}

func (t *tutor) stateDerivation(u *sum) string {
	var outcome string
	switch {
	case u.form == difference:
		outcome = t.equation(u)
	case len(u.Cells) == 1:
		outcome = t.say("%s is %s", t.cell(u.Cells[0]), number(u.Total))
	default:
		outcome = t.say("%s add to %s", t.cells(u.Cells), number(u.Total))
	}
	// Each has a form for one house and for several.
	templates := map[form][2]string{
		innies:     {"%s adds to %s and the %s wholly in it to %s, so %s.", "%s add to %s and the %s wholly in them to %s, so %s."},
		outies:     {"%s adds to %s and the %s covering it to %s, so %s.", "%s add to %s and the %s covering them to %s, so %s."},
		difference: {"%s adds to %s and the %s mostly in it to %s, so %s.", "%s add to %s and the %s mostly in them to %s, so %s."},
	}
	return t.opening(templates[u.form][min(len(u.houses), 2)-1],
		t.lines(u.houses), number(len(u.houses)*t.houseTotal()), t.cages(u), number(u.cageTotal), outcome)
}

// cages counts what a derived sum takes away, as in "three cages".
func (t *tutor) cages(u *sum) string {
	areAll := func(test func(r rule.Rule) bool) bool {
		return !slices.ContainsFunc(t.givenSums, func(s *rule.Sum) bool { return allOnes(s.Weights) && !test(t.names.Rules[s.Rule]) })
	}
	forms := [2]string{"one given sum", "%s given sums"}
	switch {
	case areAll(rule.Rule.IsCage):
		forms = [2]string{"one cage", "%s cages"}
	case areAll(func(r rule.Rule) bool { return len(r.Cells) == 2 }):
		forms = [2]string{"one marked pair", "%s marked pairs"}
	}
	if u.cages == 1 {
		return t.say(forms[0])
	}
	return t.say(forms[1], t.counted(u.cages))
}
