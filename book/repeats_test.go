package book_test

import (
	"slices"
	"testing"

	"sudoku.example/sudoku.git"
	"sudoku.example/sudoku.git/book"
)

// volume returns the puzzles of a book that is made as the command makes it.
func volume(t *testing.T, against []sudoku.Grid, o sudoku.Options, first uint64, n int, levels ...sudoku.Difficulty) []sudoku.Grid {
	t.Helper()
	b := must(book.New(book.Options{}))
	for _, puzzle := range against {
		if err := b.Exclude(t.Context(), puzzle); err != nil {
			t.Fatal(err)
		}
	}
	o.Symmetry = sudoku.Rotate180
	if err := b.Generate(t.Context(), o, first, n, levels...); err != nil {
		t.Fatal(err)
	}
	return b.Puzzles()
}

func wantDifferentSolutions(t *testing.T, puzzles []sudoku.Grid, want int) {
	t.Helper()
	solutions := map[sudoku.Grid]bool{}
	for _, puzzle := range puzzles {
		solutions[must(sudoku.Solve(t.Context(), puzzle))] = true
	}
	if len(puzzles) != want || len(solutions) != want {
		t.Errorf("%d puzzles have %d solutions, want %d of each", len(puzzles), len(solutions), want)
	}
}

func TestVolumesOfOneSeedShareNoSolution(t *testing.T) {
	for _, size := range []string{"6", "9"} {
		o := sudoku.Options{Seed: "series", Shape: must(sudoku.ParseShape(size))}
		first := volume(t, nil, o, 0, 20, easy, medium)
		wantDifferentSolutions(t, slices.Concat(first, volume(t, first, o, 0, 20, easy, medium)), 40)
	}
}

func TestGenerateAvoidsTheSolutionsInTheBook(t *testing.T) {
	b := must(book.New(book.Options{}))
	for _, puzzle := range generate(t, must(book.New(book.Options{})), "9", 10, medium).Puzzles() {
		digits := puzzle.Digits()
		blank := slices.Index(digits, 0)
		digits[blank] = must(sudoku.Solve(t.Context(), puzzle)).Digits()[blank] // another puzzle with that solution
		if err := b.Add(t.Context(), must(sudoku.NewGrid(puzzle.Shape(), digits))); err != nil {
			t.Fatal(err)
		}
	}
	wantDifferentSolutions(t, generate(t, b, "9", 10, medium).Puzzles(), 20)
}

func TestBooksOfOneSeedAtOtherLevelsShareNoSolution(t *testing.T) {
	var all []sudoku.Grid
	for _, levels := range [][]sudoku.Difficulty{{easy}, {medium}, {easy, medium}, {easy, hard}} {
		all = append(all, volume(t, nil, sudoku.Options{Seed: "series"}, 0, 20, levels...)...)
	}
	wantDifferentSolutions(t, all, 80)
}

func TestExcludeTakesGridsWithoutOneSolution(t *testing.T) {
	for _, line := range []string{"12..............", "12.....3..3....."} {
		if err := must(book.New(book.Options{})).Exclude(t.Context(), must(sudoku.Parse(line))); err != nil {
			t.Errorf("%s: %v", line, err)
		}
	}
}
