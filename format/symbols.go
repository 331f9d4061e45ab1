package format

import (
	"fmt"
	"strings"

	"sudoku.example/sudoku.git"
	"sudoku.example/sudoku.git/internal/errcode"
	"sudoku.example/sudoku.git/internal/geom"
)

const (
	classicSize  = 9
	classicCells = classicSize * classicSize

	decimal = "0123456789"
	blanks  = ".0_-*?xX"
	// The alphabets, each cut to a grid's size.
	fromOne  = geom.Symbols
	fromZero = "0" + fromOne
	letters  = "ABCDEFGHIJKLMNOPQRSTUVWXY"
)

// expandSymbols turns a list such as "0-9A-F" into its characters.
func expandSymbols(list string) (string, error) {
	var symbols []byte
	for i := 0; i < len(list); i++ {
		first, last := list[i], list[i]
		if i+2 < len(list) && list[i+1] == '-' {
			last, i = list[i+2], i+2
		}
		for c := first; c <= max(first, last); c++ {
			if c > last || !isLetter(c) && !isDigit(c) || strings.IndexByte(string(symbols), c) >= 0 {
				return "", fmt.Errorf("symbols %q: give different ASCII letters and digits in order, such as 0-9A-F or A-P", list)
			}
			symbols = append(symbols, c)
		}
	}
	if _, ok := shapeOfSize(len(symbols)); !ok && list != "" {
		return "", fmt.Errorf("symbols %q: no grid has %d digits", list, len(symbols))
	}
	return string(symbols), nil
}

// needsSymbols is the error of a grid that ReadOptions.Symbols could make readable.
func needsSymbols(cause string, args ...any) error {
	return errcode.NeedsOption{Option: "symbols", Cause: fmt.Sprintf(cause, args...)}
}

func isDigit(c byte) bool  { return c-'0' <= 9 }
func isLetter(c byte) bool { return c|0x20-'a' <= 'z'-'a' }
func isBlank(c byte) bool {
	return c == '.' || c == '0' || c == '_' || c == '-' || c == '*' || c == '?' || c|0x20 == 'x'
}

// guessAlphabet works out the alphabet of upper-case text.
func guessAlphabet(text string, shape sudoku.Shape) (string, error) {
	size := shape.Size()
	switch own := fromOne[:size]; {
	case size <= classicSize:
		return own, nil
	case strings.ContainsAny(text, fromOne[:9]) || !strings.ContainsAny(text, letters[:size]):
		return guessStart(text, shape)
	case strings.ContainsAny(text, letters[size-9:size]):
		return letters[:size], nil
	default:
		return "", needsSymbols("the clues are all letters, which fits both A-%c and 1-9A-%c", letters[size-1], own[size-1])
	}
}

// guessStart works out whether 0 is a blank or the first digit.
func guessStart(text string, shape sudoku.Shape) (string, error) {
	size := shape.Size()
	hasLast, hasOtherBlanks := strings.Contains(text, fromOne[size-1:size]), strings.ContainsAny(text, "._-*?X")
	switch zeros := strings.Count(text, "0"); {
	case zeros == 0:
	case hasOtherBlanks && hasLast:
		return "", needsSymbols("the grid has 0, %c and blanks, which fits no alphabet unless 0 is a blank too", fromOne[size-1])
	case hasOtherBlanks && zeros <= size, !hasLast && zeros == size: // the second is a solved grid
		return fromZero[:size], nil
	}
	return fromOne[:size], nil
}
