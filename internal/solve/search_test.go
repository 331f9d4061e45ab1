package solve_test

import (
	"errors"
	"maps"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"sudoku.example/sudoku.git/internal/rule"
	"sudoku.example/sudoku.git/internal/solve"
)

var nine = rule.Board{BoxRows: 3, BoxCols: 3}

func randomSolution(t *testing.T, random *rand.Rand, b rule.Board) []uint8 {
	clues := make([]uint8, b.Cells())
	for i, digit := range random.Perm(b.Size()) {
		clues[i*b.Size()] = uint8(digit + 1)
	}
	_, solution := count(t, rule.Set{Board: b}, clues, 1+random.IntN(50))
	return solution
}

// rulesThatFit picks rules that a solution keeps. Sums get their true totals.
func rulesThatFit(t *testing.T, random *rand.Rand, b rule.Board, solution []uint8, n int, kinds ...string) rule.Set {
	var rules []rule.Rule
	for len(rules) < n {
		r := randomRule(random, b)
		r.Kind, r.Value = kinds[random.IntN(len(kinds))], 0
		if r.Kind == "killer" || r.Kind == "little-killer" {
			for _, cell := range r.Cells {
				r.Value += int(solution[cell])
			}
		}
		if set, err := rule.NewSet(b, []rule.Rule{r}); err == nil && len(r.Cells) > 1 && set.Breaches(solution) == nil {
			rules = append(rules, r)
		}
	}
	set, err := rule.NewSet(b, rules)
	if err != nil {
		t.Fatal(err)
	}
	return set
}

// solutions returns them all, or nil if there are more than limit.
func solutions(t *testing.T, solver *solve.Session, set rule.Set, clues []uint8, limit int) map[string]bool {
	t.Helper()
	found := map[string]bool{}
	err := solver.Solutions(t.Context(), solve.Assumptions{Clues: clues}, math.MaxInt64, func(digits []uint8) bool {
		if found[string(digits)] || len(found) < 20 && set.Breaches(digits) != nil {
			t.Fatalf("%v%v: %v is wrong or repeated", clues, set, digits)
		}
		found[string(digits)] = true
		return len(found) <= limit
	})
	if err != nil {
		t.Fatal(err)
	}
	if len(found) > limit {
		return nil
	}
	return found
}

// The reference is too slow for searches long enough to restart.
func TestTheTwoSearchesAgree(t *testing.T) {
	mixtures := [][]string{
		{"killer"}, {"little-killer", "killer"}, {"arrow"}, {"renban"}, {"thermo"},
		{"killer", "arrow", "renban", "thermo", "whispers"},
	}
	random, most := rand.New(rand.NewPCG(3, 4)), 0
	for trial := range 30 {
		solution := randomSolution(t, random, nine)
		set := rulesThatFit(t, random, nine, solution, 12+random.IntN(12), mixtures[trial%len(mixtures)]...)
		learner, backtracker := solve.OpenWith(set.Compile(), true), solve.OpenWith(set.Compile(), false)
		clues := make([]uint8, nine.Cells())
		for i, cell := range random.Perm(len(clues)) {
			if clues[cell] = solution[cell]; i < 6 || i%2 == 0 {
				continue
			}
			if want := solutions(t, backtracker, set, clues, 2000); want != nil {
				if got := solutions(t, learner, set, clues, 2000); !want[string(solution)] || !maps.Equal(got, want) {
					t.Fatalf("%v%v: %d solutions with learning, and %d without", clues, set, len(got), len(want))
				}
				most = max(most, learner.Conflicts())
				if general := solve.OpenWith(disguised(set.Compile()), true); trial < len(mixtures) {
					if got := solutions(t, general, set, clues, 2000); !maps.Equal(got, want) {
						t.Fatalf("%v%v: %d solutions with learning from general narrowing, want %d", clues, set, len(got), len(want))
					}
				}
				break
			}
		}
	}
	if most < 500 {
		t.Errorf("the longest search had only %d conflicts", most)
	}
}

// With this many rules, propagators share bits of the agenda.
func TestLargeBoardsKeepTheirSolution(t *testing.T) {
	random, conflicts := rand.New(rand.NewPCG(5, 6)), 0
	for _, b := range []rule.Board{{BoxRows: 2, BoxCols: 5}, {BoxRows: 3, BoxCols: 4}, {BoxRows: 4, BoxCols: 3}, {BoxRows: 4, BoxCols: 4}, {BoxRows: 5, BoxCols: 5}} {
		solution := randomSolution(t, random, b)
		set := rulesThatFit(t, random, b, solution, b.Cells()/5, "killer", "killer", "little-killer", "renban", "thermo")
		solver, clues, order := solve.Open(set.Compile()), make([]uint8, b.Cells()), random.Perm(b.Cells())
		// Add clues until the search ends within a small budget.
		for cells := range slices.Chunk(order, b.Size()/2) {
			for _, cell := range cells {
				clues[cell] = solution[cell]
			}
			found, n := false, 0
			err := solver.Solutions(t.Context(), solve.Assumptions{Clues: clues}, 300_000, func(digits []uint8) bool {
				if found, n = found || slices.Equal(digits, solution), n+1; n < 5 && set.Breaches(digits) != nil {
					t.Fatalf("%v%v: %v is wrong", clues, set, digits)
				}
				return n < 1000
			})
			if err == nil && n < 1000 {
				if conflicts += solver.Conflicts(); !found {
					t.Errorf("%v%v: the solution is lost", clues, set)
				}
				break
			}
		}
	}
	if conflicts < 100 {
		t.Errorf("the searches had only %d conflicts", conflicts)
	}
}

func TestEarlierCallsLeaveNoTrace(t *testing.T) {
	random := rand.New(rand.NewPCG(7, 8))
	set := rulesThatFit(t, random, nine, randomSolution(t, random, nine), 20, "killer", "thermo")
	for _, learns := range []bool{false, true} {
		solver := solve.OpenWith(set.Compile(), learns)
		first := func() (all []uint8) {
			if err := solver.Solutions(t.Context(), solve.Assumptions{}, math.MaxInt64, func(digits []uint8) bool {
				all = append(all, digits...)
				return len(all) < 50*len(digits)
			}); err != nil {
				t.Fatal(err)
			}
			return all
		}
		want := first()
		if err := solver.Solutions(t.Context(), solve.Assumptions{}, 500, func([]uint8) bool { return true }); !errors.Is(err, solve.ErrGaveUp) {
			t.Errorf("with a small budget: %v", err)
		}
		if len(solutions(t, solver, set, []uint8{1, 1}, 1)) != 0 || len(want) == 0 || !slices.Equal(first(), want) {
			t.Errorf("with learning %v, the order changed", learns)
		}
	}
}

func TestForgettingClausesLosesNoSolution(t *testing.T) {
	set, err := rule.Parse(nine, "~anti-knight~non-consecutive")
	if err != nil {
		t.Fatal(err)
	}
	learner, clues := solve.OpenWith(set.Compile(), true), []uint8{1, 5, 9}
	got, want := solutions(t, learner, set, clues, 10_000), solutions(t, solve.OpenWith(set.Compile(), false), set, clues, 10_000)
	if len(want) == 0 || !maps.Equal(got, want) || learner.Conflicts() < 3000 {
		t.Errorf("%d solutions after %d conflicts, and %d without learning", len(got), learner.Conflicts(), len(want))
	}
}

// Little killers beside a diagonal give sums that no run of houses does.
func TestSumsAlongDiagonalsKeepTheSolution(t *testing.T) {
	random := rand.New(rand.NewPCG(9, 10))
	for range 3 {
		solution, rules := randomSolution(t, random, nine), []rule.Rule(nil)
		for _, first := range []int{0, 1, 2, 9, 18} {
			r := rule.Rule{Kind: "little-killer", Cells: nine.Ray(first, 1, 1)}
			for _, cell := range r.Cells {
				r.Value += int(solution[cell])
			}
			rules = append(rules, r)
		}
		set, err := rule.NewSet(nine, rules)
		if err != nil {
			t.Fatal(err)
		}
		model, found := set.Compile(), false
		var sums []rule.Sum
		for sum := range rule.Each[*rule.Sum](model) {
			sums = append(sums, *sum)
		}
		for _, sum := range solve.DerivedSums(model, sums) {
			total := 0
			for i, cell := range sum.Cells {
				total += sum.Weights[i] * int(solution[cell])
			}
			if total != sum.Total {
				t.Fatalf("%v%v does not keep %v", solution, set, sum)
			}
			if len(sum.Cells) == 12 && !slices.ContainsFunc(sum.Cells, func(cell int) bool { return nine.Box(cell)%4 == 0 }) {
				found = true
			}
		}
		if !found {
			t.Fatalf("%v: no sum of the twelve cells beside the boxes", set)
		}
	}
}

// Circles on each digit d in d rows leave nothing to spare, which only counting by houses sees.
func TestCountingCircles(t *testing.T) {
	random := rand.New(rand.NewPCG(11, 12))
	for trial := range 12 {
		solution, circles := randomSolution(t, random, nine), []int(nil)
		rows, isStaircase := random.Perm(9), trial%2 == 0
		for digit := 1; digit <= 9; digit++ {
			if !isStaircase {
				rows = random.Perm(9)
			}
			if isStaircase || random.IntN(3) > 0 {
				for _, row := range rows[:digit] {
					circles = append(circles, 9*row+slices.Index(solution[9*row:], uint8(digit)))
				}
			}
		}
		set, err := rule.NewSet(nine, []rule.Rule{{Kind: "counting-circles", Cells: circles}})
		if err != nil {
			t.Fatal(err)
		}
		model, clues := set.Compile(), slices.Clone(solution)
		if isStaircase {
			if n, _, err := solve.Open(model).Count(t.Context(), solve.Assumptions{}, 2, 100_000); n == 0 || err != nil {
				t.Errorf("%v: %d solutions, and %v", set, n, err)
			}
		}
		for _, cell := range random.Perm(81)[:58] {
			clues[cell] = 0
		}
		want := solutions(t, solve.OpenWith(disguised(model), false), set, clues, math.MaxInt)
		for _, learns := range []bool{false, true} {
			if got := solutions(t, solve.OpenWith(model, learns), set, clues, math.MaxInt); !got[string(solution)] || !maps.Equal(got, want) {
				t.Errorf("%v%v: %d solutions with learning %v, want %d", clues, set, len(got), learns, len(want))
			}
		}
	}
}
