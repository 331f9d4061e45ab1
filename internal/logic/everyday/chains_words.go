package everyday

import (
	"slices"
	"strings"

	"sudoku.example/sudoku.git/internal/logic"
)

func explainChain(w logic.Words, d *logic.Deduction, title string) string {
	c := d.Chains[0]
	first, last := c[0], c[len(c)-1]
	text := []string{w.Say("%s: strong (=) and weak (-) links take turns in %s.", title, notation(w, c))}
	for _, set := range d.Parts {
		text = append(text, w.Say("The set %s lacks only one of its digits.", setName(w, set)))
	}
	switch {
	case d.Form == logic.Cycle:
		text = append(text, w.Say("It is a loop, so one end of every link is true, and what both ends of a link rule out is false."))
		if d.Parts != nil {
			text = append(text, w.Say("Each set keeps the digits that are not in its link."))
		}
	case first.Candidate == last.Candidate && slices.Equal(first.Group, last.Group):
		text = append(text, w.Say("Its two ends are the same, so %s.", claimText(w, first)))
	case first.Digit == last.Digit:
		ends := slices.Concat(cellsIn(first), cellsIn(last))
		text = append(text, w.Say("So one of %s is %s, and no cell that sees each of them can be.", w.Cells(ends), w.Digit(first.Digit)))
	default:
		text = append(text, w.Say("So %s or %s, and what both of those rule out is false.", claimText(w, first), claimText(w, last)))
	}
	return w.Sentences(text...)
}

func cellsIn(link logic.Link) []int {
	if link.Group != nil {
		return link.Group
	}
	return []int{link.Cell}
}

func claimText(w logic.Words, link logic.Link) string {
	if link.Group != nil {
		return w.Say("one of %s is %s", w.Cells(link.Group), w.Digit(link.Digit))
	}
	return w.Say("%s is %s", w.Cell(link.Cell), w.Digit(link.Digit))
}

// notation writes a chain as players do: (1)r1c1 = (1)r1c5 - (1=2)r4c5 - (2)r4c7|r4c8 = ….
func notation(w logic.Words, links []logic.Link) string {
	place := func(link logic.Link) string { return strings.Join(logic.Name(cellsIn(link), w.Cell), "|") }
	var hops []string
	for pair := range slices.Chunk(links, 2) {
		text := "(" + w.Digit(pair[0].Digit) + ")" + place(pair[0])
		switch {
		case len(pair) == 1: // a loop's return to its start
		case place(pair[0]) == place(pair[1]):
			text = "(" + w.Digit(pair[0].Digit) + "=" + w.Digit(pair[1].Digit) + ")" + place(pair[0])
		default:
			text += " = (" + w.Digit(pair[1].Digit) + ")" + place(pair[1])
		}
		hops = append(hops, text)
	}
	return strings.Join(hops, " - ")
}
