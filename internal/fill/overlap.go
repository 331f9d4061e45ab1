package fill

import (
	"cmp"
	"context"
	"slices"

	"sudoku.example/sudoku.git/internal/board"
	"sudoku.example/sudoku.git/internal/geom"
	"sudoku.example/sudoku.git/internal/lanes"
	"sudoku.example/sudoku.git/internal/rng"
	"sudoku.example/sudoku.git/internal/uniform"
)

// overlapping fills a board of several 9×9 grids, one grid after another. If some grid has
// no solution beside the earlier ones, it starts again. Where each shares only one box with
// those before it, every solved board is equally likely. Elsewhere they are well mixed.
func overlapping(b board.Board, s *rng.Stream, cells []uint8) {
	clear(cells)
	for slices.Contains(cells, 0) {
		g, digits := fullestOpenGrid(b, cells)
		solved := completeClassic(s, digits)
		if solved == nil {
			clear(cells)
		}
		for i, digit := range solved {
			cells[g.Cells[i]] = digit
		}
	}
}

// fullestOpenGrid returns the grid with most digits that is not full, and those digits.
// Of equals it takes the last.
func fullestOpenGrid(b board.Board, cells []uint8) (fullest board.Grid, digits lanes.Cells) {
	for _, g := range b.Grids() {
		var own lanes.Cells
		for i, cell := range g.Cells {
			own[i] = cells[cell]
		}
		if n := geom.CountClues(own[:]); n < len(own) && n >= geom.CountClues(digits[:]) {
			fullest, digits = g, own
		}
	}
	return fullest, digits
}

// completeClassic returns a random solution of a 9×9 grid that has some whole boxes, or nil if there is none.
func completeClassic(s *rng.Stream, given lanes.Cells) []uint8 {
	const size = 9
	if geom.CountClues(given[:]) > size {
		return Complete(s, given[:], size, func(clues []uint8, limit int) (int, []uint8) {
			solution := lanes.Cells(clues)
			n, _ := lanes.Count(context.Background(), &solution, limit) // its one error is the context's
			return n, solution[:]
		})
	}
	// Any grid fits one box, once its digits are renamed to agree with it.
	var grid [size * size]uint8
	var renamed [size + 1]uint8
	uniform.Fill(s, &grid)
	for i, digit := range &grid {
		renamed[digit] = cmp.Or(renamed[digit], given[i])
	}
	for i, digit := range &grid {
		grid[i] = cmp.Or(renamed[digit], digit)
	}
	return grid[:]
}
