package deduce

import (
	"slices"

	"sudoku.example/sudoku.git/internal/logic"
)

// This file words the steps of pairs, runs, sandwiches and leftovers.

// explainRelation names only the cells that the conclusions need.
func explainRelation(t *teller, d *deduction) string {
	known := slices.Compact(slices.Sorted(slices.Values(d.cells)))
	// Filled cells are the plainest reasons, so they are the last to go.
	slices.SortStableFunc(known, func(p, q int) int { return count(t.Candidates(q)) - count(t.Candidates(p)) })
	for i := 0; i < len(known); i++ {
		if fewer := slices.Delete(slices.Clone(known), i, i+1); t.followsFrom(d, fewer) {
			known, i = fewer, i-1
		}
	}
	if len(known) == 0 {
		return t.opening("%s means that %s.", t.source(d), t.outcome(d))
	}
	slices.Sort(known)
	return t.say("Since %s, %s means that %s.", t.names.Words.Join("%s, and %s", each(known, t.cellIs)), t.source(d), t.outcome(d))
}

// followsFrom reports whether the candidates of some of a relation's cells give a deduction's conclusions.
func (t *teller) followsFrom(d *deduction, known []int) bool {
	r := &t.relations[d.unit]
	for _, cell := range r.Cells {
		if t.have[cell], t.support[cell] = t.all, t.all; slices.Contains(known, cell) {
			t.have[cell] = t.Candidates(cell)
		}
	}
	t.passAlong(r)
	return !slices.ContainsFunc(d.conclusions, func(c conclusion) bool { return t.support[c.cell]&^c.keep != 0 })
}

func explainPairRequires(t *teller, d *deduction) string {
	return t.sentences(t.say("By %s, where %s and %s, one of the two must be %s.",
		t.source(d), t.cellIs(d.cells[0]), t.cellIs(d.cells[1]), t.digits(d.digits)), t.soSeen(d, d.cells))
}

func (t *teller) stateRun(d *deduction) string {
	var ranges [maxSize]uint32
	cells := t.runs[d.unit].Cells
	return t.opening("%s can only hold %s.", t.source(d), t.or(each(t.suitable(t.ranges(len(cells), &ranges), cells), func(set uint32) string {
		return t.say("%s–%s", t.digits(set&-set), t.digits(1<<(greatest(set)-1)))
	})))
}

func explainRun(t *teller, d *deduction) string { return t.sentences(t.stateRun(d), t.so(d)) }

func explainRunRequires(t *teller, d *deduction) string {
	return t.sentences(t.stateRun(d), t.say("So there must be %s.", t.aDigit(d.digits)), t.soRequired(d))
}

func explainSandwich(t *teller, d *deduction) string {
	sandwich := t.sandwiches[d.unit]
	name := t.rule(sandwich.Rule)
	for house := range t.model.Houses {
		if slices.Equal(t.model.Houses[house].Cells, sandwich.Cells) {
			name = t.house(house)
			break
		}
	}
	ends := t.digits(t.all &^ t.fillings())
	text := []string{t.say("In %s, the digits between %s add to %s.", name, ends, number(sandwich.Total))}
	var support [maxSize]uint32
	var layouts []string
	var between []int
	var lengths uint32
	t.layouts(d.unit, unlimited, &support, func(first, last int) {
		layouts, between = append(layouts, t.cells([]int{sandwich.Cells[first], sandwich.Cells[last]})), sandwich.Cells[first+1:last]
		lengths |= 1 << len(between)
	})
	switch {
	case len(layouts) > mostListed && lengths == 1:
		text = append(text, t.say("Those two must be side by side."))
	case len(layouts) > mostListed:
		counts := t.or(each(slices.Collect(logic.Members(lengths)), number))
		text = append(text, t.say("The number of cells between them must be %s: try each such pair of places.", counts))
	case len(layouts) > 1:
		text = append(text, t.say("Those two can only be in %s.", t.names.Words.Join("%s, or %s", layouts)))
	default:
		text = append(text, t.say("Those two are in %s.", layouts[0]))
		if len(between) > 1 && t.combinations.knows(len(between)) {
			text = append(text, t.stateFilling(between, sandwich.Total))
		}
	}
	return t.sentences(append(text, t.so(d))...)
}

func (t *teller) stateFilling(between []int, total int) string {
	sets := slices.DeleteFunc(t.suitable(t.combinations.of(len(between), total), between), func(set uint32) bool { return set&^t.fillings() != 0 })
	if len(sets) > mostListed {
		return ""
	}
	return t.say("Between them lies %s.", t.or(each(sets, addition)))
}

// stateLeftover says which cells hold the same digits, and why.
func (t *teller) stateLeftover(d *deduction) string {
	o := &t.leftovers[d.unit]
	sides := o.sides()
	if len(sides[1]) == 0 {
		return t.say("Take %s away from %s: the cells that are left hold each digit once.", t.houses(o.regions), t.lines(o.lines))
	}
	return t.say("Compare %s with %s: what is left over, %s on one side and %s on the other, must hold the same digits.",
		t.lines(o.lines), t.houses(o.regions), t.cells(sides[0]), t.cells(sides[1]))
}

func explainLeftovers(t *teller, d *deduction) string {
	return t.sentences(t.stateLeftover(d), t.say("Only %s can be in %s.", t.anyDigit(t.union(d.cells)), t.cells(d.cells)), t.so(d))
}

func explainImpliedHouse(t *teller, d *deduction) string {
	return t.sentences(t.stateLeftover(d), t.say("They already have %s.", t.digits(t.placed(d.cells))), t.so(d))
}

func explainLeftoverRequires(t *teller, d *deduction) string {
	if len(t.leftovers[d.unit].sides()[1]) == 0 {
		return t.sentences(t.stateLeftover(d), t.say("So there must be %s.", t.aDigit(d.digits)), t.soRequired(d))
	}
	return t.sentences(t.stateLeftover(d), t.say("One side has %s, so the other needs one.", t.aDigit(d.digits)), t.soRequired(d))
}
