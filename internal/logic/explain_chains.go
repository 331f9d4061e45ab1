package logic

import (
	"slices"
	"strconv"
)

func explainChains(w Words, v View, d *Deduction) string {
	var reason string
	switch first := d.Chains[0]; d.Form {
	case Chain:
		reason = w.selfContradiction(first, first[1:])
	case Cycle:
		reason = explainCycle(w, v, first, d.Remove)
	case Contradiction:
		reason = explainContradiction(w, first, d.Chains[1])
	default:
		reason = explainCases(w, v, d)
	}
	if d.Places {
		return w.Sentences(reason, w.Say("So %s must be %s.", w.Cell(d.Place.Cell), w.Digit(d.Place.Digit)))
	}
	return reason
}

// explainCases tells chains that start from every possibility, and end alike.
func explainCases(w Words, v View, d *Deduction) string {
	var opening string
	switch start := d.Chains[0][0]; d.Form {
	case Double:
		opening = w.Say("Either %s or it is not.", w.claim(start))
	case CellForcing:
		opening = w.Say("Cell %s is %s.", w.Cell(start.Cell), w.AnyDigit(v.Candidates(start.Cell)))
	default:
		opening = w.Say("In %s, the %s has %s places.", w.House(d.Houses[0]), w.Digit(start.Digit), strconv.Itoa(len(d.Chains)))
	}
	text := []string{opening}
	for _, chain := range d.Chains {
		text = append(text, w.suppose(chain, outline(chain)))
	}
	return w.Sentences(append(text, w.Say("Every case ends the same way."))...)
}

// explainCycle names the two cells of the cycle that each removal sees.
func explainCycle(w Words, v View, cycle []Link, removals []Marks) string {
	var pairs []string
	for _, marks := range removals {
		for digit := range Members(marks.Digits) {
			seen := func(truth bool) string {
				return w.Cell(cycle[slices.IndexFunc(cycle, func(link Link) bool {
					return link.True == truth && link.Digit == digit && v.Sees(link.Cell, marks.Cell)
				})].Cell)
			}
			pair := w.Say("%s or %s is %s", seen(true), seen(false), w.Digit(digit))
			if !slices.Contains(pairs, pair) {
				pairs = append(pairs, pair)
			}
		}
	}
	return w.Sentences(w.suppose(cycle, cycle[1:]),
		w.Say("The chain closes, so either every statement holds or every one is reversed."),
		w.Say("Either way, %s. No cell that sees both of a pair can hold their digit.", w.Join("%s, and %s", pairs)))
}

// explainContradiction tells two chains from one assumption, and what they share only once.
func explainContradiction(w Words, toTrue, toFalse []Link) string {
	switch {
	case len(toTrue) == 1:
		return w.selfContradiction(toFalse, outline(toFalse))
	case len(toFalse) == 1:
		return w.selfContradiction(toTrue, outline(toTrue))
	}
	first := outline(toTrue)
	second := outline(toFalse)
	second, end := second[:len(second)-1], second[len(second)-1]
	second = slices.DeleteFunc(second, func(link Link) bool {
		return slices.ContainsFunc(first, func(told Link) bool { return told.Candidate == link.Candidate && told.True == link.True })
	})
	text := w.consequences(append(second, end))
	if end.By == None && len(second) == 0 {
		text = w.Say("%s (since %s)", text, w.claim(toFalse[end.From[0]]))
	}
	return w.Sentences(w.suppose(toTrue, first), w.Say("But it also follows that %s. That is a contradiction.", text))
}

// outline returns a chain's consequences without the plain removals on the way,
// which a player needs no help to see.
func outline(chain []Link) (told []Link) {
	for i, link := range chain[1:] {
		if link.True || link.By != None || i == len(chain)-2 {
			told = append(told, link)
		}
	}
	return told
}

func (w Words) selfContradiction(chain, told []Link) string {
	return w.Sentences(w.suppose(chain, told), w.Say("That contradicts the start."))
}

// suppose tells, as one sentence, a chain's assumption and some of its consequences.
func (w Words) suppose(chain, told []Link) string {
	if len(told) == 0 {
		return w.Say("One case is simply that %s.", w.claim(chain[0]))
	}
	return w.Say("If %s, then %s.", w.claim(chain[0]), w.consequences(told))
}

func (w Words) consequences(links []Link) string {
	return w.Join("%s, then %s", Name(links, w.claimWithReason))
}

func (w Words) claim(link Link) string {
	if link.True {
		return w.Say("%s is %s", w.Cell(link.Cell), w.Digit(link.Digit))
	}
	return w.Say("%s is not %s", w.Cell(link.Cell), w.Digit(link.Digit))
}

// claimWithReason uses the name of a technique as a template, so that it too can be translated.
func (w Words) claimWithReason(link Link) string {
	claim := w.claim(link)
	switch {
	case link.where != nil:
		return w.Say("%s (by %s in %s)", claim, w.Say(link.By.String()), w.And(slices.Compact(Name(link.where, w.area))))
	case link.By != None:
		return w.Say("%s (by %s)", claim, w.Say(link.By.String()))
	case !link.True:
		return claim
	case link.House < 0:
		return w.Say("%s (its last candidate)", claim)
	}
	return w.Say("%s (the last place in %s)", claim, w.House(link.House))
}

func (w Words) area(a area) string {
	if a.house < 0 {
		return w.Cell(int(a.index))
	}
	return w.House(int(a.house))
}
