package seen_test

import (
	"math/rand/v2"
	"strings"
	"testing"

	"sudoku.example/sudoku.git"
	"sudoku.example/sudoku.git/internal/rule"
)

// guessRule returns a rule of a kind for a 6×6 board, which may well be refused.
func guessRule(kind string, random *rand.Rand) sudoku.Rule {
	r := sudoku.Rule{Kind: kind, Value: random.IntN(2) * random.IntN(11)}
	count, width := random.IntN(10), []int{1, 2, 3, 6}[random.IntN(4)]
	top, left, slant := random.IntN(2)*random.IntN(6), random.IntN(2)*random.IntN(6), random.IntN(3)/2
	for i := range count {
		r.Cells = append(r.Cells, sudoku.Cell{Row: top + i/width, Col: left + i%width + slant*(i/width)})
	}
	for range random.IntN(2) * random.IntN(7) {
		r.Values = append(r.Values, 1+random.IntN(1+random.IntN(6)))
	}
	return r
}

func TestKeysSeeThroughShufflesOfEveryRule(t *testing.T) {
	byPuzzle, _ := keys(t)
	random, boxes := rand.New(rand.NewPCG(5, 6)), must(sudoku.ParseShape("6"))
	for _, kind := range rule.KindNames() {
		tried := 0
		for guesses := 0; tried < 12 && guesses < 20_000; guesses++ {
			shape, err := boxes.With(guessRule(kind, random))
			if err != nil {
				continue
			}
			if more, err := shape.With(guessRule(kind, random)); err == nil {
				shape = more
			}
			digits := make([]uint8, 36)
			for range tried % 3 {
				digits[random.IntN(36)] = uint8(1 + random.IntN(6))
			}
			if g := must(sudoku.NewGrid(shape, digits)); g.Validate() == nil {
				tried++
				if seesThrough(t, g, byPuzzle, 8) != byPuzzle(g.Transpose()) {
					t.Errorf("%v does not match its transpose", g)
				}
			}
		}
		if tried == 0 && !strings.Contains("jigsaw windoku magic-square", kind) { // which need more rules, or another board
			t.Errorf("no %s was tried", kind)
		}
	}
}

func TestKeysSeeHowListedDigitsGoTogether(t *testing.T) {
	byPuzzle, _ := keys(t)
	for _, rules := range []string{
		"~pairs_1_2_2_3_3_4_4_5_5_6_6_1@r1c1r1c2r2c3",
		"~pairs_1_2_2_1_3_4_4_5_5_6_6_3@r3c3r4c4",
		"~look-and-say_1_2_2_3@r1c3r2c3r2c4r1c4",
		"~quadruple_1_2@r1c1r1c2r2c1r2c2~quadruple_2_3@r1c5r1c6r2c5r2c6~quadruple_3_4@r5c5r5c6r6c5r6c6~quadruple_1_4@r5c1r5c2r6c1r6c2",
	} {
		seesThrough(t, parse(t, strings.Repeat(".", 36)+rules), byPuzzle, 16)
	}
}

func TestTallBoxesMatchWideOnes(t *testing.T) {
	byPuzzle, bySolution := keys(t)
	for _, size := range []string{"6", "8"} {
		p := must(must(sudoku.NewGenerator(sudoku.Options{Seed: "a", Shape: must(sudoku.ParseShape(size))})).Puzzle(t.Context(), 0))
		if byPuzzle(p.Grid) != byPuzzle(p.Grid.Transpose()) || bySolution(p.Solution) != bySolution(p.Solution.Transpose()) {
			t.Errorf("%v does not match its transpose", p.Grid)
		}
	}
}
