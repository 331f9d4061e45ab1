package sudoku_test

import (
	"context"
	"errors"
	"fmt"
	"iter"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"sudoku.example/sudoku.git"
	"sudoku.example/sudoku.git/internal/reference"
)

// smallDrafts yields 4×4 and 6×6 puzzles that have lost some clues and rules, each with its first solution.
func smallDrafts(t *testing.T, lose float64) iter.Seq2[sudoku.Grid, sudoku.Grid] {
	return func(yield func(sudoku.Grid, sudoku.Grid) bool) {
		random := rand.New(rand.NewPCG(1, 2))
		for _, size := range []string{"4", "6"} {
			for _, variant := range []string{"", "killer", "thermo", "arrow", "kropki", "sandwich", "diagonal+renban"} {
				bare := orFail(sudoku.ParseShape(size))
				generator := orFail(sudoku.NewGenerator(sudoku.Options{Seed: "drafts", Shape: bare, Variant: variant}))
				for p, err := range generator.Puzzles(t.Context(), 0, 3) {
					if err != nil {
						t.Fatal(size, variant, err)
					}
					rules := slices.DeleteFunc(p.Grid.Shape().Rules(), func(sudoku.Rule) bool { return random.Float64() < lose })
					clues := p.Grid.Digits()
					for cell := range clues {
						if random.Float64() < lose {
							clues[cell] = 0
						}
					}
					if !yield(draftOf(bare, rules, clues), p.Solution) {
						return
					}
				}
			}
		}
	}
}

func draftOf(like sudoku.Shape, rules []sudoku.Rule, clues []uint8) sudoku.Grid {
	return orFail(sudoku.NewGrid(orFail(orFail(sudoku.NewShape(like.BoxRows(), like.BoxCols())).With(rules...)), clues))
}

func countUpTo(g sudoku.Grid, limit int) int {
	v := reference.Variant{BoxRows: g.Shape().BoxRows(), BoxCols: g.Shape().BoxCols()}
	for _, r := range g.Shape().Rules() {
		plain := reference.Rule{Kind: r.Kind, Value: r.Value, Values: r.Values}
		for _, cell := range r.Cells {
			plain.Cells = append(plain.Cells, cell.Row*g.Size()+cell.Col)
		}
		v.Rules = append(v.Rules, plain)
	}
	return v.Count(g.Digits(), limit)
}

func TestTrueCandidatesAndStepsOfDrafts(t *testing.T) {
	steps, stuck := 0, 0
	for g := range smallDrafts(t, 0.3) {
		found, size := orFail(sudoku.Solver{}.Candidates(t.Context(), g)), g.Size()
		for cell, clue := range g.Digits() {
			for digit := 1; digit <= size; digit++ {
				want := (clue == 0 || int(clue) == digit) && countUpTo(orFail(g.With(cell/size, cell%size, digit)), 1) == 1
				if got := found.Proven[cell]>>(digit-1)&1 != 0; got != want || found.Unsettled != nil {
					t.Fatalf("%v: cell %d can hold %d: got %v", g, cell, digit, got)
				}
			}
		}
		tutor, p := sudoku.Tutor{Draft: true}, orFail(sudoku.Position{Clues: g}.After(sudoku.Step{}))
		for step, err := range tutor.Steps(t.Context(), p) {
			isTrue := func(c sudoku.Candidate) bool { return found.Proven[c.Row*size+c.Col]>>(c.Digit-1)&1 != 0 }
			isOpen := func(c sudoku.Candidate) bool { return found.Proven[c.Row*size+c.Col] != 1<<(c.Digit-1) }
			if err != nil || slices.ContainsFunc(step.Remove, isTrue) || slices.ContainsFunc(step.Place, isOpen) {
				t.Fatalf("%v: %q does not hold in every solution: %v", g, step.Text, err)
			}
			p, steps = orFail(p.After(step)), steps+1
		}
		blanks := size*size - p.Entries.Clues()
		if grade := orFail(tutor.Rate(t.Context(), g)); grade.Blanks != blanks || (blanks == 0) != (countUpTo(g, 2) == 1) {
			t.Errorf("%v: the steps leave %d blanks, and the grade is %v", g, blanks, grade)
		}
		if _, err := tutor.Hint(t.Context(), p); blanks > 0 {
			if stuck++; !errors.Is(err, sudoku.ErrMultipleSolutions) {
				t.Errorf("%v: the hint after the last step gives %v", g, err)
			}
		}
	}
	if steps < 100 || stuck < 10 {
		t.Errorf("only %d steps and %d stops were tried", steps, stuck)
	}
}

func TestSpareRules(t *testing.T) {
	counts := map[bool]int{}
	for g := range smallDrafts(t, 0) {
		f, rules := orFail(sudoku.Check(t.Context(), g)), g.Shape().Rules()
		for i, r := range rules {
			want := countUpTo(draftOf(g.Shape(), slices.Delete(slices.Clone(rules), i, i+1), g.Digits()), 2) == 1
			got := slices.ContainsFunc(f.SpareRules, func(spare sudoku.Rule) bool { return spare.String() == r.String() })
			if counts[want]++; got != want || want && f.Minimal() {
				t.Errorf("%v: %v is spare: got %v", g, r, got)
			}
		}
	}
	if counts[true] < 10 || counts[false] < 10 {
		t.Errorf("too few rules of each sort were tried: %v", counts)
	}
}

func TestConflictsAreMinimal(t *testing.T) {
	for g, solution := range smallDrafts(t, 0) {
		if _, err := (sudoku.Solver{}).Conflict(t.Context(), g); err == nil {
			t.Errorf("%v has a solution, and a conflict", g)
		}
		size, cell := g.Size(), slices.Index(g.Digits(), 0)
		g = orFail(g.With(cell/size, cell%size, int(solution.Digits()[cell])%size+1))
		c := orFail(sudoku.Solver{}.Conflict(t.Context(), g))
		for out := -1; out < len(c.Rules)+len(c.Clues); out++ {
			rules, clues := slices.Clone(c.Rules), make([]uint8, size*size)
			if out >= 0 && out < len(rules) {
				rules = slices.Delete(rules, out, out+1)
			}
			for i, clue := range c.Clues {
				if len(c.Rules)+i != out {
					clues[clue.Row*size+clue.Col] = uint8(clue.Digit)
				}
			}
			if n := countUpTo(draftOf(g.Shape(), rules, clues), 1); (n == 0) != (out < 0) || c.Partial {
				t.Fatalf("%v: %+v has %d solutions without item %d", g, c, n, out)
			}
		}
	}
}

func TestSuggestionsFinishDrafts(t *testing.T) {
	kinds, tried := []string{"", "thermo", "", "kropki", "killer", "", "sandwich"}, 0
	for g := range smallDrafts(t, 0.3) {
		tried++
		options := sudoku.SuggestOptions{Kind: kinds[tried%len(kinds)], Most: 3}
		for best := orFail(sudoku.Solver{}.Suggest(t.Context(), g, options)).Best; len(best) > 0; options.Kind = "" {
			for i, s := range best {
				if n := countUpTo(s.Puzzle, 1000); n == 0 || n != s.Solutions || s.Blanks == 0 && n != 1 || s.Candidates < best[max(i-1, 0)].Candidates {
					t.Fatalf("%v: suggestion %d is %+v, with %d solutions", g, i, s, n)
				}
				if isRule := strings.Contains(s.Puzzle.String(), "~"+s.Add); isRule != (s.Puzzle.Clues() == g.Clues()) {
					t.Fatalf("%v: %+v is not what was added", g, s)
				}
			}
			g, options.Kind = best[0].Puzzle, ""
			best = orFail(sudoku.Solver{}.Suggest(t.Context(), g, options)).Best
		}
		if grade, err := sudoku.Rate(t.Context(), g); options.Kind == "" && (err != nil || grade.Level > sudoku.Hard) {
			t.Errorf("%v is not finished: %v, %v", g, grade, err)
		}
	}
}

func TestOpenDraftsNeedLittleWork(t *testing.T) {
	for _, rules := range []string{"~thermo@r1c1r1c2r1c3r2c3r3c3", "~anti-knight", "~diagonal"} {
		found := orFail(sudoku.Solver{Budget: 2}.Candidates(t.Context(), orFail(sudoku.Parse(strings.Repeat(".", 81)+rules))))
		if found.Unsettled != nil {
			t.Errorf("%s was not settled", rules)
		}
	}
}

func TestDraftAnswersStopAndSaySo(t *testing.T) {
	wide := orFail(sudoku.NewGrid(orFail(sudoku.ParseShape("25")), nil))
	if found, err := (sudoku.Solver{Budget: 1}).Candidates(t.Context(), wide); err != nil || found.Unsettled == nil {
		t.Errorf("an empty 25×25 was settled on a small budget: %v", err)
	}
	if found, err := (sudoku.Solver{Budget: 1}).Suggest(t.Context(), sudoku.Grid{}, sudoku.SuggestOptions{Kind: "thermo"}); err != nil || !found.Partial || len(found.Best) == 0 {
		t.Errorf("got %+v, %v", found, err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	_, candidatesErr := sudoku.Solver{}.Candidates(ctx, wide)
	_, conflictErr := sudoku.Solver{}.Conflict(ctx, wide)
	_, suggestErr := sudoku.Solver{}.Suggest(ctx, wide, sudoku.SuggestOptions{})
	for _, err := range []error{candidatesErr, conflictErr, suggestErr} {
		if !errors.Is(err, context.Canceled) {
			t.Errorf("a cancelled call gives %v", err)
		}
	}
}

func TestSuggestedRulesSuitTheirKind(t *testing.T) {
	empty := strings.Repeat(".", 81)
	suggested := func(draft, kind string) []sudoku.Suggestion {
		return orFail(sudoku.Solver{}.Suggest(t.Context(), orFail(sudoku.Parse(draft)), sudoku.SuggestOptions{Kind: kind, Most: 1000})).Best
	}
	// Hardly any solution keeps these by chance.
	for kind, want := range map[string]int{"diagonal": 3, "anti-king": 1, "windoku": 1} {
		if got := suggested(empty, kind); len(got) != want {
			t.Errorf("%s has %d suggestions, want %d", kind, len(got), want)
		}
	}
	if got := suggested(empty[:10]+"5"+empty[11:], "magic-square"); !slices.ContainsFunc(got, func(s sudoku.Suggestion) bool {
		return strings.HasPrefix(s.Add, "magic-square@r1c1")
	}) {
		t.Errorf("no magic square round the 5: %v", got)
	}
	for _, s := range suggested(empty[:36], "killer") {
		cells := s.Puzzle.Shape().Rules()[0].Cells
		hasNeighbour := slices.ContainsFunc(cells, func(c sudoku.Cell) bool {
			return c == sudoku.Cell{Row: cells[0].Row, Col: cells[0].Col + 1} || c == sudoku.Cell{Row: cells[0].Row + 1, Col: cells[0].Col}
		})
		if len(cells) > 4 || !hasNeighbour {
			t.Fatalf("%s is no small cage", s.Add)
		}
	}
	for _, s := range suggested(empty[:16]+"~white-dot@r1c1r1c2", "kropki") {
		if strings.HasSuffix(s.Add, "@r1c1r1c2") || countUpTo(s.Puzzle, 1) == 0 {
			t.Errorf("%s lies on the white dot, or leaves no solution", s.Add)
		}
	}
}

func TestADraftHasNoEffort(t *testing.T) {
	draft := orFail(sudoku.Parse(".....1..1.43.31."))
	if _, err := (sudoku.Tutor{Draft: true}).Effort(t.Context(), draft); !errors.Is(err, sudoku.ErrMultipleSolutions) {
		t.Errorf("got %v", err)
	}
}

func ExampleSolver_Candidates() {
	draft, _ := sudoku.Parse("................~thermo@r1c1r1c2r1c3")
	found, _ := sudoku.Solver{}.Candidates(context.Background(), draft)
	fmt.Printf("%04b\n", found.Proven[:4]) // the lowest bit is the digit 1
	// Output: [0011 0110 1100 1111]
}

func ExampleSolver_Conflict() {
	draft, _ := sudoku.Parse("..1.............~thermo@r1c1r1c2r2c2~even@r4c4~killer=3@r2c2r2c3")
	conflict, _ := sudoku.Solver{}.Conflict(context.Background(), draft)
	fmt.Println(conflict.Rules)
	// Output: [killer=3@r2c2r2c3 thermo@r1c1r1c2r2c2]
}

func ExampleSolver_Suggest() {
	draft, _ := sudoku.Parse(".....1..1.43.31.")
	found, _ := sudoku.Solver{}.Suggest(context.Background(), draft, sudoku.SuggestOptions{Most: 1})
	fmt.Println(found.Best[0].Add, found.Best[0].Blanks)
	// Output: r1c1=2 0
}

func BenchmarkCandidates(b *testing.B) {
	generator := orFail(sudoku.NewGenerator(sudoku.Options{Seed: "drafts", Variant: "thermo"}))
	puzzle := orFail(generator.Puzzle(b.Context(), 0)).Grid
	draft := draftOf(puzzle.Shape(), puzzle.Shape().Rules()[2:], puzzle.Digits())
	for b.Loop() {
		orFail(sudoku.Solver{}.Candidates(b.Context(), draft))
	}
}
