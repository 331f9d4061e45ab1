package sudoku

import (
	"fmt"
	"unsafe"

	"sudoku.example/sudoku.git/internal/board"
	"sudoku.example/sudoku.git/internal/geom"
)

// Grid is a board, full or not. A cell holds a digit from 1 to the grid's size,
// or 0 for a blank. Its digits may clash: see [Grid.Validate].
//
// A board of several grids is a Grid too. Lists of its digits or marks run over
// [Shape.Rows] × [Shape.Cols] places in reading order, with 0 in each hole.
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
// with 0 for a blank or a hole. With no digits the grid is empty.
func NewGrid(shape Shape, digits []uint8) (Grid, error) {
	if len(digits) == 0 {
		return emptyGrid(shape), nil
	}
	b := shape.board()
	if len(digits) != b.Places() {
		return Grid{}, fmt.Errorf("a %d×%d grid has %d cells, not %d", b.Rows(), b.Cols(), b.Places(), len(digits))
	}
	cells, err := gather(shape, digits, "a digit")
	if err != nil {
		return Grid{}, err
	}
	size := b.Size()
	for i, digit := range cells {
		if int(digit) > size {
			return Grid{}, fmt.Errorf("%v: %w", shape.cell(i), checkDigit(int(digit), size))
		}
	}
	return gridOf(shape, cells), nil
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

func emptyGrid(shape Shape) Grid { return gridOf(shape, make([]uint8, shape.board().Cells())) }

// cells returns the grid's own cells, with no holes, which the caller must not change.
func (g *Grid) cells() []uint8 {
	if g.large != "" {
		return unsafe.Slice(unsafe.StringData(g.large), len(g.large))
	}
	return g.small[:g.shape.board().Cells()]
}

// Shape returns the grid's board and rules.
func (g Grid) Shape() Shape { return g.shape }

// Size returns the number of digits, which on a single grid is that of rows and of columns.
func (g Grid) Size() int { return g.shape.Size() }

// Digits returns a copy of the cells in reading order, with 0 for a blank or a hole.
func (g Grid) Digits() []uint8 { return board.Spread(g.shape.board(), g.cells()) }

// Clues returns the number of filled cells.
func (g Grid) Clues() (n int) { return geom.CountClues(g.cells()) }

// At returns the digit in a cell, or 0 for a blank.
func (g Grid) At(row, col int) (int, error) {
	i, err := g.shape.index(Cell{row, col})
	if err != nil {
		return 0, err
	}
	return int(g.cells()[i]), nil
}

// With returns the grid with a digit in a cell; 0 blanks it. On an error it
// returns the grid unchanged.
func (g Grid) With(row, col, digit int) (Grid, error) {
	i, err := g.shape.index(Cell{row, col})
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

func checkDigit(digit, size int) error {
	if digit < 0 || digit > size {
		return fmt.Errorf("digit %d is out of range: digits run from 1 to %d, and 0 is a blank", digit, size)
	}
	return nil
}
