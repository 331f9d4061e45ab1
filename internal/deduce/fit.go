package deduce

import (
	"math/bits"
	"slices"
	"strings"

	"sudoku.example/sudoku.git/internal/rule"
)

// These try every way to fill a sum. The limit is the most blanks.
var fitRungs = []rung{
	{rating: 11, technique: "sum-remainder", units: eachSum, find: (*Solver).sumFit, limit: 1, redundantFrom: 16, onlyPlaces: true},
	{rating: 16, technique: "sum-fit", units: eachSum, find: (*Solver).sumFit, limit: 2, redundantFrom: 22},
	{rating: 22, technique: "sum-fit", units: eachSum, find: (*Solver).sumFit, limit: 3, redundantFrom: 33, turn: 18},
	{rating: 33, technique: "sum-fit", units: eachSum, find: (*Solver).sumFit, limit: 4, redundantFrom: 47},
	{rating: 47, technique: "sum-fit", units: eachSum, find: (*Solver).sumFit, limit: 5},
}

// maxFit is the most blanks for which every way to fill a sum is tried.
const maxFit = 5

// requiredFrom is the size of the fit from which a digit that every way holds is used too.
const requiredFrom = 4

// sumFit leaves the blanks of a sum, if they are few enough, the digits of the ways to fill them.
func (s *Solver) sumFit(unit, mostBlanks int) {
	s.fit(&s.sums[unit], mostBlanks, mostBlanks >= requiredFrom)
}

func (s *Solver) fit(u *sum, mostBlanks int, useRequired bool) {
	if s.countBlanks(u.Cells) > mostBlanks {
		return
	}
	o, f := s.blanksOf(u), &s.fitting
	f.n, f.support, f.required = len(o.cells), [maxFit]uint32{}, 0
	if useRequired {
		f.required = s.all
	}
	switch f.n {
	case 0:
		if o.total != 0 {
			s.refute(u.Cells[0])
		}
	case 1:
		if digit := o.total / o.weights[0]; digit*o.weights[0] == o.total && digit >= 1 && digit <= s.size {
			f.support[0] = s.candidates[o.cells[0]] & (1 << (digit - 1))
		}
	default:
		f.run(s, o)
	}
	for i, cell := range o.cells {
		s.allow(cell, f.support[i])
	}
	if s.shouldRecord() {
		s.record(explainFit, u.Cells, anything)
	}
	if f.n > 1 && f.support[0] != 0 && f.required != 0 {
		s.require(f.required, o.cells, u.Cells, explainSumRequires)
	}
}

// A fitting tries the ways to fill the blanks of a sum.
type fitting struct {
	n         int
	weights   [maxFit]int
	sees      [maxFit]uint8   // of each blank: the later ones that it sees
	low, high [maxFit + 1]int // what the blanks from each one on can add to
	support   [maxFit]uint32  // of each blank: its digits in the ways so far
	required  uint32          // the digits that all those ways hold
	// candidates has those of all the blanks once each number of them is filled.
	candidates [maxFit - 1][maxFit]uint32
	work       int64
}

func (f *fitting) run(s *Solver, o *openSum) {
	f.low[f.n], f.high[f.n], f.sees, f.work = 0, 0, [maxFit]uint8{}, 0
	for i := f.n - 1; i >= 0; i-- {
		digits, weight := s.candidates[o.cells[i]], o.weights[i]
		f.candidates[0][i], f.weights[i] = digits, weight
		low, high := rule.TermRange(weight, digits)
		f.low[i], f.high[i] = f.low[i+1]+low, f.high[i+1]+high
		for peers, j := s.peersOf(o.cells[i]), i+1; j < f.n; j++ {
			f.sees[i] |= uint8(peers[o.cells[j]>>6]>>(o.cells[j]&63)&1) << j
		}
	}
	f.search(0, o.total, 0, false)
	s.work += f.work
}

// search fills the blanks from one on, and reports whether it met a way. Those before
// it hold the used digits, and isNew says that one of them is in no way so far.
func (f *fitting) search(i, total int, used uint32, isNew bool) (found bool) {
	candidates := &f.candidates[i]
	f.work += 4
	if i == f.n-2 {
		return f.finish(total, candidates, used)
	}
	next := &f.candidates[i+1]
	for digits := candidates[i] & rule.TermDigits(f.weights[i], total-f.high[i+1], total-f.low[i+1]); digits != 0; digits &= digits - 1 {
		// These ways matter only if one could have a new digit, or lack a required one.
		digit := digits & -digits
		missed := f.required &^ used &^ digit
		for j := i + 1; j < f.n; j++ {
			next[j] = candidates[j] &^ (digit & -uint32(f.sees[i]>>j&1))
			missed |= next[j] &^ f.support[j]
		}
		hasNew := isNew && !found || f.support[i]&digit == 0
		if (hasNew || missed != 0) && f.search(i+1, total-f.weights[i]*least(digit), used|digit, hasNew) {
			f.support[i], found = f.support[i]|digit, true
		}
	}
	return found
}

// finish fills the last two blanks, in all their ways at once, and reports whether there are any.
func (f *fitting) finish(total int, candidates *[maxFit]uint32, used uint32) bool {
	i, j := f.n-2, f.n-1
	p, q := f.weights[i], f.weights[j]
	second := candidates[j] & partners(candidates[i], p, q, total)
	switch {
	case second == 0 || f.sees[i] == 0:
	case p == q && p*q == 1:
		if total%2 == 0 {
			second &^= 1 << (p*total/2 - 1)
		}
	case p == -q:
		if total == 0 {
			return false
		}
	default:
		for digits := second; digits != 0; digits &= digits - 1 {
			if (p+q)*least(digits) == total {
				second &^= digits & -digits
			}
		}
	}
	if second == 0 {
		return false
	}
	f.support[i] |= partners(second, q, p, total)
	f.support[j] |= second
	for ; second != 0 && f.required&^used != 0; second &= second - 1 {
		digit := second & -second
		f.required &= used | digit | partners(digit, q, p, total)
	}
	return true
}

// partners returns each y for which p×x + q×y is the total, with x one of some digits.
func partners(digits uint32, p, q, total int) (ys uint32) {
	switch p * q {
	case 1: // y = total - x, which mirrors the set
		if total *= p; total < 2 || total > 2*maxSize {
			return 0
		}
		return uint32(bits.Reverse64(uint64(digits)) >> (65 - total))
	case -1: // y = x + total, which shifts it
		if total *= q; total < 0 {
			return digits >> -total
		}
		return digits << total
	}
	for ; digits != 0; digits &= digits - 1 {
		if rest := total - p*least(digits); rest%q == 0 && rest/q >= 1 {
			ys |= 1 << (rest/q - 1)
		}
	}
	return ys
}

func explainFit(t *tutor, d *deduction) string {
	u := t.sumOf(d)
	text, o := t.stateSum(u), t.blanksOf(u)
	switch {
	case len(o.cells) == 1 && (u.form != 0 && allOnes(u.Weights) || t.isTotalOfRule(u) && len(u.Cells) > 1):
		return text
	case len(o.cells) == 1 || t.brevity > 2:
		return t.sentences(text, t.so(d))
	case allOnes(u.Weights) && t.hasCombinations(u, o):
		some := t.choose(t.combinations.of(len(o.cells), o.total), o.cells).some
		if !slices.ContainsFunc(d.conclusions, func(c conclusion) bool { return t.Candidates(c.cell)&some&^c.keep != 0 }) {
			return t.sentences(text, t.stateCombinations(o), t.so(d))
		}
	}
	ways := t.ways(o)
	if len(ways) <= t.mostListed() {
		return t.sentences(text, t.stateWays(o, ways), t.so(d))
	}
	if t.brevity > 0 {
		return t.sentences(text, t.say("Try each way to make that from the candidates."), t.so(d))
	}
	return t.sentences(text, t.say("Try each way to make that, where %s.", t.names.Words.Join("%s; %s", each(o.cells, t.cellIs))), t.so(d))
}

func (t *tutor) stateWays(o *openSum, ways [][]int) string {
	return t.say("By their candidates, %s can only be %s, in that order.", t.cells(o.cells), t.or(each(ways, func(way []int) string {
		if o.isPlain() {
			return strings.Join(each(way, number), "+")
		}
		return "(" + strings.Join(each(way, number), ", ") + ")"
	})))
}

// ways lists the ways to fill a few blanks, until they are too many to spell out.
func (t *tutor) ways(o *openSum) (ways [][]int) {
	var fill func(way []int, rest int)
	fill = func(way []int, rest int) {
		i := len(way)
		if i == len(o.cells) {
			if rest == 0 {
				ways = append(ways, slices.Clone(way))
			}
			return
		}
		digits := t.Candidates(o.cells[i])
		for j, digit := range way {
			if t.sees(o.cells[i], o.cells[j]) {
				digits &^= 1 << (digit - 1)
			}
		}
		for ; digits != 0 && len(ways) <= t.mostListed(); digits &= digits - 1 {
			fill(append(way, least(digits)), rest-o.weights[i]*least(digits))
		}
	}
	fill(nil, o.total)
	return ways
}
