package sudoku_test

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"sudoku.example/sudoku.git"
)

const skyscraperPuzzle = "697.....2..1972.63..3..679.912...6.737426.95.8657.9.241486932757.9.24..6..68.7..9"

func ExampleTutor_List() {
	puzzle, _ := sudoku.Parse(skyscraperPuzzle)
	steps, _ := sudoku.Tutor{Techniques: "skyscraper"}.List(context.Background(), sudoku.Position{Clues: puzzle})
	for _, step := range steps {
		fmt.Println(step.Technique, "removes", len(step.Remove), "candidates")
	}
	// Output: skyscraper removes 4 candidates
}

func ExampleTutor() {
	puzzle, _ := sudoku.Parse(skyscraperPuzzle)
	tutor := sudoku.Tutor{Techniques: sudoku.Everyday}
	step, _ := tutor.Hint(context.Background(), sudoku.Position{Clues: puzzle})
	fmt.Println(step.Technique, step.Rating, len(step.Remove))
	// Output: skyscraper 4.0 4
}

func TestParseTechniqueSet(t *testing.T) {
	for text, want := range map[string]sudoku.TechniqueSet{
		"": "", " Everyday": "everyday", "SCALE": "scale",
		"BUG+1, locked-candidates,":         "pointing,claiming,bug",
		"simple-colouring,2-String Kite":    "two-string-kite,simple-coloring",
		"aic,turbot fish,Y-Wing,xy-wing":    "xy-wing,x-chain,mixed-chain",
		"direct-pointing,singles,ALS-XZ":    "full-house,hidden-single,naked-single,direct-pointing,als-xz",
		"Remote Pairs,Sue de Coq,nice loop": "remote-pair,sue-de-coq,alternating-chain",
	} {
		if got, err := sudoku.ParseTechniqueSet(text); got != want || err != nil {
			t.Errorf("%q: got %q and %v, want %q", text, got, err, want)
		}
	}
	for _, text := range []string{",", "pointing,q-wing", "guess"} {
		if got, err := sudoku.ParseTechniqueSet(text); err == nil {
			t.Errorf("%q: got %q, want an error", text, got)
		}
	}
}

func TestTutorKeepsToItsTechniques(t *testing.T) {
	puzzle, _ := sudoku.Parse(skyscraperPuzzle)
	p := sudoku.Position{Clues: puzzle}
	if step, err := (sudoku.Tutor{Techniques: "jellyfish"}).Hint(t.Context(), p); step.Technique != sudoku.Guess || !strings.Contains(step.Text, "chosen") {
		t.Errorf("got %+v and %v, want a guess", step, err)
	}
	if grade, err := (sudoku.Tutor{Techniques: "jellyfish"}).Rate(t.Context(), puzzle); grade.Technique != sudoku.Guess || grade.AtLeast {
		t.Errorf("got %v and %v, want a guess", grade, err)
	}
	steps, err := sudoku.Tutor{Techniques: "skyscraper,x-chain"}.List(t.Context(), p)
	if err != nil || len(steps) < 2 || steps[0].Technique != "skyscraper" || steps[len(steps)-1].Technique != "x-chain" {
		t.Errorf("got the list %+v and %v", steps, err)
	}
	p.Entries, _ = sudoku.Solve(t.Context(), puzzle)
	if _, err := (sudoku.Tutor{}).List(t.Context(), p); !errors.Is(err, sudoku.ErrSolved) {
		t.Errorf("a solved puzzle gives %v", err)
	}
}

func TestPuzzlesForTechniques(t *testing.T) {
	shape := func(text string) sudoku.Shape {
		s, _ := sudoku.ParseShape(text)
		return s
	}
	grid, _ := sudoku.Parse(skyscraperPuzzle)
	for _, o := range []sudoku.Options{
		{Needs: "skyscraper"},
		{Needs: "w-wing", Symmetry: sudoku.RandomSymmetry, Clues: sudoku.ClueRange{Min: 30, Max: 34}},
		{Needs: "finned-swordfish"},
		{Needs: "als-xz"},
		{Needs: "x-chain", Techniques: "pointing,x-chain"},
		{Needs: "empty-rectangle", From: []sudoku.Grid{grid}},
		{Needs: "two-string-kite", Shape: shape("6")},
		{Techniques: "singles"},
		{Techniques: "singles", Mask: grid},
		{Techniques: "naked-pair", Shape: shape("4")},
		{Techniques: sudoku.Everyday, Difficulty: sudoku.Easy.Difficulty()},
		{Techniques: sudoku.Everyday, Difficulty: sudoku.Expert.Difficulty(), Symmetry: sudoku.Rotate180},
	} {
		o.Seed = "practice"
		g, err := sudoku.NewGenerator(o)
		if err != nil {
			t.Fatal(err)
		}
		for p, err := range g.Puzzles(t.Context(), 0, 3) {
			if err != nil {
				t.Fatal(err)
			}
			checkPractice(t, o, p)
		}
	}
}

// checkPractice follows the hints, which the generator does not use.
func checkPractice(t *testing.T, o sudoku.Options, p sudoku.Puzzle) {
	t.Helper()
	var used []sudoku.Technique
	var rating sudoku.Rating
	for step, err := range o.Tutor().Steps(t.Context(), sudoku.Position{Clues: p.Grid}) {
		if err != nil {
			t.Fatal(p.Grid, err)
		}
		used, rating = append(used, step.Technique), max(rating, step.Rating)
	}
	grade, _ := o.Tutor().Rate(t.Context(), p.Grid)
	solution, _ := sudoku.Solve(t.Context(), p.Grid)
	if slices.Contains(used, sudoku.Guess) || o.Needs != "" && (!slices.Contains(used, o.Needs) || grade.Technique != o.Needs) ||
		grade.Rating != rating || !o.Difficulty.Contains(rating) || !o.Clues.Contains(p.Grid.Clues()) || solution != p.Solution {
		t.Errorf("%v is %v, by %v: it does not meet %+v", p.Grid, grade, used, o)
	}
}

func TestImpossibleTechniquesAreRefused(t *testing.T) {
	six, _ := sudoku.ParseShape("6")
	for want, o := range map[string]sudoku.Options{
		"not on the scale":       {Needs: "skyscraper", Techniques: sudoku.Scale},
		"not among":              {Needs: "skyscraper", Techniques: "pointing"},
		"outside the difficulty": {Needs: "skyscraper", Difficulty: sudoku.Easy.Difficulty()},
		"none of the techniques": {Techniques: "pointing", Difficulty: sudoku.Expert.Difficulty()},
		"no 6×6 puzzle":          {Needs: "finned-jellyfish", Shape: six},
		"is not one of":          {Techniques: "q-wing"},
	} {
		if _, err := sudoku.NewGenerator(o); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

// BenchmarkEverydaySteps solves a random minimal puzzle, with every sentence. It should average under 2 ms.
func BenchmarkEverydaySteps(b *testing.B) {
	g, _ := sudoku.NewGenerator(sudoku.Options{Seed: "everyday"})
	var puzzles []sudoku.Grid
	for p, err := range g.Puzzles(b.Context(), 0, 2000) {
		if err != nil {
			b.Fatal(err)
		}
		puzzles = append(puzzles, p.Grid)
	}
	tutor := sudoku.Tutor{Techniques: sudoku.Everyday}
	for i := 0; b.Loop(); i++ {
		for _, err := range tutor.Steps(b.Context(), sudoku.Position{Clues: puzzles[i%len(puzzles)]}) {
			if err != nil {
				b.Fatal(err)
			}
		}
	}
}

// Raters are reused, so one that gave up must start afresh.
func TestAHintFollowsARatingThatGaveUp(t *testing.T) {
	hard, err := sudoku.Parse("8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..")
	if err != nil {
		t.Fatal(err)
	}
	if grade, err := (sudoku.Tutor{Budget: 1}).Rate(t.Context(), hard); err != nil || !grade.AtLeast {
		t.Fatalf("the rating is %v, %v", grade, err)
	}
	if _, err := sudoku.Hint(t.Context(), sudoku.Position{Clues: hard}); err != nil {
		t.Error(err)
	}
}
