package sudoku_test

import (
	"flag"
	"slices"
	"testing"

	"sudoku.example/sudoku.git"
	"sudoku.example/sudoku.git/internal/reference"
)

var stress = flag.Uint64("stress", 200, "the number of puzzles that TestManyPuzzles checks")

func TestManyPuzzles(t *testing.T) {
	kernel, err := sudoku.Kernel()
	if err != nil {
		t.Fatal(err)
	}
	six, _ := sudoku.NewShape(2, 3)
	eight, _ := sudoku.NewShape(4, 2)
	seen, total := map[sudoku.Grid]bool{}, uint64(0)
	for _, part := range []struct {
		percent uint64
		options sudoku.Options
	}{
		{40, sudoku.Options{}},
		{20, sudoku.Options{Symmetry: sudoku.RandomSymmetry}},
		{8, sudoku.Options{Method: sudoku.Shift}},
		{4, sudoku.Options{From: []sudoku.Grid{parsed(t, hardSolution)}}},
		{10, sudoku.Options{Difficulty: sudoku.Easy.Difficulty(), Symmetry: sudoku.Rotate180}},
		{8, sudoku.Options{Difficulty: sudoku.Medium.Difficulty()}},
		{2, sudoku.Options{Difficulty: sudoku.Hard.Difficulty(), Symmetry: sudoku.Mirror}},
		{1, sudoku.Options{Difficulty: sudoku.Expert.Difficulty()}},
		{1, sudoku.Options{Difficulty: sudoku.Extreme.Difficulty()}},
		{2, sudoku.Options{Clues: sudoku.ClueRange{Min: 23, Max: 30}}},
		{3, sudoku.Options{Shape: six}},
		{1, sudoku.Options{Shape: eight, Symmetry: sudoku.Diagonal}},
	} {
		o := part.options
		o.Seed = "stress " + kernel
		for p, err := range generatorFor(t, o).Puzzles(t.Context(), total, *stress*part.percent/100) {
			if err != nil {
				t.Fatal(err)
			}
			solutions := reference.Solutions(o.Shape.BoxRows(), o.Shape.BoxCols(), p.Grid.Digits(), 2)
			if len(solutions) != 1 || !slices.Equal(solutions[0], p.Solution.Digits()) {
				t.Fatalf("%v has %d solutions; it came with %v", p.Grid, len(solutions), p.Solution)
			}
			seen[p.Grid] = true
			total++
		}
	}
	if uint64(len(seen)) != total || total == 0 {
		t.Errorf("%d puzzles hold %d different ones", total, len(seen))
	}
	t.Logf("checked %d puzzles from the %s kernel", total, kernel)
}
