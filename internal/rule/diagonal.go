package rule

import (
	"errors"

	"sudoku.example/sudoku.git/internal/scene"
)

// Diagonal makes a long diagonal a house. Its cell is a corner on it; with none, it means both.
const Diagonal = "diagonal"

func init() {
	register(Kind{
		Name: Diagonal, Noun: "diagonal", About: "No digit repeats on a marked diagonal.",
		Normalize: normalizeDiagonal,
		Compile:   func(r Rule, b *Builder) { b.House(DiagonalCells(b.Board, r)) },
		Draw:      drawDiagonal, Depth: thinLines,
		Relabel: anyLabels,
	})
	registerFixed(Diagonal)
}

// normalizeDiagonal names each diagonal by its top corner.
func normalizeDiagonal(b Board, r Rule) ([]Rule, error) {
	if _, err := only(r, checkCount(r, 0, 1), checkNoValue(r)); err != nil {
		return nil, err
	}
	both := []Rule{{Kind: Diagonal, Cells: []int{0}}, {Kind: Diagonal, Cells: []int{b.Size() - 1}}}
	if len(r.Cells) == 0 {
		return both, nil
	}
	switch r.Cells[0] {
	case 0, b.Cells() - 1:
		return both[:1], nil
	case b.Size() - 1, b.Cells() - b.Size():
		return both[1:], nil
	}
	return nil, errors.New("its cell must be a corner")
}

// DiagonalCells returns the cells of a diagonal, from the top.
func DiagonalCells(b Board, r Rule) []int {
	if r.Cells[0] == 0 {
		return b.Ray(0, 1, 1)
	}
	return b.Ray(r.Cells[0], 1, -1)
}

func drawDiagonal(r Rule, d *Drawing) {
	side := float64(d.Size())
	ends := []scene.Point{{X: 0, Y: 0}, {X: side, Y: side}}
	if r.Cells[0] != 0 {
		ends = []scene.Point{{X: side, Y: 0}, {X: 0, Y: side}}
	}
	d.Below.Add(scene.Line{Points: ends, Width: 0.05, Color: scene.Grey})
}
