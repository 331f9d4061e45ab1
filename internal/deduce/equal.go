package deduce

import (
	"math/bits"
	"slices"

	"sudoku.example/sudoku.git/internal/rule"
)

// This asks where a cell's digit, whatever it is, goes in some other house.
var equalRungs = []rung{
	{rating: 45, technique: "equal-cells", units: wholeBoard, find: (*Solver).equalCells, cite: citeHouse},
}

func isEquality(r *rule.Relation) bool {
	for d, allowed := range r.Allowed[0] {
		if allowed != 1<<d {
			return false
		}
	}
	return true
}

// equalCells finds the cells of a house that could hold a blank's digit. The blank has only
// their candidates, and if there is one such cell the two are equal. A blank also differs
// from all that its twins see, which are the cells that a rule makes equal to it.
func (s *Solver) equalCells(_, _ int) {
	s.twins = s.twins[:0]
	for _, p := range s.pairs {
		if isEquality(p.Relation) {
			s.twins = append(s.twins, p)
		}
	}
	for cell, digits := range s.candidates {
		if digits >= filled {
			continue
		}
		differ := s.differFrom(cell)
		for house := range s.model.Houses {
			seen := 0
			for w, word := range s.membersOf(house) {
				seen += bits.OnesCount64(word & differ[w])
			}
			if s.work += 2; seen > 1 && !has(s.membersOf(house), cell) {
				s.findHome(cell, house, differ)
			}
		}
	}
}

// differFrom returns the set of cells that cannot equal one, until the next call.
func (s *Solver) differFrom(cell int) []uint64 {
	differ := s.common
	copy(differ, s.peersOf(cell))
	for _, p := range s.twins {
		for side, near := range p.Cells {
			far := p.Cells[1-side]
			if s.sees(cell, near) {
				add(differ, far)
			}
			for w := 0; near == cell && w < s.words; w++ {
				differ[w] |= s.peersOf(far)[w]
			}
		}
	}
	return differ
}

func (s *Solver) findHome(cell, house int, differ []uint64) {
	digits, cells := s.candidates[cell], s.model.Houses[house].Cells
	homes := s.places[:0]
	for _, other := range cells {
		if s.candidates[other]&digits != 0 && !has(differ, other) {
			homes = append(homes, other)
		}
	}
	s.places = homes
	s.work += int64(len(cells))
	if s.restrict(cell, s.union(homes)); len(homes) == 1 {
		s.restrict(homes[0], digits)
	}
	if s.shouldRecord() {
		d := s.record(explainEqual, slices.Concat([]int{cell}, homes), anything)
		d.restOn(cells, anything)
		d.houses = []int{house}
	}
}

func explainEqual(t *tutor, d *deduction) string {
	cell, homes := d.cells[0], d.cells[1:]
	var rules []int
	for _, p := range t.pairs {
		near := func(c int) bool { return c == cell || t.sees(c, cell) }
		inHouse := func(c int) bool { return c == cell || has(t.membersOf(d.houses[0]), c) }
		if a, b := p.Cells[0], p.Cells[1]; isEquality(p.Relation) && (near(a) && inHouse(b) || near(b) && inHouse(a) || a == cell || b == cell) && !slices.Contains(rules, p.Rule) {
			rules = append(rules, p.Rule)
		}
	}
	text := []string{t.say("Whatever digit %s holds, in %s it can only go in %s.", t.cell(cell), t.house(d.houses[0]), t.anyCell(homes))}
	if rules != nil {
		text = append([]string{t.say("By %s, some cells hold the same digit, and so rule out the same places.", t.rules(rules))}, text...)
	}
	if len(homes) == 1 {
		text = append(text, t.say("The two cells are equal."))
	}
	return t.sentences(append(text, t.so(d))...)
}
