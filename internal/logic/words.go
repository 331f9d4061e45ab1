package logic

import (
	"fmt"
	"strings"
	"unicode"
)

// These are the pieces of the sentences. They count from 1.

func (l *layout) digitName(digit int) string { return string(l.symbols[digit]) }

// aDigit returns "a 7" or "an 8".
func (l *layout) aDigit(digit int) string {
	if strings.ContainsRune("8AEFHILMNORSX", unicode.ToUpper(l.symbols[digit])) {
		return "an " + l.digitName(digit)
	}
	return "a " + l.digitName(digit)
}

// list joins words as in "1, 2 and 3".
func list(words []string, conjunction string) string {
	last := len(words) - 1
	if last < 1 {
		return strings.Join(words, "")
	}
	return strings.Join(words[:last], ", ") + " " + conjunction + " " + words[last]
}

func (l *layout) digitList(digits uint32, conjunction string) string {
	var names []string
	for ; digits != 0; digits &= digits - 1 {
		names = append(names, l.digitName(lowest(digits)))
	}
	return list(names, conjunction)
}

func (l *layout) cellName(cell int) string {
	return fmt.Sprintf("r%dc%d", cell/l.Size+1, cell%l.Size+1)
}

// either says that a cell is one of some digits, as in "r1c2 is 3 or 4".
func (l *layout) either(marks Marks) string {
	return l.cellName(marks.Cell) + " is " + l.digitList(marks.Digits, "or")
}

func (l *layout) cellList(cells []int) string {
	var names []string
	for _, cell := range cells {
		names = append(names, l.cellName(cell))
	}
	return list(names, "and")
}

// KindNames gives the word for each [geom.Kind] of house.
var KindNames = [...]string{"box", "row", "column"}

func (l *layout) houseName(house int) string {
	return fmt.Sprint(KindNames[house/l.Size], " ", house%l.Size+1)
}

// lineList names several rows, or several columns.
func (l *layout) lineList(houses []int) string {
	var numbers []string
	for _, house := range houses {
		numbers = append(numbers, fmt.Sprint(house%l.Size+1))
	}
	return KindNames[houses[0]/l.Size] + "s " + list(numbers, "and")
}

// removalList says what to remove, and names together the cells that lose the same digits.
func (l *layout) removalList(removals []Marks) string {
	var order []uint32
	cells := map[uint32][]int{}
	for _, marks := range removals {
		if cells[marks.Digits] == nil {
			order = append(order, marks.Digits)
		}
		cells[marks.Digits] = append(cells[marks.Digits], marks.Cell)
	}
	var parts []string
	for _, digits := range order {
		parts = append(parts, l.digitList(digits, "and")+" from "+l.cellList(cells[digits]))
	}
	return strings.Join(parts, "; ")
}
