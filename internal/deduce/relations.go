package deduce

import (
	"math/bits"
	"slices"

	"sudoku.example/sudoku.git/internal/rule"
)

// These follow the pairs of a dot, a sign or a line.
var relationRungs = []rung{
	{rating: 12, technique: "related-cells", units: eachRelation, find: (*Solver).relatedByDigits, redundantFrom: 18},
	{rating: 18, technique: "related-cells", units: eachRelation, find: (*Solver).relatedByCandidates},
	{rating: 37, technique: "required-digit", units: eachRelation, find: (*Solver).pairRequires},
}

// An arc is one direction of a pair: allowed[d-1] has the digits of one cell when the other holds d.
type arc struct {
	from, to int
	allowed  []uint32
	differ   bool // the cells see each other
}

// A relation is the pairs of one rule that a person takes in at once: all of
// a line, there and back, or else those that start from its first cell.
type relation struct {
	rule.Group
	arcs   []arc
	isLine bool
}

func (s *structure) listRelations() []relation {
	s.relations, s.arcs = s.relations[:0], s.arcs[:0]
	for pairs := s.pairs; len(pairs) > 0; {
		n, isLine := 1, true
		for ; n < len(pairs) && pairs[n].Rule == pairs[0].Rule; n++ {
			isLine = isLine && pairs[n].Cells[0] == pairs[n-1].Cells[1]
		}
		if isLine {
			s.addLine(pairs[:n])
		} else {
			s.addStars(pairs[:n])
		}
		pairs = pairs[n:]
	}
	return s.relations
}

func (s *structure) addArc(p *rule.Pair, side int) {
	from, to := p.Cells[side], p.Cells[1-side]
	s.arcs = append(s.arcs, arc{from, to, p.Allowed[side], s.sees(from, to)})
}

func (s *structure) addLine(pairs []*rule.Pair) {
	firstCell, firstArc := len(s.ints), len(s.arcs)
	s.ints = append(s.ints, pairs[0].Cells[0])
	for i := range pairs {
		s.ints = append(s.ints, pairs[i].Cells[1])
		s.addArc(pairs[i], 0)
	}
	for i := len(pairs) - 1; i >= 0; i-- {
		s.addArc(pairs[i], 1)
	}
	s.relations = append(s.relations, relation{rule.Group{Rule: pairs[0].Rule, Cells: s.since(firstCell)}, s.arcs[firstArc:], true})
}

func (s *structure) addStars(pairs []*rule.Pair) {
	// The ends of the pairs count from 1. Each cell has a linked list of its own.
	first, next := zeroed(s.perCell, len(s.model.Candidates)), zeroed(s.list, 2*len(pairs)+1)
	s.perCell, s.list = first, next
	for end := 2 * len(pairs); end > 0; end-- {
		cell := pairs[(end-1)/2].Cells[(end-1)%2]
		next[end], first[cell] = first[cell], end
	}
	for cell, end := range first {
		if end == 0 {
			continue
		}
		firstCell, firstArc := len(s.ints), len(s.arcs)
		for s.ints = append(s.ints, cell); end != 0; end = next[end] {
			s.addArc(pairs[(end-1)/2], (end-1)%2)
			s.ints = append(s.ints, s.arcs[len(s.arcs)-1].to)
		}
		s.relations = append(s.relations, relation{rule.Group{Rule: pairs[0].Rule, Cells: s.since(firstCell)}, s.arcs[firstArc:], false})
	}
}

// across returns the digits that an arc's far cell may hold if its near one holds one of some.
func (a *arc) across(digits uint32) (far uint32) {
	var same uint32
	if a.differ {
		same = ^same
	}
	for ; digits != 0; digits &= digits - 1 {
		far |= a.allowed[bits.TrailingZeros32(digits)] &^ (digits & -digits & same)
	}
	return far
}

// relatedByDigits uses a relation's own shape and the digits in it, as a person does without pencil marks.
func (s *Solver) relatedByDigits(unit, _ int) {
	r := &s.relations[unit]
	for _, cell := range r.Cells {
		if s.have[cell], s.support[cell] = s.all, s.all; s.candidates[cell] >= filled {
			s.have[cell] = s.Candidates(cell)
		}
	}
	s.relate(r, filled)
}

func (s *Solver) relatedByCandidates(unit, _ int) {
	r := &s.relations[unit]
	for _, cell := range r.Cells {
		s.have[cell], s.support[cell] = s.Candidates(cell), s.all
	}
	s.relate(r, anything)
}

func (s *Solver) relate(r *relation, premise uint32) {
	s.passAlong(r)
	for _, cell := range r.Cells {
		s.allow(cell, s.support[cell])
	}
	if s.shouldRecord() {
		s.record(explainRelation, r.sources(), premise)
	}
}

// passAlong narrows what the cells have, and their support, by each arc in turn.
func (s *Solver) passAlong(r *relation) {
	have, support := s.have, s.support
	s.work += int64(2 * len(r.arcs))
	for i := range r.arcs {
		a := &r.arcs[i]
		far := a.across(have[a.from])
		have[a.to] &= far
		support[a.to] &= far
	}
}

// sources returns the cells that a relation reasons from.
func (r *relation) sources() []int {
	if r.isLine {
		return r.Cells
	}
	return r.Cells[:1]
}

// pairRequires uses a digit that a pair holds however it is filled.
func (s *Solver) pairRequires(unit, _ int) {
	for _, a := range s.relations[unit].arcs {
		near, far := s.candidates[a.from], s.candidates[a.to]
		if a.from > a.to || near|far >= filled {
			continue
		}
		required := near & far
		for ; near != 0 && required != 0; near &= near - 1 {
			digit := near & -near
			switch partners := a.across(digit) & far; {
			case partners == 0:
			case isSingle(partners):
				required &= digit | partners
			default:
				required &= digit
			}
		}
		cells := [...]int{a.from, a.to}
		s.require(required, cells[:], cells[:], explainPairRequires)
	}
}

func explainRelation(t *tutor, d *deduction) string {
	r := &t.relations[d.unit]
	var preface string
	if !r.isLine && len(t.names.Rules[r.Rule].Cells) > 0 { // it ties cells that lie apart, and its figure does not show how
		preface = t.remind(r.Rule)
	}
	return t.since(preface, t.fewestReasons(d, func(known []int) bool {
		for _, cell := range r.Cells {
			if t.have[cell], t.support[cell] = t.all, t.all; slices.Contains(known, cell) {
				t.have[cell] = t.Candidates(cell)
			}
		}
		t.passAlong(r)
		return !slices.ContainsFunc(d.conclusions, func(c conclusion) bool { return t.support[c.cell]&^c.keep != 0 })
	}), d)
}

func explainPairRequires(t *tutor, d *deduction) string {
	return t.sentences(t.say("By %s, where %s and %s, one of the two must be %s.",
		t.source(d), t.cellIs(d.cells[0]), t.cellIs(d.cells[1]), t.digits(d.digits)), t.soSeen(d, d.cells))
}
