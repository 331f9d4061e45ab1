package deduce

import (
	"slices"

	"sudoku.example/sudoku.git/internal/rule"
)

// These use the least and the most that the cells of a sum can make. The limit is the most blanks.
var boundRungs = []rung{
	{rating: 12, technique: "sum-bounds", units: eachSum, find: (*Solver).sumBounds, limit: 4, redundantFrom: 19},
	{rating: 19, technique: "sum-bounds", units: eachSum, find: (*Solver).sumBounds, limit: unlimited},
}

// sumBounds limits each blank of a sum by the least and the most that the others can add to.
func (s *Solver) sumBounds(unit, mostBlanks int) { s.bound(&s.sums[unit], mostBlanks) }

func (s *Solver) bound(u *sum, mostBlanks int) {
	if u.parts == nil {
		return // its combinations say more
	}
	if blanks := s.countBlanks(u.Cells); blanks < 2 || blanks > mostBlanks {
		return
	}
	s.work += int64(len(u.Cells) * len(u.Cells))
	low, high := s.reach(u, func(int) bool { return true })
	for i, cell := range u.Cells {
		if s.candidates[cell] >= filled {
			continue
		}
		partLow, partHigh := s.partReach(u, u.parts[i], -1)
		restLow, restHigh := s.partReach(u, u.parts[i], i)
		othersLow, othersHigh := low-partLow+restLow, high-partHigh+restHigh
		s.allow(cell, s.all&rule.TermDigits(u.Weights[i], u.Total-othersHigh, u.Total-othersLow))
	}
	if s.shouldRecord() {
		s.record(explainBounds, u.Cells, anything)
	}
}

// reach returns the least and the most that the terms of a sum with some weights can add to.
func (s *Solver) reach(u *sum, wanted func(weight int) bool) (low, high int) {
	for i, part := range u.parts {
		if part == i && wanted(u.Weights[i]) {
			partLow, partHigh := s.partReach(u, part, -1)
			low, high = low+partLow, high+partHigh
		}
	}
	return low, high
}

// partReach is reach for one part, less the term at one place.
func (s *Solver) partReach(u *sum, part, less int) (low, high int) {
	var union uint32
	known, blanks := 0, 0
	for i := part; i < len(u.parts); i++ {
		switch digits := s.candidates[u.Cells[i]]; {
		case u.parts[i] != part || i == less:
		case digits >= filled:
			known += least(digits)
		default:
			union, blanks, low, high = union|digits, blanks+1, low+least(digits), high+greatest(digits)
		}
	}
	// The blanks differ, so they cannot all be at their least.
	lowest, highest := 0, 0
	for small, large := union, union; blanks > 0 && small != 0; blanks-- {
		lowest, highest = lowest+least(small), highest+greatest(large)
		small, large = small&(small-1), large&^(1<<(greatest(large)-1))
	}
	low, high = u.Weights[part]*(known+max(low, lowest)), u.Weights[part]*(known+min(high, highest))
	if u.Weights[part] < 0 {
		return high, low
	}
	return low, high
}

func explainBounds(t *tutor, d *deduction) string {
	u := t.sumOf(d)
	low, high := t.reach(u, func(weight int) bool { return weight > 0 })
	// Where the step is about one cell, the others are its reason.
	i := slices.Index(u.Cells, d.conclusions[0].cell)
	alone := len(d.conclusions) == 1 && u.Weights[i] > 0
	if alone {
		partLow, partHigh := t.partReach(u, u.parts[i], -1)
		restLow, restHigh := t.partReach(u, u.parts[i], i)
		low, high = low-partLow+restLow, high-partHigh+restHigh
	}
	if t.isTotalOfRule(u) && alone {
		return t.sentences(t.opening("%s adds to %s, and its cells other than %s make %s.",
			t.rule(u.Rule), number(u.Total), t.cell(u.Cells[i]), t.span(low, high)), t.so(d))
	}
	if t.isTotalOfRule(u) {
		return t.sentences(t.opening("%s adds to %s, where its cells make %s.", t.rule(u.Rule), number(u.Total), t.span(low, high)), t.so(d))
	}
	if t.brevity > 1 {
		return t.sentences(t.stateSum(u), t.say("Compare the least and the most of each side."), t.so(d))
	}
	var left string
	if leftLow, leftHigh := t.reach(u, func(weight int) bool { return weight < 0 }); leftLow < leftHigh {
		left = t.say("The left side is %s.", t.span(max(u.Total, 0)-leftHigh, max(u.Total, 0)-leftLow))
	}
	right := t.span(low-min(u.Total, 0), high-min(u.Total, 0))
	if alone && right == "0" { // the cell is all of its side
		return t.sentences(t.stateSum(u), left, t.so(d))
	}
	if alone {
		return t.sentences(t.stateSum(u), left, t.say("Without %s, the right side is %s.", t.cell(u.Cells[i]), right), t.so(d))
	}
	return t.sentences(t.stateSum(u), left, t.say("The right side is %s.", right), t.so(d))
}

func (t *tutor) span(low, high int) string {
	if low == high {
		return number(low)
	}
	return t.say("between %s and %s", number(low), number(high))
}
