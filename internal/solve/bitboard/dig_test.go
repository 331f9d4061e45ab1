package bitboard_test

import (
	"slices"
	"testing"

	"sudoku.example/sudoku.git/internal/fill"
	"sudoku.example/sudoku.git/internal/geom"
	"sudoku.example/sudoku.git/internal/reference"
	"sudoku.example/sudoku.git/internal/rng"
	"sudoku.example/sudoku.git/internal/rule"
	"sudoku.example/sudoku.git/internal/solve/bitboard"
)

func TestDropAgreesWithTheReference(t *testing.T) {
	key := rng.NewKey("drop", "test")
	for _, box := range [][2]int{{2, 2}, {2, 3}, {3, 2}, {2, 4}, {4, 2}} {
		g := geom.Of(box[0], box[1])
		digger := bitboard.NewDigger(rule.Set{Board: rule.Board{BoxRows: box[0], BoxCols: box[1]}}.Compile())
		for trial := range 1000 / g.Cells {
			stream, solution := key.Stream(uint64(trial)), make([]uint8, g.Cells)
			fill.Random(g, &stream, solution)
			clues := slices.Clone(solution)
			clues[stream.IntN(g.Cells)] = 0
			digger.Start(clues, solution)
			order := slices.DeleteFunc(rng.Order(&stream, g.Cells), func(cell int) bool { return clues[cell] == 0 })
			for group := range slices.Chunk(order, 1+trial%3) {
				fewer := slices.Clone(clues)
				for _, cell := range group {
					fewer[cell] = 0
				}
				want := reference.Count(box[0], box[1], fewer, 2) == 1
				if got := digger.Drop(group); got != want {
					t.Fatalf("%v less the cells %v: dropped is %v, want %v", clues, group, got, want)
				}
				if want {
					clues = fewer
				}
			}
		}
	}
}
