package logic

import (
	"fmt"
	"slices"
	"strings"
)

func (s *solver) explainChains(d *Deduction) string {
	var opening string
	switch first := d.Chains[0]; d.Form {
	case Chain:
		return s.suppose(first, first[1:]) + " That contradicts the start."
	case Cycle:
		return s.explainCycle(first, d.Remove)
	case Contradiction:
		return s.explainContradiction(first, d.Chains[1])
	case Double:
		opening = fmt.Sprintf("Either %s or it is not.", s.claim(first[0]))
	case CellForcing:
		opening = "Cell " + s.either(Marks{first[0].Cell, s.cands[first[0].Cell]}) + "."
	default:
		opening = fmt.Sprintf("In %s, the %s has %d places.", s.houseName(d.Houses[0]), s.digitName(first[0].Digit), len(d.Chains))
	}
	sentences := []string{opening}
	for _, chain := range d.Chains {
		sentences = append(sentences, s.suppose(chain, outline(chain)))
	}
	return strings.Join(sentences, " ") + " Every case ends the same way."
}

// explainCycle names the two cells of the cycle that each removal sees.
func (l *layout) explainCycle(cycle []Link, removals []Marks) string {
	var pairs []string
	for _, marks := range removals {
		for digits := marks.Digits; digits != 0; digits &= digits - 1 {
			seen := func(truth bool) int {
				return cycle[slices.IndexFunc(cycle, func(link Link) bool {
					return link.True == truth && link.Digit == lowest(digits) && l.sees(link.Cell, marks.Cell)
				})].Cell
			}
			pair := l.cellName(seen(true)) + " or " + l.either(Marks{seen(false), digits & -digits})
			if !slices.Contains(pairs, pair) {
				pairs = append(pairs, pair)
			}
		}
	}
	return l.suppose(cycle, cycle[1:]) + " The chain closes, so either every statement holds or every one is reversed. " +
		"Either way, " + strings.Join(pairs, ", and ") + ". No cell that sees both of a pair can hold their digit."
}

// explainContradiction tells two chains from one assumption, and what they share only once.
func (l *layout) explainContradiction(toTrue, toFalse []Link) string {
	switch {
	case len(toTrue) == 1:
		return l.suppose(toFalse, outline(toFalse)) + " That contradicts the start."
	case len(toFalse) == 1:
		return l.suppose(toTrue, outline(toTrue)) + " That contradicts the start."
	}
	first := outline(toTrue)
	second := outline(toFalse)
	second, end := second[:len(second)-1], second[len(second)-1]
	second = slices.DeleteFunc(second, func(link Link) bool {
		return slices.ContainsFunc(first, func(told Link) bool { return told.Candidate == link.Candidate && told.True == link.True })
	})
	text := l.consequences(append(second, end))
	if end.By == None && len(second) == 0 {
		text += " (since " + l.claim(toFalse[end.From[0]]) + ")"
	}
	return l.suppose(toTrue, first) + " But it also follows that " + text + ". That is a contradiction."
}

// outline returns a chain's consequences without the plain removals on the way,
// which a player sees at a glance.
func outline(chain []Link) (told []Link) {
	for i, link := range chain[1:] {
		if link.True || link.By != None || i == len(chain)-2 {
			told = append(told, link)
		}
	}
	return told
}

// suppose tells, as one sentence, a chain's assumption and some of its consequences.
func (l *layout) suppose(chain, told []Link) string {
	if len(told) == 0 {
		return fmt.Sprintf("One case is simply that %s.", l.claim(chain[0]))
	}
	return fmt.Sprintf("If %s, then %s.", l.claim(chain[0]), l.consequences(told))
}

func (l *layout) consequences(links []Link) string {
	var clauses []string
	for _, link := range links {
		clauses = append(clauses, l.claim(link)+l.grounds(link))
	}
	return strings.Join(clauses, ", then ")
}

func (l *layout) claim(link Link) string {
	if link.True {
		return l.cellName(link.Cell) + " is " + l.digitName(link.Digit)
	}
	return l.cellName(link.Cell) + " is not " + l.digitName(link.Digit)
}

func (l *layout) grounds(link Link) string {
	switch {
	case link.where != nil:
		return " (by " + link.By.String() + " in " + l.areaList(link.where) + ")"
	case link.By != None:
		return " (by " + link.By.String() + ")"
	case !link.True:
		return ""
	case link.House < 0:
		return " (its last candidate)"
	}
	return " (the last place in " + l.houseName(link.House) + ")"
}

func (l *layout) areaList(areas []area) string {
	var names []string
	for _, a := range areas {
		if a.house < 0 {
			names = append(names, l.cellName(int(a.index)))
		} else {
			names = append(names, l.houseName(int(a.house)))
		}
	}
	return list(slices.Compact(names), "and")
}
