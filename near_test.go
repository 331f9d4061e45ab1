package sudoku_test

import (
	"slices"
	"testing"

	"sudoku.example/sudoku.git"
	"sudoku.example/sudoku.git/internal/seen"
)

func gridsFor(t *testing.T, o sudoku.Options, first, n uint64) (grids []sudoku.Grid) {
	t.Helper()
	o.Seed = "near"
	g, err := sudoku.NewGenerator(o)
	if err != nil {
		t.Fatal(err)
	}
	for p, err := range g.Puzzles(t.Context(), first, n) {
		if err != nil {
			t.Fatal(err)
		}
		grids = append(grids, p.Grid)
	}
	return grids
}

func TestNearGivesNoDisguises(t *testing.T) {
	given := gridsFor(t, sudoku.Options{}, 0, 2)
	for _, o := range []sudoku.Options{{}, {Difficulty: sudoku.Easy.Difficulty()}, {Needs: "skyscraper"}, {Symmetry: sudoku.Rotate180}} {
		o.Near, o.Threads = given, 1
		found := gridsFor(t, o, 0, 30)
		var classes seen.Set
		for _, g := range slices.Concat(given, found) {
			if key, err := seen.KeyOf(t.Context(), g, seen.ByPuzzle); err != nil || !classes.Add(key) {
				t.Errorf("%v is a repeat: %v", g, err)
			}
			if _, err := sudoku.Solve(t.Context(), g); err != nil {
				t.Errorf("%v: %v", g, err)
			}
		}
		if o.Threads = 3; !slices.Equal(gridsFor(t, o, 10, 20), found[10:]) {
			t.Errorf("%+v depends on the threads or the first index", o)
		}
	}
}

func TestMinimalLeavesNoSpareClue(t *testing.T) {
	mask := gridsFor(t, sudoku.Options{Symmetry: sudoku.Rotate180, Clues: sudoku.ClueRange{Min: 26, Max: 26}}, 0, 1)[0]
	six := sudoku.Options{Symmetry: sudoku.Rotate180}
	if err := six.Shape.UnmarshalText([]byte("6")); err != nil {
		t.Fatal(err)
	}
	for _, o := range []sudoku.Options{{}, six, {Mask: mask}, {Symmetry: sudoku.Mirror}, {Difficulty: sudoku.Easy.Difficulty()},
		{Clues: sudoku.ClueRange{Min: 28}}, {Needs: "skyscraper"}} {
		o.Minimal = true
		for _, g := range gridsFor(t, o, 0, 3) {
			if found, err := sudoku.Check(t.Context(), g); err != nil || !found.Minimal() {
				t.Errorf("%v is not minimal: %v", g, err)
			}
		}
	}
}
