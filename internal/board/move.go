package board

import (
	"cmp"
	"fmt"
	"slices"

	"sudoku.example/sudoku.git/internal/geom"
)

// MaxSide is the most rows or columns that a board can have.
const MaxSide = 48

// Order lists a board's rows or columns, or the blank and its digits. As an array it needs no heap.
type Order [MaxSide]uint8

// Move rearranges a board and keeps its houses. Its fields apply in order.
type Move struct {
	Transpose bool
	// Row i of the result is row Rows[i], and likewise for columns.
	Rows, Cols Order
	// The digit d becomes Digits[d].
	Digits Order
}

var inOrder = func() (order Order) {
	for i := range order {
		order[i] = uint8(i)
	}
	return order
}()

// Identity returns the move that changes nothing.
func Identity() Move { return Move{Rows: inOrder, Cols: inOrder, Digits: inOrder} }

// NewMove checks a move, in which an empty list changes nothing, and digits starts with the new name of 1.
func (b Board) NewMove(transpose bool, rows, cols, digits []int) (Move, error) {
	m := Identity()
	m.Transpose = transpose
	after := m.Board(b)
	if err := cmp.Or(after.RowAxis().checkOrder(rows), after.ColAxis().checkOrder(cols), geom.CheckDigitOrder(digits, b.Size())); err != nil {
		return m, err
	}
	copyAsBytes(m.Rows[:], rows)
	copyAsBytes(m.Cols[:], cols)
	copyAsBytes(m.Digits[1:], digits)
	return m, m.CheckGrids(b)
}

func copyAsBytes(to []uint8, from []int) {
	for i, value := range from {
		to[i] = uint8(value)
	}
}

// CheckGrids refuses a move unless each grid of the result is a whole grid of the board.
func (m *Move) CheckGrids(b Board) error {
	if b.IsSingle() {
		return nil
	}
	if m.Transpose && b.Rows() != b.Cols() {
		return fmt.Errorf("a %v is %d×%d, so its rows cannot become columns", b, b.Rows(), b.Cols())
	}
	for _, c := range b.corners() {
		rows, cols := m.Rows[c.Top:][:b.Size()], m.Cols[c.Left:][:b.Size()]
		if m.Transpose {
			rows, cols = cols, rows
		}
		from := Corner{int(slices.Min(rows)), int(slices.Min(cols))}
		isSquare := int(slices.Max(rows)) < from.Top+b.Size() && int(slices.Max(cols)) < from.Left+b.Size()
		if !isSquare || !slices.Contains(b.corners(), from) {
			return fmt.Errorf("that would break the %v's grid at r%dc%d: its rows and columns must all come from one grid",
				b, c.Top+1, c.Left+1)
		}
	}
	return nil
}

// Turns lists the turns and reflections that keep the board's grids in place: of the identity and
// the quarter, half and three-quarter turns, and then the mirror image of each. Frozen: the order steers seeds.
func (b Board) Turns() (moves []Move) {
	for _, t := range []struct{ transpose, flip, mirror bool }{
		{false, false, false}, {true, true, false}, {false, true, true}, {true, false, true},
		{false, false, true}, {true, false, false}, {false, true, false}, {true, true, true},
	} {
		m := Identity()
		m.Transpose = t.transpose
		if t.flip {
			slices.Reverse(m.Rows[:b.Rows()])
		}
		if t.mirror {
			slices.Reverse(m.Cols[:b.Cols()])
		}
		if m.CheckGrids(b) == nil {
			moves = append(moves, m)
		}
	}
	return moves
}

// Board returns a board after the move, which turns boxes of 2×3 into 3×2 if it transposes.
func (m *Move) Board(b Board) Board {
	if m.Transpose && b.BoxRows > 1 { // a board with no boxes stays as it is
		b.BoxRows, b.BoxCols = b.BoxCols, b.BoxRows
	}
	return b
}

// Targets returns the cell that each cell of a board goes to.
func (m *Move) Targets(b Board) []int {
	targets := make([]int, b.Cells())
	for cell := range targets {
		row, col := b.RowCol(cell)
		row, col = int(m.Rows[row]), int(m.Cols[col])
		if m.Transpose {
			row, col = col, row
		}
		from, _ := b.CellAt(row, col)
		targets[from] = cell
	}
	return targets
}

// Apply returns the moved digits of a board's cells, in the buffer if that has room.
func (m *Move) Apply(b Board, digits, buffer []uint8) []uint8 {
	if len(buffer) < len(digits) {
		buffer = make([]uint8, len(digits))
	}
	moved := buffer[:len(digits)]
	if !b.IsSingle() {
		for cell, target := range m.Targets(b) {
			moved[target] = m.Digits[digits[cell]]
		}
		return moved
	}
	// With no holes, a cell is a product and a sum, which is several times faster.
	size := b.Size()
	rowStep, colStep := size, 1
	if m.Transpose {
		rowStep, colStep = 1, size
	}
	for r, row := range m.Rows[:size] {
		from, to := digits[int(row)*rowStep:], moved[r*size:][:size]
		for c, col := range m.Cols[:size] {
			to[c] = m.Digits[from[int(col)*colStep]]
		}
	}
	return moved
}
