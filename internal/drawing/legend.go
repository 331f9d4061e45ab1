package drawing

import (
	"strings"

	"sudoku.example/sudoku.git/internal/rule"
)

// Legend states a variant's rules for a terminal, with the cells of those that its drawing does not show.
func Legend(set rule.Set, isDrawn func(rule.Rule) bool) (lines []string) {
	const width = 78
	for _, kind := range set.Kinds() {
		lines = append(lines, wrap(strings.Fields(kind.Name+": "+kind.About), " ", width)...)
		var items []string
		for _, r := range set.Of(kind.Name) {
			if len(r.Cells) > 0 && !isDrawn(r) {
				items = append(items, set.Legend(r))
			}
		}
		for _, line := range wrap(items, "  ", width-2) {
			lines = append(lines, "  "+line)
		}
	}
	return lines
}

// wrap joins words into lines of at most some bytes, unless one word is longer.
func wrap(words []string, gap string, width int) (lines []string) {
	for _, word := range words {
		if last := len(lines) - 1; last >= 0 && len(lines[last])+len(gap)+len(word) <= width {
			lines[last] += gap + word
		} else {
			lines = append(lines, word)
		}
	}
	return lines
}
