package deduce

import (
	"slices"

	"sudoku.example/sudoku.git/internal/rule"
)

// A sum is one of the model's, or one that the rule of 45 derives.
type sum struct {
	rule.Sum
	isCage bool // its cells all differ, and count once each
	// parts, in any other of the model's sums, numbers the cells so that those
	// with one number differ from each other and have one weight.
	parts []int
	derivation
}

func (l *layout) listSums() int {
	l.sums = l.sums[:0]
	for _, given := range l.givenSums {
		u := sum{Sum: *given, isCage: allOnes(given.Weights) && l.allDiffer(given.Cells)}
		if !u.isCage || !l.combinations.knows(len(u.Cells)) {
			u.parts = l.partition(given)
		}
		l.sums = append(l.sums, u)
	}
	return len(l.sums)
}

func allOnes(weights []int) bool {
	return !slices.ContainsFunc(weights, func(w int) bool { return w != 1 })
}

// partition puts each cell of a sum in the first part that it suits. A part's number is the place of its first cell.
func (l *layout) partition(u *rule.Sum) []int {
	start := len(l.ints)
	for i, cell := range u.Cells {
		parts, part := l.since(start), 0
		for ; part < i; part++ {
			suits := parts[part] == part && u.Weights[part] == u.Weights[i]
			for j := part; j < i && suits; j++ {
				suits = parts[j] != part || l.sees(cell, u.Cells[j])
			}
			if suits {
				break
			}
		}
		l.ints = append(l.ints, part)
	}
	return l.since(start)
}

// An openSum is the blanks of a sum, and what they must add to.
type openSum struct {
	cells, weights []int
	total          int
}

func (o *openSum) isPlain() bool { return allOnes(o.weights) }

// openUp takes the filled cells out of a sum. Its result lasts until the next call.
func (s *Solver) openUp(u *sum) *openSum {
	// Reslicing in place stores no pointer, which costs much while the collector runs.
	o, n := &s.open, 0
	o.cells = o.cells[:len(u.Cells)]
	o.weights = o.weights[:len(u.Cells)]
	o.total = u.Total
	for i, cell := range u.Cells {
		if digits := s.candidates[cell]; digits < filled {
			o.cells[n], o.weights[n] = cell, u.Weights[i]
			n++
		} else {
			o.total -= u.Weights[i] * least(digits)
		}
	}
	o.cells = o.cells[:n]
	o.weights = o.weights[:n]
	return &s.open
}

func (s *Solver) countBlanks(cells []int) int {
	blanks := len(cells)
	for _, cell := range cells {
		blanks -= int(s.candidates[cell] >> 31)
	}
	return blanks
}

// sumBounds limits each blank of a sum by the least and the most that the others can add to.
func (s *Solver) sumBounds(unit, mostBlanks int) {
	u := &s.sums[unit]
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
		from, to, weight := u.Total-(high-partHigh+restHigh), u.Total-(low-partLow+restLow), u.Weights[i]
		if weight < 0 {
			from, to, weight = -to, -from, -weight
		}
		from, to = min(max((from+weight-1)/weight, 1), s.size+1), min(max(to, 0)/weight, s.size)
		s.allow(cell, rule.AllDigits(to)&^rule.AllDigits(from-1))
	}
	if s.hasNews() {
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
