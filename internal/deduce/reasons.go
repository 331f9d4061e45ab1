package deduce

import (
	"slices"

	"sudoku.example/sudoku.git/internal/rule"
)

// This file words a step that follows from one rule and the candidates of some of its cells.

// fewestReasons leaves out each of a deduction's cells whose candidates are not needed, as a test says.
func (t *tutor) fewestReasons(d *deduction, areEnough func(known []int) bool) []int {
	// The cells of the conclusion are the first to go. Filled cells are the plainest reasons, so they are the last.
	targets := d.targets()
	obscurity := func(cell int) int {
		switch {
		case slices.Contains(targets, cell):
			return t.size + 1
		case t.IsBlank(cell):
			return count(t.Candidates(cell))
		}
		return 0
	}
	known := slices.Compact(slices.Sorted(slices.Values(d.cells)))
	slices.SortStableFunc(known, func(p, q int) int { return obscurity(q) - obscurity(p) })
	for i := 0; i < len(known); i++ {
		if fewer := slices.Delete(slices.Clone(known), i, i+1); areEnough(fewer) {
			known, i = fewer, i-1
		}
	}
	slices.Sort(known)
	return known
}

// since says, after any preface, what a deduction's rule means, given the candidates of some cells.
func (t *tutor) since(preface string, reasons []int, d *deduction) string {
	if c := d.conclusions[0]; c.place == t.Candidates(c.cell) && slices.Contains(reasons, c.cell) {
		return explainNakedSingle(t, d) // the rule adds nothing
	}
	reasons, d = t.withoutCircle(reasons, d)
	var given string
	switch isOpen := func(cell int) bool { return !isSingle(t.Candidates(cell)) }; {
	case len(reasons) == 0:
		return t.sentences(preface, t.opening("%s means that %s.", t.source(d), t.outcome(d)))
	case len(reasons) > t.mostListed()/2 && t.brevity > 0:
		given = t.inTurn(reasons, t.Candidates, "%s are in turn %s")
	case slices.ContainsFunc(reasons, isOpen):
		given = t.names.Words.Join("%s, and %s", each(reasons, t.cellIs))
	default:
		given = t.and(each(reasons, t.cellIs))
	}
	return t.sentences(preface, t.say("Since %s, %s means that %s.", given, t.source(d), t.outcome(d)))
}

// withoutCircle restates a deduction so that no cell is a reason for what is said of it. Where
// the deduction is about one cell, that cell's lost candidates fail whatever others it has. Where it is
// about several, they are reasons for each other, and each is left some of the candidates that were named.
func (t *tutor) withoutCircle(reasons []int, d *deduction) ([]int, *deduction) {
	restated, first := *d, d.conclusions[0].cell
	restated.conclusions = slices.Clone(d.conclusions)
	isAlone := !slices.ContainsFunc(d.conclusions, func(c conclusion) bool { return c.cell != first })
	for i, c := range d.conclusions {
		switch {
		case !slices.Contains(reasons, c.cell):
		case isAlone:
			restated.conclusions[i].keep |= t.all &^ t.candidates[c.cell]
		default:
			restated.conclusions[i].keep &= t.candidates[c.cell]
		}
	}
	return slices.DeleteFunc(reasons, func(cell int) bool { return isAlone && cell == first }), &restated
}

// cellIs returns "r1c2 is 3 or 4", or "r1c2 is any digit but 5" if that is much shorter.
func (t *tutor) cellIs(cell int) string {
	switch gone := t.all &^ t.candidates[cell]; {
	case gone == 0:
		return t.say("%s is any digit", t.cell(cell))
	case count(gone) < count(t.Candidates(cell))-2:
		return t.say("%s is any digit but %s", t.cell(cell), t.anyDigit(gone))
	}
	return t.say("%s is %s", t.cell(cell), t.anyDigit(t.Candidates(cell)))
}

// remind states a rule, if there is room.
func (t *tutor) remind(number int) string {
	kind, err := rule.KindNamed(t.names.Rules[number].Kind)
	if err != nil || t.brevity > 0 || t.names.About == nil {
		return ""
	}
	return t.names.About(kind)
}
