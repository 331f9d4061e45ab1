package lanes

import (
	"bytes"
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"testing"

	"sudoku.example/sudoku.git/internal/reference"
)

// hiddenImpossible has no solution, and no clash to show it.
const hiddenImpossible = ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4........."

func checkCounts(t *testing.T, grids []Cells, limit int, want func(i int) int) {
	t.Helper()
	var first []Question
	for _, s := range counters() {
		got := questionsFor(grids)
		if err := s.count(t.Context(), got, limit); err != nil {
			t.Fatal(err)
		}
		for i, q := range got {
			if q.Count != want(i) {
				t.Fatalf("%s counts %d solutions of %v, want %d", s.name, q.Count, grids[i], want(i))
			}
			if checked := first != nil && q == first[i]; q.Count > 0 && !checked && !solves(q.Cells, grids[i]) {
				t.Fatalf("%s solves %v as %v", s.name, grids[i], q.Cells)
			}
		}
		first = got
	}
}

func TestCountsAgreeWithTheReference(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	var grids []Cells
	for i := range scaled(2400) {
		clues := 22 + r.IntN(20)
		if i%5 == 0 {
			clues = r.IntN(82)
		}
		grid := randomClues(r, randomGrid(r), clues)
		// One wrong digit gives a clash, a hidden contradiction or another puzzle.
		for wrong := i%2 == 1; wrong; {
			changed := grid
			changed[r.IntN(81)] = uint8(1 + r.IntN(9))
			if i%8 == 1 || !clashes(changed) {
				grid, wrong = changed, false
			}
		}
		grids = append(grids, grid)
	}
	const limit = 12
	want, kinds := make([]int, len(grids)), map[int]int{}
	for i := range grids {
		want[i] = reference.Count(3, 3, grids[i][:], limit)
		kinds[want[i]]++
	}
	if kinds[0] == 0 || kinds[1] == 0 || kinds[2] == 0 || kinds[limit] == 0 {
		t.Fatalf("the cases lack a kind of answer: %v", kinds)
	}
	for _, limit := range []int{1, 2, limit} {
		checkCounts(t, grids, limit, func(i int) int { return min(want[i], limit) })
	}
}

func clashes(grid Cells) bool {
	for a := range uint8(81) {
		for b := range a {
			sameHouse := a/9 == b/9 || a%9 == b%9 || a/27 == b/27 && a%9/3 == b%9/3
			if sameHouse && grid[a] != 0 && grid[a] == grid[b] {
				return true
			}
		}
	}
	return false
}

func TestOneQuestionSpreadsOverTheLanes(t *testing.T) {
	r := rand.New(rand.NewPCG(3, 4))
	for range 4 {
		grid := randomClues(r, randomGrid(r), 28)
		want := reference.Count(3, 3, grid[:], 2000)
		checkCounts(t, []Cells{grid}, 2000, func(int) int { return want })
	}
	checkCounts(t, []Cells{{}}, 5000, func(int) int { return 5000 })
}

func TestPublicSets(t *testing.T) {
	for _, name := range publicSets {
		t.Run(name, func(t *testing.T) {
			grids, want := publicSet(t, name), 1
			if name == "multi-solution" {
				want = 2
			}
			// The hardest puzzles are slow for the scalar and portable solvers, so they get a sample.
			size := map[string]int{"hardest-11plus": 2000}[name]
			if testing.Short() {
				size = 100
			}
			if size > 0 {
				rand.New(rand.NewPCG(5, 6)).Shuffle(len(grids), func(i, j int) { grids[i], grids[j] = grids[j], grids[i] })
				grids = grids[:size]
			}
			checkCounts(t, grids, 2, func(int) int { return want })
			for _, grid := range grids[:scaled(24)] {
				if n := reference.Count(3, 3, grid[:], 2); n != want {
					t.Fatalf("the reference counts %d solutions of %v", n, grid)
				}
			}
		})
	}
}

// checksLeft is a context that ends after a number of checks, which bounds work without a clock.
type checksLeft struct {
	context.Context
	n int
}

func (c *checksLeft) Err() error {
	if c.n--; c.n < 0 {
		return context.Canceled
	}
	return nil
}

func TestHiddenContradictionIsFoundAtOnce(t *testing.T) {
	r := rand.New(rand.NewPCG(7, 8))
	for range scaled(200) {
		grid := disguise(r, parse(hiddenImpossible))
		for _, s := range counters() {
			// Lanes check once a round, and the scalar search every 1,024 guesses.
			ctx := &checksLeft{t.Context(), map[bool]int{true: 1, false: 4}[s.name == "scalar"]}
			q := questionsFor([]Cells{grid})
			if err := s.count(ctx, q, 2); err != nil || q[0].Count != 0 {
				t.Fatalf("%s on %v: %d solutions, %v", s.name, grid, q[0].Count, err)
			}
		}
	}
}

func TestCancelLeavesTheSolverUsable(t *testing.T) {
	for _, s := range counters() {
		if err := s.count(&checksLeft{t.Context(), 3}, make([]Question, 3), 1<<30); !errors.Is(err, context.Canceled) {
			t.Errorf("%s: got %v", s.name, err)
		}
	}
	checkCounts(t, []Cells{parse(hiddenImpossible)}, 2, func(int) int { return 0 })
}

func TestSolutionsAreTheReferences(t *testing.T) {
	r := rand.New(rand.NewPCG(9, 10))
	for range scaled(40) {
		grid := randomClues(r, randomGrid(r), 34)
		var got [][]uint8
		if err := Solutions(t.Context(), &grid, func(cells Cells) bool {
			got = append(got, cells[:])
			return true
		}); err != nil {
			t.Fatal(err)
		}
		want := reference.Solutions(3, 3, grid[:], 1<<20)
		slices.SortFunc(got, slices.Compare)
		slices.SortFunc(want, slices.Compare)
		if !slices.EqualFunc(got, want, slices.Equal) {
			t.Fatalf("%v: got %d solutions, want %d", grid, len(got), len(want))
		}
	}
}

func FuzzCount(f *testing.F) {
	f.Add([]byte(hiddenImpossible))
	f.Add([]byte("349618572782359...651742389273895...195476238864231957527164893918523764436987125"))
	f.Fuzz(func(t *testing.T, text []byte) {
		var grid Cells
		for i, c := range text[:min(len(text), 81)] {
			if '1' <= c && c <= '9' {
				grid[i] = c - '0'
			}
		}
		// The reference can take seconds to refute a sparse grid, so there the solvers check each other.
		solved := grid
		want, _ := Count(t.Context(), &solved, 3)
		if clues := 81 - bytes.Count(grid[:], []byte{0}); want > 0 || clues >= 24 {
			want = reference.Count(3, 3, grid[:], 3)
		}
		checkCounts(t, []Cells{grid}, 3, func(int) int { return want })
	})
}
