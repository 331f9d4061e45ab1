package deduce_test

import (
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"sudoku.example/sudoku.git"
	"sudoku.example/sudoku.git/format"
	"sudoku.example/sudoku.git/internal/corpus"
	"sudoku.example/sudoku.git/internal/deduce"
	"sudoku.example/sudoku.git/internal/variant"
)

func generate(t *testing.T, o sudoku.Options, n uint64) (puzzles []sudoku.Puzzle) {
	t.Helper()
	o.Seed = "steps"
	g, err := sudoku.NewGenerator(o)
	if err != nil {
		t.Fatal(err)
	}
	for p, err := range g.Puzzles(t.Context(), 0, n) {
		if err != nil {
			t.Fatal(o.Variant, err)
		}
		puzzles = append(puzzles, p)
	}
	return puzzles
}

// follow checks that each step of a puzzle is right, and that it is short unless it is a trial. It returns the trials and guesses.
func follow(t *testing.T, puzzle sudoku.Grid, solution []uint8) (trials []sudoku.Step) {
	t.Helper()
	isTrue := func(c sudoku.Candidate) bool {
		return int(solution[c.Row*puzzle.Shape().Cols()+c.Col]) == c.Digit
	}
	for step, err := range sudoku.Steps(t.Context(), sudoku.Position{Clues: puzzle}) {
		if err != nil || slices.ContainsFunc(step.Remove, isTrue) || len(step.Place) > 0 && !isTrue(step.Place[0]) {
			t.Fatalf("%v: %q is wrong, or fails: %v", puzzle, step.Text, err)
		}
		if step.Technique == sudoku.Guess || strings.HasSuffix(string(step.Technique), "contradiction") {
			trials = append(trials, step)
		} else if len(strings.Fields(step.Text)) > deduce.MostWords {
			t.Errorf("%s is too long: %s", step.Technique, step.Text)
		}
	}
	return trials
}

func TestGeneratedPuzzlesAreFair(t *testing.T) {
	for _, name := range []string{"killer", "arrow", "kropki", "anti-knight", "samurai"} {
		for level, most := range map[sudoku.Level]int{sudoku.Expert: 0, sudoku.Extreme: 5} {
			for _, p := range generate(t, sudoku.Options{Variant: name, Difficulty: level.Difficulty()}, 1) {
				trials := follow(t, p.Grid, p.Solution.Digits())
				if len(trials) > most || len(trials) == 0 && most > 0 {
					t.Errorf("%v %s has %d trials", level, name, len(trials))
				}
				for _, step := range trials {
					if step.Technique == sudoku.Guess || len(strings.Fields(step.Text)) > deduce.MostTrialWords {
						t.Errorf("%v %s has the step %q", level, name, step.Text)
					}
				}
			}
		}
	}
}

// A step about one cell may not name it among its reasons, nor state its digit before it concludes it.
func TestNoStepIsItsOwnReason(t *testing.T) {
	xSums, err := sudoku.Parse(".6..3.34..52............45..16.1..4.~x-sum=5@r1c1r2c1r3c1r4c1r5c1r6c1~x-sum=1@r1c4r2c4r3c4r4c4r5c4r6c4~x-sum=10@r1c5r2c5r3c5r4c5r5c5r6c5" +
		"~x-sum=1@r6c2r5c2r4c2r3c2r2c2r1c2~x-sum=5@r6c3r5c3r4c3r3c3r2c3r1c3~x-sum=17@r6c6r5c6r4c6r3c6r2c6r1c6")
	if err != nil {
		t.Fatal(err)
	}
	puzzles := []sudoku.Grid{xSums}
	for _, name := range strings.Fields("consecutive kropki-all thermo quadruple between x-sum skyscraper zipper region-sum arrow entropic") {
		for _, level := range []sudoku.Level{sudoku.Easy, sudoku.Medium, sudoku.Hard} {
			puzzles = append(puzzles, generate(t, sudoku.Options{Variant: name, Difficulty: level.Difficulty()}, 1)[0].Grid)
		}
	}
	reasons, checked := regexp.MustCompile(`Since .*?, the |Here .*?\. `), 0
	for _, puzzle := range puzzles {
		for step, err := range sudoku.Steps(t.Context(), sudoku.Position{Clues: puzzle}) {
			if err != nil {
				t.Fatal(err)
			}
			targets := slices.Concat(step.Place, step.Remove)
			first := targets[0]
			if slices.ContainsFunc(targets, func(c sudoku.Candidate) bool { return c.Row != first.Row || c.Col != first.Col }) {
				continue
			}
			cell, given := fmt.Sprintf("r%dc%d", first.Row+1, first.Col+1), reasons.FindString(step.Text)
			if given != "" {
				checked++
			}
			if strings.Contains(given, cell) || strings.Contains(step.Text, fmt.Sprintf("%s must equal %d. ", cell, first.Digit)) {
				t.Errorf("%v: %q is circular", puzzle, step.Text)
			}
		}
	}
	if checked < 100 {
		t.Errorf("only %d steps had reasons to check", checked)
	}
}

func TestNoTurnChangesARating(t *testing.T) {
	var puzzles []sudoku.Grid
	small, _ := sudoku.NewShape(2, 3)
	for _, name := range []string{"little-killer", "xv", "killer+xv", "arrow", "whispers+kropki", "sandwich", "jigsaw+diagonal", "palindrome+renban"} {
		for _, o := range []sudoku.Options{{Shape: small, Difficulty: sudoku.Medium.Difficulty()}, {}, {Difficulty: sudoku.Expert.Difficulty()}} {
			o.Variant = name
			for _, p := range generate(t, o, 2) {
				puzzles = append(puzzles, p.Grid)
			}
		}
	}
	turned, err := format.Parse("........2..4....~xv=5@r1c2r1c3~xv=5@r1c3r2c3", format.ReadOptions{})
	if err != nil {
		t.Fatal(err)
	}
	for _, puzzle := range append(puzzles, turned.Grid) {
		want, _ := sudoku.Rate(t.Context(), puzzle)
		for i := range 8 {
			// Transposing and flipping by turns visits every turn and reflection.
			move := sudoku.Transformation{Transpose: i%2 == 0}
			for row := puzzle.Size() - 1; row >= 0 && i%2 == 1; row-- {
				move.Rows = append(move.Rows, row)
			}
			if puzzle, err = move.Apply(puzzle); err != nil {
				t.Fatal(err)
			}
			if got, err := sudoku.Rate(t.Context(), puzzle); err != nil || got != want {
				t.Errorf("%v: got %+v and %v, want %+v", puzzle, got, err, want)
			}
		}
	}
}

// These puzzles are set to need no trial and error.
func TestDailyPuzzlesNeedNoTrial(t *testing.T) {
	solved, tried := 0, 0
	for _, line := range corpus.Lines(t, "variants/daily.jsonl") {
		var row struct{ Rules, Link string }
		if err := json.Unmarshal([]byte(line), &row); err != nil {
			t.Fatal(err)
		}
		r, err := format.Parse(row.Link, format.ReadOptions{})
		if err != nil || row.Rules != "keys" || !r.Grid.Shape().IsVariant() {
			continue
		}
		solution, err := sudoku.Solve(t.Context(), r.Grid)
		switch {
		case err != nil:
		case deduce.Standard().Solver(variant.SetOf(r.Grid.Shape()).Compile()).Solves(r.Grid.Digits(), int(sudoku.Expert.Difficulty().Max)):
			if solved++; follow(t, r.Grid, solution.Digits()) != nil {
				t.Errorf("the hints of %v have a trial", r.Grid)
			}
		default:
			tried++
		}
	}
	if t.Logf("%d need no trial, and %d do", solved, tried); solved < 187 || tried > 3 {
		t.Fail()
	}
}
