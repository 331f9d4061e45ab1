package deduce

import "sync"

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

func (s *Solver) union(cells []int) (digits uint32) {
	for _, cell := range cells {
		digits |= s.candidates[cell]
	}
	return digits &^ filled
}

func (s *Solver) allowAll(cells []int, digits uint32) {
	for _, cell := range cells {
		s.allow(cell, digits)
	}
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
	o := s.openUp(u)
	if len(o.cells) < 2 || !s.hasCombinations(u, o) {
		return choice{}
	}
	c := s.choose(s.combinations.of(len(o.cells), o.total), o.cells)
	if c.count <= most {
		s.allowAll(o.cells, c.some)
		if s.hasNews() {
			s.record(explainCombinations, u.Cells, anything)
		}
	}
	return c
}

// hasCombinations reports whether the blanks of a sum all differ, and count once each.
func (s *Solver) hasCombinations(u *sum, o *openSum) bool {
	return s.combinations.knows(len(o.cells)) && (u.isCage || o.isPlain() && s.allDiffer(o.cells))
}

// runRanges leaves the cells of a run the digits of the ranges that suit it.
func (s *Solver) runRanges(unit, _ int) { s.chooseRange(unit) }

// runRequires also uses the digits that every range holds.
func (s *Solver) runRequires(unit, _ int) {
	if cells, c := s.runs[unit].Cells, s.chooseRange(unit); c.count > 0 {
		s.require(c.every, cells, cells, explainRunRequires)
	}
}

func (s *Solver) chooseRange(unit int) choice {
	var sets [maxSize]uint32
	cells := s.runs[unit].Cells
	c := s.choose(s.ranges(len(cells), &sets), cells)
	open := c.some
	for _, cell := range cells {
		if digits := s.candidates[cell]; digits >= filled {
			open &^= digits
		}
	}
	for _, cell := range cells {
		if s.candidates[cell] < filled {
			s.allow(cell, open)
		} else {
			s.restrict(cell, c.some)
		}
	}
	if s.hasNews() {
		s.record(explainRun, cells, anything)
	}
	return c
}

// ranges lists the unbroken ranges of n digits.
func (s *Solver) ranges(n int, sets *[maxSize]uint32) []uint32 {
	for i := range s.size - n + 1 {
		sets[i] = (1<<n - 1) << i
	}
	return sets[:s.size-n+1]
}
