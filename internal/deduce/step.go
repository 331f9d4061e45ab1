package deduce

import "slices"

// Step is one move, with its reason.
type Step struct {
	Technique string
	Rating    int
	Text      string
	// Place has the digit to enter, if any. Otherwise Remove has the candidates to rub out.
	Place, Remove []Marks
	// Houses and Pattern are what the argument is about. A cell of Pattern has only the digits that it names.
	Houses  []int
	Pattern []Marks
	// Sets has the two colours of an alternation.
	Sets [][]Marks
	// Chain leads from a contradiction's assumption, or from each case of a chain, to its end.
	Chain []Link
}

// Link says that a cell holds a digit, or that it lacks one.
type Link struct {
	Marks
	True bool
	From []int // the earlier links that it follows from
}

// step turns a deduction that is not yet applied into a Step.
func (t *tutor) step(d *deduction) Step {
	step := Step{Technique: d.rung.technique, Rating: d.rung.rating, Houses: d.houses, Sets: d.sets, Chain: append(chain(d.proof), d.links...)}
	switch d.rung.units {
	case eachDerivedSum, eachCombinedSum:
		step.Houses = t.sumOf(d).houses
	case eachLeftover:
		step.Houses = slices.Concat(t.leftovers[d.unit].lines, t.leftovers[d.unit].regions)
	default:
	}
	if c := d.conclusions[0]; c.place != 0 {
		step.Place = []Marks{{c.cell, c.place}}
	} else {
		step.Remove = t.removals(d)
	}
	cells := d.cells
	if d.rung.units == eachLeftover {
		cells = t.leftovers[d.unit].Cells
	}
	for _, cell := range cells {
		// Marking every candidate of a line or cage would only hide it.
		marks := Marks{cell, t.candidates[cell] & (d.digits | filled)}
		if d.rung.units == eachCell || d.rung.technique == "full-house" || d.rung.marksAll {
			marks.Digits = t.candidates[cell]
		}
		if marks.Digits >= filled {
			marks.Digits = 0
		}
		if marks.Digits != 0 || d.rung.units != eachHouse {
			step.Pattern = append(step.Pattern, marks)
		}
	}
	for _, cell := range t.blockers(d) {
		step.Pattern = append(step.Pattern, Marks{Cell: cell})
	}
	step.Houses, step.Text = slices.Clone(step.Houses), t.explain(d)
	return step
}

// removals returns the candidates that a deduction rules out, in the order of the cells.
func (t *tutor) removals(d *deduction) (marks []Marks) {
	for _, c := range d.conclusions {
		gone := t.Candidates(c.cell) &^ c.keep
		if i := slices.IndexFunc(marks, func(m Marks) bool { return m.Cell == c.cell }); i >= 0 {
			marks[i].Digits |= gone // a line may come back to a cell
		} else if gone != 0 {
			marks = append(marks, Marks{c.cell, gone})
		}
	}
	slices.SortFunc(marks, func(p, q Marks) int { return p.Cell - q.Cell })
	return marks
}
