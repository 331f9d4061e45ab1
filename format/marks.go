package format

import (
	"fmt"
	"math/bits"
	"strings"

	"sudoku.example/sudoku.git"
)

// markedCells is the length of a line that gives nine characters to each cell.
const markedCells = classicCells * classicSize

// marksFromGroups reads a group of digits for each cell. One digit is a clue,
// u and a digit is a player's entry, and several digits are pencil marks.
func marksFromGroups(groups []string, shape sudoku.Shape) Record {
	clues, entries, marks := make([]uint8, len(groups)), make([]uint8, len(groups)), make([]uint32, len(groups))
	var unmarked, entered, marked, firstMarked int
	for i, group := range groups {
		digits, isEntry := strings.CutPrefix(group, "u")
		set, ok := digitSet(digits, shape.Size())
		switch {
		case len(group) <= 1 && only(group, blanks):
			unmarked++
		case !ok || isEntry && len(digits) != 1:
			return failure("%v: %q is neither a digit from 1 to %d nor pencil marks", cellAt(i, shape), excerpt(group), shape.Size())
		case isEntry:
			entries[i] = digits[0] - '0'
			entered++
		case len(digits) == 1:
			clues[i] = digits[0] - '0'
		default:
			marked++
			if marked == 1 {
				firstMarked = i
			}
			marks[i] = set
		}
	}
	// Among plain blanks, a group or two is a slip of the finger.
	if marked > 0 && entered == 0 && unmarked > 4*marked {
		return failure("%v: %q is more than one digit", cellAt(firstMarked, shape), groups[firstMarked])
	}
	return position(shape, clues, entries, marks)
}

// position makes a record that leaves out entries and marks where there are none.
func position(shape sudoku.Shape, clues, entries []uint8, marks []uint32) Record {
	record := result(sudoku.NewGrid(shape, clues))
	for _, set := range marks {
		if set != 0 {
			record.Marks = marks
		}
	}
	if entered, err := sudoku.NewGrid(shape, entries); err != nil {
		return Record{Err: err}
	} else if entered.Clues() > 0 {
		record.Entries = entered
	}
	return record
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

// marksFromLine reads nine characters a cell, each its own digit or a blank.
func marksFromLine(text string) Record {
	clues, marks := make([]uint8, classicCells), make([]uint32, classicCells)
	for cell := range marks {
		for i, c := range []byte(text[cell*classicSize:][:classicSize]) {
			if c == fromOne[i] {
				marks[cell] |= 1 << i
			} else if !isBlank(c) {
				return failure("%v: as pencil marks, 729 characters need %c or a blank at character %d",
					cellAt(cell, sudoku.Shape{}), fromOne[i], cell*classicSize+i+1)
			}
		}
		if bits.OnesCount32(marks[cell]) == 1 {
			clues[cell], marks[cell] = uint8(bits.Len32(marks[cell])), 0
		}
	}
	return position(sudoku.Shape{}, clues, nil, marks)
}

// marksText is the "marks" of JSON and CSV: a group a cell, with . for none.
func marksText(marks []uint32) string {
	groups := make([]string, len(marks))
	for cell, set := range marks {
		for i := range len(fromOne) {
			if set>>i&1 != 0 {
				groups[cell] += fromOne[i : i+1]
			}
		}
		if groups[cell] == "" {
			groups[cell] = "."
		}
	}
	return strings.Join(groups, " ")
}

// parseMarks reads what marksText writes.
func parseMarks(text string, shape sudoku.Shape) ([]uint32, error) {
	groups, size := strings.Fields(text), shape.Size()
	if len(groups) != size*size {
		return nil, fmt.Errorf("found %d groups, but the grid has %d cells", len(groups), size*size)
	}
	marks := make([]uint32, len(groups))
	for i, group := range groups {
		var ok bool
		marks[i], ok = digitSet(strings.TrimPrefix(group, "."), size)
		if !ok {
			return nil, fmt.Errorf("%v: %q is not a set of digits", cellAt(i, shape), excerpt(group))
		}
	}
	return marks, nil
}
