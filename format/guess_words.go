package format

import (
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"
)

// This file tells titles and other words from rows.

// numericTitle matches a date, a time or a size, whose characters could all be cells.
var numericTitle = pattern(`^\s*((19|20)\d\d[-/.][01]\d[-/.][0-3]\d|[0-3]\d[-.][0-3]\d[-.](19|20)\d\d|\d\d?/\d\d?/\d\d(\d\d)?|\d\d?:\d\d(:\d\d)?|(4x4|6x6|9x9|16x16))([\s,;T]|$)`)

// isWords tells words from cells, however damaged.
func (d *decoder) isWords(text string, r *row) bool {
	if r.isMarks || len(r.cells) > 4 && isFloats(text) {
		return false
	}
	all := r.joined
	length, nonCells := utf8.RuneCountInString(all), 0
	for _, c := range strings.ToUpper(all) {
		if c != '.' && (c < '0' || c > '9') && !strings.ContainsRune(blanks, c) && !strings.ContainsRune(strings.ToUpper(d.symbols), c) {
			nonCells++
		}
	}
	if nonCells == 0 {
		return length != classicSize && numericTitle().MatchString(text) || isColumnCount(r.cells)
	}
	tokens := strings.FieldsFunc(text, isRowSeparator)
	switch {
	case mostlyNames(tokens):
		return true
	case d.symbols == "" && isLetteredRow(all, tokens),
		r.delimited && len(r.cells) >= classicSize && strings.IndexAny(all, decimal) != strings.LastIndexAny(all, decimal) && !label().MatchString(text):
		return false
	case slices.ContainsFunc(tokens, func(token string) bool { return len(token) >= 64 }):
		return strings.Contains(text, "://") || !isPlain(text) && 3*nonCells > 2*length
	case solvingStep().MatchString(text):
		return true
	case slices.ContainsFunc(tokens, isWord):
		return length-nonCells < classicCells/2 && !slices.ContainsFunc(tokens, isDottedRow)
	}
	return 3*nonCells > length
}

// solvingStep matches the words under a forum's grid, such as "(1=9)r1c6 - r2c4 => r3c3<>1".
var solvingStep = pattern(`(?i)r\d+c\d|=>|<>`)

// mostlyNames reports whether a line is like the header of a wide table: "id,c1,c2,…".
func mostlyNames(tokens []string) bool {
	isName := func(token string) bool { return len(token) > 1 && isLetter(token[0]) && !only(token, blanks) }
	return len(tokens) > maxWidth && 10*countFunc(tokens, isName) > 9*len(tokens)
}

// isColumnCount reports whether cells only number the columns of a wide table, as pandas does.
func isColumnCount(cells []string) bool {
	if len(cells) <= maxWidth {
		return false
	}
	cells = cells[1:] // the column of the index has no name
	first, _ := strconv.Atoi(cells[0])
	for i, cell := range cells {
		if cell != strconv.Itoa(first+i) {
			return false
		}
	}
	return true
}

func isDottedRow(token string) bool {
	return len(token) == classicSize && only(token, "."+decimal) && strings.Contains(token, "..") && !only(token, ".")
}

func isWord(token string) bool {
	return len(token) >= 2 && !strings.ContainsAny(token, decimal) && !strings.ContainsAny(token[:2], blanks)
}

// isLetteredRow reports whether the letters in a line can be the digits of a large grid.
func isLetteredRow(all string, tokens []string) bool {
	if len(all) <= classicSize {
		return false
	}
	oneCase := all == strings.ToUpper(all) || all == strings.ToLower(all)
	if !oneCase || !only(strings.ToUpper(all), blanks+decimal+letters[:min(len(all)+1, len(letters))]) {
		return false
	}
	// Words have different lengths, and few dots.
	return strings.Count(all, ".") > 2 || !slices.ContainsFunc(tokens, func(token string) bool { return len(token) != len(tokens[0]) })
}
