package fpuzzles

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"sudoku.example/sudoku.git/internal/board"
	"sudoku.example/sudoku.git/internal/geom"
	"sudoku.example/sudoku.git/internal/rule"
	"sudoku.example/sudoku.git/internal/rule/fjson"
)

// square is a cell of the key "grid".
type square struct {
	Value json.RawMessage `json:"value,omitempty"`
	Given bool            `json:"given,omitempty"`
	// Solved is our own key, for a digit that is given only so that SudokuPad shows it.
	Solved     bool              `json:"solved,omitempty"`
	Region     json.RawMessage   `json:"region,omitempty"` // null differs from no key
	Candidates []json.RawMessage `json:"givenPencilMarks,omitempty"`

	Color       json.RawMessage `json:"c,omitempty"`
	Colors      json.RawMessage `json:"cArray,omitempty"`
	CenterMarks json.RawMessage `json:"centerPencilMarks,omitempty"`
	CornerMarks json.RawMessage `json:"cornerPencilMarks,omitempty"`
}

// UsualBoard returns the boxes that hold unless cells say otherwise. Those of a prime size are its rows.
func UsualBoard(size int) board.Board {
	if rows, cols, ok := geom.UsualBox(size); ok {
		return board.Board{BoxRows: rows, BoxCols: cols}
	}
	return board.Board{BoxRows: 1, BoxCols: size}
}

func (p *Puzzle) readGrid(o object) error {
	rows, gridErr := take[[][]square](o, "grid")
	stated, sizeErr := take[fjson.Scalar](o, "size")
	size := len(rows)
	switch err := cmp.Or(gridErr, sizeErr); {
	case err != nil:
		return err
	case size < 4 || size > geom.MaxSize:
		return fmt.Errorf("its grid has %d rows, but must have from 4 to %d", size, geom.MaxSize)
	case stated != "" && stated != fjson.Optional(size):
		return fmt.Errorf("its size is %.20s, but its grid has %d rows", stated, size)
	}
	p.Board = UsualBoard(size)
	// Setters give letters other meanings too, as in 0 to F.
	p.hasLetters = size > 9 && strings.Contains(TextOf(o["ruleset"]), aboutLetters(size))
	p.Clues, p.Entries, p.Marks = make([]uint8, p.Cells()), make([]uint8, p.Cells()), make([]uint32, p.Cells())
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
	var irregular []rule.Rule
	p.Board, irregular = rule.BoardOfRegions(p.Board, regions)
	p.Rules = append(p.Rules, irregular...)
	return nil
}

func (p *Puzzle) regionOf(cell int, text json.RawMessage) (int, error) {
	if text == nil {
		return p.Box(cell), nil
	}
	if string(text) == "null" {
		return 0, errors.New("a cell with no region is not supported")
	}
	return scalarOf(text).Number()
}

func scalarOf(text json.RawMessage) (s fjson.Scalar) {
	_ = s.UnmarshalJSON(text) // it never fails
	return s
}

func (p *Puzzle) readSquare(cell int, s *square) error {
	digit, err := p.digit(scalarOf(s.Value))
	if err != nil {
		return err
	}
	if s.Given && !s.Solved {
		p.Clues[cell] = digit
	} else {
		p.Entries[cell] = digit
	}
	allowed, err := p.digitSet(s.Candidates)
	if err != nil {
		return err
	}
	if len(s.Candidates) > 0 {
		p.Rules = append(p.Rules, rule.GivenMarks(cell, allowed))
	}
	if !isEmpty(s.Color) && string(s.Color) != "0" || !isEmpty(s.Colors) {
		p.Drawings.Colors[cell] = Colors{s.Color, s.Colors}
	}
	marks := p.centerMarks(s)
	showsCandidates := marks != 0 && marks == allowed
	if !showsCandidates && digit == 0 {
		p.Marks[cell] = uint32(marks)
	}
	p.HasNotes = p.HasNotes || !isEmpty(s.CenterMarks) && !showsCandidates || !isEmpty(s.CornerMarks)
	return nil
}

func (p *Puzzle) digitSet(marks []json.RawMessage) (set int, _ error) {
	for _, mark := range marks {
		digit, err := p.digit(scalarOf(mark))
		if err != nil {
			return 0, err
		}
		set |= 1 << digit >> 1
	}
	return set, nil
}

// centerMarks returns a cell's centre marks as a set, which is empty unless all are digits.
func (p *Puzzle) centerMarks(s *square) (set int) {
	var marks []json.RawMessage
	if s.CenterMarks != nil && json.Unmarshal(s.CenterMarks, &marks) == nil {
		set, _ = p.digitSet(marks)
	}
	return set
}

func (p *Puzzle) digit(value fjson.Scalar) (uint8, error) {
	digit, err := cmp.Or(value, "0").Number()
	if letter, letterErr := strconv.ParseUint(string(value), 36, 8); p.hasLetters && len(value) == 1 {
		digit, err = int(letter), letterErr
	}
	if err != nil || digit > p.Size() {
		return 0, fmt.Errorf("%.20q is not a digit from 1 to %d", string(value), p.Size())
	}
	return uint8(digit), nil
}

// squares returns the key "grid", which also holds the regions, the colors and the candidates.
func (w writer) squares() ([][]square, error) {
	squares, regions := make([]square, w.Cells()), w.Regions()
	hasRegions := regions != nil && (w.Board != UsualBoard(w.Size()) || len(w.IrregularRegions()) > 0)
	for cell, clue := range w.Clues {
		s := &squares[cell]
		if clue != 0 {
			s.Value, s.Given = w.symbols(clue)[0], true
		} else if w.Entries != nil && w.Entries[cell] != 0 {
			s.Solved = w.Solved && w.asLink
			s.Value, s.Given = w.symbols(w.Entries[cell])[0], s.Solved
		}
		if hasRegions {
			s.Region = marshal(regions[cell])
		}
		if w.Drawings != nil {
			s.Color, s.Colors = w.Drawings.Colors[cell].Color, w.Drawings.Colors[cell].Colors
		}
	}
	for _, r := range w.GivenMarks() {
		s := &squares[r.Cells[0]]
		if s.Candidates != nil {
			return nil, fmt.Errorf("%s has two lists of candidates", w.Name(r.Cells...))
		}
		for digit := range uint8(w.Size()) {
			if r.Value>>digit&1 != 0 {
				s.Candidates = append(s.Candidates, w.symbols(digit+1)...)
			}
		}
		if !s.Given {
			s.CenterMarks = marshal(s.Candidates) // SudokuPad shows only these
		}
	}
	return slices.Collect(slices.Chunk(squares, w.Size())), nil
}
