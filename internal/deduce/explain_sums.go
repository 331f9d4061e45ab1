package deduce

import (
	"slices"
	"strings"

	"sudoku.example/sudoku.git/internal/rule"
)

// mostListed is the most combinations, ways or layouts that a sentence spells out.
const mostListed = 6

func (t *teller) sumOf(d *deduction) *sum {
	if d.rung.units == eachDerivedSum {
		return &t.derived[d.unit]
	}
	return &t.sums[d.unit]
}

// stateSum says what the blanks of a sum must add to, and why.
func (t *teller) stateSum(u *sum) string {
	var text string
	switch {
	case u.form != 0:
		text = t.stateDerivation(u)
	case allOnes(u.Weights):
		text = t.opening("%s adds to %s.", t.rule(u.Rule), number(u.Total))
	default:
		return t.say("For %s, %s.", t.rule(u.Rule), t.equation(u))
	}
	if o := t.openUp(u); len(o.cells) < len(u.Cells) && u.form != difference {
		var known []string
		for _, cell := range u.Cells {
			if t.candidates[cell] >= filled {
				known = append(known, number(least(t.candidates[cell])))
			}
		}
		return t.sentences(text, t.say("With %s in place, that leaves %s for %s.", t.and(known), number(o.total), t.cells(o.cells)))
	}
	return text
}

func (t *teller) stateDerivation(u *sum) string {
	var outcome string
	switch {
	case u.form == difference:
		outcome = t.equation(u)
	case len(u.Cells) == 1:
		outcome = t.say("%s is %s", t.cell(u.Cells[0]), number(u.Total))
	default:
		outcome = t.say("%s add to %s", t.cells(u.Cells), number(u.Total))
	}
	// Each has a form for one house and for several.
	templates := map[form][2]string{
		innies:     {"%s adds to %s and its %s to %s, so %s.", "%s add to %s and their %s to %s, so %s."},
		outies:     {"%s adds to %s and the %s covering it to %s, so %s.", "%s add to %s and the %s covering them to %s, so %s."},
		difference: {"%s adds to %s and the %s mostly in it to %s, so %s.", "%s add to %s and the %s mostly in them to %s, so %s."},
	}
	return t.opening(templates[u.form][min(len(u.houses), 2)-1],
		t.lines(u.houses), number(len(u.houses)*t.houseTotal()), t.cages(u), number(u.cageTotal), outcome)
}

// cages counts what a derived sum takes away, as in "three whole cages".
func (t *teller) cages(u *sum) string {
	templates := [2][2]string{{"one cage", "%s cages"}, {"one whole cage", "%s whole cages"}}
	if slices.ContainsFunc(t.givenSums, func(s *rule.Sum) bool { return allOnes(s.Weights) && t.names.Rules[s.Rule].Kind != rule.Killer }) {
		templates = [2][2]string{{"one given sum", "%s given sums"}, {"one whole given sum", "%s whole given sums"}}
	}
	forms := templates[0]
	if u.form == innies {
		forms = templates[1]
	}
	if u.cages == 1 {
		return t.say(forms[0])
	}
	return t.say(forms[1], t.counted(u.cages))
}

// equation returns "r1c1 must equal 3 + r1c3", with the filled cells as their values.
func (t *teller) equation(u *sum) string {
	var sides [2][]string
	for i, cell := range u.Cells {
		term, weight, side := t.cell(cell), u.Weights[i], 1
		if weight < 0 {
			weight, side = -weight, 0
		}
		switch {
		case t.candidates[cell] >= filled && u.form != 0:
			term = t.say("%s (%s)", term, number(least(t.candidates[cell])))
		case t.candidates[cell] >= filled:
			term = number(weight * least(t.candidates[cell]))
		case weight > 1:
			term = number(weight) + "×" + term
		}
		sides[side] = append(sides[side], term)
	}
	if u.Total > 0 || sides[0] == nil {
		sides[0] = append(sides[0], number(u.Total))
	} else if u.Total < 0 {
		sides[1] = append(sides[1], number(-u.Total))
	}
	return t.say("%s must equal %s", strings.Join(sides[0], " + "), strings.Join(sides[1], " + "))
}

// suitable returns those of some sets that suit some cells.
func (t *teller) suitable(sets []uint32, cells []int) []uint32 {
	union := t.union(cells)
	return slices.DeleteFunc(slices.Clone(sets), func(set uint32) bool { return !t.suits(set, union, cells) })
}

// addition returns "1+2+4".
func addition(set uint32) string {
	var terms []string
	for ; set != 0; set &= set - 1 {
		terms = append(terms, number(least(set)))
	}
	return strings.Join(terms, "+")
}

// stateCombinations lists the combinations of a sum's blanks.
func (t *teller) stateCombinations(o *openSum) string {
	all := t.combinations.of(len(o.cells), o.total)
	sets := t.suitable(all, o.cells)
	list := t.or(each(sets, addition))
	switch {
	case len(sets) > mostListed:
		return t.say("The combinations that are left use only %s.", t.digits(t.choose(all, o.cells).some))
	case len(sets) == len(all):
		return t.say("That can only be %s.", list)
	}
	return t.say("With the digits that still fit, that can only be %s.", list)
}

func explainCombinations(t *teller, d *deduction) string {
	u := t.sumOf(d)
	return t.sentences(t.stateSum(u), t.stateCombinations(t.openUp(u)), t.so(d))
}

func explainFit(t *teller, d *deduction) string {
	u := t.sumOf(d)
	text, o := t.stateSum(u), t.openUp(u)
	switch {
	case len(o.cells) == 1 && allOnes(u.Weights) && (u.form != 0 || len(u.Cells) > 1):
		return text
	case len(o.cells) == 1:
		return t.sentences(text, t.so(d))
	case t.hasCombinations(u, o):
		some := t.choose(t.combinations.of(len(o.cells), o.total), o.cells).some
		if !slices.ContainsFunc(d.conclusions, func(c conclusion) bool { return t.Candidates(c.cell)&some&^c.keep != 0 }) {
			return t.sentences(text, t.stateCombinations(o), t.so(d))
		}
	}
	ways := t.ways(o)
	if len(ways) <= mostListed {
		return t.sentences(text, t.stateWays(o, ways), t.so(d))
	}
	return t.sentences(text, t.say("Try each way to make that, where %s.", t.names.Words.Join("%s; %s", each(o.cells, t.cellIs))), t.so(d))
}

func (t *teller) stateWays(o *openSum, ways [][]int) string {
	return t.say("By their candidates, %s can only be %s, in that order.", t.cells(o.cells), t.or(each(ways, func(way []int) string {
		if o.isPlain() {
			return strings.Join(each(way, number), "+")
		}
		return "(" + strings.Join(each(way, number), ", ") + ")"
	})))
}

// ways lists the ways to fill a few blanks, until they are too many to spell out.
func (t *teller) ways(o *openSum) (ways [][]int) {
	var fill func(way []int, rest int)
	fill = func(way []int, rest int) {
		i := len(way)
		if i == len(o.cells) {
			if rest == 0 {
				ways = append(ways, slices.Clone(way))
			}
			return
		}
		digits := t.Candidates(o.cells[i])
		for j, digit := range way {
			if t.sees(o.cells[i], o.cells[j]) {
				digits &^= 1 << (digit - 1)
			}
		}
		for ; digits != 0 && len(ways) <= mostListed; digits &= digits - 1 {
			fill(append(way, least(digits)), rest-o.weights[i]*least(digits))
		}
	}
	fill(nil, o.total)
	return ways
}

func explainSumRequires(t *teller, d *deduction) string {
	u := t.sumOf(d)
	text, o := t.stateSum(u), t.openUp(u)
	if t.hasCombinations(u, o) {
		switch c := t.choose(t.combinations.of(len(o.cells), o.total), o.cells); {
		case d.digits&^c.every != 0:
		case c.count > mostListed:
			return t.sentences(text, t.say("Every combination that is left holds %s.", t.aDigit(d.digits)), t.soRequired(d))
		default:
			return t.sentences(text, t.stateCombinations(o), t.say("So there must be %s.", t.aDigit(d.digits)), t.soRequired(d))
		}
	}
	if ways := t.ways(o); len(ways) <= mostListed {
		return t.sentences(text, t.stateWays(o, ways), t.say("So there must be %s.", t.aDigit(d.digits)), t.soRequired(d))
	}
	return t.sentences(text, t.say("Every way to make that from the candidates uses %s.", t.aDigit(d.digits)), t.soRequired(d))
}

func explainBounds(t *teller, d *deduction) string {
	u := t.sumOf(d)
	low, high := t.reach(u, func(weight int) bool { return weight > 0 })
	// Where the step is about one cell, the others are its reason.
	i := slices.Index(u.Cells, d.conclusions[0].cell)
	alone := len(d.conclusions) == 1 && u.Weights[i] > 0
	if alone {
		partLow, partHigh := t.partReach(u, u.parts[i], -1)
		restLow, restHigh := t.partReach(u, u.parts[i], i)
		low, high = low-partLow+restLow, high-partHigh+restHigh
	}
	if allOnes(u.Weights) && alone {
		return t.sentences(t.opening("%s adds to %s, and its cells other than %s make %s.",
			t.rule(u.Rule), number(u.Total), t.cell(u.Cells[i]), t.span(low, high)), t.so(d))
	}
	if allOnes(u.Weights) {
		return t.sentences(t.opening("%s adds to %s, where its cells make %s.", t.rule(u.Rule), number(u.Total), t.span(low, high)), t.so(d))
	}
	var left string
	if leftLow, leftHigh := t.reach(u, func(weight int) bool { return weight < 0 }); leftLow < leftHigh {
		left = t.say("The left side is %s.", t.span(max(u.Total, 0)-leftHigh, max(u.Total, 0)-leftLow))
	}
	right := t.span(low-min(u.Total, 0), high-min(u.Total, 0))
	if alone {
		return t.sentences(t.stateSum(u), left, t.say("Without %s, the right side is %s.", t.cell(u.Cells[i]), right), t.so(d))
	}
	return t.sentences(t.stateSum(u), left, t.say("The right side is %s.", right), t.so(d))
}

func (t *teller) span(low, high int) string {
	if low == high {
		return number(low)
	}
	return t.say("between %s and %s", number(low), number(high))
}
