// Package board says where the cells of a puzzle lie, which houses they form, and
// which moves keep those houses. A board is one square grid, or several that overlap.
//
// A place is a position in the board's rectangle, and a cell is a place that lies in
// a grid. The other places are holes. Both are numbered from 0 in reading order, so on
// a single grid they are the same.
package board

import (
	"fmt"
	"iter"
	"slices"
	"strconv"
	"strings"
)

// Board is a comparable value. Boxes of one row mean that it has no boxes.
type Board struct {
	BoxRows, BoxCols int
	Layout           *Layout // nil for a single grid
}

// Classic is the usual 9×9.
var Classic = Board{BoxRows: 3, BoxCols: 3}

// String returns the layout's name, or for a single grid its box, as in "2x3".
func (b Board) String() string {
	if b.Layout != nil {
		return b.Layout.name
	}
	return strconv.Itoa(b.BoxRows) + "x" + strconv.Itoa(b.BoxCols)
}

// IsSingle reports whether the board is one grid.
func (b Board) IsSingle() bool { return b.Layout == nil }

// HasHoles reports whether some places of the board's rectangle lie in no grid.
func (b Board) HasHoles() bool { return b.Cells() < b.Places() }

// Size returns the number of digits, which is also the side of each grid.
func (b Board) Size() int { return b.BoxRows * b.BoxCols }

// Rows returns the board's height.
func (b Board) Rows() int {
	if b.Layout != nil {
		return b.Layout.rows
	}
	return b.Size()
}

// Cols returns the board's width.
func (b Board) Cols() int {
	if b.Layout != nil {
		return b.Layout.cols
	}
	return b.Size()
}

// Places returns the number of cells and holes.
func (b Board) Places() int { return b.Rows() * b.Cols() }

// Cells returns the number of cells.
func (b Board) Cells() int {
	if b.Layout != nil {
		return len(b.Layout.placeOf)
	}
	return b.Size() * b.Size()
}

// Place returns a cell's place.
func (b Board) Place(cell int) int {
	if b.Layout != nil {
		return b.Layout.placeOf[cell]
	}
	return cell
}

// RowCol returns a cell's row and column.
func (b Board) RowCol(cell int) (row, col int) {
	place, cols := b.Place(cell), b.Cols()
	return place / cols, place % cols
}

// CellAt returns the cell in a row and column, unless that is a hole or off the board.
func (b Board) CellAt(row, col int) (cell int, ok bool) {
	cell, ok = row*b.Cols()+col, min(row, col) >= 0 && row < b.Rows() && col < b.Cols()
	if ok && b.Layout != nil {
		cell = b.Layout.cellOf[cell]
	}
	return cell, ok && cell != hole
}

// Spread returns an item for each place, given one for each cell. Holes get the zero value.
func Spread[T any](b Board, ofCells []T) []T {
	if b.IsSingle() {
		return append([]T(nil), ofCells...)
	}
	ofPlaces := make([]T, b.Places())
	for cell, item := range ofCells {
		ofPlaces[b.Place(cell)] = item
	}
	return ofPlaces
}

// Gather undoes [Spread].
func Gather[T any](b Board, ofPlaces []T) []T {
	ofCells := make([]T, b.Cells())
	for cell := range ofCells {
		ofCells[cell] = ofPlaces[b.Place(cell)]
	}
	return ofCells
}

// Box returns the number of a cell's box, in reading order over the whole rectangle.
func (b Board) Box(cell int) int {
	row, col := b.RowCol(cell)
	return row/b.BoxRows*(b.Cols()/b.BoxCols) + col/b.BoxCols
}

// Name names cells as people do, as in "r1c1 r1c2".
func (b Board) Name(cells ...int) string {
	names := make([]string, len(cells))
	for i, cell := range cells {
		row, col := b.RowCol(cell)
		names[i] = fmt.Sprintf("r%dc%d", row+1, col+1)
	}
	return strings.Join(names, " ")
}

// Step returns the cell some rows down and columns right of another, if there is one.
func (b Board) Step(cell, down, right int) (int, bool) {
	row, col := b.RowCol(cell)
	return b.CellAt(row+down, col+right)
}

// Ray returns the cells from one to the edge or a hole, in a direction.
func (b Board) Ray(cell, down, right int) []int {
	cells := make([]int, 0, b.Size())
	for onBoard := true; onBoard; cell, onBoard = b.Step(cell, down, right) {
		cells = append(cells, cell)
	}
	return cells
}

// Offset returns how many rows down and columns right one cell is from another.
func (b Board) Offset(from, to int) (down, right int) {
	fromRow, fromCol := b.RowCol(from)
	toRow, toCol := b.RowCol(to)
	return toRow - fromRow, toCol - fromCol
}

// Adjacent reports whether two cells share an edge.
func (b Board) Adjacent(p, q int) bool {
	down, right := b.Offset(p, q)
	return down*down+right*right == 1
}

// Touching reports whether two cells share an edge or a corner.
func (b Board) Touching(p, q int) bool {
	down, right := b.Offset(p, q)
	return p != q && down*down+right*right <= 2
}

// Neighbours returns the cells that share an edge with one, in reading order. Callers must not change them.
func (b Board) Neighbours(cell int) []int { return b.tables().neighbours[cell] }

// Edges yields each pair of adjacent cells once, the earlier cell first.
func (b Board) Edges() iter.Seq2[int, int] { return b.PairsApart([2]int{0, 1}, [2]int{1, 0}) }

// PairsApart yields each pair of cells that is one of some steps, down and right, apart.
func (b Board) PairsApart(steps ...[2]int) iter.Seq2[int, int] {
	return func(yield func(int, int) bool) {
		for cell := range b.Cells() {
			for _, step := range steps {
				if other, ok := b.Step(cell, step[0], step[1]); ok && !yield(cell, other) {
					return
				}
			}
		}
	}
}

// Areas labels each cell with the first cell that it can reach across open edges.
// isOpen gets two adjacent cells, the earlier one first.
func (b Board) Areas(isOpen func(p, q int) bool) []int {
	labels := slices.Repeat([]int{-1}, b.Cells())
	var fill func(cell, label int)
	fill = func(cell, label int) {
		labels[cell] = label
		for _, next := range b.Neighbours(cell) {
			if labels[next] < 0 && isOpen(min(cell, next), max(cell, next)) {
				fill(next, label)
			}
		}
	}
	for cell := range labels {
		if labels[cell] < 0 {
			fill(cell, cell)
		}
	}
	return labels
}

// IsOnePiece reports whether some cells, of which there is at least one, are joined by their edges.
func (b Board) IsOnePiece(cells []int) bool {
	reached := []int{cells[0]}
	for i := 0; i < len(reached); i++ {
		for _, cell := range cells {
			if b.Adjacent(reached[i], cell) && !slices.Contains(reached, cell) {
				reached = append(reached, cell)
			}
		}
	}
	return len(reached) == len(cells)
}
