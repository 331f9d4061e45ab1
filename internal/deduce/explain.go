package deduce

import (
	"slices"

	"sudoku.example/sudoku.git/internal/rule"
)

// This file words the steps that classic Sudoku has too, and contradictions.

func explainGuess(t *teller, d *deduction) string {
	c := d.conclusions[0]
	return t.say("No technique leads to a digit here. The solution has %s in %s.", t.aDigit(c.place), t.cell(c.cell))
}

func explainFullHouse(t *teller, d *deduction) string {
	c := d.conclusions[0]
	return t.say("The last blank in %s is %s, so it must be %s.", t.house(d.unit), t.cell(c.cell), t.digits(c.place))
}

func explainHiddenSingle(t *teller, d *deduction) string {
	text := []string{t.say("In %s, only %s can hold %s.", t.house(d.unit), t.cell(d.conclusions[0].cell), t.aDigit(d.digits))}
	rules, ruledOut := t.ruledOutByRules(t.rivals(d))
	for _, r := range rules {
		cells := t.and(each(ruledOut[r], func(m Marks) string { return t.cell(m.Cell) }))
		text = append(text, t.opening("%s keeps it out of %s.", t.rule(r), cells))
	}
	return t.sentences(text...)
}

func explainNakedSingle(t *teller, d *deduction) string {
	c := d.conclusions[0]
	text := []string{t.say("Every digit but %s is ruled out of %s, so it must be %[1]s.", t.digits(c.place), t.cell(c.cell))}
	rules, ruledOut := t.ruledOutByRules(t.rivals(d))
	for _, r := range rules {
		var digits uint32
		for _, m := range ruledOut[r] {
			digits |= m.Digits
		}
		text = append(text, t.opening("%s rules out %s.", t.rule(r), t.digits(digits)))
	}
	return t.sentences(text...)
}

// ruledOutByRules sorts by rule those of some candidates that no step had to remove, and that
// no line or region rules out: a player could overlook why they are gone.
func (t *teller) ruledOutByRules(gone []Marks) (rules []int, ruledOut map[int][]Marks) {
	ruledOut = map[int][]Marks{}
	for _, m := range gone {
		if r := t.ruledOutBy(m); r != rule.Basic {
			if ruledOut[r] == nil {
				rules = append(rules, r)
			}
			ruledOut[r] = append(ruledOut[r], m)
		}
	}
	return rules, ruledOut
}

func (t *teller) ruledOutBy(m Marks) int {
	holds := func(cell int) bool { return t.candidates[cell] == m.Digits|filled }
	for i, g := range t.model.DistinctGroups() {
		if !slices.Contains(g.Cells, m.Cell) || !slices.ContainsFunc(g.Cells, holds) {
			continue
		}
		if slices.ContainsFunc(t.model.Grids, func(grid rule.Grid) bool { return slices.Contains(grid.Regions, i) }) {
			return rule.Basic
		}
		return g.Rule
	}
	if t.model.Candidates[m.Cell]&m.Digits != 0 {
		return rule.Basic
	}
	// A list of candidates is the cell's pencil marks, so it needs no word.
	return slices.IndexFunc(t.names.Rules, func(r rule.Rule) bool {
		kind, err := rule.KindNamed(r.Kind)
		return err == nil && kind.OneCell && r.Kind != rule.Candidates && r.Cells[0] == m.Cell
	})
}

func explainLocked(t *teller, d *deduction) string {
	return t.say("In %s, the %s must lie in %s, so the rest of %[3]s cannot hold one.",
		t.house(d.houses[0]), t.digits(d.digits), t.house(d.houses[1]))
}

func explainCommonPeer(t *teller, d *deduction) string {
	return t.sentences(t.say("In %s, the %s must lie in %s.", t.house(d.unit), t.digits(d.digits), t.anyCell(d.cells)), t.soSeen(d, d.cells))
}

func explainNakedSubset(t *teller, d *deduction) string {
	return t.say("In %s, the cells %s hold %s between them, so no other cell there can.", t.source(d), t.cells(d.cells), t.digits(d.digits))
}

func explainHiddenSubset(t *teller, d *deduction) string {
	return t.say("In %s, the digits %s fit only in %s, so those cells can hold nothing else.",
		t.house(d.unit), t.digits(d.digits), t.cells(d.cells))
}

func explainFish(t *teller, d *deduction) string {
	half := len(d.houses) / 2
	return t.say("In %s, the %s fits only in %s, so those have no room for one anywhere else.",
		t.houses(d.houses[:half]), t.digits(d.digits), t.houses(d.houses[half:]))
}

func explainWing(t *teller, d *deduction) string {
	pivot, shared := d.cells[0], t.digits(d.digits)
	text := []string{t.say("Cell %s is %s.", t.cell(pivot), t.anyDigit(t.Candidates(pivot)))}
	for _, pincer := range d.cells[1:] {
		text = append(text, t.say("If it is %s, then %s is %s.", t.digits(t.Candidates(pincer)&^d.digits), t.cell(pincer), shared))
	}
	holders := d.cells[3-d.rung.size:]
	return t.sentences(append(text, t.say("So %s is %s.", t.anyCell(holders), shared), t.soSeen(d, holders))...)
}

func explainContradiction(t *teller, d *deduction) string {
	text := []string{t.say("Suppose that %s is %s.", t.cell(d.cells[0]), t.digits(d.digits))}
	var consequences []string
	last := d.proof[len(d.proof)-1]
	for _, step := range d.proof[1:] {
		if claims := step.claims(); len(claims) > 0 && !step.refutes() {
			consequences = append(consequences, t.say("%s (%s)", t.and(t.claims(claims)), t.cause(step)))
		}
	}
	if len(consequences) > 0 {
		text = append(text, t.say("Then %s.", t.names.Words.Join("%s; %s", consequences)))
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
func (t *teller) clash(proof []*deduction, last conclusion) string {
	for _, step := range proof {
		for _, claim := range step.claims() {
			if claim.True && claim.Digits == last.place && t.sees(claim.Cell, last.cell) {
				return t.say("But %s and %s see each other, and cannot both be %s.", t.cell(claim.Cell), t.cell(last.cell), t.digits(last.place))
			}
		}
	}
	return t.say("Those cannot all be true.")
}

// claims words what one step of a proof says, with together the cells that lose the same digits.
func (t *teller) claims(links []Link) (text []string) {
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
			text = append(text, t.say("%s cannot be %s", t.cells(cells), t.anyDigit(l.Digits)))
		}
	}
	return text
}

// cause says briefly why a step of a proof holds.
func (t *teller) cause(d *deduction) string {
	switch {
	case d.rung.technique == "hidden-single":
		return t.say("its last place in %s", t.source(d))
	case d.digits != 0 && isSingle(d.digits) && d.rung.units != wholeBoard:
		return t.say("%s needs %s in %s", t.source(d), t.aDigit(d.digits), t.anyCell(d.cells))
	}
	return t.source(d)
}

// source names what a deduction follows from.
func (t *teller) source(d *deduction) string {
	switch class := d.rung.units; {
	case class == eachCell:
		return t.say("its last candidate")
	case class == eachHouse || class == eachGroup && d.houses != nil:
		return t.house(d.unit)
	case class == eachDerivedSum:
		return t.say("the total of %s", t.lines(t.derived[d.unit].houses))
	case class == eachLeftover:
		return t.say("the leftovers of %s", t.lines(t.leftovers[d.unit].lines))
	case class == wholeBoard && d.houses != nil:
		return t.say("a fish in %s", t.houses(d.houses[:len(d.houses)/2]))
	case class == wholeBoard:
		return t.say("a wing around %s", t.cell(d.cells[0]))
	default:
		return t.rule(t.group(class, d.unit).Rule)
	}
}
