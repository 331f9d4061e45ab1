package sudoku_test

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"sudoku.example/sudoku.git"
	"sudoku.example/sudoku.git/format"
	"sudoku.example/sudoku.git/internal/corpus"
)

// A 4×4 killer with no clues.
const smallKiller = "................~killer=9@r1c1r1c2r1c3~killer=4@r1c4r2c4~killer=3@r2c1r3c1~killer=7@r2c2r3c2"

func checkVariantStep(t *testing.T, p sudoku.Position, step sudoku.Step, solution []uint8) {
	t.Helper()
	size := p.Clues.Size()
	candidates, _ := p.Candidates()
	for i, c := range slices.Concat(step.Place, step.Remove) {
		cell := c.Row*size + c.Col
		if candidates[cell]>>(c.Digit-1)&1 == 0 || int(solution[cell]) == c.Digit != (i < len(step.Place)) {
			t.Fatalf("%v: %q is wrong about %v", p.Clues, step.Text, c)
		}
	}
	text, _ := json.Marshal(step)
	var read sudoku.Step
	if err := json.Unmarshal(text, &read); err != nil || !reflect.DeepEqual(read, step) || strings.Contains(step.Text, "%") {
		t.Fatalf("%s is read as %+v, %v", text, read, err)
	}
}

// followSteps plays a puzzle's steps as a player would, and returns the hardest.
func followSteps(t *testing.T, tutor sudoku.Tutor, clues sudoku.Grid, solution []uint8) (hardest sudoku.Rating) {
	t.Helper()
	p := sudoku.Position{Clues: clues}
	for step, err := range tutor.Steps(t.Context(), p) {
		if err != nil {
			t.Fatal(err)
		}
		checkVariantStep(t, p, step, solution)
		if p, err = p.After(step); err != nil {
			t.Fatal(err)
		}
		hardest = max(hardest, step.Rating)
	}
	if !slices.Equal(p.Entries.Digits(), solution) {
		t.Fatalf("the steps of %v end in %v", clues, p.Entries)
	}
	return hardest
}

func TestEveryVariantFallsToItsSteps(t *testing.T) {
	for _, variant := range append(sudoku.Variants(), "killer+diagonal", "jigsaw+thermo") {
		if variant == "samurai" {
			continue
		}
		for _, level := range []sudoku.Level{sudoku.Easy, sudoku.Hard} {
			g, err := sudoku.NewGenerator(sudoku.Options{Variant: variant, Difficulty: level.Difficulty(), Seed: "steps"})
			if err != nil {
				t.Fatal(err)
			}
			puzzle, err := g.Puzzle(t.Context(), 0)
			if err != nil {
				t.Fatal(variant, level, err)
			}
			solution := puzzle.Solution.Digits()
			grade, err := sudoku.Rate(t.Context(), puzzle.Grid)
			if hardest := followSteps(t, sudoku.Tutor{}, puzzle.Grid, solution); err != nil || grade.Level != level || hardest != grade.Rating {
				t.Errorf("a %v %s is %v, %v, and its hardest step %v", level, variant, grade, err, hardest)
			}
			p := sudoku.Position{Clues: puzzle.Grid}
			listed, err := sudoku.Tutor{}.List(t.Context(), p)
			if err != nil || len(listed) == 0 || listed[0].Rating != grade.FirstStep {
				t.Fatalf("a %v %s lists %v, %v", level, variant, listed, err)
			}
			for _, step := range listed {
				checkVariantStep(t, p, step, solution)
			}
		}
	}
}

// Many of these puzzles were made to defeat programs. Those can take minutes, and are left out.
func TestStepsOfPublishedVariants(t *testing.T) {
	followed := 0
	for _, line := range corpus.Lines(t, "variants/puzzles.jsonl") {
		var published struct {
			Name, Solution string
			Milliseconds   float64 `json:"iss_ms"`
		}
		if err := json.Unmarshal([]byte(line), &published); err != nil {
			t.Fatal(err)
		}
		if published.Milliseconds > 10 {
			continue
		}
		record, err := format.Parse(line, format.ReadOptions{})
		if err != nil {
			t.Fatal(err)
		}
		if grade, err := sudoku.RateWithin(t.Context(), record.Grid, 1); err != nil || grade.AtLeast {
			continue
		}
		var solution []uint8
		for _, symbol := range published.Solution {
			solution = append(solution, uint8(strings.IndexRune("0123456789ABCDEFG", symbol)))
		}
		t.Run(published.Name, func(t *testing.T) { followSteps(t, sudoku.Tutor{}, record.Grid, solution) })
		followed++
	}
	if followed < 50 {
		t.Errorf("only %d puzzles were followed", followed)
	}
}

func TestAVariantsMistakesNameTheRule(t *testing.T) {
	for _, c := range []struct{ clues, entries, want string }{
		{smallKiller, "...4............", "The 4 in r1c4 is wrong: it breaks the cage at r1c4 and r2c4. Rub it out."},
		{smallKiller, "1..1............", "The 1 in r1c1 is wrong: row 1 already has one, in r1c4. Rub it out."},
		{smallKiller, "...3............", "The 3 in r1c4 is wrong: the puzzle cannot be finished with it. Rub it out."},
		{"123.............~anti-knight", "........2.......", "The 2 in r3c1 is wrong: by the anti-knight rule it sees the one in r1c2. Rub it out."},
		{"1234.3..........~diagonal", "...............1", "The 1 in r4c4 is wrong: the diagonal at r1c1 already has one, in r1c1. Rub it out."},
	} {
		_, rules, _ := strings.Cut(c.clues, "~")
		p := sudoku.Position{Clues: parseVariant(t, c.clues), Entries: parseVariant(t, c.entries+"~"+rules)}
		if step, err := sudoku.Hint(t.Context(), p); err != nil || step.Technique != sudoku.WrongEntry || step.Text != c.want {
			t.Errorf("%s: got %q, %v", c.entries, step.Text, err)
		}
	}
}

func TestAVariantsHintsRefuseAndStop(t *testing.T) {
	p := sudoku.Position{Clues: parseVariant(t, smallKiller)}
	if _, err := (sudoku.Tutor{Techniques: sudoku.Everyday}).Hint(t.Context(), p); !errors.Is(err, errors.ErrUnsupported) {
		t.Errorf("with other techniques: %v", err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	var last error
	for _, last = range sudoku.Steps(ctx, p) {
		cancel()
	}
	if !errors.Is(last, context.Canceled) {
		t.Errorf("after a cancel: %v", last)
	}
}

func ExampleHint_killer() {
	killer, _ := sudoku.Parse("................~killer=9@r1c1r1c2r1c3~killer=4@r1c4r2c4~killer=3@r2c1r3c1~killer=7@r2c2r3c2")
	step, _ := sudoku.Hint(context.Background(), sudoku.Position{Clues: killer})
	fmt.Println(step.Text)
	// Output: Row 1 adds to 10 and the one cage wholly in it to 9, so r1c4 is 1.
}
