package board_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"sudoku.example/sudoku.git/internal/board"
)

// A picture is a board as a person would sketch it, with a character for each box.
// It owes nothing to the package.
type picture struct {
	board                        board.Board
	boxes                        string
	grids, houses, shared, turns int
}

func named(name string) board.Board {
	b, _ := board.Named(name)
	return b
}

func pictures() []picture {
	return []picture{
		{board.Classic, "### ### ###", 1, 27, 0, 8},
		{named(" Samurai "), "###.### ###.### ####### ..###.. ####### ###.### ###.###", 5, 131, 36, 8},
		{named("twin"), "###.. ###.. ##### ..### ..###", 2, 53, 9, 4},
		{named("butterfly"), "#### #### #### ####", 4, 64, 108, 8},
		{named("windmill"), ".###... .###### .###### ####### ######. ######. ...###.", 5, 127, 72, 4},
		{named("gattai-8"), "###.###.### ###.###.### ########### ..###.###.. ########### ###.###.### ###.###.###", 8, 208, 72, 4},
		{named("sohei"), "..###.. ..###.. ####### ###.### ####### ..###.. ..###..", 4, 104, 36, 8},
	}
}

func (p picture) has(row, col int) bool {
	boxes := strings.Fields(p.boxes)
	return row >= 0 && col >= 0 && row/3 < len(boxes) && col/3 < len(boxes[0]) && boxes[row/3][col/3] == '#'
}

func TestCellsAreThoseOfThePicture(t *testing.T) {
	for _, p := range pictures() {
		b, boxes := p.board, strings.Fields(p.boxes)
		if b.Rows() != 3*len(boxes) || b.Cols() != 3*len(boxes[0]) {
			t.Fatalf("%v is %d×%d", b, b.Rows(), b.Cols())
		}
		next, numbers := 0, make([]int, b.Places())
		for row := -1; row <= b.Rows(); row++ {
			for col := -1; col <= b.Cols(); col++ {
				cell, ok := b.CellAt(row, col)
				if ok != p.has(row, col) {
					t.Fatalf("%v: row %d, column %d is a cell: %v", b, row, col, ok)
				}
				if !ok {
					continue
				}
				var neighbours []string
				for _, at := range [][2]int{{row - 1, col}, {row, col - 1}, {row, col + 1}, {row + 1, col}} {
					if p.has(at[0], at[1]) {
						neighbours = append(neighbours, fmt.Sprintf("r%dc%d", at[0]+1, at[1]+1))
					}
				}
				if r, c := b.RowCol(cell); cell != next || r != row || c != col || b.Box(cell) != row/3*len(boxes[0])+col/3 ||
					b.Name(b.Neighbours(cell)...) != strings.Join(neighbours, " ") {
					t.Fatalf("%v: cell %d, in row %d and column %d, is misplaced", b, next, row, col)
				}
				next++
				numbers[row*b.Cols()+col] = next
			}
		}
		ofCells := board.Gather(b, numbers)
		if b.Cells() != next || !slices.IsSorted(ofCells) || ofCells[0] != 1 || !slices.Equal(board.Spread(b, ofCells), numbers) {
			t.Errorf("%v has %d cells, numbered %v", b, b.Cells(), ofCells)
		}
	}
}

func TestHousesAreThoseOfEachGrid(t *testing.T) {
	for _, p := range pictures() {
		b := p.board
		if got, want := [3]int{len(b.Grids()), len(b.Houses()), len(b.Shared())}, [3]int{p.grids, p.houses, p.shared}; got != want {
			t.Errorf("%v has grids, houses and shared cells %v, not %v", b, got, want)
		}
		for _, g := range b.Grids() {
			for i, cell := range g.Cells {
				row, col := b.RowCol(cell)
				inRow, inCol, inBox := b.Houses()[g.Rows[i/9]], b.Houses()[g.Cols[i%9]], b.Houses()[g.Boxes[i/27*3+i%9/3]]
				if row != g.Top+i/9 || col != g.Left+i%9 || inRow.Number != row || inCol.Number != col ||
					inRow.Cells[i%9] != cell || inCol.Cells[i/9] != cell || inBox.Cells[i/9%3*3+i%3] != cell ||
					inRow.Kind+inCol.Kind+inBox.Kind != "rowcolumnbox" {
					t.Fatalf("%v: %s is in %v, %v and %v", b, b.Name(cell), inRow, inCol, inBox)
				}
			}
		}
	}
}

func TestBoxesOfOtherShapes(t *testing.T) {
	six := board.Board{BoxRows: 2, BoxCols: 3}
	if box := six.Houses()[six.Grids()[0].Boxes[3]]; six.Name(box.Cells...) != "r3c4 r3c5 r3c6 r4c4 r4c5 r4c6" || six.Box(box.Cells[0]) != 3 {
		t.Errorf("the fourth box of 6×6 is %v", box)
	}
	if houses := (board.Board{BoxRows: 1, BoxCols: 5}).Houses(); len(houses) != 10 {
		t.Errorf("a 5×5 with no boxes has %d houses", len(houses))
	}
}

// keepsGrids moves each grid's cells one by one, and looks for a grid with just those.
func keepsGrids(b board.Board, transpose bool, rows, cols []int) bool {
	for _, g := range b.Grids() {
		var from []int
		for _, cell := range g.Cells {
			row, col := b.RowCol(cell)
			if row, col = rows[row], cols[col]; transpose {
				row, col = col, row
			}
			source, ok := b.CellAt(row, col)
			if !ok {
				return false
			}
			from = append(from, source)
		}
		slices.Sort(from)
		if !slices.ContainsFunc(b.Grids(), func(other board.Grid) bool { return slices.Equal(other.Cells, from) }) {
			return false
		}
	}
	return true
}

// someOrder keeps bands whole. It moves few of them, so that many orders keep the grids.
func someOrder(random *rand.Rand, lines int) (order []int) {
	bands := make([]int, lines/3)
	for i := range bands {
		bands[i] = i
	}
	if i := random.IntN(2 * len(bands)); i+1 < len(bands) {
		bands[i], bands[i+1] = bands[i+1], bands[i]
	}
	if random.IntN(2) == 0 {
		slices.Reverse(bands)
	}
	for _, band := range bands {
		for _, line := range random.Perm(3) {
			order = append(order, 3*band+line)
		}
	}
	return order
}

func TestAMoveIsRefusedJustWhenItBreaksAGrid(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, p := range pictures() {
		b, kept := p.board, 0
		if len(b.Turns()) != p.turns {
			t.Errorf("%v has %d turns and reflections, not %d", b, len(b.Turns()), p.turns)
		}
		digits := make([]uint8, b.Cells())
		for cell := range digits {
			digits[cell] = uint8(random.IntN(10))
		}
		for range 200 {
			transpose, rows, cols := random.IntN(2) == 0, someOrder(random, b.Rows()), someOrder(random, b.Cols())
			m, err := b.NewMove(transpose, rows, cols, nil)
			if (err == nil) != keepsGrids(b, transpose, rows, cols) {
				t.Fatalf("%v, transposed %v, rows %v, columns %v: %v", b, transpose, rows, cols, err)
			}
			if err != nil {
				continue
			}
			kept++
			before := board.Spread(b, digits)
			for place, digit := range board.Spread(b, m.Apply(b, digits, nil)) {
				row, col := rows[place/b.Cols()], cols[place%b.Cols()]
				if transpose {
					row, col = col, row
				}
				if digit != before[row*b.Cols()+col] {
					t.Fatalf("%v, transposed %v, rows %v, columns %v: place %d is wrong", b, transpose, rows, cols, place)
				}
			}
		}
		if kept == 0 {
			t.Errorf("no move kept the %v", b)
		}
	}
}
