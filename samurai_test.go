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
	"sudoku.example/sudoku.git/internal/reference"
)

// samuraiCorners has the first place of each grid, among the 21×21.
var samuraiCorners = []int{0, 12, 12 * 21, 12*21 + 12, 6*21 + 6}

// plainSamuraiCount has the reference solver count up to two solutions of some of a samurai's grids.
func plainSamuraiCount(digits []uint8, corners ...int) int {
	var houses [][]int
	for _, corner := range corners {
		for i := range 9 {
			var row, col, box []int
			for j := range 9 {
				row, col = append(row, corner+21*i+j), append(col, corner+21*j+i)
				box = append(box, corner+21*(i/3*3+j/3)+i%3*3+j%3)
			}
			houses = append(houses, row, col, box)
		}
	}
	return reference.CountInHouses(houses, digits, 2)
}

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
	if n := plainSamuraiCount(digits, samuraiCorners...); n != 1 {
		t.Fatalf("%v has %d solutions", p.Grid, n)
	}
	if !slices.ContainsFunc(samuraiCorners, func(corner int) bool { return plainSamuraiCount(digits, corner) > 1 }) {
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
		spare := plainSamuraiCount(lessOne.Digits(), samuraiCorners...) == 1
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
		"at least 32":      {Clues: sudoku.ClueRange{Max: 20}},
		"has 102 clues":    {Clues: sudoku.ClueRange{Min: 102, Max: 102}, Symmetry: sudoku.Rotate90},
		"no step":          {Difficulty: sudoku.Difficulty{Min: 16, Max: 22}},
		"shift grids":      {Method: sudoku.Shift},
		"of techniques":    {Needs: "x-wing"},
		"the work budget":  {Clues: sudoku.ClueRange{Max: 40}, Budget: 1},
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
