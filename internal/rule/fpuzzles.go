package rule

import (
	"cmp"
	"encoding/json"
	"errors"
	"slices"
	"strconv"

	"sudoku.example/sudoku.git/internal/rule/fjson"
)

// Key is a key of f-puzzles' JSON that holds rules of one kind. It has a Name, and a Form or a Flag.
// Plain JSON is for solvers and editors, and a link is for a player in SudokuPad, which draws only some keys.
type Key struct {
	Name string
	Kind *Kind // register sets it

	// Form spells the items of a key that holds a list.
	Form Form
	// Takes reports whether a rule goes in this list. By default all go in the kind's first.
	Takes func(b Board, r Rule, inLink bool) bool

	// Flag returns the cells of the one rule that a key of true stands for.
	Flag func(b Board) []int
	// Negative makes a flag a word in the list "negative", in place of a key of its own.
	Negative bool
	// Rank orders the flags in an object.
	Rank int

	// Line is the look of a cosmetic line along the rule's cells, for a key that SudokuPad does not draw.
	Line Stroke
	// Twins returns any other items that show the rule.
	Twins func(b Board, r Rule, inLink bool) []Twin
	// Shaded means that setters colour these rules' cells, so such colours are no other rule.
	Shaded bool

	// About replaces the kind's sentence, if that speaks of a look which only our own drawings have.
	About string
	// Remark returns a sentence on what a rule's figure does not show, or "".
	Remark func(b Board, r Rule) string
	// Former is a sentence that stored links may have, and that is not the setter's prose.
	Former string
	// Check refuses a set with this kind that other programs would take to mean something else.
	Check func(s Set) error
}

// Stroke is the look of a cosmetic line.
type Stroke struct {
	ColorName, Color string  // as in "green" and "#67F067"
	Width            float64 // in cells
}

// Form is the way in which an item spells rules. Those that Read returns lack their kind.
type Form struct {
	Read  func(b Board, it fjson.Item) ([]Rule, error)
	Write func(b Board, r Rule) fjson.Item
}

var (
	// LineForm is {"lines": [[…], …]}, with any "value". A cosmetic line has it too.
	LineForm = Form{readLines, writeLine}
	// areaForm is {"cells": […]}, with any "value".
	areaForm = Form{readArea, writeArea}
	// listForm is that with any "values" too.
	listForm = Form{readList, writeList}
	// cellForm is {"cell": …}.
	cellForm = Form{readCell, writeCell}
)

// noCells is the Flag of a rule that holds everywhere.
func noCells(Board) []int { return nil }

func readArea(b Board, it fjson.Item) ([]Rule, error) {
	cells, cellsErr := fjson.Indexes(b, it.Cells)
	value, valueErr := it.Value.Positive()
	return []Rule{{Cells: cells, Value: value}}, cmp.Or(cellsErr, valueErr)
}

func writeArea(b Board, r Rule) fjson.Item {
	return fjson.Item{Cells: fjson.Cells(b, r.Cells), Value: fjson.Optional(r.Value)}
}

func readList(b Board, it fjson.Item) ([]Rule, error) {
	rules, err := readArea(b, it)
	for _, value := range it.Values {
		n, valueErr := fjson.Scalar(value).Number()
		rules[0].Values, err = append(rules[0].Values, n), cmp.Or(err, valueErr)
	}
	return rules, err
}

// skipEmptyLists is readList for a clue that may have been left blank.
func skipEmptyLists(b Board, it fjson.Item) ([]Rule, error) {
	if len(it.Values) == 0 {
		return nil, nil
	}
	return readList(b, it)
}

func writeList(b Board, r Rule) fjson.Item {
	it := writeArea(b, r)
	for _, value := range r.Values {
		it.Values = append(it.Values, json.Number(strconv.Itoa(value)))
	}
	return it
}

func readCell(b Board, it fjson.Item) ([]Rule, error) {
	if it.Cell != nil {
		it.Cells = append(it.Cells, *it.Cell)
	}
	return readArea(b, it)
}

func writeCell(b Board, r Rule) fjson.Item { return fjson.Item{Cell: &fjson.Cells(b, r.Cells)[0]} }

func readLines(b Board, it fjson.Item) (rules []Rule, err error) {
	if it.Lines == nil {
		return nil, errors.New(`it has no "lines"`)
	}
	for _, line := range it.Lines {
		read, err := readArea(b, fjson.Item{Cells: line, Value: it.Value})
		if err != nil {
			return nil, err
		}
		if len(line) > 1 { // a click in the editor leaves a line of one cell, which asks nothing
			rules = append(rules, read...)
		}
	}
	return rules, nil
}

func writeLine(b Board, r Rule) fjson.Item {
	return fjson.Item{Lines: [][]fjson.Cell{fjson.Cells(b, r.Cells)}, Value: fjson.Optional(r.Value)}
}

// readRowClue reads a number beside a row or column. The rule's cells run from the clue's side.
func readRowClue(b Board, it fjson.Item) ([]Rule, error) {
	inside := func(n int) bool { return 1 <= n && n <= b.Size() }
	at := it.Cell
	if at == nil || inside(at.Row) == inside(at.Col) {
		return nil, errors.New(`its "cell" must lie beside a row or column`)
	}
	var cells []int
	if inside(at.Col) {
		cells = b.Ray(at.Col-1, 1, 0)
	} else {
		cells = b.Ray((at.Row-1)*b.Size(), 0, 1)
	}
	if max(at.Row, at.Col) > b.Size() {
		slices.Reverse(cells)
	}
	return outsideClue(cells, it.Value)
}

func writeRowClue(b Board, r Rule) fjson.Item {
	down, right := b.Offset(r.Cells[0], r.Cells[1])
	return fjson.Item{Cell: fjson.Cells(b, r.Cells)[0].Moved(-down, -right), Value: fjson.Scalar(strconv.Itoa(r.Value))}
}

// outsideClue returns no rule for a clue that was left blank.
func outsideClue(cells []int, value fjson.Scalar) ([]Rule, error) {
	if value == "" {
		return nil, nil
	}
	n, err := value.Number()
	return []Rule{{Cells: cells, Value: n}}, err
}
