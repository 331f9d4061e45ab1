package book_test

import (
	"os"
	"slices"
	"strings"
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

// The files are from `book --save` of commit 6b5497f. Never write them anew.
func TestReleasedBooksKeepTheirPuzzles(t *testing.T) {
	saved := func(name string) (puzzles []sudoku.Grid) {
		for line := range strings.Lines(string(must(os.ReadFile("testdata/released/" + name + ".txt")))) {
			puzzles = append(puzzles, must(sudoku.Parse(strings.TrimSpace(line))))
		}
		return puzzles
	}
	sized := func(seed, size string) sudoku.Options {
		return sudoku.Options{Seed: seed, Shape: must(sudoku.ParseShape(size))}
	}
	oneGrid := sudoku.ShiftOptions{Digits: []int{7, 3, 8, 1, 4, 5, 6, 9, 2}, Swaps: sudoku.NoSwaps}
	for name, got := range map[string][]sudoku.Grid{
		"levels":  volume(t, nil, sized("winter", "9"), 0, 12, easy, medium, hard, sudoku.Expert.Difficulty()),
		"volume1": volume(t, nil, sized("series", "9"), 0, 8),
		"volume2": volume(t, saved("volume1"), sized("series", "9"), 0, 8),
		"six":     volume(t, nil, sized("monday", "6"), 5, 12, easy, medium),
		"twelve":  volume(t, nil, sized("large", "12"), 0, 2, easy),
		// These three repeat solutions, and may.
		"four":  volume(t, nil, sized("small", "4"), 0, 40),
		"shift": volume(t, nil, sudoku.Options{Seed: "shift", Method: sudoku.Shift, Shift: oneGrid}, 0, 6),
		"from":  volume(t, nil, sudoku.Options{Seed: "from", From: saved("levels")[:2]}, 0, 6),
	} {
		if want := saved(name); !slices.Equal(got, want) {
			t.Errorf("%s holds\n%v\nwant\n%v", name, got, want)
		}
	}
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
		if err := b.Add(t.Context(), puzzle); err != nil {
			t.Fatal(err)
		}
	}
	generate(t, b, "9", 10, easy)
	wantDifferentSolutions(t, generate(t, b, "9", 10).Puzzles(), 30)
}

func TestExcludeTakesGridsWithoutOneSolution(t *testing.T) {
	for _, line := range []string{"12..............", "12.....3..3....."} {
		if err := must(book.New(book.Options{})).Exclude(t.Context(), must(sudoku.Parse(line))); err != nil {
			t.Errorf("%s: %v", line, err)
		}
	}
}
