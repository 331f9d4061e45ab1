package deduce

import (
	"slices"
	"strings"
	"sync"
)

// These list the sets of digits that a sum may hold. The limit is the most sets.
var combinationRungs = []rung{
	{rating: 12, technique: "combination", units: eachSum, find: (*Solver).sumCombinations, limit: 4, redundantFrom: 20},
	{rating: 20, technique: "combination", units: eachSum, find: (*Solver).sumCombinations, limit: unlimited, redundantFrom: 21},
	{rating: 21, technique: "required-digit", units: eachSum, find: (*Solver).sumRequires},
}

// A combinationTable lists the sets of digits by their count and their total.
type combinationTable struct{ sets [][][]uint32 }

// Above tabledSize digits there are millions of sets, so only the small ones are listed.
const (
	tabledSize  = 16
	tabledCount = 4
)

var combinationTables [maxSize + 1]struct {
	once  sync.Once
	table *combinationTable
}

func combinationsOf(size int) *combinationTable {
	shared := &combinationTables[size]
	shared.once.Do(func() { shared.table = newCombinationTable(size) })
	return shared.table
}

func newCombinationTable(size int) *combinationTable {
	most := size
	if size > tabledSize {
		most = tabledCount
	}
	t := &combinationTable{make([][][]uint32, most+1)}
	for n := range t.sets {
		t.sets[n] = make([][]uint32, n*size+1)
	}
	var extend func(set uint32, total int)
	extend = func(set uint32, total int) {
		n := count(set)
		t.sets[n][total] = append(t.sets[n][total], set)
		for digit := greatest(set) + 1; digit <= size && n < most; digit++ {
			extend(set|1<<(digit-1), total+digit)
		}
	}
	extend(0, 0)
	return t
}

// knows reports whether the table has the sets of n digits.
func (t *combinationTable) knows(n int) bool { return n < len(t.sets) }

// of returns the sets of n digits that add to a total.
func (t *combinationTable) of(n, total int) []uint32 {
	if total < 0 || total >= len(t.sets[n]) {
		return nil
	}
	return t.sets[n][total]
}

// A choice sums up the sets of digits that some cells may hold.
type choice struct {
	count       int
	some, every uint32 // the digits that some set has, and that every set has
}

// choose keeps the sets that suit some cells.
func (s *Solver) choose(sets []uint32, cells []int) choice {
	c, union := choice{every: s.all}, s.union(cells)
	s.work += int64(len(sets))
	for _, set := range sets {
		if s.suits(set, union, cells) {
			c.count, c.some, c.every = c.count+1, c.some|set, c.every&set
		}
	}
	return c
}

// suits reports whether each digit of a set is a candidate of one of some cells, and each cell has one.
func (s *Solver) suits(set, union uint32, cells []int) bool {
	if set&^union != 0 {
		return false
	}
	for _, cell := range cells {
		if s.candidates[cell]&set == 0 {
			return false
		}
	}
	return true
}

// sumCombinations leaves the blanks of a sum the digits of its combinations, if it has few enough.
func (s *Solver) sumCombinations(unit, most int) { s.combine(&s.sums[unit], most) }

// sumRequires also uses the digits that every combination holds.
func (s *Solver) sumRequires(unit, _ int) {
	u := &s.sums[unit]
	if c := s.combine(u, unlimited); c.count > 0 {
		s.require(c.every, s.open.cells, u.Cells, explainSumRequires)
	}
}

func (s *Solver) combine(u *sum, most int) choice {
	o := s.blanksOf(u)
	if len(o.cells) < 2 || !s.hasCombinations(u, o) {
		return choice{}
	}
	c := s.choose(s.combinations.of(len(o.cells), o.total), o.cells)
	if c.count <= most {
		s.allowAll(o.cells, c.some)
		if s.shouldRecord() {
			s.record(explainCombinations, u.Cells, anything)
		}
	}
	return c
}

// hasCombinations reports whether the blanks of a sum all differ, and count once each.
func (s *Solver) hasCombinations(u *sum, o *openSum) bool {
	return s.combinations.knows(len(o.cells)) && (u.isCage || o.isPlain() && s.allDiffer(o.cells))
}

// suitable returns those of some sets that suit some cells.
func (t *tutor) suitable(sets []uint32, cells []int) []uint32 {
	union := t.union(cells)
	return slices.DeleteFunc(slices.Clone(sets), func(set uint32) bool { return !t.suits(set, union, cells) })
}

// addition returns "1+2+4".
func addition(set uint32) string {
	var terms []string
	for ; set != 0; set &= set - 1 {
		terms = append(terms, number(least(set)))
	}
	return strings.Join(terms, "+")
}

// stateCombinations lists the combinations of a sum's blanks.
func (t *tutor) stateCombinations(o *openSum) string {
	all := t.combinations.of(len(o.cells), o.total)
	sets := t.suitable(all, o.cells)
	list := t.or(each(sets, addition))
	switch {
	case len(sets) > t.mostListed():
		return t.say("The combinations that are left use only %s.", t.digits(t.choose(all, o.cells).some))
	case len(sets) == len(all):
		return t.say("That can only be %s.", list)
	}
	return t.say("With the digits that still fit, that can only be %s.", list)
}

func explainCombinations(t *tutor, d *deduction) string {
	u := t.sumOf(d)
	return t.sentences(t.stateSum(u), t.stateCombinations(t.blanksOf(u)), t.so(d))
}

func explainSumRequires(t *tutor, d *deduction) string {
	u := t.sumOf(d)
	text, o := t.stateSum(u), t.blanksOf(u)
	if t.brevity > 2 {
		return t.sentences(text, t.say("That takes %s.", t.aDigit(d.digits)), t.so(d))
	}
	if allOnes(u.Weights) && t.hasCombinations(u, o) {
		switch c := t.choose(t.combinations.of(len(o.cells), o.total), o.cells); {
		case d.digits&^c.every != 0:
		case c.count > t.mostListed():
			return t.sentences(text, t.say("Every combination that is left holds %s.", t.aDigit(d.digits)), t.soRequired(d))
		default:
			return t.sentences(text, t.stateCombinations(o), t.say("So there must be %s.", t.aDigit(d.digits)), t.soRequired(d))
		}
	}
	if ways := t.ways(o); len(ways) <= t.mostListed() {
		return t.sentences(text, t.stateWays(o, ways), t.say("So there must be %s.", t.aDigit(d.digits)), t.soRequired(d))
	}
	return t.sentences(text, t.say("Every way to make that from the candidates uses %s.", t.aDigit(d.digits)), t.soRequired(d))
}
