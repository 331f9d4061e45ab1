package sudoku_test

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"testing"

	"sudoku.example/sudoku.git"
	"sudoku.example/sudoku.git/internal/corpus"
)

func ExampleCanonical() {
	puzzle, _ := sudoku.Parse("8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..")
	form, transformation, _ := sudoku.Canonical(puzzle)
	fmt.Println(form)

	moved, _ := transformation.Apply(puzzle)
	other, _, _ := sudoku.Canonical(puzzle.Shuffle("any seed", 0))
	fmt.Println(moved == form, other == form)
	// Output:
	// ........1.....2.3...4.5.6.....6..7....678.....3...9.....8...5...9...7.1.12.....9.
	// true true
}

func ExampleCanonicalBySolution() {
	puzzle, _ := sudoku.Parse("8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..")
	form, _, _ := sudoku.CanonicalBySolution(context.Background(), puzzle)
	fmt.Println(form)
	// Output:
	// 1.....7...5...9....98.....5....1.36......2..89...6.1..3...7.......6.......2..5..4
}

type canonicalFunc func(context.Context, sudoku.Grid) (sudoku.Grid, sudoku.Transformation, error)

var canonicalForms = map[string]canonicalFunc{
	"puzzle": func(_ context.Context, g sudoku.Grid) (sudoku.Grid, sudoku.Transformation, error) {
		return sudoku.Canonical(g)
	},
	"solution": sudoku.CanonicalBySolution,
}

func TestCanonicalTransformationsGiveTheForm(t *testing.T) {
	for _, size := range []string{"2x2", "2x3", "3x2", "2x4", "3x3"} {
		shape, _ := sudoku.ParseShape(size)
		generator, err := sudoku.NewGenerator(sudoku.Options{Seed: "canonical", Shape: shape})
		if err != nil {
			t.Fatal(err)
		}
		for puzzle, err := range generator.Puzzles(t.Context(), 0, 10) {
			if err != nil {
				t.Fatal(err)
			}
			for by, canonical := range canonicalForms {
				form, transformation, err := canonical(t.Context(), puzzle.Grid)
				moved, applyErr := transformation.Apply(puzzle.Grid)
				other, _, _ := canonical(t.Context(), puzzle.Grid.Shuffle("canonical", puzzle.Index))
				if err != nil || applyErr != nil || moved != form || other != form {
					t.Errorf("%v by %s: form %v (%v), moved %v (%v), disguise's form %v", puzzle.Grid, by, form, err, moved, applyErr, other)
				}
			}
		}
	}
}

func TestCanonicalOfAGridThatLacksDigits(t *testing.T) {
	g, _ := sudoku.Grid{}.With(4, 4, 7)
	want, _ := sudoku.Grid{}.With(8, 8, 1)
	form, transformation, _ := sudoku.Canonical(g)
	if moved, err := transformation.Apply(g); err != nil || form != want || moved != want {
		t.Errorf("form %v, moved %v (%v)", form, moved, err)
	}
}

func TestCanonicalRefusals(t *testing.T) {
	shape, _ := sudoku.NewShape(2, 5)
	large, _ := sudoku.NewGrid(shape, nil)
	clashing, _ := sudoku.Parse("11..............")
	for by, canonical := range canonicalForms {
		if _, _, err := canonical(t.Context(), large); !errors.Is(err, errors.ErrUnsupported) {
			t.Errorf("by %s, 10×10 gave %v", by, err)
		}
		if _, _, err := canonical(t.Context(), clashing); !errors.As(err, new(*sudoku.ClashError)) {
			t.Errorf("by %s, a clash gave %v", by, err)
		}
	}
	if _, _, err := sudoku.CanonicalBySolution(t.Context(), sudoku.Grid{}); !errors.Is(err, sudoku.ErrMultipleSolutions) {
		t.Errorf("the empty grid gave %v", err)
	}
}

func BenchmarkCanonical(b *testing.B) {
	for _, name := range []string{"17-clue.txt", "top1465.txt"} {
		var grids []sudoku.Grid
		for _, line := range corpus.Lines(b, name) {
			g, _ := sudoku.Parse(line)
			grids = append(grids, g)
		}
		for _, by := range slices.Sorted(maps.Keys(canonicalForms)) {
			b.Run(name+"/"+by, func(b *testing.B) {
				for i := 0; b.Loop(); i++ {
					if _, _, err := canonicalForms[by](b.Context(), grids[i%len(grids)]); err != nil {
						b.Fatal(err)
					}
				}
			})
		}
	}
}
