package format

import (
	"slices"
	"strings"
)

// This file parts a row from the words after it, such as a rating. A damaged row
// must not pass for a shorter one with a tail, so whatever could be cells is no tail.

// maxRowText bounds the text of a row that has words after it.
const maxRowText = 400

// splitLine returns the part of a line that may be a row, and its cells.
func (g *guesser) splitLine(text string) (string, row) {
	cells, _, hasComment := strings.Cut(text, "#")
	if hasComment && isTaggedRow(text) {
		cells = text
	}
	whole := splitRow(cells)
	width := len(whole.cells)
	_, isSize := shapeOfSize(width)
	fits := width <= classicSize || width == g.run.width || width > maxWidth ||
		isSize && !g.run.isMidGrid() && !endsInRating().MatchString(cells)
	if fits && g.hasOnlyCells(cells, &whole) {
		return cells, whole
	}
	for _, text := range slices.Compact([]string{cells, text}) {
		if head, ok := g.splitTail(text); ok {
			return strings.Join(head.cells, " "), head
		}
	}
	return cells, whole
}

// endsInRating matches a row of nine, and a number that would make it twelve cells.
var endsInRating = pattern(`^\s*(\S{9}|\S.{14,}[ |]\S)\s+\d+\.\d\s*$`)

// splitTail returns the longest start of a line that has only cells, and as many as
// some grid is wide, with the rest as its tail. It reports false if there is none.
func (g *guesser) splitTail(text string) (row, bool) {
	const gaps = " \t,;"
	if numericTitle().MatchString(text) {
		return row{}, false
	}
	for cut := min(len(text)-1, maxRowText); cut >= 4; cut-- {
		// After a delimiter, a space starts the last cell and not a tail.
		if !strings.Contains(gaps, text[cut:cut+1]) || text[cut-1] == ' ' || text[cut] == ' ' && strings.Contains(gaps, text[cut-1:cut]) {
			continue
		}
		tail := strings.TrimSpace(strings.TrimLeft(text[cut:], gaps))
		if !g.isTail(text[:cut], tail) {
			continue
		}
		if head := splitRow(text[:cut]); g.isWholeRow(text[:cut], &head) {
			head.tail = tail
			return head, true
		}
	}
	return row{}, false
}

// hasOnlyCells reports whether nothing in a row could be a word.
func (d *decoder) hasOnlyCells(text string, r *row) bool {
	all := r.joined
	return r.isMarks || d.countNonCells(all, false) == 0 && len(all) <= 2*len(r.cells) ||
		isLetteredRow(strings.ReplaceAll(all, "x", "."), strings.FieldsFunc(text, isRowSeparator))
}

func (g *guesser) isWholeRow(text string, head *row) bool {
	width := len(head.cells)
	_, isSize := shapeOfSize(width)
	switch {
	case !isSize || !g.hasOnlyCells(text, head):
		return false
	case g.run.isMidGrid(): // in a spreadsheet, the other rows may end in an empty field
		return width == g.run.width || head.delimited && width == classicSize && g.run.width == classicSize+1
	case head.maybeFrame:
		return false
	}
	// A grid's first row must not be a title, such as "2024 final" or "..... more".
	all := head.joined
	return head.isMarks || strings.Contains(text, "|") || width == classicSize || width > classicSize && !only(text, decimal) ||
		strings.Count(all, ".") >= 2 && strings.ContainsAny(all, fromOne[:width])
}

var (
	// rating matches a number with a fraction, or three as Sudoku Explainer gives.
	rating       = pattern(`^\(?\d\d?\.\d\d?(/\d\d?\.\d)*\)?$`)
	countedThing = pattern(`^ \pL{4}`)
	// twoLetters matches in any word, but not in blanks or a float.
	twoLetters = pattern(`[^\PLxX]\pL|\pL[^\PLxX]`)
)

// isTail reports whether text after a row's cells cannot be more of them.
func (g *guesser) isTail(head, tail string) bool {
	word, _ := firstWord(tail)
	first, _, _ := strings.Cut(tail, " ")
	rest := tail[len(first):]
	hasWords := twoLetters().MatchString(tail)
	if _, isNumber := respell(word); isNumber && (isFloats(head) || splitNumbers(head) != nil) || word == "" {
		return false
	}
	switch {
	case rating().MatchString(first):
		return rest == "" || hasWords
	case g.countNonCells(word, false) > 0:
		return hasWords && !isDigit(word[0]) || !isPlain(tail) || strings.HasSuffix(head, "|") && !strings.Contains(tail, "|")
	}
	// A plain number is a tail only where the row has clearly ended, or as in "24 clues".
	hasEnded := strings.HasSuffix(head, "|") || !strings.ContainsAny(strings.TrimSpace(head), " \t,;")
	return g.run.isMidGrid() && len(first) <= 4 && only(first, decimal) && (rest == "" && hasEnded || countedThing().MatchString(rest))
}

// isTaggedRow reports whether a # in the text tags a cell of pencil marks, and starts no comment.
func isTaggedRow(text string) bool {
	cells, _, _ := strings.Cut(text, "#")
	groups, _ := splitMarks(text)
	return groups != nil && !strings.HasPrefix(text, "# ") && (len(splitRow(cells).cells) != classicSize || len(groups) == classicSize)
}
