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

// Spread returns an item for each place, given one for each cell. Holes get the zero value.
func Spread[T any](ofCells []T) []T {
	ofPlaces := make([]T, Places)
	for cell, item := range ofCells {
		ofPlaces[placeOf[cell]] = item
	}
	return ofPlaces
}

// A House is a row, column or box.
type House struct {
	Kind  string // "row", "column" or "box"
	Index int    // among those of its kind: nine for each of [Grids] in turn
	Cells []int  // in reading order
}

// Houses lists the rows, columns and boxes of each grid, with a shared box only as its
// corner's. Callers must not change them.
var Houses = sync.OnceValue(func() (houses []House) {
	for number, g := range &Grids {
		for _, h := range g.houses(number) {
			if placeAmong(houses, h) < 0 {
				houses = append(houses, h)
			}
		}
	}
	return houses
})

// houses returns the grid's rows, then its columns and then its boxes.
func (g Grid) houses(number int) (houses []House) {
	for _, form := range []struct {
		kind          string
		height, width int
	}{{"row", 1, Size}, {"column", Size, 1}, {"box", 3, 3}} {
		for i := range Size {
			across := Size / form.width
			top, left := g.Top+i/across*form.height, g.Left+i%across*form.width
			h := House{Kind: form.kind, Index: number*Size + i}
			for j := range Size {
				h.Cells = append(h.Cells, CellAt(top+j/form.width, left+j%form.width))
			}
			houses = append(houses, h)
		}
	}
	return houses
}

func placeAmong(houses []House, h House) int {
	return slices.IndexFunc(houses, func(other House) bool { return slices.Equal(other.Cells, h.Cells) })
}

// Model returns the rules, whose houses are [Houses]. Callers must not change it.
var Model = sync.OnceValue(func() *rule.Model {
	m := &rule.Model{Size: Size, Candidates: slices.Repeat([]uint32{rule.AllDigits(Size)}, Cells)}
	for _, h := range Houses() {
		m.Houses = append(m.Houses, rule.Group{Rule: rule.Basic, Cells: h.Cells})
	}
	for number, g := range &Grids {
		var places []int
		for _, h := range g.houses(number) {
			places = append(places, placeAmong(Houses(), h))
		}
		m.Grids = append(m.Grids, rule.Grid{Rows: places[:Size], Cols: places[Size : 2*Size], Regions: places[2*Size:]})
	}
	return m
})

// Scene returns what the board looks like.
func Scene() *scene.Scene {
	return scene.New(Side, Side, func(c scene.Cell) int {
		if CellAt(c.Row, c.Col) == Hole {
			return scene.Hole
		}
		return c.Row/3*(Side/3) + c.Col/3
	})
}

// IsName reports whether a variant's name, as a user typed it, is this one.
func IsName(variant string) bool { return strings.EqualFold(strings.TrimSpace(variant), Name) }
