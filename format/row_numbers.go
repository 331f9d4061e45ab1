package format

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"sudoku.example/sudoku.git"
)

// This file reads cells as programs print them: 5.0, 5., 5.00e+00, -1, nan and None.

// minusOne is a blank. It keeps its spelling because, beside it, 0 is a digit.
const minusOne = "-1"

// respell returns a program's number or missing value as a plain cell, and whether token is one.
func respell(token string) (cell string, ok bool) {
	switch {
	case token == "" || token == minusOne:
		return token, token != ""
	case isLetter(token[0]):
		if slices.Contains([]string{"nan", "NaN", "None", "null", "nil", "NA"}, token) {
			return ".", true
		}
	case strings.IndexAny(token, ".+") > 0 && len(token) <= 32:
		number, err := strconv.ParseFloat(token, 64)
		if err == nil && number >= -1 && number < 100 && number == float64(int(number)) {
			return strconv.Itoa(int(number)), true
		}
	}
	return token, false
}

// isFloats reports whether most words of a text are whole numbers with a fraction, such as 5.0.
// Any other word among them is then a bad cell, and their own characters are never cells.
func isFloats(text string) bool {
	if !strings.Contains(text, ".0") {
		return false
	}
	lead := 0
	for token := range strings.FieldsFuncSeq(text, isRowSeparator) {
		if _, ok := respell(token); ok && strings.Contains(token, ".0") {
			lead++
		} else {
			lead--
		}
	}
	return lead > 0
}

// splitNumbers returns the cells of a row of floats, or of one in which some are
// spelled in these ways and the others are whole numbers, or else nil.
func splitNumbers(text string) []string {
	cells := strings.FieldsFunc(text, isRowSeparator)
	if len(cells) >= 4 && isFloats(text) {
		for i, token := range cells {
			cells[i], _ = respell(token)
		}
		return cells
	}
	respelled, floats := 0, 0
	for i, token := range cells {
		cell, ok := respell(token)
		if ok {
			respelled++
		} else if len(token) > 2 || !only(token, decimal) {
			return nil
		}
		if strings.Contains(token, ".") {
			floats++
		}
		cells[i] = cell
	}
	// In "1. 24 3. 56" the dots are blanks. A program writes all of a row's numbers alike.
	if len(cells) < 4 || respelled == 0 || floats > 0 && respelled < len(cells) {
		return nil
	}
	return cells
}

// withoutMinusOne turns -1 into a plain blank. If 0 stands beside it, the digits count from 0.
func withoutMinusOne(tokens []string, shape sudoku.Shape) ([]string, error) {
	fromZero := slices.Contains(tokens, "0")
	if fromZero && slices.Contains(tokens, strconv.Itoa(shape.Size())) {
		return nil, fmt.Errorf("the grid has -1, 0 and %d, so its numbers run neither from 0 nor from 1", shape.Size())
	}
	plain := slices.Clone(tokens)
	for i, token := range tokens {
		if number, err := strconv.Atoi(token); token == minusOne {
			plain[i] = "."
		} else if fromZero && err == nil {
			plain[i] = strconv.Itoa(number + 1)
		}
	}
	return plain, nil
}

// arrayOpening matches what a program prints before an array's first bracket.
var arrayOpening = pattern(`^\s*(?:\w+\s*=\s*)?(?:[\w.]*(?:array|[tT]ensor|matrix)\()?\[`)

func trimArrayOpening(text string) string {
	if strings.Contains(text, "[") {
		return text[max(len(arrayOpening().FindString(text))-1, 0):]
	}
	return text
}
