package sudoku_test

import (
	"context"
	"errors"
	"fmt"
	"log"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"sudoku.example/sudoku.git"
	"sudoku.example/sudoku.git/internal/reference"
)

const hintPuzzle = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"

func ExampleHint() {
	clues, err := sudoku.Parse("53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79")
	if err != nil {
		log.Fatal(err)
	}
	entries, _ := clues.With(0, 2, 5) // the player puts a 5 in r1c3
	position := sudoku.Position{Clues: clues, Entries: entries}
	for range 2 {
		step, err := sudoku.Hint(context.Background(), position)
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println(step.Text)
		position, _ = position.After(step)
	}
	// Output:
	// The 5 in r1c3 is wrong: box 1 already has one, in r1c1. Rub it out.
	// In box 2, only r1c6 can hold an 8.
}

func ExampleSteps() {
	puzzle, err := sudoku.Parse("1.3434122.434.21")
	if err != nil {
		log.Fatal(err)
	}
	for step, err := range sudoku.Steps(context.Background(), sudoku.Position{Clues: puzzle}) {
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println(step.Technique, step.Text)
	}
	// Output:
	// full-house The last blank in box 1 is r1c2, so it must be 2.
	// full-house The last blank in row 3 is r3c2, so it must be 1.
	// full-house The last blank in box 3 is r4c2, so it must be 3.
}

// checkSteps checks each step against the solution, and that they fill the grid.
func checkSteps(t *testing.T, puzzle sudoku.Grid, solution []uint8, each func(sudoku.Step)) {
	t.Helper()
	blanks := len(solution) - puzzle.Clues()
	isTrue := func(c sudoku.Candidate) bool { return int(solution[c.Row*puzzle.Size()+c.Col]) == c.Digit }
	for step, err := range sudoku.Steps(t.Context(), sudoku.Position{Clues: puzzle}) {
		sound := !slices.ContainsFunc(step.Remove, isTrue) && (len(step.Place) == 0 || isTrue(step.Place[0]))
		told := len(step.Because.Candidates) > 0 && strings.HasSuffix(step.Text, ".") && !strings.Contains(step.Text, "%!")
		if err != nil || !sound || !told || len(step.Place)+len(step.Remove) == 0 {
			t.Fatalf("%v: %+v, %v", puzzle, step, err)
		}
		blanks -= len(step.Place)
		each(step)
	}
	if blanks != 0 {
		t.Fatalf("%v: the steps leave %d blanks", puzzle, blanks)
	}
}

func TestStepsAreSound(t *testing.T) {
	for size, n := range map[string]uint64{"4": 50, "6": 200, "3x2": 100, "8": 100, "9": 2000, "10": 8} {
		if testing.Short() {
			n /= 40
		}
		shape, _ := sudoku.ParseShape(size)
		generator, err := sudoku.NewGenerator(sudoku.Options{Seed: "steps", Shape: shape})
		if err != nil {
			t.Fatal(err)
		}
		for p, err := range generator.Puzzles(t.Context(), 0, n) {
			if err != nil {
				t.Fatal(err)
			}
			checkSteps(t, p.Grid, p.Solution.Digits(), func(sudoku.Step) {})
		}
	}
}

// Following each step by hand must give the position from which Hint gives the next.
func TestStepsOfEveryTechnique(t *testing.T) {
	puzzles := ratedPuzzles(t)
	if testing.Short() {
		puzzles = puzzles[:len(puzzles)-8]
	}
	for _, puzzle := range puzzles {
		position := sudoku.Position{Clues: puzzle}
		checkSteps(t, puzzle, reference.Solutions(3, 3, puzzle.Digits(), 1)[0], func(step sudoku.Step) {
			candidates, _ := position.Candidates()
			for _, chain := range step.Because.Chains {
				checkChain(t, chain, candidates)
			}
			if step.Rating > 23 && step.Rating < 85 {
				if hint, err := sudoku.Hint(t.Context(), position); err != nil || !reflect.DeepEqual(hint, step) {
					t.Fatalf("%v: the hint is %q, %v; want %q", puzzle, hint.Text, err, step.Text)
				}
			}
			position, _ = position.After(step)
		})
		if _, err := sudoku.Hint(t.Context(), position); !errors.Is(err, sudoku.ErrSolved) {
			t.Fatalf("%v: after the last step: %v", puzzle, err)
		}
	}
}

// sharedRules tells, for the cell, the row, the column and the box, whether two
// candidates exclude each other there.
func sharedRules(a, b sudoku.Candidate) [4]bool {
	same := a.Digit == b.Digit
	return [4]bool{a.Row == b.Row && a.Col == b.Col, same && a.Row == b.Row, same && a.Col == b.Col,
		same && a.Row/3 == b.Row/3 && a.Col/3 == b.Col/3}
}

// checkChain checks that each link follows from the earlier ones that it names.
func checkChain(t *testing.T, chain []sudoku.Link, candidates []uint32) {
	t.Helper()
	for i, link := range chain[1:] {
		var from []sudoku.Candidate
		for _, j := range link.From {
			if j > i || chain[j].True == (link.True || link.By != "") {
				t.Fatalf("link %d of %v cannot follow from link %d", i+1, chain, j)
			}
			from = append(from, chain[j].Candidate)
		}
		var rivalsLeft [4]bool
		for n := range 729 {
			if c := (sudoku.Candidate{Row: n / 81, Col: n / 9 % 9, Digit: n%9 + 1}); candidates[n/9]>>(n%9)&1 != 0 &&
				c != link.Candidate && !slices.Contains(from, c) {
				for rule, shared := range sharedRules(c, link.Candidate) {
					rivalsLeft[rule] = rivalsLeft[rule] || shared
				}
			}
		}
		switch {
		case len(from) == 0,
			link.True && !slices.Contains(rivalsLeft[:], false),
			!link.True && link.By == "" && sharedRules(from[0], link.Candidate) == [4]bool{}:
			t.Fatalf("link %d of %v does not follow", i+1, chain)
		}
	}
}

func TestHintPrefersANakedSingle(t *testing.T) {
	preferred := 0
	for _, puzzle := range ratedPuzzles(t)[:20] {
		position := sudoku.Position{Clues: puzzle}
		for step, err := range sudoku.Steps(t.Context(), position) {
			if err != nil {
				t.Fatal(err)
			}
			if grade, _ := sudoku.Rate(t.Context(), position.Entries); step.Technique == "naked-single" && grade.FirstStep == 20 {
				preferred++
			}
			candidates, _ := position.Candidates()
			if step.Rating > 15 && step.Technique != "naked-single" &&
				slices.ContainsFunc(candidates, func(set uint32) bool { return set != 0 && set&(set-1) == 0 }) {
				t.Fatalf("%v: %s comes before a naked single", puzzle, step.Technique)
			}
			position, _ = position.After(step)
		}
	}
	if preferred == 0 {
		t.Error("no position had both a naked single and a direct hidden pair")
	}
}

func TestMistakesComeFirst(t *testing.T) {
	clues := parsed(t, hintPuzzle)
	entries, _ := sudoku.Grid{}.With(0, 2, 1) // should be 4
	entries, _ = entries.With(0, 3, 6)        // right
	marks := make([]uint32, 81)
	marks[80-2] = 1<<2 | 1<<3 // r9c7 should be 1
	position := sudoku.Position{Clues: clues, Entries: entries, Marks: marks}
	var texts []string
	for step, err := range sudoku.Steps(t.Context(), position) {
		if err != nil {
			t.Fatal(err)
		}
		if hint, _ := sudoku.Hint(t.Context(), position); hint.Text != step.Text {
			t.Fatalf("the hint is %q, want %q", hint.Text, step.Text)
		}
		texts = append(texts, fmt.Sprint(step.Technique, ": ", step.Text))
		position, _ = position.After(step)
	}
	want := []string{
		"wrong-entry: The 1 in r1c3 is wrong: the puzzle cannot be finished with it. Rub it out.",
		"missing-mark: The pencil marks of r9c7 lack the 1, which nothing rules out. Put it back.",
	}
	if solution, _ := sudoku.Solve(t.Context(), clues); !slices.Equal(texts[:2], want) || position.Entries != solution {
		t.Errorf("got %q, ending at %v", texts[:2], position.Entries)
	}
	if marks[80-2] != 1<<2|1<<3 {
		t.Error("the caller's marks changed")
	}
}

// A player's marks can leave patterns that no technique would, and the steps must hold there too.
func TestHintsLeadFromAnyMessToTheSolution(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, size := range []string{"4", "6", "3x2", "9"} {
		shape, _ := sudoku.ParseShape(size)
		generator, _ := sudoku.NewGenerator(sudoku.Options{Seed: "mess", Shape: shape})
		for p, err := range generator.Puzzles(t.Context(), 0, 25) {
			if err != nil {
				t.Fatal(err)
			}
			n, entries := shape.Size(), p.Grid.Digits()
			marks := make([]uint32, n*n)
			for cell, clue := range entries {
				if random.IntN(4) == 0 {
					marks[cell] = (random.Uint32() | random.Uint32()) % (1 << n)
				}
				if clue == 0 && random.IntN(10) == 0 {
					entries[cell] = uint8(1 + random.IntN(n))
				}
			}
			position := sudoku.Position{Clues: p.Grid, Marks: marks}
			position.Entries, _ = sudoku.NewGrid(shape, entries)
			for step, err := range sudoku.Steps(t.Context(), position) {
				hint, hintErr := sudoku.Hint(t.Context(), position)
				if err != nil || hintErr != nil || !reflect.DeepEqual(hint, step) || step.Technique == sudoku.Guess {
					t.Fatalf("%+v: the step is %q, %v, but the hint %q, %v", position, step.Text, err, hint.Text, hintErr)
				}
				position, _ = position.After(step)
			}
			if position.Entries != p.Solution {
				t.Fatalf("%v: the steps end at %v", p.Grid, position.Entries)
			}
		}
	}
}

func TestBadPositions(t *testing.T) {
	clues := parsed(t, hintPuzzle)
	overwritten, _ := clues.With(0, 0, 1)
	tooHigh := make([]uint32, 81)
	tooHigh[2] = 1 << 9
	for want, p := range map[string]sudoku.Position{
		"more than one solution":              {},
		"r1c1 holds 1, but the clue there is": {Clues: clues, Entries: overwritten},
		"boxes of 2x2":                        {Clues: clues, Entries: parsed(t, "1...............")},
		"there are 3 symbols":                 {Clues: clues, Symbols: "abc"},
		"marks for 3 cells":                   {Clues: clues, Marks: make([]uint32, 3)},
		"r1c3 has a pencil mark above 9":      {Clues: clues, Marks: tooHigh},
	} {
		if _, err := sudoku.Hint(t.Context(), p); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
	for _, c := range []sudoku.Candidate{{Row: 9, Digit: 1}, {Col: 2}, {Col: 2, Digit: 10}, {Digit: 1}} {
		if _, err := (sudoku.Position{Clues: clues}).After(sudoku.Step{Place: []sudoku.Candidate{c}}); err == nil {
			t.Errorf("%v is placed", c)
		}
	}
}
