package format

import (
	"slices"
	"strings"
)

// This file parts a row from the words after it, such as a rating.

// maxRowText bounds the text of a row that has words after it.
const maxRowText = 400

// splitLine returns the part of a line that may be a row, and its cells.
func (r *Reader) splitLine(text string) (string, row) {
	cells, _, hasComment := strings.Cut(text, "#")
	if hasComment && isTaggedRow(text) {
		cells = text
	}
	whole := splitRow(cells)
	if r.hasOnlyCells(cells, &whole) && (len(whole.cells) <= classicSize || len(whole.cells) == r.run.width || len(whole.cells) > 3*classicSize) {
		return cells, whole
	}
	if _, isSize := shapeOfSize(len(whole.cells)); isSize && !r.run.isMidGrid() && r.hasOnlyCells(cells, &whole) && !endsInRating().MatchString(cells) {
		return cells, whole
	}
	for _, text := range slices.Compact([]string{cells, text}) {
		if head, tail, ok := r.splitTail(text); ok {
			head.tail = tail
			return strings.Join(head.cells, " "), head
		}
	}
	return cells, whole
}

// endsInRating matches a row of nine, and a number that would make it twelve cells.
var endsInRating = pattern(`^\s*(\S{9}|\S.{14,}[ |]\S)\s+\d+\.\d\s*$`)

// splitTail finds the cells of a line that is a row and then other text, such as a
// rating. The row is the longest start of the line that has only cells, and as many
// as some grid is wide. It reports false if there is none.
func (r *Reader) splitTail(text string) (head row, tail string, ok bool) {
	if numericTitle().MatchString(text) {
		return row{}, "", false
	}
	for cut := min(len(text)-1, maxRowText); cut >= 4; cut-- {
		if !strings.Contains(" \t,;", text[cut:cut+1]) || text[cut-1] == ' ' {
			continue
		}
		tail = strings.TrimLeft(text[cut:], " \t,;")
		head = splitRow(text[:cut])
		if tail != "" && r.isWholeRow(text[:cut], &head) && r.isTail(text[:cut], tail) {
			return head, strings.TrimSpace(tail), true
		}
	}
	return row{}, "", false
}

// hasOnlyCells reports whether nothing in a row could be a word.
func (d *decoder) hasOnlyCells(text string, r *row) bool {
	all := strings.Join(r.cells, "")
	return r.isMarks || d.countNonCells(all, false) == 0 && len(all) <= 2*len(r.cells) ||
		isLetteredRow(all, strings.FieldsFunc(text, isRowSeparator))
}

func (r *Reader) isWholeRow(text string, head *row) bool {
	width := len(head.cells)
	if _, isSize := shapeOfSize(width); !isSize || !r.hasOnlyCells(text, head) {
		return false
	}
	if r.run.isMidGrid() {
		return width == r.run.width || head.delimited && width == classicSize
	}
	// A grid's first row must not be a title, such as "2024 final" or "..... more".
	all := strings.Join(head.cells, "")
	if head.isMarks || strings.Contains(text, "|") {
		return !head.maybeFrame
	}
	return width >= classicSize && !head.maybeFrame && (width == classicSize || !only(text, decimal)) ||
		strings.Count(all, ".") >= 2 && strings.ContainsAny(all, fromOne[:width])
}

var decimalNumber = pattern(`^\d+[.,]\d+(?:$|[^.\d])`)

// isTail reports whether text cannot be more cells, which would make the row too long.
func (r *Reader) isTail(head, tail string) bool {
	word, _ := firstWord(tail)
	switch {
	case word == "":
		return false
	case r.countNonCells(word, false) > 0:
		return len(word) > 1 || len(word) < len(tail) || r.run.isMidGrid()
	case strings.Contains(tail, "|"):
		return false
	case len(word) <= 4 && r.run.isMidGrid() && (strings.HasSuffix(head, "|") || !strings.ContainsAny(strings.TrimSpace(head), " \t,;")):
		return only(word, decimal+".") && isDigit(word[0]) && r.countNonCells(tail[len(word):], false) >= len(tail[len(word):])/2
	}
	return len(word) <= 5 && decimalNumber().MatchString(tail)
}
