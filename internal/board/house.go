package board

import (
	"slices"
	"sync"

	"sudoku.example/sudoku.git/internal/geom"
)

// The kinds of house.
const (
	Row    = "row"
	Column = "column"
	Box    = "box"
)

// House is a row, column or box of a grid.
type House struct {
	Kind string
	// Index counts the houses of its kind from 0, on through the grids.
	Index int
	// Number, from 0, is what people call it by: a line's place on the board, or a box's in its grid.
	Number int
	Cells  []int // in reading order
}

// Grid is one square of a board.
type Grid struct {
	Corner
	Cells []int // in reading order
	// Rows, Cols and Boxes are its houses, by their places in [Board.Houses].
	Rows, Cols, Boxes []int
}

// Houses lists the rows, the columns and any boxes of each grid in turn. A box that
// grids share comes only with the first of them. Callers must not change the list.
func (b Board) Houses() []House { return b.tables().houses }

// Grids lists the board's grids. Callers must not change the list.
func (b Board) Grids() []Grid { return b.tables().grids }

// Shared lists the cells that lie in several grids, in reading order. Callers must not change the list.
func (b Board) Shared() []int { return b.tables().shared }

// Boxes has the [Board.Box] of each cell. Callers must not change the list.
func (b Board) Boxes() []int { return b.tables().boxes }

// tables holds what is worked out once for each board.
type tables struct {
	once       sync.Once
	houses     []House
	grids      []Grid
	shared     []int
	neighbours [][]int // of each cell
	boxes      []int   // of each cell
}

// singleTables has those of the single grids, by a box's rows and columns.
var singleTables [geom.MaxSize + 1][geom.MaxSize + 1]tables

func (b Board) tables() *tables {
	t := &singleTables[b.BoxRows][b.BoxCols]
	if b.Layout != nil {
		t = &b.Layout.tables
	}
	t.once.Do(func() { t.build(b) })
	return t
}

func (t *tables) build(b Board) {
	for cell := range b.Cells() {
		t.boxes = append(t.boxes, b.Box(cell))
	}
	gridsOver := make([]int, b.Cells())
	for _, corner := range b.corners() {
		g := Grid{Corner: corner, Cells: b.rectangle(corner, b.Size(), b.Size())}
		g.Rows = t.addHouses(b, corner, Row, 1, b.Size())
		g.Cols = t.addHouses(b, corner, Column, b.Size(), 1)
		if min(b.BoxRows, b.BoxCols) > 1 {
			g.Boxes = t.addHouses(b, corner, Box, b.BoxRows, b.BoxCols)
		}
		t.grids = append(t.grids, g)
		for _, cell := range g.Cells {
			gridsOver[cell]++
		}
	}
	for cell, grids := range gridsOver {
		if grids > 1 {
			t.shared = append(t.shared, cell)
		}
		var neighbours []int
		for _, step := range [][2]int{{-1, 0}, {0, -1}, {0, 1}, {1, 0}} {
			if other, ok := b.Step(cell, step[0], step[1]); ok {
				neighbours = append(neighbours, other)
			}
		}
		t.neighbours = append(t.neighbours, slices.Clip(neighbours))
	}
}

// addHouses tiles the next grid with houses of one height and width, and returns their places in the list.
func (t *tables) addHouses(b Board, grid Corner, kind string, height, width int) []int {
	places, across := make([]int, b.Size()), b.Size()/width
	for i := range places {
		start := Corner{grid.Top + i/across*height, grid.Left + i%across*width}
		h := House{Kind: kind, Index: len(t.grids)*b.Size() + i, Number: i, Cells: b.rectangle(start, height, width)}
		switch kind {
		case Row:
			h.Number = start.Top
		case Column:
			h.Number = start.Left
		}
		places[i] = slices.IndexFunc(t.houses, func(other House) bool { return slices.Equal(other.Cells, h.Cells) })
		if places[i] < 0 {
			places[i], t.houses = len(t.houses), append(t.houses, h)
		}
	}
	return places
}

// rectangle returns the cells of a part of a grid, in reading order.
func (b Board) rectangle(start Corner, height, width int) []int {
	cells := make([]int, height*width)
	for i := range cells {
		cells[i], _ = b.CellAt(start.Top+i/width, start.Left+i%width)
	}
	return cells
}
