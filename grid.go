package sudoku

import (
	"fmt"
	"unsafe"

	"sudoku.example/sudoku.git/internal/geom"
)

// Grid is a board, full or not. A cell holds a digit from 1 to the grid's size,
// or 0 for a blank. Its digits may clash: see [Grid.Validate].
//
// A Grid is a value: copies share nothing that can change, == compares two of
// them, and it can be a map key. The zero value is the empty 9×9 grid.
type Grid struct {
	small [81]uint8 // the cells, up to 9×9
	shape Shape
	large string // the cells, above 9×9; a string, unlike a slice, lets == compare grids
}

// Cell is a place in a grid, counted from 0.
type Cell struct{ Row, Col int }

// String names the cell as people do, counting from 1: Cell{0, 1} is "r1c2".
func (c Cell) String() string { return fmt.Sprintf("r%dc%d", c.Row+1, c.Col+1) }

// NewGrid returns a grid with a copy of the digits, which are in reading order
// with 0 for a blank. With no digits the grid is empty.
func NewGrid(shape Shape, digits []uint8) (Grid, error) {
	if len(digits) == 0 {
		return emptyGrid(shape), nil
	}
	size := shape.Size()
	if len(digits) != size*size {
		return Grid{}, fmt.Errorf("a %d×%[1]d grid has %d cells, not %d", size, size*size, len(digits))
	}
	for i, digit := range digits {
		if int(digit) > size {
			return Grid{}, fmt.Errorf("%v: %w", shape.cell(i), checkDigit(int(digit), size))
		}
	}
	return gridOf(shape, digits), nil
}

// gridOf is NewGrid for cells that are known to fit.
func gridOf(shape Shape, cells []uint8) Grid {
	g := Grid{shape: shape}
	if len(cells) > len(g.small) {
		g.large = string(cells)
	} else {
		copy(g.small[:], cells)
	}
	return g
}

func emptyGrid(shape Shape) Grid { return gridOf(shape, make([]uint8, shape.cellCount())) }

// cells returns the grid's own cells, which the caller must not change.
func (g *Grid) cells() []uint8 {
	if g.large != "" {
		return unsafe.Slice(unsafe.StringData(g.large), len(g.large))
	}
	return g.small[:g.shape.cellCount()]
}

// Shape returns the grid's layout.
func (g Grid) Shape() Shape { return g.shape }

// Size returns the number of rows, of columns and of digits.
func (g Grid) Size() int { return g.shape.Size() }

// Digits returns a copy of the cells in reading order, with 0 for a blank.
func (g Grid) Digits() []uint8 { return append([]uint8(nil), g.cells()...) }

// Clues returns the number of filled cells.
func (g Grid) Clues() (n int) { return geom.CountClues(g.cells()) }

// At returns the digit in a cell, or 0 for a blank.
func (g Grid) At(row, col int) (int, error) {
	i, err := cellIndex(row, col, g.Size(), g.Size(), "grid")
	if err != nil {
		return 0, err
	}
	return int(g.cells()[i]), nil
}

// With returns the grid with a digit in a cell; 0 blanks it. On an error it
// returns the grid unchanged.
func (g Grid) With(row, col, digit int) (Grid, error) {
	i, err := cellIndex(row, col, g.Size(), g.Size(), "grid")
	if err == nil {
		err = checkDigit(digit, g.Size())
	}
	if err != nil {
		return g, err
	}
	if g.large == "" {
		g.small[i] = uint8(digit)
	} else {
		g.large = g.large[:i] + string(rune(digit)) + g.large[i+1:]
	}
	return g, nil
}

// Validate returns a [*ClashError] if a house holds a digit twice, or a
// [*RuleError] if the digits break a rule of a variant.
func (g Grid) Validate() error {
	if g.shape.IsVariant() {
		switch clashes, broken := g.breaches(); {
		case clashes != nil:
			return &clashes[0]
		case broken != nil:
			return &broken[0]
		}
		return nil
	}
	cells := g.cells()
	earlier, later, found := g.shape.geometry().Clash(cells)
	if !found {
		return nil
	}
	return &ClashError{Digit: int(cells[later]), Cells: [2]Cell{g.shape.cell(earlier), g.shape.cell(later)}}
}

func cellIndex(row, col, rows, cols int, within string) (int, error) {
	if row < 0 || row >= rows || col < 0 || col >= cols {
		return 0, fmt.Errorf("%v is outside the %d×%d %s", Cell{row, col}, rows, cols, within)
	}
	return row*cols + col, nil
}

func checkDigit(digit, size int) error {
	if digit < 0 || digit > size {
		return fmt.Errorf("digit %d is out of range: digits run from 1 to %d, and 0 is a blank", digit, size)
	}
	return nil
}

// checkPlaces checks places that count from 0, and reports them counting from 1.
func checkPlaces(name string, count int, places ...int) error {
	for _, place := range places {
		if place < 0 || place >= count {
			return fmt.Errorf("there is no %s %d: they run from 1 to %d", name, place+1, count)
		}
	}
	return nil
}
