package deduce

import "sudoku.example/sudoku.git/internal/rule"

// These list the ranges of digits that a run may hold.
var runRungs = []rung{
	{rating: 12, technique: "consecutive-run", units: eachRun, find: (*Solver).runRanges, redundantFrom: 21},
	{rating: 21, technique: "required-digit", units: eachRun, find: (*Solver).runRequires},
}

// runRanges leaves the cells of a run the digits of the ranges that suit it.
func (s *Solver) runRanges(unit, _ int) { s.chooseRange(unit) }

// runRequires also uses the digits that every range holds.
func (s *Solver) runRequires(unit, _ int) {
	cells := s.runs[unit].Cells
	s.require(s.chooseRange(unit), cells, cells, explainRunRequires)
}

// chooseRange does the work of runRanges, and returns the digits that its blanks must hold.
func (s *Solver) chooseRange(unit int) (required uint32) {
	run := s.runs[unit]
	s.work += int64(s.size - len(run.Cells) + 1)
	some, every := run.Ranges(s.gather(run.Cells))
	open := some &^ s.placed(run.Cells)
	for _, cell := range run.Cells {
		if s.IsBlank(cell) {
			s.allow(cell, open)
		} else {
			s.restrict(cell, some)
		}
	}
	if s.shouldRecord() {
		s.record(explainRun, run.Cells, anything)
	}
	return open & every
}

func (t *tutor) stateRun(d *deduction) string {
	var ranges []string
	cells := t.runs[d.unit].Cells
	for span := rule.AllDigits(len(cells)); span <= t.all; span <<= 1 {
		if t.suits(span, t.union(cells), cells) {
			ranges = append(ranges, t.say("%s–%s", t.digits(span&-span), t.digits(1<<(greatest(span)-1))))
		}
	}
	return t.opening("%s can only hold %s.", t.source(d), t.or(ranges))
}

func explainRun(t *tutor, d *deduction) string { return t.sentences(t.stateRun(d), t.so(d)) }

func explainRunRequires(t *tutor, d *deduction) string {
	return t.sentences(t.stateRun(d), t.say("So there must be %s.", t.aDigit(d.digits)), t.soRequired(d))
}
