package deduce

import "slices"

// A claim is a candidate that a case of a chain makes true, as the last place in a house or with noHouse.
type claim struct {
	Marks
	house int
}

// recordChain records the cases that rule out a candidate, and all else that their ends rule out.
func (s *Solver) recordChain(base, cases, target int) {
	g := &s.graph
	branches := make([][]claim, cases)
	var cells, houses []int
	if base != noHouse {
		houses = append(houses, base)
	}
	for i := range branches {
		for at := int(g.refuted[i][target].from); at >= 0; at = int(g.proved[i][at].from) {
			c := claim{Marks{at / s.size, 1 << (at % s.size)}, int(g.proved[i][at].house)}
			branches[i], cells = slices.Insert(branches[i], 0, c), append(cells, c.Cell)
			if c.house != noHouse && !slices.Contains(houses, c.house) {
				houses = append(houses, c.house)
			}
		}
	}
	for cell := range s.candidates {
		var left uint32
		for _, branch := range branches {
			end := branch[len(branch)-1]
			left |= s.leaves(end.Cell, end.Digits, cell)
		}
		s.restrict(cell, left|^s.candidates[cell])
	}
	d := s.recordBonded(func(t *tutor, d *deduction) string { return t.explainChain(d, base, branches) }, cells)
	d.houses, d.length = houses, len(cells)
	if base != noHouse {
		d.restOn(s.model.Houses[base].Cells, branches[0][0].Digits)
	}
	for _, branch := range branches {
		var from []int
		for _, c := range branch {
			if c.house != noHouse {
				d.restOn(s.model.Houses[c.house].Cells, c.Digits)
			}
			d.links, from = append(d.links, Link{c.Marks, true, from}), []int{len(d.links)}
		}
		d.links = append(d.links, Link{Marks{target / s.size, 1 << (target % s.size)}, false, from})
	}
}

func citeChain(t *tutor, d *deduction) string { return t.say("a chain from %s", t.cell(d.cells[0])) }

func (t *tutor) explainChain(d *deduction, base int, branches [][]claim) string {
	t.listBonds()
	first := branches[0][0]
	text := []string{t.say("Cell %s is %s.", t.cell(first.Cell), t.anyDigit(t.Candidates(first.Cell)))}
	if base != noHouse {
		places := each(branches, func(branch []claim) string { return t.cell(branch[0].Cell) })
		text[0] = t.say("In %s, the %s must lie in %s.", t.house(base), t.digits(first.Digits), t.or(places))
	}
	var ends []int
	for _, branch := range branches {
		var consequences []string
		ends = append(ends, branch[len(branch)-1].Cell)
		for i, c := range branch[1:] {
			consequences = append(consequences, t.follows(branch[i], c))
		}
		if consequences != nil {
			start := t.say("%s is %s", t.cell(branch[0].Cell), t.digits(branch[0].Digits))
			text = append(text, t.say("If %s, then %s.", start, t.names.Words.Join("%s, then %s", consequences)))
		}
	}
	if rules := t.bondRules(ends, d.targets()); rules != nil && t.brevity < 2 {
		return t.sentences(append(text, t.say("In every case, by %s, %s.", t.rules(rules), t.outcome(d)))...)
	}
	return t.sentences(append(text, t.say("In every case, %s.", t.outcome(d)))...)
}

// follows words one link, with its reason if there is room.
func (t *tutor) follows(from, to claim) string {
	text := t.say("%s is %s", t.cell(to.Cell), t.digits(to.Digits))
	switch rules := t.bondRules([]int{from.Cell}, []int{to.Cell}); {
	case t.brevity > 0:
	case to.house != noHouse:
		return t.say("%s (%s)", text, t.say("its last place in %s", t.house(to.house)))
	case rules != nil:
		return t.say("%s (%s)", text, t.rule(rules[0]))
	}
	return text
}
