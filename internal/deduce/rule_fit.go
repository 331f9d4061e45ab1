package deduce

import (
	"slices"

	"sudoku.example/sudoku.git/internal/rule"
)

// These serve every constraint that has no steps of its own, by the constraint's own narrowing.
var ruleFitRungs = []rung{
	{rating: 12, technique: "rule-fit", units: eachOther, find: (*Solver).fitByDigits},
	{rating: 22, technique: "rule-fit", units: eachOther, find: (*Solver).fitByCandidates},
}

// fitByDigits uses a constraint and the digits in it, as a person does without pencil marks.
func (s *Solver) fitByDigits(unit, _ int) {
	c := s.others[unit]
	cells := c.Scope().Cells
	for i, digits := range s.narrowed(c, func(cell int) bool { return !s.IsBlank(cell) }) {
		s.allow(cells[i], digits)
	}
	if s.shouldRecord() {
		s.record(explainRuleFit, cells, filled)
	}
}

// fitByCandidates makes a step for each cell that loses candidates, so that each has few reasons.
func (s *Solver) fitByCandidates(unit, _ int) {
	c := s.others[unit]
	cells := c.Scope().Cells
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
	reasons := t.fewestReasons(d.cells, func(known []int) bool {
		left := t.narrowed(c, func(cell int) bool { return slices.Contains(known, cell) })
		return len(left) < len(d.cells) || !slices.ContainsFunc(d.conclusions, func(to conclusion) bool {
			return left[slices.Index(d.cells, to.cell)]&^to.keep != 0
		})
	})
	return t.since(reasons, d)
}
