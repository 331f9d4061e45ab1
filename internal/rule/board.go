package rule

import (
	"fmt"
	"iter"
	"strings"
)

// Board is the square on which rules lie. Boxes of one row mean that it has none.
type Board struct{ BoxRows, BoxCols int }

// Size returns the number of digits, rows and columns.
func (b Board) Size() int { return b.BoxRows * b.BoxCols }

// Cells returns the number of cells.
func (b Board) Cells() int { return b.Size() * b.Size() }

// RowCol returns a cell's row and column.
func (b Board) RowCol(cell int) (row, col int) { return cell / b.Size(), cell % b.Size() }

// Box returns the number of a cell's box.
func (b Board) Box(cell int) int {
	row, col := b.RowCol(cell)
	return row/b.BoxRows*b.BoxRows + col/b.BoxCols
}

// Step returns the cell some rows down and columns right of another, if that is on the board.
func (b Board) Step(cell, down, right int) (int, bool) {
	row, col := b.RowCol(cell)
	row, col = row+down, col+right
	return row*b.Size() + col, min(row, col) >= 0 && max(row, col) < b.Size()
}

// Ray returns the cells from one to the edge, in a direction.
func (b Board) Ray(cell, down, right int) []int {
	cells := make([]int, 0, b.Size())
	for onBoard := true; onBoard; cell, onBoard = b.Step(cell, down, right) {
		cells = append(cells, cell)
	}
	return cells
}

// Offset returns how many rows down and columns right one cell is from another.
func (b Board) Offset(from, to int) (down, right int) {
	return to/b.Size() - from/b.Size(), to%b.Size() - from%b.Size()
}

// Adjacent reports whether two cells share an edge.
func (b Board) Adjacent(p, q int) bool {
	down, right := b.Offset(p, q)
	return down*down+right*right == 1
}

// touching reports whether two cells share an edge or a corner.
func (b Board) touching(p, q int) bool {
	down, right := b.Offset(p, q)
	return p != q && down*down+right*right <= 2
}

// neighbours returns the cells that share an edge with one, in reading order. They are shared.
func (b Board) neighbours(cell int) []int { return b.tables().neighbours[cell] }

// edges yields each pair of adjacent cells once, the earlier cell first.
func (b Board) edges() iter.Seq2[int, int] { return b.pairsApart([2]int{0, 1}, [2]int{1, 0}) }

// pairsApart yields each pair of cells that is one of some moves apart.
func (b Board) pairsApart(moves ...[2]int) iter.Seq2[int, int] {
	return func(yield func(int, int) bool) {
		for cell := range b.Cells() {
			for _, move := range moves {
				if other, ok := b.Step(cell, move[0], move[1]); ok && !yield(cell, other) {
					return
				}
			}
		}
	}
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
