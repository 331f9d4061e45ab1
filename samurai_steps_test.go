package sudoku_test

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"testing"

	"sudoku.example/sudoku.git"
)

func hardSamurai(t *testing.T) sudoku.SamuraiPuzzle {
	t.Helper()
	return samurais(t, sudoku.Options{Seed: "game", Difficulty: sudoku.Hard.Difficulty()}, 0, 1)[0]
}

func firstSamuraiStep(t *testing.T, tutor sudoku.Tutor, p sudoku.SamuraiPosition) (first sudoku.Step) {
	t.Helper()
	for step, err := range tutor.SamuraiSteps(t.Context(), p) {
		if err != nil {
			t.Fatal(err)
		}
		return step
	}
	t.Fatalf("%v has no step", p)
	return first
}

// A removal would be hinted for ever if the marks were not heeded.
func TestASamuraiIsPlayedAHintAtATime(t *testing.T) {
	puzzle, removals := hardSamurai(t), 0
	p := sudoku.SamuraiPosition{Clues: puzzle.Grid}
	for turn := 0; p.Entries != puzzle.Solution; turn++ {
		step := firstSamuraiStep(t, sudoku.Tutor{}, p)
		candidates, err := p.Candidates()
		if err != nil || turn > 1000 {
			t.Fatal(turn, err)
		}
		for _, c := range slices.Concat(step.Place, step.Remove) {
			if candidates[21*c.Row+c.Col]>>(c.Digit-1)&1 == 0 {
				t.Fatalf("%s: %v is no candidate", step.Text, c)
			}
		}
		for _, house := range step.Because.Houses {
			if !strings.Contains(step.Text, samuraiSpan(house)) {
				t.Errorf("%s: %v is %s", step.Text, house, samuraiSpan(house))
			}
		}
		removals += len(step.Remove)
		if p, err = p.After(step); err != nil {
			t.Fatal(err)
		}
	}
	if removals == 0 {
		t.Error("a hard puzzle took no removal")
	}
}

// samuraiSpan names the first and last cells of a house, as a step's text does.
func samuraiSpan(h sudoku.House) string {
	first, i := samuraiCorners[h.Index/9], h.Index%9
	span := map[string][2]int{"row": {21 * i, 8}, "column": {i, 8 * 21}, "box": {i/3*3*21 + i%3*3, 2*21 + 2}}[h.Kind]
	first += span[0]
	last := first + span[1]
	return fmt.Sprintf("(r%dc%d–r%dc%d)", first/21+1, first%21+1, last/21+1, last%21+1)
}

func TestASamuraisMistakesComeFirst(t *testing.T) {
	puzzle := hardSamurai(t)
	clues, solution := puzzle.Grid.Digits(), puzzle.Solution.Digits()
	blank := 20*21 + slices.Index(clues[20*21:], 0)
	marks := make([]uint32, 441)
	marks[blank] = 0x1ff &^ (1 << (solution[blank] - 1))
	p := sudoku.SamuraiPosition{Clues: puzzle.Grid, Marks: marks}
	if step := firstSamuraiStep(t, sudoku.Tutor{}, p); step.Technique != sudoku.MissingMark || !strings.Contains(step.Text, "r21c") {
		t.Errorf("with a mark missing: %s", step.Text)
	}
	if step := firstSamuraiStep(t, sudoku.Tutor{PartialMarks: true}, p); step.Technique == sudoku.MissingMark {
		t.Errorf("with notes: %s", step.Text)
	}
	repeat := sudoku.Candidate{Row: 20, Col: blank % 21, Digit: int(slices.Max(clues[20*21:][:9]))}
	p, _ = p.After(sudoku.Step{Place: []sudoku.Candidate{repeat}})
	steps, err := sudoku.Tutor{}.SamuraiList(t.Context(), p)
	if err != nil || len(steps) < 2 || steps[0].Technique != sudoku.WrongEntry || !strings.Contains(steps[0].Text, "row 21 (r21c1–r21c9) already") {
		t.Errorf("with %v: %v, %v", repeat, steps, err)
	}
}

func ExampleTutor_SamuraiSteps() {
	ctx := context.Background()
	generator, _ := sudoku.NewGenerator(sudoku.Options{Seed: "example", Variant: "samurai", Difficulty: sudoku.Easy.Difficulty()})
	for puzzle, err := range generator.Samurais(ctx, 0, 1) {
		if err != nil {
			panic(err)
		}
		game := sudoku.SamuraiPosition{Clues: puzzle.Grid}
		for step, err := range (sudoku.Tutor{ToPlacement: true}).SamuraiSteps(ctx, game) {
			if err != nil {
				panic(err)
			}
			game, _ = game.After(step)
			fmt.Println(step.Text)
		}
		fmt.Println(game.Entries.Clues()-game.Clues.Clues(), "digit entered")
	}
	// Output:
	// The last blank in box 1 (r1c1–r3c3) is r3c2, so it must be 6.
	// 1 digit entered
}
