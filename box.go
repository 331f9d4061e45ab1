package sudoku

import (
	"cmp"
	"fmt"
	"strings"

	"sudoku.example/sudoku.git/internal/board"
	"sudoku.example/sudoku.git/internal/geom"
)

// Box is a copy of one box of a grid. Its rows and columns count from 0. Its
// positions count from 1 down its columns:
//
//	1 4 7
//	2 5 8
//	3 6 9
//
// Like a [Grid] it is a value, and a method that fails returns it unchanged.
// The zero value is an empty 3×3 box.
type Box struct {
	digits [geom.MaxSize]uint8 // by position
	shape  Shape
}

// Box returns a box by its number, counted from 1 in reading order. On a board
// of several grids the error matches [errors.ErrUnsupported].
func (g Grid) Box(number int) (Box, error) {
	if err := g.checkBox(number); err != nil {
		return Box{}, err
	}
	box := Box{shape: g.shape}
	for position := range g.Size() {
		box.digits[position] = g.cells()[g.shape.boxCell(number-1, position)]
	}
	return box, nil
}

// WithBox returns the grid with the box of that number replaced. On an error it
// returns the grid unchanged.
func (g Grid) WithBox(number int, box Box) (Grid, error) {
	if err := g.checkBox(number); err != nil {
		return g, err
	}
	if box.shape != g.shape {
		return g, fmt.Errorf("a %v box does not fit a grid with %v boxes", box.shape, g.shape)
	}
	cells := g.Digits()
	for position, digit := range box.digits[:g.Size()] {
		cells[g.shape.boxCell(number-1, position)] = digit
	}
	return gridOf(g.shape, cells), nil
}

func (g *Grid) checkBox(number int) error {
	return cmp.Or(g.shape.refuseSeveralGrids("has numbered boxes"), board.CheckNumbers("box", g.Size(), number-1))
}

// boxCell returns the index of a box's position, with both counted from 0.
func (s Shape) boxCell(box, position int) int {
	h, w := s.BoxRows(), s.BoxCols()
	return (box/h*h+position%h)*s.Size() + box%h*w + position/h
}

// At returns the digit in a row and column of the box, or 0 for a blank.
func (b Box) At(row, col int) (int, error) {
	position, err := b.position(row, col)
	if err != nil {
		return 0, err
	}
	return b.AtPosition(position)
}

// With returns the box with a digit in a row and column; 0 blanks the cell.
func (b Box) With(row, col, digit int) (Box, error) {
	position, err := b.position(row, col)
	if err != nil {
		return b, err
	}
	return b.WithPosition(position, digit)
}

func (b Box) position(row, col int) (int, error) {
	rows, cols := b.shape.BoxRows(), b.shape.BoxCols()
	if row < 0 || row >= rows || col < 0 || col >= cols {
		return 0, fmt.Errorf("%v is outside the %d×%d box", Cell{row, col}, rows, cols)
	}
	return col*rows + row + 1, nil
}

// AtPosition returns the digit at a position, or 0 for a blank.
func (b Box) AtPosition(position int) (int, error) {
	if err := board.CheckNumbers("position", b.shape.Size(), position-1); err != nil {
		return 0, err
	}
	return int(b.digits[position-1]), nil
}

// WithPosition returns the box with a digit at a position; 0 blanks the cell.
func (b Box) WithPosition(position, digit int) (Box, error) {
	if err := cmp.Or(board.CheckNumbers("position", b.shape.Size(), position-1), checkDigit(digit, b.shape.Size())); err != nil {
		return b, err
	}
	b.digits[position-1] = uint8(digit)
	return b, nil
}

// SwapRows returns the box with two of its rows swapped.
func (b Box) SwapRows(first, second int) (Box, error) {
	h := b.shape.BoxRows()
	if err := board.CheckNumbers("row", h, first, second); err != nil {
		return b, err
	}
	for top := 0; top < b.shape.Size(); top += h {
		b.digits[top+first], b.digits[top+second] = b.digits[top+second], b.digits[top+first]
	}
	return b, nil
}

// SwapCols returns the box with two of its columns swapped.
func (b Box) SwapCols(first, second int) (Box, error) {
	if err := board.CheckNumbers("column", b.shape.BoxCols(), first, second); err != nil {
		return b, err
	}
	h := b.shape.BoxRows()
	for row := range h {
		b.digits[first*h+row], b.digits[second*h+row] = b.digits[second*h+row], b.digits[first*h+row]
	}
	return b, nil
}

// String returns a line for each row, with spaces between the cells and . for a blank.
func (b Box) String() string {
	h := b.shape.BoxRows()
	rows := make([]string, h)
	for position, digit := range b.digits[:b.shape.Size()] {
		if position >= h {
			rows[position%h] += " "
		}
		rows[position%h] += symbols[digit : digit+1]
	}
	return strings.Join(rows, "\n")
}
