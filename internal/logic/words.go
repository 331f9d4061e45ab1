package logic

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
)

// Words writes the sentences of hints. Every word of English passes through
// [Words.Say] in a whole template, so a language is a table from those templates
// to its own. Rows, columns and houses count from 1.
type Words struct {
	// Symbols has the character of each digit, so its length is the board's size.
	Symbols []rune
	// Translate, if set, gives the template to use for an English one. It may
	// reorder the arguments, as in %[2]s.
	Translate func(template string) string
	// Contract, if set, joins words that meet once a template is filled in, such as "de le".
	Contract func(text string) string
}

// Say fills in a template, which has a %s for each argument. The template must be
// a constant, and a whole sentence or clause: a translator sees nothing else.
func (w Words) Say(template string, args ...string) string {
	if w.Translate != nil {
		template = w.Translate(template)
	}
	values := make([]any, len(args))
	for i, arg := range args {
		values[i] = arg
	}
	text := fmt.Sprintf(template, values...)
	if w.Contract != nil {
		return w.Contract(text)
	}
	return text
}

// Name returns the words for each of some items.
func Name[T any](items []T, name func(T) string) []string {
	names := make([]string, len(items))
	for i, item := range items {
		names[i] = name(item)
	}
	return names
}

// Join puts items together two at a time, by a template such as "%s, then %s".
func (w Words) Join(template string, items []string) (text string) {
	for i, item := range items {
		if i > 0 {
			item = w.Say(template, text, item)
		}
		text = item
	}
	return text
}

// Sentences puts whole sentences one after another.
func (w Words) Sentences(sentences ...string) string { return w.Join("%s %s", sentences) }

// And lists items as in "1, 2 and 3".
func (w Words) And(items []string) string { return w.list("%s and %s", items) }

// Or lists items as in "1, 2 or 3".
func (w Words) Or(items []string) string { return w.list("%s or %s", items) }

func (w Words) list(ending string, items []string) string {
	last := len(items) - 1
	if last < 1 {
		return strings.Join(items, "")
	}
	return w.Say(ending, w.Join("%s, %s", items[:last]), items[last])
}

// Digit returns a digit's symbol.
func (w Words) Digit(digit int) string { return string(w.Symbols[digit]) }

// ADigit returns "a 7" or "an 8".
func (w Words) ADigit(digit int) string {
	if strings.ContainsRune("8AEFHILMNORSX", unicode.ToUpper(w.Symbols[digit])) {
		return w.Say("an %s", w.Digit(digit))
	}
	return w.Say("a %s", w.Digit(digit))
}

// Digits returns "1, 2 and 3".
func (w Words) Digits(digits uint32) string { return w.And(w.symbolsOf(digits)) }

// AnyDigit returns "1, 2 or 3".
func (w Words) AnyDigit(digits uint32) string { return w.Or(w.symbolsOf(digits)) }

func (w Words) symbolsOf(digits uint32) []string {
	return Name(slices.Collect(Members(digits)), w.Digit)
}

// Cell returns "r1c2".
func (w Words) Cell(cell int) string {
	return fmt.Sprintf("r%dc%d", cell/len(w.Symbols)+1, cell%len(w.Symbols)+1)
}

// Cells returns "r1c2 and r3c4".
func (w Words) Cells(cells []int) string { return w.And(Name(cells, w.Cell)) }

// CellIs returns "r1c2 is 3 or 4".
func (w Words) CellIs(marks Marks) string {
	return w.Say("%s is %s", w.Cell(marks.Cell), w.AnyDigit(marks.Digits))
}

// KindNames gives the name of each [geom.Kind] of house in the public API.
var KindNames = [...]string{"box", "row", "column"}

// House returns "box 4".
func (w Words) House(house int) string {
	return w.Say([...]string{"box %s", "row %s", "column %s"}[house/len(w.Symbols)], w.houseNumber(house))
}

func (w Words) houseNumber(house int) string { return fmt.Sprint(house%len(w.Symbols) + 1) }

// HouseNumbers returns "1, 4 and 7", for a template that says what kind of house they are.
func (w Words) HouseNumbers(houses []int) string { return w.And(Name(houses, w.houseNumber)) }

// removals says what to remove, and names together the cells that lose the same digits.
func (w Words) removals(removals []Marks) string {
	var sets []uint32
	cells := map[uint32][]int{}
	for _, marks := range removals {
		if cells[marks.Digits] == nil {
			sets = append(sets, marks.Digits)
		}
		cells[marks.Digits] = append(cells[marks.Digits], marks.Cell)
	}
	return w.Join("%s; %s", Name(sets, func(digits uint32) string { return w.Say("%s from %s", w.Digits(digits), w.Cells(cells[digits])) }))
}
