package solve_test

import (
	"context"
	"errors"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"sudoku.example/sudoku.git/internal/reference"
	"sudoku.example/sudoku.git/internal/rule"
	"sudoku.example/sudoku.git/internal/solve"
)

func count(t *testing.T, set rule.Set, clues []uint8, limit int) (n int, last []uint8) {
	t.Helper()
	err := solve.Open(set.Compile()).Solutions(t.Context(), solve.Assumptions{Clues: clues}, math.MaxInt64, func(digits []uint8) bool {
		if breaches := set.Breaches(digits); breaches != nil {
			t.Errorf("%v%v breaks %v", digits, set, breaches)
		}
		n, last = n+1, append(last[:0], digits...)
		return n < limit
	})
	if err != nil {
		t.Fatal(err)
	}
	return n, last
}

// definedKinds lists the kinds that package reference defines. The test of any other has its definition.
var definedKinds = slices.DeleteFunc(rule.KindNames(), func(kind string) bool { return !reference.Defines(kind) })

// randomRule makes a rule of any kind, which need not be well formed.
func randomRule(random *rand.Rand, b rule.Board) rule.Rule {
	names := definedKinds
	r := rule.Rule{Kind: names[random.IntN(len(names))], Value: random.IntN(2) * random.IntN(3*b.Size())}
	cell := random.IntN(b.Cells())
	if down, right := random.IntN(2), random.IntN(3)-1; random.IntN(4) == 0 && down|right != 0 {
		r.Cells = b.Ray(cell, down, right)
		return r
	}
	for range random.IntN(6) {
		r.Cells = append(r.Cells, cell)
		if next, ok := b.Step(cell, random.IntN(3)-1, random.IntN(3)-1); ok {
			cell = next
		}
	}
	return r
}

// randomJigsaw trades cells that hold the same digit between regions.
func randomJigsaw(random *rand.Rand, b rule.Board, solution []uint8) []rule.Rule {
	region := make([]int, b.Cells())
	for cell := range region {
		region[cell] = b.Box(cell)
	}
	for range 3 * b.Size() {
		if p, q := random.IntN(b.Cells()), random.IntN(b.Cells()); solution[p] == solution[q] {
			region[p], region[q] = region[q], region[p]
		}
	}
	rules := make([]rule.Rule, b.Size())
	for cell, i := range region {
		rules[i] = rule.Rule{Kind: "jigsaw", Cells: append(rules[i].Cells, cell)}
	}
	return rules
}

// randomPuzzle returns rules of any kinds on one of several boards, and clues that mostly have a solution.
func randomPuzzle(t *testing.T, random *rand.Rand, trial int) (rule.Set, []uint8) {
	boards := []rule.Board{{BoxRows: 2, BoxCols: 2}, {BoxRows: 2, BoxCols: 3}, {BoxRows: 1, BoxCols: 5}, {BoxRows: 3, BoxCols: 2}, {BoxRows: 3, BoxCols: 3}, {BoxRows: 2, BoxCols: 5}}
	b := boards[trial%len(boards)]
	clues := make([]uint8, b.Cells())
	for i, digit := range random.Perm(b.Size()) {
		clues[i] = uint8(digit + 1)
	}
	_, solution := count(t, rule.Set{Board: b}, clues, 1+random.IntN(50))
	set := rule.Set{Board: b}
	if random.IntN(4) == 0 {
		set, _ = rule.NewSet(b, randomJigsaw(random, b, solution))
	}
	// Most rules fit the solution, so that most counts are not 0.
	for want := len(set.Rules) + 1 + random.IntN(2*b.Size()); len(set.Rules) < want; {
		r := randomRule(random, b)
		switch cell := random.IntN(b.Cells()); r.Kind { // which chance would seldom get right
		case "quadruple":
			r.Cells, r.Values = []int{cell, cell + 1, cell + b.Size(), cell + b.Size() + 1}, []int{1 + random.IntN(b.Size()), 1 + random.IntN(b.Size())}
		case "xv":
			r.Cells, r.Value = []int{cell, cell + 1}, 5+5*random.IntN(2)
		}
		if _, err := rule.NewSet(b, []rule.Rule{r}); err != nil {
			continue
		}
		more, err := rule.NewSet(b, append([]rule.Rule{r}, set.Rules...))
		if err == nil && (more.Breaches(solution) == nil || random.IntN(60) == 0) {
			set = more
		}
		if set.Breaches(solution) != nil {
			break
		}
	}
	blanks := 10 + random.IntN(4*b.Size())
	copy(clues, solution)
	for _, cell := range random.Perm(b.Cells())[:min(blanks, b.Cells())] {
		clues[cell] = 0
	}
	return set, clues
}

func referenceCount(b rule.Board, rules []rule.Rule, clues []uint8, limit int) int {
	plain := reference.Variant{BoxRows: b.BoxRows, BoxCols: b.BoxCols}
	for _, r := range rules {
		plain.Rules = append(plain.Rules, reference.Rule(r))
	}
	return plain.Count(clues, limit)
}

// disguised returns a model whose constraints are of no type that the solver knows.
func disguised(m *rule.Model) *rule.Model {
	type unknown struct{ rule.Constraint }
	other := *m
	other.Constraints = nil
	for _, c := range m.Constraints {
		other.Constraints = append(other.Constraints, unknown{c})
	}
	return &other
}

func TestCountsAgreeWithTheReference(t *testing.T) {
	const limit = 60
	random, used := rand.New(rand.NewPCG(1, 2)), map[string]bool{"windoku": true}
	for trial := range 600 {
		set, clues := randomPuzzle(t, random, trial)
		for _, r := range set.Rules {
			used[r.Kind] = true
		}
		got, _ := count(t, set, clues, limit)
		general, _, err := solve.OpenWith(disguised(set.Compile()), trial%2 == 0).Count(t.Context(), solve.Assumptions{Clues: clues}, limit, solve.DefaultBudget)
		if want := referenceCount(set.Board, set.Rules, clues, limit); got != want || general != want || err != nil {
			t.Fatalf("%v %v%v: %d solutions, and %d (error %v) by general narrowing, want %d", set.Board, clues, set, got, general, err, want)
		}
	}
	for _, kind := range definedKinds {
		if !used[kind] {
			t.Errorf("no trial had the rule %s", kind)
		}
	}
}

func TestPublishedCounts(t *testing.T) {
	for _, c := range []struct {
		board rule.Board
		rules string
		want  int
	}{
		{rule.Board{BoxRows: 2, BoxCols: 2}, "", 288},
		{rule.Board{BoxRows: 2, BoxCols: 2}, "~diagonal", 48},
		{rule.Board{BoxRows: 2, BoxCols: 3}, "~diagonal", 8640},
		{rule.Board{BoxRows: 3, BoxCols: 3}, "~anti-king~anti-knight~non-consecutive", 72}, // the miracle Sudoku
	} {
		set, err := rule.Parse(c.board, c.rules)
		if err != nil {
			t.Fatal(err)
		}
		if got, _ := count(t, set, nil, 10_000); got != c.want {
			t.Errorf("%v%s has %d solutions, want %d", c.board, c.rules, got, c.want)
		}
	}
}

func TestWorkIsBoundedAndCancelled(t *testing.T) {
	solver := solve.Open(rule.Set{Board: rule.Board{BoxRows: 3, BoxCols: 3}}.Compile())
	if err := solver.Solutions(t.Context(), solve.Assumptions{}, 1000, func([]uint8) bool { return true }); !errors.Is(err, solve.ErrGaveUp) {
		t.Errorf("with a small budget: %v", err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	if err := solver.Solutions(ctx, solve.Assumptions{}, math.MaxInt64, func([]uint8) bool { cancel(); return true }); !errors.Is(err, context.Canceled) {
		t.Errorf("after a cancel: %v", err)
	}
}
