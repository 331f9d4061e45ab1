package sudoku_test

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"os/exec"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	sudoku "sudoku.example/sudoku.git"
	"sudoku.example/sudoku.git/internal/corpus"
	"sudoku.example/sudoku.git/internal/reference"
)

var sweep = flag.Bool("sweep", false, "run the long sweeps over seeds at 16×16 and 25×25")

// sized reads options such as "6 difficulty=hard clues=10".
func sized(t *testing.T, request string) sudoku.Options {
	t.Helper()
	o := sudoku.Options{Seed: "sizes"}
	fields := map[string]interface{ UnmarshalText([]byte) error }{
		"size": &o.Shape, "difficulty": &o.Difficulty, "needs": &o.Needs, "clues": &o.Clues,
		"symmetry": &o.Symmetry, "method": &o.Method, "mask": &o.Mask, "techniques": &o.Techniques, "effort": &o.Effort,
	}
	for setting := range strings.FieldsSeq("size=" + request) {
		name, value, _ := strings.Cut(setting, "=")
		if err := fields[name].UnmarshalText([]byte(value)); err != nil {
			t.Fatal(err)
		}
	}
	return o
}

// sizedPuzzles makes n puzzles, and checks them against all that was asked.
func sizedPuzzles(t *testing.T, o sudoku.Options, n uint64) (puzzles []sudoku.Puzzle) {
	t.Helper()
	generator, err := sudoku.NewGenerator(o)
	if err != nil {
		t.Fatal(err)
	}
	for p, err := range generator.Puzzles(t.Context(), 0, n) {
		if err != nil {
			t.Fatal(err)
		}
		checkSizedSolution(t, p)
		checkSizedRequest(t, o, p.Grid)
		if p.Minimal && o.Symmetry == sudoku.NoSymmetry && p.Grid.Size() <= 8 && hasSpareClue(p.Grid) {
			t.Errorf("%v is said to be minimal", p.Grid)
		}
		puzzles = append(puzzles, p)
	}
	return puzzles
}

func checkSizedSolution(t *testing.T, p sudoku.Puzzle) {
	t.Helper()
	if shape := p.Grid.Shape(); shape.Size() <= 12 {
		found := reference.Solutions(shape.BoxRows(), shape.BoxCols(), p.Grid.Digits(), 2)
		if len(found) != 1 || !slices.Equal(found[0], p.Solution.Digits()) {
			t.Errorf("%v does not have the one solution %v", p.Grid, p.Solution)
		}
	}
	if solution, err := sudoku.Solve(t.Context(), p.Grid); solution != p.Solution || err != nil {
		t.Errorf("%v solves as %v, %v; want %v", p.Grid, solution, err, p.Solution)
	}
}

func checkSizedRequest(t *testing.T, o sudoku.Options, g sudoku.Grid) {
	t.Helper()
	if g.Shape() != o.Shape || !o.Clues.Contains(g.Clues()) {
		t.Errorf("%v has %d clues, want %v with boxes of %v", g, g.Clues(), o.Clues, o.Shape)
	}
	if got := g.Symmetry(); o.Symmetry != sudoku.NoSymmetry && got == sudoku.NoSymmetry {
		t.Errorf("%v lacks the symmetry %v", g, o.Symmetry)
	}
	samePlace := func(a, b uint8) bool { return (a == 0) == (b == 0) }
	if o.Mask != (sudoku.Grid{}) && !slices.EqualFunc(g.Digits(), o.Mask.Digits(), samePlace) {
		t.Errorf("%v is not on the mask", g)
	}
	if o.Difficulty == (sudoku.Difficulty{}) && o.Needs == "" {
		return
	}
	grade, err := sudoku.Rate(t.Context(), g)
	if g.Size() == 4 {
		grade.Rating = grade.Level.Difficulty().Min
	}
	if err != nil || grade.AtLeast || !o.Difficulty.Contains(grade.Rating) || o.Needs != "" && grade.Technique != o.Needs {
		t.Errorf("%v rates %v, %v; want %v %v", g, grade, err, o.Difficulty, o.Needs)
	}
}

func hasSpareClue(g sudoku.Grid) bool {
	for cell, digit := range g.Digits() {
		fewer := g.Digits()
		fewer[cell] = 0
		if digit != 0 && reference.Count(g.Shape().BoxRows(), g.Shape().BoxCols(), fewer, 2) == 1 {
			return true
		}
	}
	return false
}

func TestSizedRequests(t *testing.T) {
	for _, c := range []struct {
		request string
		slow    bool
	}{
		{"4", false},
		{"4 difficulty=easy", false},
		{"4 difficulty=medium", false},
		{"4 difficulty=hard", false},
		{"4 difficulty=medium- symmetry=rotate180", false},
		{"4 needs=full-house", false},
		{"4 clues=15", false},
		{"6", false},
		{"3x2", false},
		{"6 difficulty=easy", false},
		{"6 difficulty=medium", false},
		{"6 difficulty=hard", false},
		{"6 difficulty=expert", true},
		{"6 difficulty=extreme", true},
		{"6 clues=8", true},
		{"6 clues=14 symmetry=random", false},
		{"6 method=shift symmetry=mirror", false},
		{"6 mask=.1..1.1.11.11....11....1.1..1...11..", false},
		{"8", false},
		{"8 needs=hidden-pair", true},
		{"8 difficulty=1.0", false},
		{"8 difficulty=7.1", true},
		{"10 symmetry=dihedral", false},
		{"12", true},
		{"4x3 difficulty=medium clues=60-", false},
		{"12 difficulty=hard symmetry=rotate90", true},
		{"16", false},
		{"16 difficulty=easy", false},
		{"16 difficulty=medium symmetry=diagonal", false},
		{"16 difficulty=hard", false},
		{"16 difficulty=expert", true},
		{"16 difficulty=extreme", true},
		{"16 needs=hidden-pair", true},
		{"16 clues=90", true},
		{"16 mask=" + strings.Repeat("1.1.1.1.1.1.1.1..1.1.1.1.1.1.1.1", 8), false},
		{"2x12 difficulty=medium", true},
		{"25", true},
		{"25 difficulty=easy", false},
		{"25 difficulty=medium", true},
		{"25 difficulty=hard symmetry=rotate180", true},
	} {
		t.Run(fmt.Sprintf("%.50s", c.request), func(t *testing.T) {
			if c.slow && testing.Short() {
				t.Skip("slow")
			}
			sizedPuzzles(t, sized(t, c.request), 3)
		})
	}
}

func TestPlainPuzzlesOfEveryShape(t *testing.T) {
	for rows := 2; rows <= 12; rows++ {
		for cols := 2; rows*cols <= 25; cols++ {
			if testing.Short() && rows*cols > 10 {
				continue
			}
			p := sizedPuzzles(t, sized(t, fmt.Sprintf("%dx%d", rows, cols)), 1)[0]
			if p.Minimal != (rows*cols < 16) {
				t.Errorf("%d×%d boxes: Minimal is %v", rows, cols, p.Minimal)
			}
		}
	}
}

func TestBeginnersGetMoreClues(t *testing.T) {
	for request, want := range map[string]sudoku.ClueRange{
		"4 difficulty=easy": {Min: 8, Max: 10}, "6 difficulty=easy": {Min: 18, Max: 22}, "6 difficulty=medium": {Min: 12, Max: 14},
		"16 difficulty=easy": {Min: 127, Max: 147}, "16 difficulty=medium": {Min: 101, Max: 119},
	} {
		for _, p := range sizedPuzzles(t, sized(t, request), 10) {
			if !want.Contains(p.Grid.Clues()) {
				t.Errorf("%s: %d clues, want %v", request, p.Grid.Clues(), want)
			}
		}
	}
}

func TestSizedPuzzlesIgnoreThreadsAndBudget(t *testing.T) {
	o := sized(t, "8 difficulty=hard")
	o.Threads = 3
	all := sizedPuzzles(t, o, 6)
	o.Threads, o.Budget = 1, 50
	generator, _ := sudoku.NewGenerator(o)
	for _, want := range slices.Backward(all) {
		if got, err := generator.Puzzle(t.Context(), want.Index); got != want || err != nil {
			t.Errorf("alone: %v, %v; in a stream: %v", got, err, want)
		}
	}
}

func TestSizedPuzzlesFromGivenGrids(t *testing.T) {
	given := sizedPuzzles(t, sized(t, "8"), 2)
	o := sized(t, "8 difficulty=hard")
	o.From = []sudoku.Grid{given[0].Solution, given[1].Grid}
	for i, p := range sizedPuzzles(t, o, 4) {
		if p.Solution != given[i%2].Solution {
			t.Errorf("puzzle %d has the solution %v", i, p.Solution)
		}
	}
	o.Difficulty, o.Mask = sudoku.Difficulty{}, given[0].Grid
	generator, _ := sudoku.NewGenerator(o)
	if p, err := generator.Puzzle(t.Context(), 0); p.Grid != o.Mask || err != nil {
		t.Errorf("a puzzle as the mask of its own solution: %v, %v", p.Grid, err)
	}
	if p, err := generator.Puzzle(t.Context(), 1); err == nil {
		t.Errorf("a mask over another grid gave %v", p.Grid)
	}
}

func TestImpossibleSizedRequestsAreRefused(t *testing.T) {
	for request, want := range map[string]string{
		"4 difficulty=expert":           "graded by its clues",
		"4 difficulty=2.0":              "graded by its clues",
		"4 difficulty=easy clues=5":     "has 8-16 clues, not 5",
		"4 needs=x-wing":                "no 4×4 puzzle needs x-wing",
		"4 clues=3":                     "takes at least 4",
		"4 mask=........11111111":       "rows 1 and 2",
		"4 mask=11..11..11..11..":       "columns 3 and 4",
		"6 clues=-7":                    "takes at least 8",
		"6 needs=jellyfish":             "no 6×6 puzzle needs jellyfish",
		"6 difficulty=4.0":              "no 6×6 puzzle rates 4.0",
		"6 clues=13 symmetry=rotate180": "rotate180 has 13 clues",
		"6 difficulty=1.0 clues=22":     "need at least 23",
		"6 difficulty=hard clues=33":    "rates above 1.0",
		"16 difficulty=1.3-1.4":         "no 16×16 puzzle rates",
	} {
		if _, err := sudoku.NewGenerator(sized(t, request)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", request, err, want)
		}
	}
}

func TestRareSizedRequestsEnd(t *testing.T) {
	for _, request := range []string{"6 difficulty=11.0-", "16 clues=40", "6 mask=11....11......1.......1....1.......1"} {
		o := sized(t, request)
		o.Budget = 1
		generator, err := sudoku.NewGenerator(o)
		if err != nil {
			t.Fatal(err)
		}
		if _, err := generator.Puzzle(t.Context(), 0); !errors.Is(err, sudoku.ErrGaveUp) {
			t.Errorf("%s: got %v, want ErrGaveUp", request, err)
		}
		o.Budget = 1 << 30
		generator, _ = sudoku.NewGenerator(o)
		ctx, cancel := context.WithTimeout(t.Context(), 5*time.Millisecond)
		if _, err := generator.Puzzle(ctx, 0); !errors.Is(err, context.DeadlineExceeded) {
			t.Errorf("%s: got %v, want the context's error", request, err)
		}
		cancel()
	}
}

// A stall would show as ErrGaveUp, since the budget is a small share of the default.
func TestLargeSizesNeverStall(t *testing.T) {
	if testing.Short() {
		t.Skip("slow")
	}
	seeds, levels := map[string]int{"16": 20, "25": 2}, []string{"any", "easy", "medium", "hard"}
	if *sweep {
		seeds = map[string]int{"16": 1000, "25": 50}
	}
	for size, n := range seeds {
		for _, level := range levels {
			o := sized(t, size+" difficulty="+level)
			for seed := range n {
				o.Seed, o.Budget = strconv.Itoa(seed), 10
				sizedPuzzles(t, o, 1)
			}
		}
	}
}

func TestSolosPuzzlesAreUnique(t *testing.T) {
	if testing.Short() {
		t.Skip("runs another program")
	}
	solo := corpus.Program(t, "sgt-solo")
	kinds := []string{"2x2", "2x3du", "3x2db", "2x4de", "2x5di", "3x4di", "4x4di"}
	if *sweep {
		kinds = append(kinds, "4x4de", "4x4du", "5x5db", "5x5di")
	}
	for _, kind := range kinds {
		out, err := exec.CommandContext(t.Context(), solo, "--generate", "3", kind+"#1").Output()
		lines := strings.Fields(string(out))
		if err != nil || len(lines) != 3 {
			t.Fatalf("%s: %q, %v", kind, out, err)
		}
		for _, line := range lines {
			if _, err := sudoku.Solve(t.Context(), soloGrid(t, line)); err != nil {
				t.Errorf("%s: %v", line, err)
			}
		}
	}
}

// soloGrid reads a game ID: a box, a colon, and numbers between letters that
// count blanks.
func soloGrid(t *testing.T, id string) sudoku.Grid {
	t.Helper()
	box, text, _ := strings.Cut(id, ":")
	var cells []uint8
	for _, word := range regexp.MustCompile(`[a-z]|\d+`).FindAllString(text, -1) {
		if digit, err := strconv.ParseUint(word, 10, 8); err == nil {
			cells = append(cells, uint8(digit))
		} else {
			cells = append(cells, make([]uint8, word[0]-'a'+1)...)
		}
	}
	g, err := sudoku.NewGrid(sized(t, box).Shape, cells)
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func ExampleParseShape() {
	shape, _ := sudoku.ParseShape("6")
	generator, _ := sudoku.NewGenerator(sudoku.Options{Seed: "class 2b", Shape: shape, Difficulty: sudoku.Easy.Difficulty()})
	puzzle, _ := generator.Puzzle(context.Background(), 0)
	fmt.Println(shape, puzzle.Grid)
	// Output: 2x3 ...152251..6.13...64.3..3256..1...2.
}
