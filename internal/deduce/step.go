package deduce

import "slices"

// Step is one move, with its reason.
type Step struct {
	Technique string
	Rating    int
	Text      string
	// Place has the digit to enter, if any. Otherwise Remove has the candidates to rub out.
	Place, Remove []Marks
	// Houses and Pattern are what the argument is about. A filled cell of Pattern has no digits.
	Houses  []int
	Pattern []Marks
	// Chain leads from a contradiction's assumption to its end.
	Chain []Link
}

// Link says that a cell holds a digit, or that it lacks one.
type Link struct {
	Marks
	True bool
	From []int // the earlier links that it follows from
}

// step turns a deduction that is not yet applied into a Step.
func (t *teller) step(d *deduction) Step {
	step := Step{Technique: d.rung.technique, Rating: d.rung.rating, Houses: d.houses, Chain: chain(d.proof)}
	switch d.rung.units {
	case eachDerivedSum:
		step.Houses = t.derived[d.unit].houses
	case eachLeftover:
		step.Houses = t.leftovers[d.unit].lines
	default:
	}
	if c := d.conclusions[0]; c.place != 0 {
		step.Place = []Marks{{c.cell, c.place}}
	} else {
		step.Remove = t.removals(d)
	}
	for _, cell := range d.cells {
		marks := Marks{cell, t.candidates[cell]}
		if d.digits != 0 && d.rung.units == eachHouse {
			marks.Digits &= d.digits | filled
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
	step.Houses, step.Text = slices.Clone(step.Houses), d.explain(t, d)
	return step
}

// blockers returns for a single a filled cell that rules out each of its rivals, where one does.
func (t *teller) blockers(d *deduction) (cells []int) {
	for _, rival := range t.rivals(d) {
		blocks := func(cell int) bool { return t.candidates[cell] == rival.Digits|filled && t.sees(cell, rival.Cell) }
		for cell := 0; cell < len(t.candidates) && !slices.ContainsFunc(cells, blocks); cell++ {
			if blocks(cell) {
				cells = append(cells, cell)
			}
		}
	}
	return cells
}

// rivals returns the other digits of a naked single's cell, or the other blanks of a hidden single's house.
func (t *teller) rivals(d *deduction) (rivals []Marks) {
	switch c := d.conclusions[0]; d.rung.technique {
	case "naked-single":
		for digits := t.all &^ c.place; digits != 0; digits &= digits - 1 {
			rivals = append(rivals, Marks{c.cell, digits & -digits})
		}
	case "hidden-single":
		for _, cell := range d.cells {
			if t.candidates[cell] < filled && cell != c.cell {
				rivals = append(rivals, Marks{cell, c.place})
			}
		}
	}
	return rivals
}

// removals returns the candidates that a deduction rules out, in the order of the cells.
func (t *teller) removals(d *deduction) (marks []Marks) {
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

// claims returns what a step of a proof says: a digit for each cell that it fills, and those that each other loses.
func (d *deduction) claims() (claims []Link) {
	for _, e := range d.effects {
		switch c := d.conclusions[e.conclusion]; {
		case e.Cell != c.cell:
		case c.place != 0:
			claims = append(claims, Link{Marks: Marks{c.cell, c.place}, True: true})
		default:
			claims = append(claims, Link{Marks: e.Marks})
		}
	}
	return claims
}

// chain lists the claims of a proof, a digit at a time.
func chain(proof []*deduction) (links []Link) {
	lastLink := make([]int, len(proof))
	for i, d := range proof {
		var from []int
		for j, earlier := range proof[:i] {
			if d.restsOn(earlier) {
				from = append(from, lastLink[j])
			}
		}
		for _, claim := range d.claims() {
			for digits := claim.Digits; digits != 0; digits &= digits - 1 {
				links = append(links, Link{Marks{claim.Cell, digits & -digits}, claim.True, from})
			}
		}
		lastLink[i] = len(links) - 1
	}
	return links
}

func (d *deduction) restsOn(earlier *deduction) bool {
	return slices.ContainsFunc(earlier.effects, func(e effect) bool {
		return slices.ContainsFunc(d.premises, func(p Marks) bool { return p.Cell == e.Cell && p.Digits&e.Digits != 0 })
	})
}
