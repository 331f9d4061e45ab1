package sudoku_test

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"math"
	"slices"
	"testing"
	"testing/synctest"

	"sudoku.example/sudoku.git"
	"sudoku.example/sudoku.git/internal/reference"
)

func generatorFor(tb testing.TB, o sudoku.Options) *sudoku.Generator {
	tb.Helper()
	g, err := sudoku.NewGenerator(o)
	if err != nil {
		tb.Fatal(err)
	}
	return g
}

func puzzlesFor(tb testing.TB, o sudoku.Options, first, n uint64) (puzzles []sudoku.Puzzle) {
	tb.Helper()
	for p, err := range generatorFor(tb, o).Puzzles(tb.Context(), first, n) {
		if err != nil {
			tb.Fatal(err)
		}
		puzzles = append(puzzles, p)
	}
	if uint64(len(puzzles)) != n {
		tb.Fatalf("got %d puzzles, want %d", len(puzzles), n)
	}
	return puzzles
}

// These digests are the release's. Those of requests with more options are in internal/released.
func TestGoldenPuzzles(t *testing.T) {
	for _, c := range []struct {
		options sudoku.Options
		first   uint64
		want    string
	}{
		{sudoku.Options{}, 0, "6660377fcb37572b"},
		{sudoku.Options{}, math.MaxUint64 - 99, "7522b24015b48564"},
		{sudoku.Options{Method: sudoku.Shift}, 0, "78f186c09b1880c5"},
	} {
		c.options.Seed, c.options.Threads = "golden 数独", 1
		var text []byte
		for _, p := range puzzlesFor(t, c.options, c.first, 100) {
			text = fmt.Appendln(text, p.Index, p.Grid, p.Solution)
		}
		if got := fmt.Sprintf("%.8x", sha256.Sum256(text)); got != c.want {
			t.Errorf("digest %s, want %s", got, c.want)
		}
	}
}

func TestPuzzlesAreUniqueSymmetricAndMinimal(t *testing.T) {
	// Each symmetry is spelled out again here, as the cells that go with r, c.
	partners := map[sudoku.Symmetry]func(r, c int) []int{
		sudoku.NoSymmetry:   func(r, c int) []int { return []int{r, c} },
		sudoku.Rotate180:    func(r, c int) []int { return []int{r, c, 8 - r, 8 - c} },
		sudoku.Rotate90:     func(r, c int) []int { return []int{r, c, c, 8 - r, 8 - r, 8 - c, 8 - c, r} },
		sudoku.Mirror:       func(r, c int) []int { return []int{r, c, r, 8 - c} },
		sudoku.Flip:         func(r, c int) []int { return []int{r, c, 8 - r, c} },
		sudoku.Diagonal:     func(r, c int) []int { return []int{r, c, c, r} },
		sudoku.Antidiagonal: func(r, c int) []int { return []int{r, c, 8 - c, 8 - r} },
		sudoku.Dihedral: func(r, c int) []int {
			return []int{r, c, r, 8 - c, 8 - r, c, 8 - r, 8 - c, c, r, c, 8 - r, 8 - c, r, 8 - c, 8 - r}
		},
	}
	for symmetry, group := range partners {
		for _, p := range puzzlesFor(t, sudoku.Options{Seed: "checked", Symmetry: symmetry, Threads: 1}, 0, 40)[:3] {
			clues := p.Grid.Digits()
			solutions := reference.Solutions(3, 3, clues, 2)
			if len(solutions) != 1 || !slices.Equal(solutions[0], p.Solution.Digits()) || !p.Minimal {
				t.Fatalf("%v has %d solutions", p, len(solutions))
			}
			if got := p.Grid.Symmetry(); got != symmetry && got != sudoku.Dihedral {
				t.Errorf("%v has symmetry %v, want %v", p.Grid, got, symmetry)
			}
			for cell, digit := range clues {
				fewer := slices.Clone(clues)
				for at := range slices.Chunk(group(cell/9, cell%9), 2) {
					if fewer[9*at[0]+at[1]] = 0; (clues[9*at[0]+at[1]] == 0) != (digit == 0) {
						t.Fatalf("%v lacks %v", p.Grid, symmetry)
					}
				}
				if digit != 0 && reference.Count(3, 3, fewer, 2) == 1 {
					t.Fatalf("%v can lose cell %d", p.Grid, cell)
				}
			}
		}
	}
}

func TestRandomSymmetryDrawsEachOne(t *testing.T) {
	seen := map[sudoku.Symmetry]bool{}
	for _, p := range puzzlesFor(t, sudoku.Options{Seed: "any", Symmetry: sudoku.RandomSymmetry}, 0, 100) {
		seen[p.Grid.Symmetry()] = true
	}
	if len(seen) != 7 || seen[sudoku.NoSymmetry] {
		t.Errorf("got %v", seen)
	}
}

func TestItemsDependOnlyOnSeedAndIndex(t *testing.T) {
	n := uint64(5000)
	if testing.Short() {
		n = 300
	}
	o := sudoku.Options{Seed: "shards", Threads: 1}
	whole := puzzlesFor(t, o, 0, n)
	o.Threads = 7
	if shards := append(puzzlesFor(t, o, 0, 11), puzzlesFor(t, o, 11, n-11)...); !slices.Equal(shards, whole) {
		t.Error("threads or shards change the puzzles")
	}
	g, distinct := generatorFor(t, o), map[sudoku.Grid]bool{}
	if p, err := g.Puzzle(t.Context(), n-1); p != whole[n-1] || p.Index != n-1 || err != nil {
		t.Errorf("alone, the last puzzle is %v, %v", p, err)
	}
	for grid, err := range g.Grids(t.Context(), 0, n) {
		if grid != whole[len(distinct)].Solution || err != nil {
			t.Fatalf("grid %d is %v, %v", len(distinct), grid, err)
		}
		distinct[grid] = true
	}
	if uint64(len(distinct)) != n {
		t.Errorf("%d grids hold %d different ones", n, len(distinct))
	}
}

func TestFreshSeedsDifferAndRepeat(t *testing.T) {
	a, b := generatorFor(t, sudoku.Options{}), generatorFor(t, sudoku.Options{})
	first, _ := a.Puzzle(t.Context(), 0)
	other, _ := b.Puzzle(t.Context(), 0)
	if again := puzzlesFor(t, sudoku.Options{Seed: a.Seed()}, 0, 1)[0]; first == other || first != again {
		t.Errorf("seeds %s and %s give %v, %v and then %v", a.Seed(), b.Seed(), first, other, again)
	}
}

func TestStreamsEnd(t *testing.T) {
	// The bubble fails if a goroutine outlives it.
	synctest.Test(t, func(t *testing.T) {
		g := generatorFor(t, sudoku.Options{Threads: 3})
		for _, err := range g.Grids(t.Context(), 0, math.MaxUint64) {
			if err != nil {
				t.Error(err)
			}
			break
		}
		ctx, cancel := context.WithCancel(t.Context())
		defer cancel()
		var last error
		for _, last = range g.Grids(ctx, 0, math.MaxUint64) {
			cancel()
		}
		if !errors.Is(last, context.Canceled) {
			t.Errorf("the stream ends with %v", last)
		}
		for _, last = range g.Puzzles(t.Context(), math.MaxUint64, 2) {
		}
		wantError(t, last, "past the last index")
	})
}

func TestBadGeneratorOptions(t *testing.T) {
	solved := []sudoku.Grid{parsed(t, hardSolution)}
	for want, o := range map[string]sudoku.Options{
		"-1 threads":            {Threads: -1},
		"not a method":          {Method: 9},
		"not a symmetry":        {Symmetry: 99},
		"need the shift method": {Shift: sudoku.ShiftOptions{Pattern: sudoku.Carry}},
		"not both":              {Method: sudoku.Shift, From: solved},
		"grid 2 of those":       {From: append(solved, sudoku.Grid{})},
		"2x2, not 3x3":          {From: []sudoku.Grid{parsed(t, "1234341221434321")}},
	} {
		wantError(t, second(sudoku.NewGenerator(o)), want)
	}
	var zero sudoku.Generator
	wantError(t, second(zero.Puzzle(t.Context(), 0)), "NewGenerator")
	for _, err := range zero.Grids(t.Context(), 0, 5) {
		wantError(t, err, "NewGenerator")
	}
}

func ExampleGenerator_Puzzle() {
	// A date for a seed gives every player the same puzzle of the day.
	generator, err := sudoku.NewGenerator(sudoku.Options{Seed: "2026-01-01", Symmetry: sudoku.Rotate180})
	if err != nil {
		panic(err)
	}
	puzzle, err := generator.Puzzle(context.Background(), 0)
	if err != nil {
		panic(err)
	}
	fmt.Println(puzzle.Grid)
	fmt.Println(puzzle.Solution)
	// Output:
	// 8.2.........5186...5.2...1..8.6....9..64.75..3....2.8..2...9.5...4725.........1.2
	// 812376495479518623653294817587631249296487531341952786728169354134725968965843172
}

func ExampleGenerator_Puzzles() {
	generator, err := sudoku.NewGenerator(sudoku.Options{Seed: "example"})
	if err != nil {
		panic(err)
	}
	for puzzle, err := range generator.Puzzles(context.Background(), 0, 3) {
		if err != nil {
			panic(err)
		}
		fmt.Println(puzzle.Index, puzzle.Grid)
	}
	// Output:
	// 0 .91..37....7..5..8.3..6....56......3.....7..5....28.96.......8...3.1.....56...2..
	// 1 .5............1....2..89.1.5...3..47..97..5....3...6.9.....64...843......7....2.3
	// 2 9.3.457..4.....3..2..6......2.48.........1.7...9....38...85..13......5..73.1....4
}

func TestAnEffortKeepsEachIndexToItsGrid(t *testing.T) {
	o := sudoku.Options{Seed: "practice", Effort: sudoku.EffortRange{Min: 300}}
	for _, p := range generated(t, sudoku.Options{Seed: "grids"}, 3) {
		o.From = append(o.From, p.Solution)
	}
	for i, p := range generated(t, o, 5) {
		if p.Solution != o.From[i%3] {
			t.Errorf("puzzle %d is dug from %v", i, p.Solution)
		}
	}
}

func TestALargeSubsetIsRefusedOnlyBesideTheSmallerOnes(t *testing.T) {
	for techniques, isRefused := range map[string]bool{"everyday": true, "naked-pair,hidden-triplet": false} {
		_, err := sudoku.NewGenerator(sized(t, "6 needs=hidden-triplet techniques="+techniques))
		if (err != nil) != isRefused {
			t.Errorf("with %s, got %v", techniques, err)
		}
	}
}
