package sudoku_test

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	sudoku "sudoku.example/sudoku.git"
)

const heart = ".11...11." + "1..1.1..1" + "1...1...1" + "1.......1" + "1...1...1" +
	".1.....1." + "..1...1.." + "...1.1..." + "....1...."

// classicOptions reads 9×9 options such as "difficulty=hard mask=heart".
func classicOptions(t *testing.T, request string) sudoku.Options {
	t.Helper()
	o := sized(t, "9 "+strings.Replace(request, "heart", heart, 1))
	o.Seed = "order"
	return o
}

func TestClassicRequests(t *testing.T) {
	for _, c := range []struct {
		request string
		slow    bool
	}{
		{"difficulty=easy", false},
		{"difficulty=medium", false},
		{"difficulty=hard", false},
		{"difficulty=expert", false},
		{"difficulty=extreme", false},
		{"difficulty=easy symmetry=dihedral", false},
		{"difficulty=medium symmetry=random clues=33", false},
		{"difficulty=hard symmetry=rotate180", false},
		{"difficulty=1.0", false},
		{"difficulty=-1.5", false},
		{"difficulty=2.0", false},
		{"difficulty=medium-", false},
		{"difficulty=4.2-4.4", false},
		{"difficulty=6.7", true},
		{"difficulty=9.0-", true},
		{"difficulty=9.0-9.1 symmetry=diagonal", true},
		{"difficulty=9.6-", true},
		{"difficulty=9.0- method=shift", true},
		{"needs=full-house difficulty=easy", false},
		{"needs=naked-single", false},
		{"needs=pointing clues=35-40", false},
		{"needs=x-wing", true},
		{"needs=x-wing difficulty=hard symmetry=mirror", true},
		{"needs=unique-loop", true},
		{"needs=y-cycle", true},
		{"needs=region-chain", true},
		{"clues=80", false},
		{"clues=77 symmetry=rotate90", false},
		{"clues=30-", false},
		{"clues=-23", false},
		{"clues=21", true},
		{"clues=19", true},
		{"clues=22 method=shift", true},
		{"clues=20 symmetry=rotate180", true},
		{"clues=22 difficulty=easy", true},
		{"clues=50 difficulty=extreme", true},
		{"mask=heart", true},
		{"mask=heart difficulty=hard symmetry=mirror clues=20-30", true},
	} {
		t.Run(c.request, func(t *testing.T) {
			if c.slow && testing.Short() {
				t.Skip("slow")
			}
			n := uint64(3)
			if c.slow {
				n = 1
			}
			sizedPuzzles(t, classicOptions(t, c.request), n)
		})
	}
}

func TestRateAgreesWithEachLevel(t *testing.T) {
	n := uint64(150)
	if testing.Short() {
		n = 5
	}
	for level := sudoku.Easy; level <= sudoku.Extreme; level++ {
		o := sudoku.Options{Seed: "levels", Difficulty: level.Difficulty()}
		counts := map[int]bool{}
		for _, p := range puzzlesFor(t, o, 0, n) {
			if grade, err := sudoku.Rate(t.Context(), p.Grid); grade.Level != level || err != nil {
				t.Errorf("%v rates %v, %v; want %v", p.Grid, grade, err, level)
			}
			if found, err := sudoku.Check(t.Context(), p.Grid); p.Minimal && !found.Minimal() || err != nil {
				t.Errorf("%v is said to be minimal, but is %v, %v", p.Grid, found, err)
			}
			counts[p.Grid.Clues()] = true
		}
		usual := map[sudoku.Level]sudoku.ClueRange{sudoku.Easy: {Min: 36, Max: 42}, sudoku.Medium: {Min: 28, Max: 34}}[level]
		for clues := 17; clues < 81 && usual.Max != 0; clues++ {
			if counts[clues] != usual.Contains(clues) && (counts[clues] || !testing.Short()) {
				t.Errorf("%v has puzzles with %d clues: %v, but its range is %v", level, clues, counts[clues], usual)
			}
		}
	}
}

func TestTargetedPuzzlesDependOnlyOnSeedAndIndex(t *testing.T) {
	for request, n := range map[string]uint64{"difficulty=medium": 40, "difficulty=hard symmetry=random": 12, "clues=22": 2} {
		o := classicOptions(t, request)
		o.Threads = 1
		together := puzzlesFor(t, o, 0, n)
		o.Threads, o.Budget = 3, 100
		if got := puzzlesFor(t, o, 1, n-1); !slices.Equal(got, together[1:]) {
			t.Errorf("%s: threads, the start or the budget changed the puzzles", request)
		}
		if alone, err := generatorFor(t, o).Puzzle(t.Context(), n-1); alone != together[n-1] || err != nil {
			t.Errorf("%s: the last puzzle alone is %v, %v; want %v", request, alone, err, together[n-1])
		}
	}
}

func TestSearchKeepsGivenGrids(t *testing.T) {
	grid, err := generatorFor(t, sudoku.Options{Seed: "given"}).Grid(t.Context(), 0)
	if err != nil {
		t.Fatal(err)
	}
	for _, request := range []string{"clues=22", "clues=24 symmetry=rotate180", "difficulty=easy"} {
		o := classicOptions(t, request)
		o.From = []sudoku.Grid{grid}
		if p := sizedPuzzles(t, o, 1)[0]; p.Solution != grid {
			t.Errorf("%s: the solution is %v, want %v", request, p.Solution, grid)
		}
	}

	o := classicOptions(t, "difficulty=hard")
	o.From = []sudoku.Grid{grid}
	o.Mask = sizedPuzzles(t, o, 1)[0].Grid
	if p := sizedPuzzles(t, o, 1)[0]; p.Grid != o.Mask {
		t.Errorf("a grid through its own puzzle's mask gives %v, want %v", p.Grid, o.Mask)
	}
	o.Difficulty = sudoku.Easy.Difficulty()
	if _, err := sudoku.NewGenerator(o); err == nil || !strings.Contains(err.Error(), "grid 1 ") {
		t.Errorf("a grid that misses the request through the mask gives %v", err)
	}
}

func TestSearchedPuzzlesAreNotNearCopies(t *testing.T) {
	if testing.Short() {
		t.Skip("slow")
	}
	solutions := map[sudoku.Grid]bool{}
	for _, p := range puzzlesFor(t, classicOptions(t, "difficulty=9.0-"), 1, 4) {
		solution, _, err := sudoku.Canonical(p.Solution)
		if err != nil || solutions[solution] {
			t.Errorf("%v shares its solution with an earlier puzzle; %v", p.Grid, err)
		}
		solutions[solution] = true
	}
}

func TestImpossibleClassicRequestsAreRefused(t *testing.T) {
	emptyRows := strings.Repeat(".", 18) + strings.Repeat("1", 63)
	for request, reason := range map[string]string{
		"clues=16":                               "at least 17",
		"clues=-16":                              "at least 17",
		"clues=81":                               "nothing to solve",
		"clues=22-23 symmetry=rotate90":          "in fours",
		"clues=30 symmetry=dihedral":             "in fours",
		"difficulty=2.4":                         "2.3 and 2.5",
		"difficulty=6.3-6.4":                     "6.2 and 6.5",
		"difficulty=0.5":                         "starts at 1.0",
		"difficulty=15-":                         "ends at",
		"difficulty=1.0 clues=59":                "at least 60",
		"difficulty=hard clues=78":               "above 1.0",
		"needs=direct-claiming":                  "easier step",
		"needs=x-wing difficulty=medium":         "outside the difficulty",
		"mask=heart clues=30":                    "has 23 clues",
		"mask=heart symmetry=rotate180":          "lacks the symmetry",
		"mask=" + emptyRows:                      "rows 1 and 2",
		"mask=" + strings.Repeat("1111111..", 9): "columns 8 and 9",
		"mask=" + strings.Repeat("1........", 9): "at least 17",
		"mask=1234............":                  "boxes of 2x2",
	} {
		if _, err := sudoku.NewGenerator(classicOptions(t, request)); err == nil || !strings.Contains(err.Error(), reason) {
			t.Errorf("%s gives %v, want an error with %q", request, err, reason)
		}
	}
}

func TestRareClassicRequestsEnd(t *testing.T) {
	for _, request := range []string{"clues=17 method=shift", "clues=17 symmetry=dihedral", "difficulty=12.0-", "needs=hidden-quad clues=70", "mask=heart method=shift"} {
		o := classicOptions(t, request)
		o.Budget = 1
		if _, err := generatorFor(t, o).Puzzle(t.Context(), 0); !errors.Is(err, sudoku.ErrGaveUp) {
			t.Errorf("%s on a small budget gives %v", request, err)
		}
		o.Budget = 0
		ctx, cancel := context.WithTimeout(t.Context(), 10*time.Millisecond)
		if _, err := generatorFor(t, o).Puzzle(ctx, 0); !errors.Is(err, context.DeadlineExceeded) {
			t.Errorf("%s past its deadline gives %v", request, err)
		}
		cancel()
	}
}

func TestParseClueRange(t *testing.T) {
	for text, want := range map[string]sudoku.ClueRange{
		"24": {24, 24}, " 28 - 34 ": {28, 34}, "28–34": {28, 34}, "28..34": {28, 34},
		"30-": {30, 0}, "30+": {30, 0}, "-22": {0, 22}, "Any": {}, "": {},
	} {
		got, err := sudoku.ParseClueRange(text)
		if again, _ := sudoku.ParseClueRange(got.String()); got != want || again != want || err != nil {
			t.Errorf("%q gives %v, %v, and then %v; want %v", text, got, err, again, want)
		}
	}
	for _, text := range []string{"3-0", "-", "+", "34-28", "2 4", "1-2-3", "2.5", "many", "99999999999"} {
		if got, err := sudoku.ParseClueRange(text); err == nil {
			t.Errorf("%q gives %v, want an error", text, got)
		}
	}
}

func FuzzParseClueRange(f *testing.F) {
	f.Add("28-34")
	f.Add("30+")
	f.Fuzz(func(t *testing.T, text string) {
		got, _ := sudoku.ParseClueRange(text)
		if again, err := sudoku.ParseClueRange(got.String()); again != got || err != nil {
			t.Errorf("%q gives %v, which reads back as %v, %v", text, got, again, err)
		}
	})
}

func ExampleOptions() {
	generator, err := sudoku.NewGenerator(sudoku.Options{
		Seed:     "lesson 7",
		Needs:    "x-wing",
		Clues:    sudoku.ClueRange{Min: 28, Max: 32},
		Symmetry: sudoku.Rotate180,
	})
	if err != nil {
		panic(err)
	}
	puzzle, err := generator.Puzzle(context.Background(), 0)
	if err != nil {
		panic(err)
	}
	grade, err := sudoku.Rate(context.Background(), puzzle.Grid)
	fmt.Println(grade.Rating, grade.Technique, puzzle.Grid.Symmetry(), err)
	// Output: 3.2 x-wing rotate180 <nil>
}
