package sudoku_test

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"math/bits"
	"slices"
	"strings"
	"testing"

	"sudoku.example/sudoku.git"
)

func ExampleTutor_Effort() {
	puzzle, _ := sudoku.Parse(skyscraperPuzzle)
	effort, _ := sudoku.Tutor{Techniques: sudoku.Everyday}.Effort(context.Background(), puzzle)
	fmt.Println(effort.Score, effort.Steps["skyscraper"])
	// Output: 382 1
}

func generated(t testing.TB, o sudoku.Options, n uint64) (puzzles []sudoku.Puzzle) {
	t.Helper()
	g, err := sudoku.NewGenerator(o)
	if err != nil {
		t.Fatal(err)
	}
	for p, err := range g.Puzzles(t.Context(), 0, n) {
		if err != nil {
			t.Fatal(err)
		}
		puzzles = append(puzzles, p)
	}
	return puzzles
}

func secondsOf(t *testing.T, puzzle sudoku.Grid) int {
	t.Helper()
	effort, err := sudoku.Tutor{}.Effort(t.Context(), puzzle)
	if err != nil {
		t.Fatal(err)
	}
	return effort.Score
}

func TestEffortCountsTheHints(t *testing.T) {
	for _, tutor := range []sudoku.Tutor{{}, {Techniques: sudoku.Everyday}, {Techniques: "pointing"}} {
		for _, puzzle := range generated(t, sudoku.Options{Seed: "effort"}, 8) {
			counts := map[sudoku.Technique]int{}
			for step, err := range tutor.Steps(t.Context(), sudoku.Position{Clues: puzzle.Grid}) {
				if err != nil {
					t.Fatal(err)
				}
				counts[step.Technique]++
			}
			if got, err := tutor.Effort(t.Context(), puzzle.Grid); err != nil || !maps.Equal(got.Steps, counts) {
				t.Errorf("%v: got %v and %v, want %v", puzzle.Grid, got, err, counts)
			}
		}
	}
}

// The band of rows 1 to 3 goes to the bottom, the grid is transposed, and the digits are reversed.
func TestADisguiseKeepsTheTimeOfSingles(t *testing.T) {
	for _, p := range generated(t, sudoku.Options{Seed: "effort", Difficulty: sudoku.Difficulty{Max: 15}}, 50) {
		text, disguise := p.Grid.String(), make([]byte, 81)
		for cell, char := range []byte(text) {
			if char != '.' {
				char = '1' + '9' - char
			}
			disguise[cell%9*9+(cell/9+6)%9] = char
		}
		other, _ := sudoku.Parse(string(disguise))
		if a, b := secondsOf(t, p.Grid), secondsOf(t, other); a != b {
			t.Errorf("%v takes %d s, and in disguise %d", p.Grid, a, b)
		}
	}
}

func TestVariantsTakeSensibleTimes(t *testing.T) {
	for _, variant := range []string{"", "jigsaw", "kropki", "killer", "thermo"} {
		var minutes []int
		for level := sudoku.Easy; level <= sudoku.Hard; level++ {
			sum := 0
			for _, p := range generated(t, sudoku.Options{Seed: "effort", Variant: variant, Difficulty: level.Difficulty()}, 5) {
				sum += secondsOf(t, p.Grid)
			}
			minutes = append(minutes, sum/5/60)
		}
		if !slices.IsSorted(minutes) || minutes[0] < 2 || minutes[1] > 20 || minutes[2] > 45 {
			t.Errorf("easy, medium and hard %q take %v minutes", variant, minutes)
		}
	}
}

func BenchmarkEffortOfAMediumPuzzle(b *testing.B) {
	puzzles := generated(b, sudoku.Options{Seed: "effort", Difficulty: sudoku.Medium.Difficulty()}, 100)
	for i := 0; b.Loop(); i++ {
		if _, err := (sudoku.Tutor{}).Effort(b.Context(), puzzles[i%len(puzzles)].Grid); err != nil {
			b.Fatal(err)
		}
	}
}

func TestPuzzlesForAnEffort(t *testing.T) {
	grid, _ := sudoku.Parse(skyscraperPuzzle)
	easy := sudoku.Easy.Difficulty()
	for _, o := range []sudoku.Options{
		{Effort: sudoku.EffortRange{Min: 300, Max: 400}},
		{Effort: sudoku.EffortRange{Max: 90}},
		{Effort: sudoku.EffortRange{Min: 1800}},
		{Effort: sudoku.EffortRange{Max: 180}, Difficulty: easy},
		{Effort: sudoku.EffortRange{Max: 1200}, Variant: "samurai"},
		{Effort: sudoku.EffortRange{Min: 900}, Techniques: sudoku.Everyday, From: []sudoku.Grid{grid}},
		{Effort: sudoku.EffortRange{Min: 200}, Variant: "killer", Difficulty: easy},
	} {
		o.Seed = "effort"
		for i, p := range generated(t, o, 3) {
			effort, err := o.Tutor().Effort(t.Context(), p.Grid)
			if err != nil || !o.Effort.Contains(effort.Score) || p.Index != uint64(i) {
				t.Errorf("puzzle %d of %v has the index %d, the effort %v and %v", i, o.Effort, p.Index, effort, err)
			}
		}
	}
	g, _ := sudoku.NewGenerator(sudoku.Options{Effort: sudoku.EffortRange{Max: 5}, Difficulty: easy, Budget: 20})
	if _, err := g.Puzzle(t.Context(), 0); !errors.Is(err, sudoku.ErrGaveUp) || !strings.Contains(err.Error(), "those tried ran from") {
		t.Errorf("an effort out of reach gives %v", err)
	}
}

func TestEffortRangeText(t *testing.T) {
	for text, want := range map[string]sudoku.EffortRange{
		"90": {Min: 90, Max: 90}, "80-120": {Min: 80, Max: 120}, "70000+": {Min: 70000}, "-70": {Max: 70}, "any": {},
		"5m-8m": {Min: 300, Max: 480}, "5-8 min": {Min: 300, Max: 480}, "90-2m": {Min: 90, Max: 120}, "4m30s-1h": {Min: 270, Max: 3600},
		"1.5m+": {Min: 90}, "-3m": {Max: 180}, "300-8m": {Min: 300, Max: 480},
	} {
		var got, again sudoku.EffortRange
		if err := errors.Join(got.UnmarshalText([]byte(text)), again.UnmarshalText([]byte(want.String()))); err != nil || got != want || again != want {
			t.Errorf("%q: got %v, %v and %v", text, got, again, err)
		}
	}
	for _, text := range []string{"0", "9-3", "hard", "-", "1.5", "8m-5m", "5ms", "0m", "999999h"} {
		if new(sudoku.EffortRange).UnmarshalText([]byte(text)) == nil {
			t.Errorf("%q was accepted", text)
		}
	}
}

func TestPartialMarksGiveNothingAway(t *testing.T) {
	puzzles := append(generated(t, sudoku.Options{Seed: "notes"}, 50), generated(t, sudoku.Options{Seed: "notes", Variant: "thermo"}, 2)...)
	for _, puzzle := range puzzles {
		p := sudoku.Position{Clues: puzzle.Grid}
		want, _ := sudoku.Hint(t.Context(), p)
		p.Marks, _ = p.Candidates()
		for cell, digits := range p.Marks {
			p.Marks[cell] = 1 << bits.Len32(digits) >> 1 // the player has noted only the greatest
		}
		complete, _ := sudoku.Hint(t.Context(), p)
		partial, err := sudoku.Tutor{PartialMarks: true}.Hint(t.Context(), p)
		if complete.Technique != sudoku.MissingMark || partial.Text != want.Text || err != nil {
			t.Errorf("%v: got %q, and with partial marks %q and %v", puzzle.Grid, complete.Text, partial.Text, err)
		}
	}
}

// A player who keeps no marks enters only the digits, and must still finish.
func TestToPlacementFinishesWithoutMarks(t *testing.T) {
	for _, c := range []struct {
		sudoku.Options
		n uint64
	}{
		{sudoku.Options{Difficulty: sudoku.Hard.Difficulty()}, 30},
		{sudoku.Options{Difficulty: sudoku.Extreme.Difficulty()}, 3},
		{sudoku.Options{Difficulty: sudoku.Extreme.Difficulty(), Techniques: sudoku.Everyday}, 3},
		{sudoku.Options{Difficulty: sudoku.Difficulty{Min: 83, Max: 89}}, 2},
		{sudoku.Options{Variant: "thermo"}, 1},
	} {
		c.Seed = "no marks"
		given, made := 0, 0
		for _, puzzle := range generated(t, c.Options, c.n) {
			p := sudoku.Position{Clues: puzzle.Grid, Entries: puzzle.Grid}
			for p.Entries.Clues() < 81 {
				for step, err := range c.Tutor().Steps(t.Context(), p) {
					if made += len(step.Remove); err != nil || len(step.Place) > 0 {
						break
					}
				}
				before := p.Entries.Clues()
				for step, err := range (sudoku.Tutor{Techniques: c.Techniques, ToPlacement: true}).Steps(t.Context(), p) {
					if given += len(step.Remove); err != nil || step.Technique == sudoku.Guess {
						t.Fatal(puzzle.Grid, step, err)
					}
					checkStepIsOpen(t, p, step)
					p, _ = p.After(step)
				}
				if p.Marks = nil; p.Entries.Clues() != before+1 {
					t.Fatalf("%v: the steps placed %d digits", puzzle.Grid, p.Entries.Clues()-before)
				}
			}
			if p.Entries != puzzle.Solution {
				t.Errorf("%v ends in %v", puzzle.Grid, p.Entries)
			}
		}
		t.Logf("%d removals, of %d", given, made)
		if c.Variant == "" && given >= made {
			t.Errorf("%v: %d removals were given, of %d", c.Difficulty, given, made)
		}
	}
}

// checkStepIsOpen makes sure that a step does not rest on one that was left out.
func checkStepIsOpen(t *testing.T, p sudoku.Position, step sudoku.Step) {
	t.Helper()
	if p.Clues.Shape().IsVariant() {
		return
	}
	if step.Rating >= 65 && len(step.Because.Chains) > 0 { // a list gives only each candidate's best chain
		checkLinksAreForced(t, p, step)
		return
	}
	listed, _ := sudoku.Tutor{Techniques: sudoku.TechniqueSet(step.Technique)}.List(t.Context(), p)
	conclusions := map[sudoku.Candidate]bool{}
	for _, other := range listed {
		for _, c := range append(other.Place, other.Remove...) {
			conclusions[c] = true
		}
	}
	for _, c := range append(step.Place, step.Remove...) {
		if !conclusions[c] {
			t.Errorf("%v: %q is not open", p.Entries, step.Text)
		}
	}
}

// checkLinksAreForced makes sure that what a forcing chain concludes is the last candidate of a cell, or place in a house.
func checkLinksAreForced(t *testing.T, p sudoku.Position, step sudoku.Step) {
	t.Helper()
	for _, chain := range step.Because.Chains {
		left, _ := p.Candidates()
		for _, link := range chain {
			c := link.Candidate
			cell, bit := c.Row*9+c.Col, uint32(1)<<(c.Digit-1)
			if !link.True {
				left[cell] &^= bit
			}
			if !link.True || link.From == nil || step.Because.Sets != nil || step.Technique == "grouped-chain" {
				continue
			}
			var row, col, box bool // has a rival
			for other, digits := range left {
				if other != cell && digits&bit != 0 {
					row, col, box = row || other/9 == c.Row, col || other%9 == c.Col, box || other/27 == c.Row/3 && other%9/3 == c.Col/3
				}
			}
			if left[cell]&^bit != 0 && row && col && box {
				t.Errorf("%v: nothing forces %v in %q", p.Entries, c, step.Text)
			}
		}
	}
}
