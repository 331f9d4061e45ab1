package deduce

import (
	"slices"

	"sudoku.example/sudoku.git/internal/logic"
)

// These try the placings of a sandwich: the pairs of places for its least and greatest
// digit. The limit is the most placings.
var sandwichRungs = []rung{
	{rating: 12, technique: "sandwich", units: eachSandwich, find: (*Solver).sandwich, limit: 1, redundantFrom: 19},
	{rating: 19, technique: "sandwich", units: eachSandwich, find: (*Solver).sandwich, limit: 3, redundantFrom: 33},
	{rating: 20, technique: "sandwich", units: eachSandwich, find: (*Solver).sandwichEnds, redundantFrom: 33},
	{rating: 33, technique: "sandwich", units: eachSandwich, find: (*Solver).sandwich, limit: unlimited},
}

// sandwich leaves each cell of a sandwich's house the digits that it has in some placing, if there are few enough.
func (s *Solver) sandwich(unit, mostPlacings int) {
	var support [maxSize]uint32
	if s.placings(unit, mostPlacings, &support, nil) <= mostPlacings {
		s.allowInSandwich(unit, &support)
	}
}

// sandwichEnds concludes only where the least and the greatest digit are.
func (s *Solver) sandwichEnds(unit, _ int) {
	var support [maxSize]uint32
	s.placings(unit, unlimited, &support, nil)
	for i, digits := range support[:s.size] {
		if digits&s.fillings() != 0 {
			support[i] |= s.fillings()
		}
	}
	s.allowInSandwich(unit, &support)
}

// fillings returns the digits but the least and the greatest.
func (s *Solver) fillings() uint32 { return s.all >> 1 &^ 1 }

func (s *Solver) allowInSandwich(unit int, support *[maxSize]uint32) {
	cells := s.sandwiches[unit].Cells
	for i, cell := range cells {
		s.allow(cell, support[i])
	}
	if s.shouldRecord() {
		s.record(explainSandwich, cells, anything)
	}
}

// placings counts a sandwich's placings, until there are more than most, and adds to
// support the digits that each allows. If visit is set, it gets each one's places.
func (s *Solver) placings(unit, most int, support *[maxSize]uint32, visit func(first, last int)) (n int) {
	w := s.sandwiches[unit]
	w.Placings(s.gather(w.Cells), support[:], func(first, last int) (inside, outside uint32, ok bool) {
		if n > most {
			return 0, 0, false
		}
		if inside, outside, ok = s.fill(w.Cells, first, last, w.Total); ok {
			if n++; visit != nil {
				visit(first, last)
			}
		}
		return inside, outside, ok
	})
	return n
}

// fill returns the digits that may lie inside a placing and outside it, if any way suits the candidates.
func (s *Solver) fill(cells []int, first, last, total int) (inside, outside uint32, ok bool) {
	before, between, after, fillings := cells[:first], cells[first+1:last], cells[last+1:], s.fillings()
	n := len(between)
	if !s.combinations.knows(n) {
		low, high := 0, 0
		for _, cell := range between {
			low, high = low+least(s.Candidates(cell)&fillings), high+greatest(s.Candidates(cell)&fillings)
		}
		return fillings, fillings, low <= total && total <= high
	}
	within, around := s.union(between)&fillings, s.union(before)|s.union(after)
	sets := s.combinations.of(n, total)
	s.work += int64(len(cells) + len(sets))
	for _, set := range sets {
		if rest := fillings &^ set; s.suits(set, within, between) && s.suits(rest, around, before) && s.suits(rest, around, after) {
			inside, outside, ok = inside|set, outside|rest, true
		}
	}
	return inside, outside, ok
}

func explainSandwich(t *tutor, d *deduction) string {
	sandwich := t.sandwiches[d.unit]
	name := t.rule(sandwich.Rule)
	for house := range t.model.Houses {
		if slices.Equal(t.model.Houses[house].Cells, sandwich.Cells) {
			name = t.house(house)
			break
		}
	}
	ends := t.digits(t.all &^ t.fillings())
	text := []string{t.say("In %s, the digits between %s add to %s.", name, ends, number(sandwich.Total))}
	var support [maxSize]uint32
	var placings []string
	var between []int
	var lengths uint32
	t.placings(d.unit, unlimited, &support, func(first, last int) {
		placings, between = append(placings, t.cells([]int{sandwich.Cells[first], sandwich.Cells[last]})), sandwich.Cells[first+1:last]
		lengths |= 1 << len(between)
	})
	switch {
	case len(placings) > t.mostListed() && lengths == 1:
		text = append(text, t.say("Those two must be side by side."))
	case len(placings) > t.mostListed():
		counts := t.or(each(slices.Collect(logic.Members(lengths)), number))
		text = append(text, t.say("The number of cells between them must be %s: try each such pair of places.", counts))
	case len(placings) > 1:
		text = append(text, t.say("Those two can only be in %s.", t.names.Words.Join("%s, or %s", placings)))
	default:
		text = append(text, t.say("Those two are in %s.", placings[0]))
		if t.brevity < 2 && len(between) > 1 && t.combinations.knows(len(between)) {
			text = append(text, t.stateFilling(between, sandwich.Total))
		}
	}
	return t.sentences(append(text, t.so(d))...)
}

func (t *tutor) stateFilling(between []int, total int) string {
	sets := slices.DeleteFunc(t.suitable(t.combinations.of(len(between), total), between), func(set uint32) bool { return set&^t.fillings() != 0 })
	if len(sets) > t.mostListed() {
		return ""
	}
	return t.say("Between them lies %s.", t.or(each(sets, addition)))
}
