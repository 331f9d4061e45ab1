// Package samurai is the geometry of five 9×9 grids that overlap at the corners
// of the middle one. Its cells are numbered in reading order, with the holes
// between the grids left out. A place counts the holes too.
package samurai

import (
	"slices"
	"strings"
	"sync"

	"sudoku.example/sudoku.git/internal/rule"
	"sudoku.example/sudoku.git/internal/scene"
)

// Name is the variant's name.
const Name = "samurai"

// The board's measures.
const (
	Side   = 21
	Places = Side * Side
	Cells  = 369
	Size   = 9 // of each grid
)

// Board has a digit for each cell, with 0 for a blank.
type Board = [Cells]uint8

// A Grid is one of the five.
type Grid struct{ Top, Left int }

// Grids lists the corners in reading order, and then the middle. Frozen: the order steers seeds.
var Grids = [...]Grid{{0, 0}, {0, 12}, {12, 0}, {12, 12}, {6, 6}}

// Cell returns the board's number for a cell of the grid, which has 81 in reading order.
func (g Grid) Cell(i int) int { return CellAt(g.Top+i/Size, g.Left+i%Size) }

// Has reports whether a cell of the board lies in the grid.
func (g Grid) Has(cell int) bool {
	row, col := Locate(cell)
	return min(row-g.Top, col-g.Left) >= 0 && max(row-g.Top, col-g.Left) < Size
}

// Shared lists the cells that lie in two grids.
var Shared = sync.OnceValue(func() (cells []int) {
	corners, middle := Grids[:4], Grids[4]
	for cell := range Cells {
		if middle.Has(cell) && slices.ContainsFunc(corners, func(g Grid) bool { return g.Has(cell) }) {
			cells = append(cells, cell)
		}
	}
	return cells
})

// Of returns the grid's own digits.
func (g Grid) Of(b *Board) (digits [Size * Size]uint8) {
	for i := range digits {
		digits[i] = b[g.Cell(i)]
	}
	return digits
}

// Hole is the cell at a place that has none.
const Hole = -1

var cellAt, placeOf = func() (cellAt [Places]int16, placeOf [Cells]int16) {
	var cell int16
	for place := range cellAt {
		cellAt[place] = Hole
		for _, g := range &Grids {
			if row, col := place/Side-g.Top, place%Side-g.Left; min(row, col) >= 0 && max(row, col) < Size {
				cellAt[place], placeOf[cell] = cell, int16(place)
				cell++
				break
			}
		}
	}
	return cellAt, placeOf
}()

// CellAt returns the cell in a row and column of the board, or [Hole].
func CellAt(row, col int) int { return int(cellAt[row*Side+col]) }

// Locate returns a cell's row and column on the board.
func Locate(cell int) (row, col int) { return int(placeOf[cell]) / Side, int(placeOf[cell]) % Side }

// A House is a row, column or box.
type House struct {
	Kind string // "row", "column" or "box"
	// InGrid numbers it among the nine of its grid, and OnBoard among the board's
	// 21 rows, 21 columns or 7×7 boxes. A shared box counts as its corner's.
	InGrid, OnBoard int
}

// Model returns the rules, and what each of their houses is. Callers must change neither.
var Model = sync.OnceValues(func() (*rule.Model, []House) {
	m := &rule.Model{Size: Size, Candidates: slices.Repeat([]uint32{rule.AllDigits(Size)}, Cells)}
	var houses []House
	for _, g := range &Grids {
		add := func(kind string, inGrid, onBoard, top, left, width int) int {
			cells := make([]int, Size)
			for i := range cells {
				cells[i] = CellAt(g.Top+top+i/width, g.Left+left+i%width)
			}
			if shared := slices.IndexFunc(m.Houses, func(h rule.Group) bool { return slices.Equal(h.Cells, cells) }); shared >= 0 {
				return shared
			}
			m.Houses, houses = append(m.Houses, rule.Group{Rule: rule.Basic, Cells: cells}), append(houses, House{kind, inGrid, onBoard})
			return len(houses) - 1
		}
		var grid rule.Grid
		for i := range Size {
			grid.Rows = append(grid.Rows, add("row", i, g.Top+i, i, 0, Size))
		}
		for i := range Size {
			grid.Cols = append(grid.Cols, add("column", i, g.Left+i, 0, i, 1))
		}
		for i := range Size {
			top, left := i/3*3, i%3*3
			grid.Regions = append(grid.Regions, add("box", i, boxAt(g.Top+top, g.Left+left), top, left, 3))
		}
		m.Grids = append(m.Grids, grid)
	}
	return m, houses
})

func boxAt(row, col int) int { return row/3*(Side/3) + col/3 }

// Scene returns what the board looks like.
func Scene() *scene.Scene {
	return scene.New(Side, Side, func(c scene.Cell) int {
		if CellAt(c.Row, c.Col) == Hole {
			return scene.Hole
		}
		return boxAt(c.Row, c.Col)
	})
}

// IsName reports whether a variant's name, as a user typed it, is this one.
func IsName(variant string) bool { return strings.EqualFold(strings.TrimSpace(variant), Name) }
