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
	s.work += int64(3 * len(u.Cells))
	low, high := s.reach(u, 0)
	for i, cell := range u.Cells {
		if s.IsBlank(cell) {
			lessLow, lessHigh := s.shareOf(u, i)
			s.allow(cell, s.all&rule.TermDigits(u.Weights[i], u.Total-high+lessHigh, u.Total-low+lessLow))
		}
	}
	if s.shouldRecord() {
		s.record(explainBounds, u.Cells, anything)
	}
}

// A tally sums up one part of a sum, whose cells differ and have one weight.
type tally struct {
	known, blanks int    // the total of the filled cells, and the number of the others
	least, most   int    // the totals of the blanks' least and greatest candidates
	once, twice   uint32 // the candidates of one blank or more, and of two or more
	low, high     int    // its reach
}

// reach returns the least and the most that the terms of a sum can add to, but for those whose weights
// have a sign, which may be 0. It leaves the tally of each part at that part's number.
func (s *Solver) reach(u *sum, skipped int) (low, high int) {
	for i, part := range u.parts {
		t := &s.tallies[part]
		if part == i {
			*t = tally{}
		}
		if digits := s.candidates[u.Cells[i]]; digits >= filled {
			t.known += least(digits)
		} else {
			t.blanks, t.least, t.most = t.blanks+1, t.least+least(digits), t.most+greatest(digits)
			t.once, t.twice = t.once|digits, t.twice|t.once&digits
		}
	}
	for i, part := range u.parts {
		if t := &s.tallies[i]; part == i && u.Weights[i]*skipped <= 0 {
			t.low, t.high = t.reach(u.Weights[i], 0)
			low, high = low+t.low, high+t.high
		}
	}
	return low, high
}

// shareOf returns what the last reach of a sum would lose without the blank at one place.
func (s *Solver) shareOf(u *sum, place int) (low, high int) {
	t := &s.tallies[u.parts[place]]
	low, high = t.reach(u.Weights[place], s.candidates[u.Cells[place]])
	return t.low - low, t.high - high
}

// reach returns the least and the most of a part's terms, less any blank with some candidates.
func (t *tally) reach(weight int, less uint32) (low, high int) {
	blanks, union := t.blanks, t.twice|t.once&^less
	if low, high = t.least, t.most; less != 0 {
		blanks, low, high = blanks-1, low-least(less), high-greatest(less)
	}
	// The blanks differ, so they cannot all be at their least.
	lowest, highest := 0, 0
	for small, large := union, union; blanks > 0 && small != 0; blanks-- {
		lowest, highest = lowest+least(small), highest+greatest(large)
		small, large = small&(small-1), large&^(1<<((greatest(large)-1)&31))
	}
	low, high = weight*(t.known+max(low, lowest)), weight*(t.known+min(high, highest))
	if weight < 0 {
		return high, low
	}
	return low, high
}

func explainBounds(t *tutor, d *deduction) string {
	u := t.sumOf(d)
	low, high := t.reach(u, -1)
	// Where the step is about one cell, the others are its reason.
	i := slices.Index(u.Cells, d.conclusions[0].cell)
	alone := len(d.conclusions) == 1 && u.Weights[i] > 0
	if alone {
		lessLow, lessHigh := t.shareOf(u, i)
		low, high = low-lessLow, high-lessHigh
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
	if leftLow, leftHigh := t.reach(u, 1); leftLow < leftHigh {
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
