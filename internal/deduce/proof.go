package deduce

import "slices"

// This file words the proof of a contradiction.

func explainContradiction(t *tutor, d *deduction) string {
	text := []string{t.say("Suppose that %s is %s.", t.cell(d.cells[0]), t.digits(d.digits))}
	last := d.proof[len(d.proof)-1]
	for _, step := range d.proof[1:] {
		claims := step.claims()
		if len(claims) == 0 || step.refutes() {
			continue
		}
		part := t.and(t.claims(claims))
		// A proof that is too long in any case keeps its reasons.
		if t.brevity < 2 || t.brevity == 2 && step.rung.units != eachCell && step.rung.units != eachHouse || len(d.proof) > fairClaims {
			part = t.say("%s (%s)", part, t.cause(step))
		}
		text = append(text, t.say("(%s) %s.", number(len(text)), part))
	}
	end := last.effects[slices.IndexFunc(last.effects, func(e effect) bool { return e.emptied })]
	switch {
	case last.refutes() && last.rung.units == eachHouse:
		text = append(text, t.say("That leaves %s no place for %s.", t.house(last.unit), t.aDigit(last.digits)))
	case last.refutes():
		text = append(text, t.say("That leaves no way to satisfy %s.", t.source(last)))
	case last.conclusions[end.conclusion].place != 0 && last.conclusions[end.conclusion].cell == end.Cell:
		text = append(text, t.clash(d.proof, last.conclusions[end.conclusion]))
	default:
		text = append(text, t.say("That leaves no digit for %s.", t.cell(end.Cell)))
	}
	return t.sentences(append(text, t.say("So %s cannot be %s.", t.cell(d.cells[0]), t.digits(d.digits)))...)
}

// clash says why the placement that ends a proof is impossible.
func (t *tutor) clash(proof []*deduction, last conclusion) string {
	for _, step := range proof {
		for _, claim := range step.claims() {
			if claim.True && claim.Cell == last.cell && claim.Digits != last.place {
				return t.say("But %s cannot be both %s.", t.cell(last.cell), t.digits(claim.Digits|last.place))
			}
			if claim.True && claim.Digits == last.place && t.sees(claim.Cell, last.cell) {
				return t.say("But %s and %s see each other, and cannot both be %s.", t.cell(claim.Cell), t.cell(last.cell), t.digits(last.place))
			}
		}
	}
	return t.say("Those cannot all be true.")
}

// claims words what one step of a proof says, with together the cells that lose the same digits.
func (t *tutor) claims(links []Link) (text []string) {
	for i, l := range links {
		alike := func(other Link) bool { return !other.True && other.Digits == l.Digits }
		switch {
		case l.True:
			text = append(text, t.say("%s is %s", t.cell(l.Cell), t.digits(l.Digits)))
		case slices.IndexFunc(links, alike) == i:
			var cells []int
			for _, other := range links {
				if alike(other) {
					cells = append(cells, other.Cell)
				}
			}
			text = append(text, t.say("%s cannot be %s", t.and(each(cells, t.cell)), t.fewDigits(l.Digits)))
		}
	}
	return text
}

// cause says briefly why a step of a proof holds.
func (t *tutor) cause(d *deduction) string {
	switch {
	case d.rung.technique == "hidden-single":
		return t.say("its last place in %s", t.source(d))
	case d.digits != 0 && isSingle(d.digits) && d.rung.units != wholeBoard && t.brevity == 0:
		return t.say("%s needs %s in %s", t.source(d), t.aDigit(d.digits), t.anyCell(d.cells))
	}
	return t.source(d)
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
