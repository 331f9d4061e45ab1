package rule

import (
	"slices"
	"sync"

	"sudoku.example/sudoku.git/internal/geom"
)

// tables holds what all boards of one size share, since a generator compiles many. They never change.
type tables struct {
	once       sync.Once
	lines      []Group // the rows, and then the columns
	neighbours [][]int // of each cell
	// counting has the numbers from 0, and ones the weights of a plain sum, for as many as there are cells.
	counting, ones []int
}

var tablesBySize [geom.MaxSize + 1]tables

func (b Board) tables() *tables {
	t := &tablesBySize[b.Size()]
	t.once.Do(func() { t.build(b) })
	return t
}

func (t *tables) build(b Board) {
	for row := range b.Size() {
		t.lines = append(t.lines, Group{Basic, b.Ray(row*b.Size(), 0, 1)})
	}
	for col := range b.Size() {
		t.lines = append(t.lines, Group{Basic, b.Ray(col, 1, 0)})
	}
	for cell := range b.Cells() {
		var neighbours []int
		for _, move := range [][2]int{{-1, 0}, {0, -1}, {0, 1}, {1, 0}} {
			if other, ok := b.Step(cell, move[0], move[1]); ok {
				neighbours = append(neighbours, other)
			}
		}
		t.neighbours, t.counting, t.ones = append(t.neighbours, slices.Clip(neighbours)), append(t.counting, cell), append(t.ones, 1)
	}
}
