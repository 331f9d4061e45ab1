package deduce

import "math/bits"

// The limit is the most cells of a subset.
var subsetRungs = []rung{
	{rating: 30, technique: "naked-pair", units: eachGroup, find: (*Solver).nakedSubset, limit: 2, redundantFrom: 36},
	{rating: 34, technique: "hidden-pair", units: eachHouse, find: (*Solver).hiddenSubset, limit: 2, redundantFrom: 40},
	{rating: 36, technique: "naked-triplet", units: eachGroup, find: (*Solver).nakedSubset, limit: 3, redundantFrom: 50},
	{rating: 40, technique: "hidden-triplet", units: eachHouse, find: (*Solver).hiddenSubset, limit: 3, redundantFrom: 54},
	{rating: 50, technique: "naked-quad", units: eachGroup, find: (*Solver).nakedSubset, limit: 4},
	{rating: 54, technique: "hidden-quad", units: eachHouse, find: (*Solver).hiddenSubset, limit: 4},
}

// A subsetSearch finds some sets that together have only as many members. That is
// a naked subset if the sets are cells' digits, a hidden one if they are digits'
// places, and a fish if they are one digit's places in some lines.
type subsetSearch struct {
	size, count int
	sets        [maxSize]uint32
	names       [maxSize]uint8
}

// add offers a set, unless it is too large, or so small that it is a single.
func (q *subsetSearch) add(name int, set uint32) {
	if !isSingle(set) && count(set) <= q.size {
		q.sets[q.count], q.names[q.count] = set, uint8(name)
		q.count++
	}
}

// each visits each subset up to the size: the names of its sets, and their members.
func (q *subsetSearch) each(visit func(names, members uint32)) {
	for i := 1; i < q.count; i++ {
		q.extend(i, 2, 1<<q.names[i-1], q.sets[i-1], visit)
	}
}

// extend tries each set from one on as a subset's nth.
func (q *subsetSearch) extend(from, n int, names, members uint32, visit func(names, members uint32)) {
	for i := from; i < q.count; i++ {
		switch union := members | q.sets[i]; {
		case count(union) > q.size:
		case count(union) <= n:
			visit(names|1<<q.names[i], union)
		default:
			q.extend(i+1, n+1, names|1<<q.names[i], union, visit)
		}
	}
}

// pick returns the items at some positions.
func pick(items []int, positions uint32) (picked []int) {
	for ; positions != 0; positions &= positions - 1 {
		picked = append(picked, items[bits.TrailingZeros32(positions)])
	}
	return picked
}

func (s *Solver) nakedSubset(group, size int) {
	cells, search := s.index(eachGroup).units[group].Cells, subsetSearch{size: size}
	for i, cell := range cells {
		if digits := s.candidates[cell]; digits < filled {
			search.add(i, digits)
		}
	}
	search.each(func(positions, digits uint32) {
		for i, cell := range cells {
			if positions>>i&1 == 0 {
				s.restrict(cell, ^digits)
			}
		}
		if s.shouldRecord() {
			d := s.record(explainNakedSubset, pick(cells, positions), ^digits)
			if d.digits = digits; group < len(s.model.Houses) {
				d.houses = []int{group}
			}
		}
	})
}

func (s *Solver) hiddenSubset(house, size int) {
	cells := s.model.Houses[house].Cells
	scarce := s.scarce(cells, size)
	if isSingle(scarce) || s.countBlanks(cells) <= 2 {
		return
	}
	search := subsetSearch{size: size}
	for ; scarce != 0; scarce &= scarce - 1 {
		d, places := bits.TrailingZeros32(scarce), uint32(0)
		for i, cell := range cells {
			places |= s.candidates[cell] >> d & 1 << (i & 31)
		}
		search.add(d, places)
	}
	search.each(func(digits, positions uint32) {
		for rest := positions; rest != 0; rest &= rest - 1 {
			s.restrict(cells[bits.TrailingZeros32(rest)], digits)
		}
		if s.shouldRecord() {
			d := s.record(explainHiddenSubset, cells, digits)
			d.houses, d.digits, d.cells = []int{house}, digits, pick(cells, positions)
		}
	})
}

func explainNakedSubset(t *tutor, d *deduction) string {
	return t.say("In %s, the cells %s hold %s between them, so no other cell there can.", t.source(d), t.cells(d.cells), t.digits(d.digits))
}

func explainHiddenSubset(t *tutor, d *deduction) string {
	return t.say("In %s, the digits %s fit only in %s, so those cells can hold nothing else.",
		t.house(d.unit), t.digits(d.digits), t.cells(d.cells))
}
