package drawing

import (
	"fmt"
	"strconv"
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
				items = append(items, legendItem(set.Board, r))
			}
		}
		for _, line := range wrap(items, "  ", width-2) {
			lines = append(lines, "  "+line)
		}
	}
	return lines
}

func legendItem(b rule.Board, r rule.Rule) string {
	path := func(cells []int) string { return strings.ReplaceAll(b.Name(cells...), " ", "-") }
	ends := func(cells []int) string { return b.Name(cells[0]) + "…" + b.Name(cells[len(cells)-1]) }
	switch r.Kind {
	case rule.Arrow:
		circle, shaft := rule.ArrowParts(r)
		return "(" + path(circle) + ")-" + path(shaft)
	case rule.GreaterThan:
		return b.Name(r.Cells[0]) + ">" + b.Name(r.Cells[1])
	case rule.Diagonal:
		return ends(rule.DiagonalCells(b, r))
	case rule.Sandwich, rule.LittleKiller:
		return fmt.Sprintf("%s:%d", ends(r.Cells), r.Value)
	case rule.Candidates:
		text := path(r.Cells) + ":"
		for i := range b.Size() {
			if r.Value>>i&1 != 0 {
				text += strings.ToUpper(strconv.FormatInt(int64(i+1), 36))
			}
		}
		return text
	}
	if r.Value == 0 {
		return path(r.Cells)
	}
	return fmt.Sprintf("%s:%d", path(r.Cells), r.Value)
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
