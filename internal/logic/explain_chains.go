package logic

import (
	"fmt"
	"strings"
)

func (s *solver) explainChains(d *Deduction) string {
	first := d.Chains[0]
	switch d.Form {
	case Chain:
		return s.follow(first, true) + " That contradicts the start."
	case Cycle:
		return s.follow(first, true) + " The chain closes, so either all that it makes true is true, or all that it " +
			"makes false is. A candidate that sees one of each kind with its digit is out either way."
	case Contradiction:
		return s.follow(first, false) + " " + s.follow(d.Chains[1], false) + " Both cannot hold."
	}
	var opening string
	switch start := first[0]; d.Form {
	case Double:
		opening = fmt.Sprintf("Either %s is %s or it is not.", s.cellName(start.Cell), DigitName(start.Digit))
	case CellForcing:
		opening = fmt.Sprintf("Cell %s is %s.", s.cellName(start.Cell), digitList(s.cands[start.Cell], "or"))
	default:
		opening = fmt.Sprintf("In %s, the %s has %d places.", s.houseName(d.Houses[0]), DigitName(start.Digit), len(d.Chains))
	}
	sentences := []string{opening}
	for _, chain := range d.Chains {
		sentences = append(sentences, s.follow(chain, false))
	}
	return strings.Join(sentences, " ") + " Every case ends the same way."
}

// follow tells a chain as one sentence. Unless it is to be told in full, it
// leaves out the plain removals on the way, which a player sees at a glance.
func (s *solver) follow(chain []Link, inFull bool) string {
	if len(chain) == 1 {
		return fmt.Sprintf("One case is simply that %s.", s.claim(chain[0]))
	}
	var consequences []string
	for i, link := range chain[1:] {
		if inFull || link.True || link.By != None || i == len(chain)-2 {
			consequences = append(consequences, s.claim(link)+s.grounds(link))
		}
	}
	return fmt.Sprintf("If %s, then %s.", s.claim(chain[0]), strings.Join(consequences, ", then "))
}

func (l *layout) claim(link Link) string {
	if link.True {
		return l.cellName(link.Cell) + " is " + DigitName(link.Digit)
	}
	return l.cellName(link.Cell) + " is not " + DigitName(link.Digit)
}

func (l *layout) grounds(link Link) string {
	switch {
	case link.By != None:
		return " (by " + link.By.String() + ")"
	case !link.True:
		return ""
	case link.House < 0:
		return " (its last candidate)"
	}
	return " (the last place in " + l.houseName(link.House) + ")"
}
