package fpuzzles

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strconv"

	"sudoku.example/sudoku.git/internal/geom"
	"sudoku.example/sudoku.git/internal/rule"
)

// square is a cell of the key "grid". Only the first four fields are written.
type square struct {
	Value      json.RawMessage `json:"value,omitempty"`
	Given      bool            `json:"given,omitempty"`
	Region     json.RawMessage `json:"region,omitempty"` // null differs from no key
	Candidates []json.Number   `json:"givenPencilMarks,omitempty"`

	Color       json.RawMessage `json:"c,omitempty"`
	Colors      json.RawMessage `json:"cArray,omitempty"`
	CenterMarks json.RawMessage `json:"centerPencilMarks,omitempty"`
	CornerMarks json.RawMessage `json:"cornerPencilMarks,omitempty"`
}

// usualBoard returns the boxes that hold unless cells say otherwise. Those of a prime size are its rows.
func usualBoard(size int) rule.Board {
	if rows, cols, ok := geom.UsualBox(size); ok {
		return rule.Board{BoxRows: rows, BoxCols: cols}
	}
	return rule.Board{BoxRows: 1, BoxCols: size}
}

func (p *Puzzle) readGrid(o object) error {
	rows, gridErr := take[[][]square](o, "grid")
	stated, sizeErr := take[scalar](o, "size")
	size := len(rows)
	switch err := cmp.Or(gridErr, sizeErr); {
	case err != nil:
		return err
	case size < 4 || size > geom.MaxSize:
		return fmt.Errorf("its grid has %d rows, but must have from 4 to %d", size, geom.MaxSize)
	case stated != "" && stated != optional(size):
		return fmt.Errorf("its size is %.20s, but its grid has %d rows", stated, size)
	}
	p.Board = usualBoard(size)
	p.Clues, p.Entries = make([]uint8, p.Cells()), make([]uint8, p.Cells())
	regions := make([]int, p.Cells())
	for row, squares := range rows {
		if len(squares) != size {
			return fmt.Errorf("row %d has %d cells, but there are %d rows", row+1, len(squares), size)
		}
		for col := range squares {
			cell := row*size + col
			var err error
			regions[cell], err = p.regionOf(cell, squares[col].Region)
			if err := cmp.Or(err, p.readSquare(cell, &squares[col])); err != nil {
				return fmt.Errorf("%s: %w", p.Name(cell), err)
			}
		}
	}
	var jigsaw []rule.Rule
	p.Board, jigsaw = rule.BoardOfRegions(p.Board, regions)
	p.Rules = append(p.Rules, jigsaw...)
	return nil
}

func (p *Puzzle) regionOf(cell int, text json.RawMessage) (int, error) {
	if text == nil {
		return p.Box(cell), nil
	}
	if string(text) == "null" {
		return 0, errors.New("a cell with no region is not supported")
	}
	return scalarOf(text).number()
}

func scalarOf(text json.RawMessage) (s scalar) {
	_ = s.UnmarshalJSON(text) // it never fails
	return s
}

func (p *Puzzle) readSquare(cell int, s *square) error {
	digit, err := p.digit(scalarOf(s.Value))
	if err != nil {
		return err
	}
	if s.Given {
		p.Clues[cell] = digit
	} else {
		p.Entries[cell] = digit
	}
	allowed := 0
	for _, mark := range s.Candidates {
		digit, err := p.digit(scalarOf([]byte(mark)))
		if err != nil {
			return err
		}
		allowed |= 1 << digit >> 1
	}
	if len(s.Candidates) > 0 {
		p.Rules = append(p.Rules, rule.Rule{Kind: rule.Candidates, Cells: []int{cell}, Value: allowed})
	}
	if !isEmpty(s.Color) && string(s.Color) != "0" || !isEmpty(s.Colors) {
		p.Drawings.Colors[cell] = Colors{s.Color, s.Colors}
	}
	p.HasNotes = p.HasNotes || !isEmpty(s.CenterMarks) || !isEmpty(s.CornerMarks)
	return nil
}

func (p *Puzzle) digit(value scalar) (uint8, error) {
	digit, err := cmp.Or(value, "0").number()
	if err != nil || digit > p.Size() {
		return 0, fmt.Errorf("%.20q is not a digit from 1 to %d", string(value), p.Size())
	}
	return uint8(digit), nil
}

// squares returns the key "grid", which also holds the regions and the candidates.
func (p *Puzzle) squares() ([][]square, error) {
	number := func(n int) json.RawMessage { return strconv.AppendInt(nil, int64(n), 10) }
	squares, regions := make([]square, p.Cells()), p.Regions()
	hasRegions := regions != nil && (p.Board != usualBoard(p.Size()) || len(p.Of(rule.Jigsaw)) > 0)
	for cell, clue := range p.Clues {
		s := &squares[cell]
		if s.Given = clue != 0; s.Given {
			s.Value = number(int(clue))
		} else if p.Entries != nil && p.Entries[cell] != 0 {
			s.Value = number(int(p.Entries[cell]))
		}
		if hasRegions {
			s.Region = number(regions[cell])
		}
	}
	for _, r := range p.Of(rule.Candidates) {
		s := &squares[r.Cells[0]]
		if s.Candidates != nil {
			return nil, fmt.Errorf("%s has two lists of candidates", p.Name(r.Cells...))
		}
		for digit := 1; digit <= p.Size(); digit++ {
			if r.Value>>(digit-1)&1 != 0 {
				s.Candidates = append(s.Candidates, json.Number(number(digit)))
			}
		}
	}
	return slices.Collect(slices.Chunk(squares, p.Size())), nil
}
