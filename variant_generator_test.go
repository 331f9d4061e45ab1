package sudoku_test

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"runtime"
	"slices"
	"strings"
	"testing"

	"sudoku.example/sudoku.git"
	"sudoku.example/sudoku.git/internal/board"
	"sudoku.example/sudoku.git/internal/deduce"
	"sudoku.example/sudoku.git/internal/rule"
	"sudoku.example/sudoku.git/internal/variant"
)

func invented(t *testing.T, o sudoku.Options, n uint64) []sudoku.Puzzle {
	t.Helper()
	o.Threads = 1
	o.Seed = cmp.Or(o.Seed, "variants")
	return generated(t, o, n)
}

func mustRead[T any](parse func(string) (T, error), text string) T {
	value, err := parse(text)
	if err != nil {
		panic(err)
	}
	return value
}

var noClues = mustRead(sudoku.ParseClueRange, "0")

func TestVariantsHaveTheLevelAskedFor(t *testing.T) {
	for _, name := range sudoku.Variants() {
		for _, level := range []string{"easy", "medium", "hard"} {
			p := invented(t, sudoku.Options{Variant: name, Difficulty: mustRead(sudoku.ParseDifficulty, level)}, 1)[0]
			if grade, err := sudoku.Rate(t.Context(), p.Grid); err != nil || grade.Level.String() != level {
				t.Errorf("%s, %s: %v rates %v, %v", name, level, p.Grid, grade, err)
			}
			if name == "killer" && (p.Grid.Clues() > 0) != (level == "easy") {
				t.Errorf("a %s killer has %d clues", level, p.Grid.Clues())
			}
		}
	}
}

func isConnected(b board.Board, cells []int) bool {
	reached := []int{cells[0]}
	for i := 0; i < len(reached); i++ {
		for _, cell := range cells {
			if b.Adjacent(cell, reached[i]) && !slices.Contains(reached, cell) {
				reached = append(reached, cell)
			}
		}
	}
	return len(reached) == len(cells)
}

func TestCagesAndRegionsAreWholeAndSymmetric(t *testing.T) {
	for _, o := range []sudoku.Options{{Variant: "killer"}, {Variant: "jigsaw"}, {Variant: "jigsaw", Shape: mustRead(sudoku.ParseShape, "1x7")}} {
		o.Symmetry = sudoku.Rotate180
		layouts := map[sudoku.Shape]bool{}
		for _, p := range invented(t, o, 4) {
			layouts[p.Grid.Shape()] = true
			set, covered := variant.SetOf(p.Grid.Shape()), 0
			for _, r := range set.Rules {
				var turned []int
				for _, cell := range slices.Backward(r.Cells) {
					turned = append(turned, set.Cells()-1-cell)
				}
				if covered += len(r.Cells); !isConnected(set.Board, r.Cells) || !set.Has(turned, r.Kind) {
					t.Errorf("%s is in pieces or has no twin: %v", set.Describe(r), p.Grid)
				}
			}
			if covered != set.Cells() {
				t.Errorf("%d cells are covered: %v", covered, p.Grid)
			}
		}
		if len(layouts) != 4 {
			t.Errorf("%s: 4 puzzles have %d layouts", o.Variant, len(layouts))
		}
	}
}

// turnedPairs groups the rules of a 9×9 puzzle with their half turns. It reports false if one has none.
func turnedPairs(set rule.Set) (pairs [][]rule.Rule, ok bool) {
	for i, r := range set.Rules {
		twin := slices.IndexFunc(set.Rules, func(other rule.Rule) bool {
			return len(other.Cells) == len(r.Cells) && !slices.ContainsFunc(r.Cells, func(cell int) bool { return !slices.Contains(other.Cells, 80-cell) })
		})
		if twin < 0 {
			return nil, false
		} else if twin >= i {
			pairs = append(pairs, []rule.Rule{r, set.Rules[twin]})
		}
	}
	return pairs, true
}

func TestFiguresAreSymmetricAndCarryThePuzzle(t *testing.T) {
	for _, name := range []string{"thermo", "arrow", "whispers", "kropki", "xv"} {
		for level := sudoku.Easy; level <= sudoku.Hard; level++ {
			for _, p := range invented(t, sudoku.Options{Variant: name, Difficulty: level.Difficulty()}, 2) {
				set := variant.SetOf(p.Grid.Shape())
				pairs, ok := turnedPairs(set)
				if !ok || p.Grid.Symmetry() == sudoku.NoSymmetry || level == sudoku.Hard && p.Grid.Clues() > 6 {
					t.Errorf("%v, which is %v, lacks a half turn or has too many clues", p.Grid, level)
				}
				for _, pair := range pairs {
					steps := deduce.Standard().Solver(set.Without(pair...).Compile())
					if len(pair[0].Cells) > 2 && steps.Solves(p.Grid.Digits(), int(level.Difficulty().Max)) {
						t.Errorf("%v can spare %s and its twin", p.Grid, set.Describe(pair[0]))
					}
				}
			}
		}
	}
	p := invented(t, sudoku.Options{Variant: "thermo", Asymmetric: true}, 1)[0]
	if _, ok := turnedPairs(variant.SetOf(p.Grid.Shape())); ok {
		t.Errorf("%v has a half turn", p.Grid)
	}
}

func TestEasyPuzzlesOpenWithTheirRule(t *testing.T) {
	for _, name := range []string{"thermo", "killer", "palindrome", "consecutive", "x-sum"} {
		for _, p := range invented(t, sudoku.Options{Variant: name, Difficulty: sudoku.Easy.Difficulty()}, 3) {
			clues, steps := p.Grid.Digits(), deduce.Standard().Solver(rule.Set{Board: board.Classic}.Compile())
			steps.Solves(clues, int(sudoku.Easy.Difficulty().Max))
			for cell, clue := range clues {
				if clue == 0 && !steps.IsBlank(cell) {
					t.Fatalf("%v gives cell %d without its rule", p.Grid, cell)
				}
			}
		}
	}
}

func TestSomeVariantsNeedNoClue(t *testing.T) {
	for _, name := range []string{"thermo", "kropki", "kropki+xv", "killer+thermo"} {
		p := invented(t, sudoku.Options{Variant: name, Clues: noClues}, 1)[0]
		if solution, err := sudoku.Solve(t.Context(), p.Grid); p.Grid.Clues() > 0 || solution != p.Solution {
			t.Errorf("%v has clues, or not its solution: %v", p.Grid, err)
		}
	}
}

func TestRulesOfASettersKindAreAdded(t *testing.T) {
	for name, drawn := range map[string]string{"killer": "~killer=7@r1c1r1c2", "thermo": "~thermo@r2c1r3c1r4c1"} {
		own := mustRead(sudoku.Parse, strings.Repeat(".", 36)+drawn)
		p := invented(t, sudoku.Options{Rules: own, Variant: name}, 1)[0]
		set, first := variant.SetOf(p.Grid.Shape()), variant.SetOf(own.Shape()).Rules[0]
		overlaps := func(r rule.Rule) bool {
			return slices.ContainsFunc(r.Cells, func(cell int) bool { return slices.Contains(first.Cells, cell) })
		}
		if others := set.Without(first).Rules; !set.Has(first.Cells, name) || len(others) == 0 || slices.ContainsFunc(others, overlaps) || plainCount(p.Grid, anyKind) != 1 {
			t.Errorf("%v does not build round %v", p.Grid, own)
		}
	}
}

func TestLinesNeverMeet(t *testing.T) {
	for _, p := range invented(t, sudoku.Options{Variant: "thermo+arrow+whispers"}, 5) {
		taken := map[sudoku.Cell]bool{} // in half cells, so that two steps which cross share a point
		for _, r := range p.Grid.Shape().Rules() {
			for i, cell := range r.Cells {
				for _, other := range r.Cells[i:min(i+2, len(r.Cells))] {
					point := sudoku.Cell{Row: cell.Row + other.Row, Col: cell.Col + other.Col}
					if taken[point] {
						t.Errorf("lines meet by %v: %v", cell, p.Grid)
					}
					taken[point] = true
				}
			}
		}
	}
}

func TestVariantsHaveTheCluesAskedFor(t *testing.T) {
	for name, clues := range map[string]int{"killer": 12, "diagonal": 30, "thermo": 21} {
		o := sudoku.Options{Variant: name, Clues: sudoku.ClueRange{Min: clues, Max: clues}, Symmetry: sudoku.Rotate180}
		g := invented(t, o, 1)[0].Grid
		digits := g.Digits()
		for cell, digit := range digits {
			if g.Clues() != clues || (digit == 0) != (digits[80-cell] == 0) {
				t.Fatalf("%v does not have %d symmetric clues", g, clues)
			}
		}
	}
}

func TestASettersDrawingIsFinished(t *testing.T) {
	own := mustRead(sudoku.Parse, "..5"+strings.Repeat(".", 33)+"~thermo@r2c1r3c1r4c1r5c2~killer=7@r6c5r6c6")
	for _, p := range invented(t, sudoku.Options{Rules: own}, 5) {
		if p.Grid.Shape() != own.Shape() || p.Grid.Digits()[2] != 5 || plainCount(p.Grid, anyKind) != 1 {
			t.Errorf("%v does not finish %v", p.Grid, own)
		}
		if again := invented(t, sudoku.Options{Shape: own.Shape(), Rules: p.Grid}, 1)[0]; again.Grid != p.Grid {
			t.Errorf("%v needs no more clues, but became %v", p.Grid, again.Grid)
		}
	}
}

func TestVariantsThatCannotBeAreRefused(t *testing.T) {
	four, six := mustRead(sudoku.ParseShape, "4"), mustRead(sudoku.ParseShape, "6")
	crowded := "9"
	for i := range 2049 {
		crowded += fmt.Sprintf("~candidates=%d@r1c%d", 511-i/9, 1+i%9)
	}
	for want, o := range map[string]sudoku.Options{
		"no room to invent":    {Variant: "kropki", Shape: mustRead(sudoku.ParseShape, crowded)},
		"is not one of":        {Variant: "kiler"},
		"lacks a name":         {Variant: "killer+"},
		"no 4×4 grid keeps":    {Variant: "anti-king", Shape: four},
		"needs square boxes":   {Variant: "windoku", Shape: six},
		"a jigsaw cannot":      {Variant: "jigsaw+disjoint-groups"},
		"rectangular boxes":    {Variant: "jigsaw", Shape: mustRead(sudoku.ParseShape, "6~disjoint-groups")},
		"must be a jigsaw":     {Variant: "thermo", Shape: mustRead(sudoku.ParseShape, "1x5")},
		"hardest technique":    {Variant: "killer", Needs: "x-wing"},
		"are classic":          {Variant: "diagonal", Method: sudoku.Shift},
		"have no solution":     {Shape: mustRead(sudoku.ParseShape, "4~killer=3@r1c1r1c2~killer=3@r1c3r1c4")},
		"one solution already": {Variant: "thermo", Rules: mustRead(sudoku.Parse, "123434122143432.")},
		"cannot be mixed":      {Variant: "kropki+kropki-all"},
		"with 10−d":            {Variant: "whispers+renban", Clues: noClues},
		"if 8 and 7 did too":   {Variant: "xv", Clues: noClues},
		"1 and 3 could trade":  {Variant: "diagonal+odd-even", Clues: noClues},
		"image of a solution":  {Variant: "zipper", Clues: noClues, Symmetry: sudoku.Rotate180},
		"has 0 clues":          {Clues: noClues},
		"another size":         {Shape: six, Rules: mustRead(sudoku.Parse, "1...............")},
		"with the symmetry r":  {Variant: "killer", Symmetry: sudoku.Rotate90, Clues: sudoku.ClueRange{Min: 2, Max: 3}},
	} {
		if _, err := sudoku.NewGenerator(o); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("want %q, got %v", want, err)
		}
	}
	g, err := sudoku.NewGenerator(sudoku.Options{Variant: "diagonal", Clues: sudoku.ClueRange{Max: 3}, Budget: 1})
	if err != nil {
		t.Fatal(err)
	}
	if _, err := g.Puzzle(t.Context(), 0); !errors.Is(err, sudoku.ErrGaveUp) || !strings.Contains(err.Error(), "too many clues") {
		t.Errorf("got %v", err)
	}
}

func TestAVariantsOptionsAreHashed(t *testing.T) {
	solutions := map[string]bool{}
	for _, o := range []sudoku.Options{
		{Variant: "thermo"}, {Variant: "arrow"}, {Variant: "thermo", Symmetry: sudoku.Mirror},
		{Variant: "thermo", Difficulty: mustRead(sudoku.ParseDifficulty, "easy")}, {Variant: "thermo", Clues: sudoku.ClueRange{Min: 20}},
	} {
		solutions[string(invented(t, o, 1)[0].Solution.Digits())] = true
	}
	if len(solutions) != 5 {
		t.Errorf("5 requests have %d solutions", len(solutions))
	}
	if invented(t, sudoku.Options{Variant: "xv+Diagonal", Budget: 900}, 1)[0] != invented(t, sudoku.Options{Variant: "diagonal+xv"}, 1)[0] {
		t.Error("the spelling or the budget changed a puzzle")
	}
}

func ExampleOptions_rules() {
	own, _ := sudoku.Parse("................~thermo@r1c1r1c2r1c3r1c4")
	g, _ := sudoku.NewGenerator(sudoku.Options{Seed: "a", Rules: own})
	p, _ := g.Puzzle(context.Background(), 0)
	fmt.Println(p.Grid.Shape(), p.Solution.String()[:4])
	// Output: 2x2~thermo@r1c1r1c2r1c3r1c4 1234
}

func ExampleOptions_variant() {
	generator, err := sudoku.NewGenerator(sudoku.Options{Seed: "2026-12-25", Variant: "killer"})
	if err != nil {
		panic(err)
	}
	puzzle, err := generator.Puzzle(context.Background(), 0)
	if err != nil {
		panic(err)
	}
	fmt.Println(puzzle.Grid.Clues(), "clues")
	cage := puzzle.Grid.Shape().Rules()[0]
	fmt.Println(cage.Kind, "at", cage.Cells[0])
	// Output:
	// 0 clues
	// killer at r1c1
}

// The targets are a mean of 50 ms up to hard, 300 ms at expert, and 1 s for a thermo with no clue.
func BenchmarkVariants(b *testing.B) {
	for _, name := range sudoku.Variants() {
		for level := sudoku.Easy; level <= sudoku.Extreme; level++ {
			b.Run(name+"/"+level.String(), func(b *testing.B) {
				g, err := sudoku.NewGenerator(sudoku.Options{Seed: "bench", Variant: name, Difficulty: mustRead(sudoku.ParseDifficulty, level.String())})
				for i := uint64(0); err == nil && b.Loop(); i++ {
					_, err = g.Puzzle(b.Context(), i)
				}
				if err != nil {
					b.Fatal(err)
				}
			})
		}
	}
}

func BenchmarkThermoWithNoClue(b *testing.B) {
	g, err := sudoku.NewGenerator(sudoku.Options{Seed: "bench", Variant: "thermo", Clues: noClues})
	for i := uint64(0); err == nil && b.Loop(); i++ {
		_, err = g.Puzzle(b.Context(), i)
	}
	if err != nil {
		b.Fatal(err)
	}
}

// countdown is a context that ends once it has been asked often enough, and notes the memory allocated by then.
type countdown struct {
	context.Context
	left      int
	allocated uint64
}

func (c *countdown) Err() error {
	if c.left--; c.left > 0 {
		return nil
	}
	if c.left == 0 {
		c.allocated = allocatedBytes()
	}
	return context.Canceled
}

func allocatedBytes() uint64 {
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	return stats.TotalAlloc
}

// Allocation stands in for time, since each trial of a mark compiles the rules afresh.
func TestACancelledVariantTriesNoMoreMarks(t *testing.T) {
	shape, err := sudoku.ParseShape("16")
	if err != nil {
		t.Fatal(err)
	}
	generator, err := sudoku.NewGenerator(sudoku.Options{Seed: "a", Shape: shape, Variant: "greater-than", Threads: 1})
	if err != nil {
		t.Fatal(err)
	}
	ctx := &countdown{Context: t.Context(), left: 20}
	for _, err = range generator.Puzzles(ctx, 0, 1) {
		break
	}
	if since := allocatedBytes() - ctx.allocated; !errors.Is(err, context.Canceled) || since > 1<<20 {
		t.Errorf("it ended with %v, and allocated %d bytes after it was cancelled", err, since)
	}
}
