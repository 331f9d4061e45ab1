package logic

import "slices"

// hintOrder is the ladder as a person meets it: a naked single comes before the
// direct techniques that the scale ranks below it.
var hintOrder = func() (order []rung) {
	for _, singles := range []bool{true, false} {
		for _, r := range ladder {
			if (r.rating <= lineSingleRating || r.rating == nakedSingleRating) == singles {
				order = append(order, r)
			}
		}
	}
	return order
}()

// Start sets up a position for [Rater.Next]. Marks is nil, or limits the
// candidates of each cell for which it is not 0.
func (r *Rater) Start(cells []uint8, marks []uint32) {
	r.solver.restart(cells)
	for cell, digits := range marks {
		if digits != 0 {
			r.solver.removeAll(cell, ^digits)
		}
	}
}

// Next returns the step that a person would see first. It is nil if no technique
// applies or the rater gave up, and is valid until the next call.
func (r *Rater) Next() *Deduction {
	s := &r.solver
	r.meter.start(r.Budget, r.Stop)
	s.each, s.longest, s.explain = nil, never, true
	for _, rung := range hintOrder {
		found := rung.find(s)
		if s.exhausted() {
			break
		}
		if found {
			slices.SortStableFunc(s.found.Remove, func(a, b Marks) int { return a.Cell - b.Cell })
			return &s.found
		}
	}
	return nil
}

// Reveal returns a step that places a digit for no reason.
func (r *Rater) Reveal(c Candidate) *Deduction {
	d := r.solver.begin(Guess)
	d.Places, d.Place = true, c
	return d
}

// Apply makes the step that was returned last.
func (r *Rater) Apply() { r.solver.apply() }

// Evidence returns the candidates that the step returned last rests on.
func (r *Rater) Evidence() (marks []Marks) {
	s, d := &r.solver, &r.solver.found
	add := func(cell int, digits uint32) {
		for i := range marks {
			if marks[i].Cell == cell {
				marks[i].Digits |= digits
				return
			}
		}
		marks = append(marks, Marks{cell, digits})
	}
	for _, cell := range d.Cells {
		add(cell, s.cands[cell]&d.Digits)
	}
	for _, extra := range d.Extras {
		add(extra.Cell, extra.Digits)
	}
	for _, cell := range d.Helpers {
		add(cell, s.cands[cell]&d.Subset)
	}
	for _, chain := range d.Chains {
		for _, link := range chain {
			add(link.Cell, bit(link.Digit))
		}
	}
	return marks
}

// Blockers returns the filled cells that force the single returned last, given
// all the cells: those that keep its digit from the house's other blanks, or
// the other digits from its cell.
func (r *Rater) Blockers(cells []uint8) (blockers []int) {
	s, d := &r.solver, &r.solver.found
	block := func(cell, digit int) {
		holds := func(other int) bool { return int(cells[other]) == digit+1 && s.sees(cell, other) }
		if slices.ContainsFunc(blockers, holds) {
			return
		}
		if i := slices.IndexFunc(s.Peers[cell], func(peer uint16) bool { return holds(int(peer)) }); i >= 0 {
			blockers = append(blockers, int(s.Peers[cell][i]))
		}
	}
	switch d.Technique {
	case HiddenSingle:
		for _, cell := range s.appendCells(nil, d.Houses[0], s.open[d.Houses[0]]) {
			block(cell, d.Place.Digit)
		}
	case NakedSingle:
		for digit := range s.Size {
			block(d.Place.Cell, digit)
		}
	}
	return blockers
}
