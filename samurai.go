package sudoku

import (
	"fmt"
	"slices"
	"strings"

	"sudoku.example/sudoku.git/internal/geom"
	"sudoku.example/sudoku.git/internal/maker/spec"
	"sudoku.example/sudoku.git/internal/rule/samurai"
)

// Samurai is five 9×9 grids on a board of 21×21, where the middle grid shares a
// corner box with each of the others. Its cells are named by the board's rows and
// columns. It is a comparable value, and the zero value has no clues.
type Samurai struct{ cells samurai.Board }

// ParseSamurai reads 21 rows of 21 characters, on one line or on 21. A blank
// is 0 or a dot, and a place outside the grids is a dot.
func ParseSamurai(text string) (Samurai, error) {
	var s Samurai
	places := []rune(strings.Join(strings.Fields(text), ""))
	if len(places) != samurai.Places {
		return s, fmt.Errorf("found %d characters, but a samurai has 21 rows of 21, which is %d", len(places), samurai.Places)
	}
	for i, c := range places {
		at := Cell{i / samurai.Side, i % samurai.Side}
		switch cell := samurai.CellAt(at.Row, at.Col); {
		case c == '.':
		case cell == samurai.Hole:
			return Samurai{}, fmt.Errorf("%v lies outside a samurai's grids, but holds %q", at, c)
		case c < '0' || c > '9':
			return Samurai{}, fmt.Errorf("%v: %q is neither a blank nor a digit from 1 to 9", at, c)
		default:
			s.cells[cell] = uint8(c - '0')
		}
	}
	return s, nil
}

// String returns the 21 rows on one line, with 0 for a blank and a dot outside the grids.
func (s Samurai) String() string {
	text := slices.Repeat([]byte{'.'}, samurai.Places)
	for cell, digit := range &s.cells {
		row, col := samurai.Locate(cell)
		text[row*samurai.Side+col] = '0' + digit
	}
	return string(text)
}

// MarshalText returns the text of [Samurai.String].
func (s Samurai) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// UnmarshalText reads what [ParseSamurai] reads.
func (s *Samurai) UnmarshalText(text []byte) error { return unmarshal(s, text, ParseSamurai) }

// Digits returns the 21×21 places in reading order, with 0 for a blank and outside the grids.
func (s Samurai) Digits() []uint8 { return samurai.Spread(s.cells[:]) }

// Clues returns the number of filled cells, of the 369.
func (s Samurai) Clues() int { return geom.CountClues(s.cells[:]) }

// Symmetry returns the strongest symmetry of the board's pattern of clues.
func (s Samurai) Symmetry() Symmetry { return Symmetry(spec.SymmetryOf(s.Digits(), samurai.Side)) }

// Validate returns a [*ClashError] if a row, column or box repeats a digit.
func (s Samurai) Validate() error {
	if clashes := s.clashes(); clashes != nil {
		return &clashes[0]
	}
	return nil
}

// clashes is [Findings.Clashes].
func (s *Samurai) clashes() (clashes []ClashError) {
	repeats := map[int]int{} // from a cell to the first that it repeats
	for _, house := range samurai.Houses() {
		for i, cell := range house.Cells {
			for _, earlier := range house.Cells[:i] {
				if s.cells[cell] == 0 || s.cells[cell] != s.cells[earlier] {
					continue
				}
				if first, found := repeats[cell]; !found || earlier < first {
					repeats[cell] = earlier
				}
			}
		}
	}
	for cell, digit := range &s.cells {
		if first, found := repeats[cell]; found {
			clashes = append(clashes, ClashError{Digit: int(digit), Cells: [2]Cell{samuraiCell(first), samuraiCell(cell)}})
		}
	}
	return clashes
}

func samuraiCell(cell int) Cell {
	row, col := samurai.Locate(cell)
	return Cell{row, col}
}
