package deduce

import (
	"slices"

	"sudoku.example/sudoku.git/internal/rule"
)

// These add up some sums that meet in a house, where their cells must all differ. Three arrows
// of two cells in one box make at least 1+2+3+4+5+6, and so their circles are large.
var combinedRungs = []rung{
	{rating: 53, technique: "combined-sums", units: eachCombinedSum, find: (*Solver).combinedBounds},
	{rating: 57, technique: "combined-sums", units: eachCombinedSum, find: (*Solver).combinedFit, limit: 4},
}

// Frozen: the most sums that are added up, and the most that they are chosen from.
const (
	mostCombined = 4
	mostMeeting  = 10
)

// A term is a sum, or its negative, with two cells or more that count once each in some house.
type term struct {
	*rule.Sum
	sign   int
	places uint32 // those cells
}

func (s *structure) listCombinedSums() []sum {
	s.combined = s.combined[:0]
	for house, h := range s.model.Houses {
		var terms []term
		for _, u := range s.givenSums {
			for _, sign := range [...]int{1, -1} {
				t := term{Sum: u, sign: sign}
				for i, cell := range u.Cells {
					if u.Weights[i] == sign && has(s.membersOf(house), cell) {
						t.places |= 1 << slices.Index(h.Cells, cell)
					}
				}
				if !isSingle(t.places) {
					terms = append(terms, t)
				}
			}
		}
		if len(terms) <= mostMeeting {
			s.combineTerms(house, make([]term, 0, mostCombined), terms, 0)
		}
	}
	return s.combined
}

// combineTerms adds each way to extend some terms by others that share none of their places.
func (s *structure) combineTerms(house int, chosen, others []term, places uint32) {
	if len(chosen) > 1 {
		s.addCombined(added, house, chosen)
	}
	if 2*count(places) >= s.size-1 {
		s.addCombined(subtracted, house, chosen)
	}
	for i, t := range others {
		if t.places&places == 0 && len(chosen) < mostCombined {
			s.combineTerms(house, append(chosen, t), others[i+1:], places|t.places)
		}
	}
}

func (s *structure) addCombined(f form, house int, terms []term) {
	s.perCell = zeroed(s.perCell, len(s.model.Candidates))
	u, start := sum{derivation: derivation{form: f}}, len(s.ints)
	s.ints = append(s.ints, house)
	u.Rule, u.houses, start = rule.Basic, s.since(start), len(s.ints)
	sign := 1
	if f == subtracted {
		sign, u.Total = -1, s.houseTotal()
		for _, cell := range s.model.Houses[house].Cells {
			s.perCell[cell] = 1
		}
	}
	for _, t := range terms {
		s.ints, u.Total = append(s.ints, t.Rule), u.Total+sign*t.sign*t.Total
		for i, cell := range t.Cells {
			s.perCell[cell] += sign * t.sign * t.Weights[i]
		}
	}
	u.rules, start = s.since(start), len(s.ints)
	for cell, weight := range s.perCell {
		if weight != 0 {
			s.ints = append(s.ints, cell)
		}
	}
	u.Cells, start = s.since(start), len(s.ints)
	for _, cell := range u.Cells {
		s.ints = append(s.ints, s.perCell[cell])
	}
	if u.Weights = s.since(start); slices.ContainsFunc(u.Weights, func(w int) bool { return w > 0 }) {
		u.parts = s.partition(&u.Sum, s.membersOf(house))
		s.combined = append(s.combined, u)
	}
}

func (s *Solver) combinedBounds(unit, _ int)       { s.bound(&s.combined[unit], unlimited) }
func (s *Solver) combinedFit(unit, mostBlanks int) { s.fit(&s.combined[unit], mostBlanks, true) }

func (t *tutor) stateCombined(u *sum) string {
	if u.form == added {
		return t.say("Add up %s, whose cells differ in %s: %s.", t.rules(u.rules), t.house(u.houses[0]), t.equation(u))
	}
	return t.say("Take %s from the %s of %s: %s.", t.rules(u.rules), number(t.houseTotal()), t.house(u.houses[0]), t.equation(u))
}
