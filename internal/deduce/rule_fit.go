package deduce

import (
	"slices"

	"sudoku.example/sudoku.git/internal/rule"
)

// These serve every constraint that has no steps of its own, by the constraint's own narrowing.
// The limit is the most blanks, which a person must hold in mind at once.
var ruleFitRungs = []rung{
	{rating: 12, technique: "rule-fit", units: eachOther, find: (*Solver).fitByDigits, limit: 4, redundantFrom: 19},
	{rating: 19, technique: "rule-fit", units: eachOther, find: (*Solver).fitByDigits, limit: unlimited},
	{rating: 21, technique: "required-digit", units: eachOther, find: (*Solver).ruleRequires, limit: 4, redundantFrom: 37},
	{rating: 22, technique: "rule-fit", units: eachOther, find: (*Solver).fitByCandidates, limit: 4, redundantFrom: 33},
	{rating: 33, technique: "rule-fit", units: eachOther, find: (*Solver).fitByCandidates, limit: unlimited},
	{rating: 37, technique: "required-digit", units: eachOther, find: (*Solver).ruleRequires, limit: unlimited},
}

// fitByDigits uses a constraint and the digits in it, as a person does without pencil marks.
func (s *Solver) fitByDigits(unit, mostBlanks int) {
	c := s.others[unit]
	cells := c.Scope().Cells
	if s.countBlanks(cells) > mostBlanks {
		return
	}
	for i, digits := range s.narrowed(c, func(cell int) bool { return !s.IsBlank(cell) }) {
		s.allow(cells[i], digits)
	}
	if s.shouldRecord() {
		s.record(explainRuleFit, cells, filled)
	}
}

// fitByCandidates makes a step for each cell that loses candidates, so that each has few reasons.
func (s *Solver) fitByCandidates(unit, mostBlanks int) {
	c := s.others[unit]
	cells := c.Scope().Cells
	if s.countBlanks(cells) > mostBlanks {
		return
	}
	for i, digits := range s.narrowed(c, func(int) bool { return true }) {
		if digits == 0 {
			s.refute(cells[i])
		} else {
			s.restrict(cells[i], digits|^s.candidates[cells[i]])
		}
		if s.shouldRecord() {
			s.record(explainRuleFit, cells, anything)
		}
	}
}

// ruleRequires uses each digit without which a constraint cannot hold.
func (s *Solver) ruleRequires(unit, mostBlanks int) {
	c := s.others[unit]
	cells := c.Scope().Cells
	if blanks := s.countBlanks(cells); blanks < 2 || blanks > mostBlanks {
		return
	}
	s.require(s.indispensable(c, s.missing(cells)&^s.placed(cells)), cells, cells, explainRuleRequires)
}

// indispensable returns those of some digits that a constraint cannot do without. It
// can mostly do without many at once, so it is asked about every other digit together.
func (s *Solver) indispensable(c rule.Constraint, digits uint32) (required uint32) {
	var halves [2]uint32
	for i := 0; digits != 0; i, digits = 1-i, digits&(digits-1) {
		halves[i] |= digits & -digits
	}
	for _, half := range halves {
		if half == 0 {
			break
		}
		candidates := s.gather(c.Scope().Cells)
		for i := range candidates {
			candidates[i] &^= half
		}
		switch s.work += int64(len(candidates) * s.size); {
		case !slices.Contains(candidates, 0) && c.Narrow(candidates):
		case isSingle(half):
			required |= half
		default:
			required |= s.indispensable(c, half)
		}
	}
	return required
}

// narrowed returns what a constraint leaves its cells, if only some are known and the rest could be any
// digit. Where it cannot hold, that is no digit for its first cell. The result lasts until the next call.
func (s *Solver) narrowed(c rule.Constraint, isKnown func(cell int) bool) []uint32 {
	cells := c.Scope().Cells
	s.work += int64(len(cells) * s.size)
	candidates := s.gather(cells)
	for i, cell := range cells {
		if !isKnown(cell) {
			candidates[i] = s.all
		}
	}
	if slices.Contains(candidates, 0) || !c.Narrow(candidates) {
		return append(candidates[:0], 0)
	}
	return candidates
}

func explainRuleFit(t *tutor, d *deduction) string {
	c := t.others[d.unit]
	preface, stated := t.introduce(c)
	return t.since(preface, t.fewestReasons(d, func(known []int) bool {
		left := t.narrowed(c, func(cell int) bool { return slices.Contains(known, cell) || slices.Contains(stated, cell) })
		return len(left) < len(d.cells) || !slices.ContainsFunc(d.conclusions, func(to conclusion) bool {
			return left[slices.Index(d.cells, to.cell)]&^to.keep != 0
		})
	}), d)
}

// introduce says what a constraint asks, and returns the cells whose digits it has stated.
// An X-sum with its first digit placed is two plain sums, and a step may use either.
func (t *tutor) introduce(c rule.Constraint) (text string, stated []int) {
	p, ok := c.(*rule.PrefixSum)
	if !ok || t.IsBlank(p.Cells[0]) {
		return t.remind(c.Scope().Rule), nil
	}
	first, cell := t.Candidates(p.Cells[0]), t.cell(p.Cells[0])
	if n := least(first); n == 1 || n == t.size {
		return t.say("With %s in %s, the other digits of the line add to %s.", t.aDigit(first), cell, number(t.houseTotal()-n)), p.Cells[:1]
	}
	return t.say("With %s in %s, the first %s digits from there add to %s, which leaves %s for the rest.",
		t.aDigit(first), cell, t.counted(least(first)), number(p.Total), number(t.houseTotal()-p.Total)), p.Cells[:1]
}

func explainRuleRequires(t *tutor, d *deduction) string {
	c := t.others[d.unit]
	text := t.opening("%s cannot do without %s.", t.source(d), t.aDigit(d.digits))
	for digits := d.digits; digits != 0; digits &= digits - 1 {
		if c.Narrow(slices.Repeat([]uint32{t.all &^ (digits & -digits)}, len(c.Scope().Cells))) { // the rule alone does not ask for it
			text = t.say("Every way to satisfy %s from the candidates uses %s.", t.source(d), t.aDigit(d.digits))
		}
	}
	return t.sentences(text, t.soRequired(d))
}
