package deduce

import (
	"cmp"
	"slices"
	"strings"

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
	if t.isTotalOfRule(u) {
		return t.sentences(t.stateTotalBounds(u, d), t.so(d))
	}
	bounds := t.boundsBehind(u, d)
	if t.brevity > 1 || len(bounds) > mostBounds {
		return t.sentences(t.stateSum(u), t.say("Compare the least and the most of each side."), t.so(d))
	}
	var spans []string
	terms := map[string][]string{}
	for _, b := range bounds {
		span := t.span(b)
		if terms[span] == nil {
			spans = append(spans, span)
		}
		terms[span] = append(terms[span], b.terms)
	}
	return t.sentences(t.stateSum(u), t.say("Here %s.", t.names.Words.Join("%s; %s", each(spans, func(span string) string {
		if len(terms[span]) > 1 {
			return t.say("%s are each %s", t.and(terms[span]), span)
		}
		return t.say("%s is %s", terms[span][0], span)
	}))), t.so(d))
}

// stateTotalBounds sets a rule's total against what its cells can make.
func (t *tutor) stateTotalBounds(u *sum, d *deduction) string {
	low, high := t.reach(u, 0)
	if len(d.conclusions) > 1 {
		return t.opening("%s adds to %s, where its cells make %s.", t.rule(u.Rule), number(u.Total), t.span(bound{low: low, high: high}))
	}
	// Where the step is about one cell, the others are its reason.
	cell := d.conclusions[0].cell
	lessLow, lessHigh := t.shareOf(u, slices.Index(u.Cells, cell))
	return t.opening("%s adds to %s, and its cells other than %s make %s.",
		t.rule(u.Rule), number(u.Total), t.cell(cell), t.span(bound{low: low - lessLow, high: high - lessHigh}))
}

// A bound is the least and the most that some blanks on one side of an equation make.
type bound struct {
	terms             string // as in "r1c2+r1c3"
	low, high         int
	usesLow, usesHigh bool
}

// mostBounds is the most that a step spells out.
const mostBounds = 6

// boundsBehind lists what limits each cell of a deduction: the other side of its sum, and the rest of its own.
func (t *tutor) boundsBehind(u *sum, d *deduction) (bounds []bound) {
	use := func(b bound, low, high bool) {
		if b.terms == "" {
			return
		}
		i := slices.IndexFunc(bounds, func(other bound) bool { return other.terms == b.terms })
		if i < 0 {
			i, bounds = len(bounds), append(bounds, b)
		}
		bounds[i].usesLow, bounds[i].usesHigh = bounds[i].usesLow || low, bounds[i].usesHigh || high
	}
	for _, c := range d.conclusions {
		place := slices.Index(u.Cells, c.cell)
		sign, hasFloor, hasCeiling := cmp.Compare(u.Weights[place], 0), least(c.keep) > 1, greatest(c.keep) < t.size
		use(t.boundOfSide(u, -sign, place), hasFloor, hasCeiling)
		use(t.boundOfSide(u, sign, place), hasCeiling, hasFloor)
	}
	return bounds
}

// boundOfSide bounds the blanks of a sum whose weights have a sign, but for the one at some place.
func (t *tutor) boundOfSide(u *sum, sign, without int) bound {
	low, high := t.reach(u, -sign)
	var terms []string
	for i, cell := range u.Cells {
		switch weight := u.Weights[i]; {
		case weight*sign <= 0:
		case i == without:
			lessLow, lessHigh := t.shareOf(u, i)
			low, high = low-lessLow, high-lessHigh
		case t.IsBlank(cell):
			terms = append(terms, t.term(cell, sign*weight))
		default:
			value := weight * least(t.candidates[cell])
			low, high = low-value, high-value
		}
	}
	return bound{terms: strings.Join(terms, "+"), low: min(sign*low, sign*high), high: max(sign*low, sign*high)}
}

// span gives the end of a bound that a step uses, or else both.
func (t *tutor) span(b bound) string {
	switch {
	case b.low == b.high:
		return number(b.low)
	case b.usesLow == b.usesHigh:
		return t.say("from %s to %s", number(b.low), number(b.high))
	case b.usesLow:
		return t.say("at least %s", number(b.low))
	}
	return t.say("at most %s", number(b.high))
}
