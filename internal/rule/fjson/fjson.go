// Package fjson has the small values of f-puzzles' JSON, in which each kind of rule spells
// itself. Package fpuzzles reads and writes whole objects.
package fjson

import (
	"encoding/json"
	"fmt"
	"strconv"
	"strings"

	"sudoku.example/sudoku.git/internal/board"
)

// Item is one cage, line or clue, with the fields that any of them has.
type Item struct {
	Cell       *Cell         `json:"cell,omitempty"`
	Cells      []Cell        `json:"cells,omitempty"`
	Lines      [][]Cell      `json:"lines,omitempty"`
	Direction  string        `json:"direction,omitempty"`
	Value      Scalar        `json:"value,omitempty"`
	Values     []json.Number `json:"values,omitempty"`
	CloneCells []Cell        `json:"cloneCells,omitempty"`
	// A cosmetic line has these.
	Color string  `json:"outlineC,omitempty"`
	Width float64 `json:"width,omitempty"`
	// A circle or rectangle has these too.
	Fill   string  `json:"baseC,omitempty"`
	Height float64 `json:"height,omitempty"`
	// A cosmetic text has these.
	TextColor string  `json:"fontC,omitempty"`
	Size      float64 `json:"size,omitempty"`
	Angle     float64 `json:"angle,omitempty"`
	// SudokuPad reads these of a cosmetic cage.
	Style  string `json:"style,omitempty"`
	Unique bool   `json:"unique,omitempty"`
}

// Cell is a cell such as "R3C5". It counts from 1, so that row 0 is outside the grid.
type Cell struct{ Row, Col int }

// MarshalText writes the cell as in "R3C5".
func (p Cell) MarshalText() ([]byte, error) { return fmt.Appendf(nil, "R%dC%d", p.Row, p.Col), nil }

// UnmarshalText reads the same, in either case.
func (p *Cell) UnmarshalText(text []byte) error {
	rest, hasRow := strings.CutPrefix(strings.ToUpper(string(text)), "R")
	rowText, colText, _ := strings.Cut(rest, "C")
	row, rowErr := strconv.ParseUint(rowText, 10, 8)
	col, colErr := strconv.ParseUint(colText, 10, 8)
	if !hasRow || rowErr != nil || colErr != nil {
		return fmt.Errorf("%.20q is not a cell, such as R3C5", text)
	}
	*p = Cell{int(row), int(col)}
	return nil
}

// Moved returns the place some rows down and columns right, which may be outside the grid.
func (p Cell) Moved(down, right int) *Cell { return &Cell{p.Row + down, p.Col + right} }

// Cells spells the cells of a board.
func Cells(b board.Board, cells []int) []Cell {
	list := make([]Cell, len(cells))
	for i, cell := range cells {
		row, col := b.RowCol(cell)
		list[i] = Cell{row + 1, col + 1}
	}
	return list
}

// Indexes undoes [Cells], and refuses a cell outside the grid.
func Indexes(b board.Board, list []Cell) ([]int, error) {
	cells := make([]int, len(list))
	for i, p := range list {
		if min(p.Row, p.Col) < 1 || max(p.Row, p.Col) > b.Size() {
			return nil, fmt.Errorf("R%dC%d is outside the %d×%[3]d grid", p.Row, p.Col, b.Size())
		}
		cells[i] = (p.Row-1)*b.Size() + p.Col - 1
	}
	return cells, nil
}

// Scalar is a value that tools write as a string or as a number. Null is empty.
type Scalar string

// UnmarshalJSON takes any value, and never fails.
func (s *Scalar) UnmarshalJSON(text []byte) error {
	var value string
	if json.Unmarshal(text, &value) != nil {
		value = strings.TrimSuffix(string(text), ".0")
	}
	*s = Scalar(strings.TrimSpace(value))
	return nil
}

// Number reads a whole number.
func (s Scalar) Number() (int, error) {
	n, err := strconv.ParseUint(string(s), 10, 31)
	if err != nil {
		return 0, fmt.Errorf("the value %.20q is not a whole number", string(s))
	}
	return int(n), nil
}

// Positive returns 0 for an empty value. A written 0 would pass for that, so it is an error.
func (s Scalar) Positive() (int, error) {
	if s == "" {
		return 0, nil
	}
	n, err := s.Number()
	if n == 0 && err == nil {
		err = fmt.Errorf("the value %.20q must be above 0", string(s))
	}
	return n, err
}

// Optional spells a number, or nothing for 0.
func Optional(n int) Scalar {
	if n == 0 {
		return ""
	}
	return Scalar(strconv.Itoa(n))
}
