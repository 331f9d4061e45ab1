package sudoku_test

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"sudoku.example/sudoku.git"
)

// samuraiCorners has the first place of each grid, among the 21×21.
var samuraiCorners = []int{0, 12, 12 * 21, 12*21 + 12, 6*21 + 6}

func samurais(t testing.TB, o sudoku.Options, first, n uint64) (puzzles []sudoku.SamuraiPuzzle) {
	t.Helper()
	o.Variant = "samurai"
	g, err := sudoku.NewGenerator(o)
	if err != nil {
		t.Fatal(err)
	}
	for p, err := range g.Samurais(t.Context(), first, n) {
		if err != nil {
			t.Fatal(err)
		}
		puzzles = append(puzzles, p)
	}
	return puzzles
}

// checkSamurai tests every promise of a generated puzzle.
func checkSamurai(t *testing.T, o sudoku.Options, p sudoku.SamuraiPuzzle) {
	t.Helper()
	digits, solution := p.Grid.Digits(), p.Solution.Digits()
	if n := countInGrids(digits, 21, samuraiCorners...); n != 1 {
		t.Fatalf("%v has %d solutions", p.Grid, n)
	}
	if !slices.ContainsFunc(samuraiCorners, func(corner int) bool { return countInGrids(digits, 21, corner) > 1 }) {
		t.Errorf("each grid of %v can be solved alone", p.Grid)
	}
	grade, err := sudoku.Tutor{}.SamuraiGrade(t.Context(), p.Grid)
	if err != nil || !o.Difficulty.Contains(grade.Rating) || !o.Clues.Contains(p.Grid.Clues()) {
		t.Errorf("%v: %v, %v, %d clues", p.Grid, grade, err, p.Grid.Clues())
	}
	if symmetry := p.Grid.Symmetry(); o.Symmetry != symmetry && (o.Symmetry != sudoku.RandomSymmetry || symmetry == sudoku.NoSymmetry) {
		t.Errorf("%v has the symmetry %v", p.Grid, symmetry)
	}
	for step, err := range (sudoku.Tutor{}).SamuraiSteps(t.Context(), sudoku.SamuraiPosition{Clues: p.Grid}) {
		isTrue := func(c sudoku.Candidate) bool { return int(solution[21*c.Row+c.Col]) == c.Digit }
		if err != nil || step.Technique == sudoku.Guess || slices.ContainsFunc(step.Remove, isTrue) {
			t.Fatalf("%v: %v, %v", p.Grid, step, err)
		}
		for _, c := range step.Place {
			digits[21*c.Row+c.Col] = uint8(c.Digit)
		}
	}
	if !slices.Equal(digits, solution) || p.Solution.Clues() != 369 || p.Solution.Validate() != nil {
		t.Errorf("the steps of %v end at %v", p.Grid, digits)
	}
}

func TestSamuraiRequests(t *testing.T) {
	for _, c := range []struct {
		difficulty, symmetry, clues string
	}{
		{"any", "none", "any"},
		{"easy", "rotate180", "any"},
		{"medium", "dihedral", "any"},
		{"hard", "random", "130-140"},
		{"4.2", "none", "-95"},
		{"expert", "mirror", "any"},
		{"extreme", "none", "any"},
		{"extreme", "rotate180", "110-"},
		{"6.7-7.2", "none", "any"},
		{"medium", "rotate90", "161-163"},
		{"easy", "none", "340-345"},
		{"2.6-5.6", "none", "-91"},
		{"medium", "dihedral", "280-"},
		{"1.0", "dihedral", "1-"},
	} {
		o := sudoku.Options{Seed: "golden"}
		if err := errors.Join(o.Difficulty.UnmarshalText([]byte(c.difficulty)), o.Symmetry.UnmarshalText([]byte(c.symmetry)),
			o.Clues.UnmarshalText([]byte(c.clues))); err != nil {
			t.Fatal(err)
		}
		puzzles := samurais(t, o, 0, 2)
		if alone := samurais(t, o, 1, 1)[0]; alone != puzzles[1] {
			t.Errorf("%v: the second puzzle differs when it is made alone", c)
		}
		checkSamurai(t, o, puzzles[0])
	}
}

func TestSamuraiSweep(t *testing.T) {
	for level := sudoku.Easy; level <= sudoku.Extreme; level++ {
		t.Run(level.String(), func(t *testing.T) {
			for seed := range max(int(*confirm/5), 2) {
				o := sudoku.Options{Seed: strconv.Itoa(seed), Difficulty: level.Difficulty(), Symmetry: sudoku.Symmetry(seed % 3)}
				checkSamurai(t, o, samurais(t, o, 0, 1)[0])
			}
		})
	}
}

func TestSamuraiCheckAgreesWithAPlainSolver(t *testing.T) {
	p := samurais(t, sudoku.Options{Seed: "check", Difficulty: sudoku.Easy.Difficulty()}, 0, 1)[0]
	findings, err := p.Grid.Check(t.Context())
	if err != nil || findings.Solutions != 1 {
		t.Fatal(findings, err)
	}
	for place, digit := range p.Grid.Digits() {
		if digit == 0 {
			continue
		}
		text := []byte(p.Grid.String())
		text[place] = '0'
		lessOne, _ := sudoku.ParseSamurai(string(text))
		_, err := lessOne.Solve(t.Context())
		spare := countInGrids(lessOne.Digits(), 21, samuraiCorners...) == 1
		if spare != slices.Contains(findings.Spare, sudoku.Cell{Row: place / 21, Col: place % 21}) || spare == errors.Is(err, sudoku.ErrMultipleSolutions) {
			t.Errorf("place %d: spare is %v, but Solve gives %v", place, spare, err)
		}
	}
}

func TestARowOfASamuraiEndsWithItsGrid(t *testing.T) {
	for other, clashes := range map[int]bool{8: true, 12: false, 20: false} {
		text := []byte(sudoku.Samurai{}.String())
		text[6*21], text[6*21+other] = '5', '5'
		if s, err := sudoku.ParseSamurai(string(text)); err != nil || (s.Validate() != nil) != clashes {
			t.Errorf("r7c1 and r7c%d: %v, %v", other+1, err, s.Validate())
		}
	}
}

func TestSamuraiRefusals(t *testing.T) {
	six, _ := sudoku.ParseShape("6")
	for want, o := range map[string]sudoku.Options{
		"cannot be 6×6":    {Shape: six},
		"at least 70":      {Clues: sudoku.ClueRange{Max: 20}},
		"has 102 clues":    {Clues: sudoku.ClueRange{Min: 102, Max: 102}, Symmetry: sudoku.Rotate90},
		"no step":          {Difficulty: sudoku.Difficulty{Min: 16, Max: 22}},
		"shift grids":      {Method: sudoku.Shift},
		"of techniques":    {Needs: "x-wing"},
		"the work budget":  {Clues: sudoku.ClueRange{Max: 75}, Budget: 1},
		"context canceled": {},
	} {
		o.Variant = "samurai"
		ctx, cancel := context.WithCancel(t.Context())
		if o.Budget == 0 {
			cancel()
		}
		g, err := sudoku.NewGenerator(o)
		if err == nil {
			for _, err = range g.Samurais(ctx, 0, 1) {
				break
			}
		}
		if cancel(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("want %q, got %v", want, err)
		}
	}
}

func BenchmarkSamurai(b *testing.B) {
	for level := sudoku.Easy; level <= sudoku.Extreme; level++ {
		b.Run(level.String(), func(b *testing.B) {
			samurais(b, sudoku.Options{Seed: "bench", Difficulty: level.Difficulty(), Threads: 1}, 0, uint64(b.N))
		})
	}
}

func ExampleGenerator_Samurais() {
	ctx := context.Background()
	generator, _ := sudoku.NewGenerator(sudoku.Options{Seed: "example", Variant: "samurai", Difficulty: sudoku.Hard.Difficulty()})
	for puzzle, err := range generator.Samurais(ctx, 0, 1) {
		if err != nil {
			panic(err)
		}
		solution, _ := puzzle.Grid.Solve(ctx)
		grade, _ := sudoku.Tutor{}.SamuraiGrade(ctx, puzzle.Grid)
		fmt.Println(solution == puzzle.Solution, grade.Level)
	}
	// Output: true hard
}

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
