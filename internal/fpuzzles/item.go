package fpuzzles

import (
	"encoding/json"
	"fmt"
	"strconv"
	"strings"

	"sudoku.example/sudoku.git/internal/rule"
)

// item is one cage, line or clue, with the fields that any of them has.
type item struct {
	Cell      *place    `json:"cell,omitempty"`
	Cells     []place   `json:"cells,omitempty"`
	Lines     [][]place `json:"lines,omitempty"`
	Direction string    `json:"direction,omitempty"`
	Value     scalar    `json:"value,omitempty"`
	// A cosmetic line has these.
	Color string  `json:"outlineC,omitempty"`
	Width float64 `json:"width,omitempty"`
	// A cosmetic text has these.
	TextColor string  `json:"fontC,omitempty"`
	Size      float64 `json:"size,omitempty"`
	Angle     float64 `json:"angle,omitempty"`
	// SudokuPad reads these of a cosmetic cage.
	Style  string `json:"style,omitempty"`
	Unique bool   `json:"unique,omitempty"`
}

// place is a cell such as "R3C5". It counts from 1, so that row 0 is outside the grid.
type place struct{ row, col int }

func (p place) MarshalText() ([]byte, error) { return fmt.Appendf(nil, "R%dC%d", p.row, p.col), nil }

func (p *place) UnmarshalText(text []byte) error {
	rest, hasRow := strings.CutPrefix(strings.ToUpper(string(text)), "R")
	rowText, colText, _ := strings.Cut(rest, "C")
	row, rowErr := strconv.ParseUint(rowText, 10, 8)
	col, colErr := strconv.ParseUint(colText, 10, 8)
	if !hasRow || rowErr != nil || colErr != nil {
		return fmt.Errorf("%.20q is not a cell, such as R3C5", text)
	}
	*p = place{int(row), int(col)}
	return nil
}

func places(b rule.Board, cells []int) []place {
	list := make([]place, len(cells))
	for i, cell := range cells {
		row, col := b.RowCol(cell)
		list[i] = place{row + 1, col + 1}
	}
	return list
}

func indexes(b rule.Board, list []place) ([]int, error) {
	cells := make([]int, len(list))
	for i, p := range list {
		if min(p.row, p.col) < 1 || max(p.row, p.col) > b.Size() {
			return nil, fmt.Errorf("R%dC%d is outside the %d×%[3]d grid", p.row, p.col, b.Size())
		}
		cells[i] = (p.row-1)*b.Size() + p.col - 1
	}
	return cells, nil
}

// scalar is a value that tools write as a string or as a number. Null is empty.
type scalar string

func (s *scalar) UnmarshalJSON(text []byte) error {
	var value string
	if json.Unmarshal(text, &value) != nil {
		value = strings.TrimSuffix(string(text), ".0")
	}
	*s = scalar(strings.TrimSpace(value))
	return nil
}

func (s scalar) number() (int, error) {
	n, err := strconv.ParseUint(string(s), 10, 16)
	if err != nil {
		return 0, fmt.Errorf("the value %.20q is not a whole number", string(s))
	}
	return int(n), nil
}

// positive returns 0 for an empty value. A written 0 would pass for that, so it is an error.
func (s scalar) positive() (int, error) {
	if s == "" {
		return 0, nil
	}
	n, err := s.number()
	if n == 0 && err == nil {
		err = fmt.Errorf("the value %.20q must be above 0", string(s))
	}
	return n, err
}

func optional(n int) scalar {
	if n == 0 {
		return ""
	}
	return scalar(strconv.Itoa(n))
}
