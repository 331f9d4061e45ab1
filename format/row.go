package format

import (
	"slices"
	"strings"

	"sudoku.example/sudoku.git/internal/geom"
)

// This file splits one line into cells. It needs no context, so formats may use it too.

// row is a line that may be one row of a grid.
type row struct {
	cells     []string
	joined    string // the cells as splitRow found them, in one string
	groups    int    // how many equal parts its separators make, or 0
	delimited bool   // it was fields, where an empty one is a blank
	isMarks   bool   // it is a group of pencil marks for each cell
	// maybeFrame means that it may be an empty row or only part two rows, as
	// "---------" and ",,,,,,,," may.
	maybeFrame bool

	line     int
	tail     string // words after the cells
	text     string
	gap      int // the empty lines, frame lines and comments right above it
	preamble *preamble
}

// maxWidth is the most cells that are taken for a row: the longest, and a few empty fields.
const maxWidth = geom.MaxSize + 5

// rowSeparators part the cells of a row.
const rowSeparators = " \t,;:|!/\"'[]{}()"

func isRowSeparator(c rune) bool {
	return (c < '.' || c == '/' || c > '9') && strings.ContainsRune(rowSeparators, c)
}

// isFrameLine reports whether text in ASCII is part of a frame and cannot be cells.
func isFrameLine(text string) bool {
	if !only(text, rowSeparators+"-=_*+.~`") {
		return false
	}
	marks := strings.Join(strings.FieldsFunc(text, isRowSeparator), "")
	return strings.ContainsAny(marks, "=+~`") || strings.Contains(marks, "--") && !only(marks, "-") ||
		len(marks) > geom.MaxSize && !strings.Contains(marks, ".")
}

// splitRow finds the cells in text in ASCII.
func splitRow(text string) (r row) {
	text = trimArrayOpening(text)
	if !strings.ContainsFunc(text, isRowSeparator) {
		r.cells = strings.Split(text, "")
	} else if fields := splitFields(text); fields != nil {
		r.cells, r.delimited = fields, true
	} else if hasLoneCells(text) {
		r.cells, r.groups = splitSpaced(text)
	} else if numbers := splitNumbers(text); numbers != nil {
		r.cells = numbers
	} else if groups, boxes := splitMarks(text); groups != nil {
		r.cells, r.groups, r.isMarks = groups, boxes, true
	} else {
		r.cells, r.groups = splitSpaced(text)
	}
	all := strings.Join(r.cells, "")
	r.joined, r.maybeFrame = all, only(all, "-") || only(all, "_") || only(all, "*")
	return r
}

// hasLoneCells reports whether every other character is a space, as in most rows that have any.
func hasLoneCells(text string) bool {
	for i := 1; i < len(text); i++ {
		if text[i-1] != ' ' && text[i] != ' ' {
			return false
		}
	}
	return true
}

// splitFields splits at commas, semicolons, tabs or bars, if each field is one cell or empty.
func splitFields(text string) []string {
	if trimmed := strings.TrimSpace(text); strings.ContainsAny(trimmed, "[{(") {
		text = strings.Trim(trimmed, "[]{}(), ") // a row of an array in a program
	}
	delimiter := commonest(text, ",;\t|")
	fields := strings.Split(text, delimiter)
	if delimiter == "|" {
		// Bars also stand at the edges, and doubled between boxes.
		fields = slices.DeleteFunc(strings.Split(strings.TrimSpace(text), "|"), func(f string) bool { return f == "" })
		if slices.ContainsFunc(fields, func(f string) bool { return len(f) > 4 && only(f, " ") }) {
			return nil
		}
	}
	if len(fields) < 4 {
		return nil
	}
	var odd, digits int
	for i, field := range fields {
		field = strings.Trim(field, " \t\"'")
		isNumber := false
		if delimiter != "|" || len(field) > 2 || field == minusOne && len(fields) >= classicSize { // between bars, "1." is two cells
			field, isNumber = respell(field)
		}
		if !isNumber && (len(field) > 2 || len(field) == 2 && (!only(field, decimal) || len(fields) <= classicSize && delimiter == "|")) {
			odd++
		} else if field != "" && isDigit(field[0]) {
			digits++
		}
		fields[i] = field
	}
	// One odd field among digits is a bad cell, which the message should name.
	if odd > 1 || odd == 1 && (digits < 2 || len(fields) < classicSize || delimiter == "|") {
		return nil
	}
	if odd == 1 { // or it is pencil marks
		if groups, _ := splitMarks(text); len(groups) >= len(fields)-1 { // a delimiter may end the row
			return nil
		}
	}
	if last := len(fields) - 1; last > maxWidth && slices.Index(fields, "") == last {
		if _, ok := shapeOfCells(last); ok { // a whole grid, with a delimiter after each cell
			return fields[:last]
		}
	}
	return fields
}

// commonest returns the character of the set that text has most often outside quotes.
func commonest(text, set string) (best string) {
	var counts [256]int
	quoted := false
	for i := range len(text) {
		quoted = quoted != (text[i] == '"')
		if !quoted {
			counts[text[i]]++
		}
	}
	most := -1
	for i := range len(set) {
		if n := counts[set[i]]; n > most {
			best, most = set[i:i+1], n
		}
	}
	return best
}

// splitSpaced reads cells that may have spaces between them and bars between boxes.
func splitSpaced(text string) (cells []string, groups int) {
	boxes := strings.FieldsFunc(strings.TrimSpace(text), func(c rune) bool { return c == '|' || c == '!' })
	cells = splitColumns(boxes)
	if cells != nil {
		return cells, len(boxes)
	}
	tokens := strings.FieldsFunc(text, isRowSeparator)
	if len(boxes) > 1 {
		groups = len(boxes)
	}
	// Many tokens are a cell each: symbols, numbers or pencil marks. Few are boxes.
	if len(tokens) > classicSize || len(tokens) >= 6 && !slices.ContainsFunc(tokens, func(token string) bool {
		return len(token) > 1 && !only(token, "u"+decimal)
	}) {
		return tokens, groups
	}
	if groups == 0 && !slices.ContainsFunc(tokens, func(token string) bool { return len(token) != len(tokens[0]) }) {
		groups = len(tokens)
	}
	return strings.Split(strings.Join(tokens, ""), ""), groups
}

// splitColumns reads boxes in which a blank is a space, as in "| 5 3   |   7   |       |".
func splitColumns(boxes []string) (cells []string) {
	if len(boxes) < 2 {
		return nil
	}
	for _, box := range boxes {
		if len(box) != len(boxes[0]) || len(box) < 5 || len(box)%2 == 0 || !only(box, " "+fromOne) {
			return nil
		}
		for i := range len(box) {
			if i%2 == 1 {
				cells = append(cells, strings.TrimSpace(box[i:i+1]))
			} else if box[i] != ' ' {
				return nil
			}
		}
	}
	return cells
}

// countFunc returns how many items pass a test.
func countFunc[T any](items []T, test func(T) bool) (n int) {
	for _, item := range items {
		if test(item) {
			n++
		}
	}
	return n
}
