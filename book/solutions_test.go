package book_test

import (
	"testing"

	"sudoku.example/sudoku.git"
	"sudoku.example/sudoku.git/book"
)

func TestSolutionsAreSharedOnlyOnceTheyRunOut(t *testing.T) {
	four, _ := sudoku.ParseShape("4")
	for _, c := range []struct {
		options         sudoku.Options
		puzzles, differ int
	}{
		{sudoku.Options{Seed: "a", Shape: four}, 100, 100},
		{sudoku.Options{Seed: "a", Shape: four, Variant: "diagonal"}, 20, 20},
		{sudoku.Options{Seed: "a", Shape: four}, 300, 240}, // of 288
	} {
		b, err := book.New(book.Options{})
		if err == nil {
			err = b.Generate(t.Context(), c.options, 0, c.puzzles)
		}
		if err != nil {
			t.Fatal(err)
		}
		solutions := map[sudoku.Grid]bool{}
		for _, puzzle := range b.Puzzles() {
			solution, _ := sudoku.Solve(t.Context(), puzzle)
			solutions[solution] = true
		}
		if len(solutions) < c.differ {
			t.Errorf("%d puzzles have only %d solutions", c.puzzles, len(solutions))
		}
	}
}
