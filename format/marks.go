package format

import (
	"cmp"
	"encoding/json"
	"fmt"
	"math"
	"slices"
	"strings"

	"sudoku.example/sudoku.git"
)

// This file reads pencil marks: a group for each cell, one long line, and the value of a key.

// The signs that settle what a group of one digit means.
const (
	entrySign     = "u" // before a player's entry, as in SudoCue's .sdx
	candidateSign = "?" // after candidates, whatever the peers list
)

// marksFromGroups reads a group of digits for each cell.
func marksFromGroups(groups []string, shape sudoku.Shape) Record {
	b, listed := newGame(shape), make([]uint32, len(groups))
	for i, group := range groups {
		digits, isEntry := strings.CutPrefix(group, entrySign)
		digits, isCandidate := strings.CutSuffix(digits, candidateSign)
		set, ok := digitSet(digits, shape.Size())
		switch {
		case isBlankToken(group):
		case !ok || set == 0 || isEntry && len(digits) != 1:
			return failure("%v: %q is neither a digit from 1 to %c nor pencil marks", cellAt(i, shape), excerpt(group), fromOne[shape.Size()-1])
		case isEntry:
			b.entries[i] = loneDigit(set)
		case isCandidate:
			b.marks[i] = set
		case len(digits) == 1:
			b.clues[i] = loneDigit(set)
		default:
			b.marks[i], listed[i] = set, set
		}
	}
	for cell, entry := range b.entries { // a mark that an entry rules out is stale, and tells nothing
		if entry != 0 {
			for _, peer := range b.peers(cell) {
				listed[peer] &^= setOf(entry)
			}
		}
	}
	// Among plain blanks, a group or two is a slip of the finger.
	isListed := func(set uint32) bool { return set != 0 }
	if first := slices.IndexFunc(listed, isListed); first >= 0 && !anySet(b.entries) && countFunc(groups, isBlankToken) > 4*countFunc(listed, isListed) {
		return failure("%v: %q is more than one digit", cellAt(first, shape), groups[first])
	}
	return b.recordFromMarks(listed)
}

func isBlankToken(token string) bool { return len(token) <= 1 && only(token, blanks) }

// areLargeMarks tells pencil marks from numbers, above 9×9. Marks leave no blanks.
func areLargeMarks(tokens []string, size int) bool {
	return countFunc(tokens, isBlankToken) < size && !slices.Contains(tokens, "10") &&
		slices.ContainsFunc(tokens, func(token string) bool { return len(token) > 1 && !isNumberUpTo(token, size) })
}

// digitSet reads different digits, in our own alphabet.
func digitSet(digits string, size int) (set uint32, ok bool) {
	for _, c := range digits {
		bit := strings.IndexRune(fromOne[:size], c)
		if bit < 0 || set>>bit&1 != 0 {
			return 0, false
		}
		set |= 1 << bit
	}
	return set, true
}

// marksLineSize returns N if text gives N characters to each cell of an N×N grid, or else 0.
func marksLineSize(text string) int {
	size := int(math.Round(math.Cbrt(float64(len(text)))))
	if _, ok := shapeOfSize(size); !ok || size*size*size != len(text) {
		return 0
	}
	// 64 characters are also an 8×8 grid, but one whose clues would clash if they fit.
	for i := 0; size == 4 && i < len(text); i++ {
		if text[i] != fromOne[i%size] && !isBlank(text[i]) || i%size == 0 && only(text[i:i+size], blanks) {
			return 0
		}
	}
	return size
}

// marksFromLine reads a character for each candidate: its own digit or a blank.
func (d *decoder) marksFromLine(text string, stated *sudoku.Shape) Record {
	size := marksLineSize(text)
	shape, err := d.shapeFor(size*size, stated)
	if err != nil {
		return Record{Err: err}
	}
	alphabets := []string{fromOne, fromZero, letters}
	if len(d.symbols) == size {
		alphabets = []string{d.symbols}
	} else if size <= classicSize {
		alphabets = alphabets[:1]
	}
	var firstErr error
	for _, alphabet := range alphabets {
		b, err := markedGame(text, alphabet, shape)
		if err == nil {
			record := b.recordFromMarks(b.marks)
			if !strings.HasPrefix(fromOne, alphabet) {
				record.Symbols = alphabet[:size]
			}
			return record
		}
		firstErr = cmp.Or(firstErr, err)
	}
	return Record{Err: firstErr}
}

func markedGame(text, alphabet string, shape sudoku.Shape) (*game, error) {
	b, size := newGame(shape), shape.Size()
	for cell := range b.marks {
		for i := range size {
			if c := text[cell*size+i]; c == alphabet[i] || isLetter(c) && c^0x20 == alphabet[i] {
				b.marks[cell] |= 1 << i
			} else if !isBlank(c) {
				return nil, fmt.Errorf("%v: as pencil marks, %d characters need %c or a blank at character %d",
					cellAt(cell, shape), len(text), alphabet[i], cell*size+i+1)
			}
		}
		if digit := loneDigit(b.marks[cell]); digit != 0 {
			b.clues[cell], b.marks[cell] = digit, 0
		}
	}
	return b, nil
}

// parseMarks reads what geom.MarksText writes, or a list of digits for each cell, as the HTTP API has.
func parseMarks(text string, shape sudoku.Shape) ([]uint32, error) {
	if strings.HasPrefix(text, "[") {
		return parseMarkLists(text, shape)
	}
	groups, size := strings.Fields(text), shape.Size()
	if len(groups) != placesIn(shape) {
		return nil, fmt.Errorf("found %s, but the grid has %d cells", counted(len(groups), "group"), placesIn(shape))
	}
	marks := make([]uint32, len(groups))
	for i, group := range groups {
		set, ok := digitSet(strings.TrimPrefix(group, "."), size)
		if !ok {
			return nil, fmt.Errorf("%v: %q is not a set of digits", cellAt(i, shape), excerpt(group))
		}
		marks[i] = set
	}
	return marks, nil
}

func parseMarkLists(text string, shape sudoku.Shape) ([]uint32, error) {
	var lists [][]int
	size := shape.Size()
	if json.Unmarshal([]byte(text), &lists) != nil || len(lists) != placesIn(shape) && len(lists) > 0 {
		return nil, fmt.Errorf("give a list of digits for each of the %d cells", placesIn(shape))
	}
	var marks []uint32
	for cell, digits := range lists {
		marks = append(marks, 0)
		for _, digit := range digits {
			if digit < 1 || digit > size {
				return nil, fmt.Errorf("%v: %d is not a digit from 1 to %d", cellAt(cell, shape), digit, size)
			}
			marks[cell] |= 1 << (digit - 1)
		}
	}
	return marks, nil
}
