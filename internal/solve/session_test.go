package solve_test

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"sudoku.example/sudoku.git/internal/rule"
	"sudoku.example/sudoku.git/internal/solve"
)

// maySwitchOff reports whether switching a rule off is the same as leaving it out, which is all that
// the reference can do. It is not if the rule exempts its cells from another, or is the first region, or one that cuts lines.
func maySwitchOff(set rule.Set, i int) bool {
	has := func(rules []rule.Rule, kinds ...string) bool {
		return slices.ContainsFunc(rules, func(r rule.Rule) bool { return slices.Contains(kinds, r.Kind) })
	}
	switch set.Rules[i].Kind {
	case "maximum", "minimum":
		return false
	case "white-dot", "black-dot", "xv":
		return !has(set.Rules, "non-consecutive", "negative-ratio", "negative-xv")
	case "jigsaw":
		return has(set.Rules[:i], "jigsaw") && !has(set.Rules, "region-sum")
	}
	return true
}

// One session answers several questions, so each must also leave no trace.
func TestAssumptionsAgreeWithTheReference(t *testing.T) {
	const limit = 40
	random, freed := rand.New(rand.NewPCG(11, 12)), 0
	for trial := range 120 {
		set, clues := randomPuzzle(t, random, trial)
		session := solve.Open(set.Compile())
		for question := range 4 {
			a := solve.Assumptions{Clues: clues, Candidates: slices.Repeat([]uint32{rule.AllDigits(set.Size())}, len(clues))}
			var rules, restrictions []rule.Rule
			for i, r := range set.Rules {
				if question%3 != 0 && random.IntN(3) == 0 && maySwitchOff(set, i) {
					a.Off = append(a.Off, i)
				} else {
					rules = append(rules, r)
				}
			}
			for _, cell := range random.Perm(len(clues))[:random.IntN(4)] {
				a.Candidates[cell] &= random.Uint32() | random.Uint32()
				restrictions = append(restrictions, rule.Rule{Kind: "candidates", Cells: []int{cell}, Value: int(a.Candidates[cell])})
			}
			want := referenceCount(set.Board, slices.Concat(rules, restrictions), clues, limit)
			if got, _, err := session.Count(t.Context(), a, limit, solve.DefaultBudget); got != want || err != nil {
				t.Fatalf("%v%v under %+v: %d solutions and error %v, want %d", set.Board, set, a, got, err, want)
			}
			if a.Off != nil && want > referenceCount(set.Board, slices.Concat(set.Rules, restrictions), clues, limit) {
				freed++
			}
		}
		session.Close()
	}
	if freed < 20 {
		t.Errorf("switching rules off added solutions only %d times", freed)
	}
}

func TestForcedAgreesWithTheReference(t *testing.T) {
	random, answers := rand.New(rand.NewPCG(13, 14)), map[bool]int{}
	for trial := range 120 {
		set, clues := randomPuzzle(t, random, trial)
		n, solution := count(t, set, clues, 1)
		if n == 0 {
			continue
		}
		cells, want := random.Perm(len(clues))[:3], true
		for _, cell := range cells {
			others := rule.AllDigits(set.Size()) &^ (1 << (solution[cell] - 1))
			differs := rule.Rule{Kind: "candidates", Cells: []int{cell}, Value: int(others)}
			want = want && referenceCount(set.Board, append(slices.Clip(set.Rules), differs), clues, 1) == 0
		}
		got, err := solve.Open(set.Compile()).Forced(t.Context(), solve.Assumptions{Clues: clues}, solution, cells, solve.DefaultBudget)
		if answers[want]++; got != want || err != nil {
			t.Fatalf("%v %v%v, cells %v: %v and error %v", set.Board, clues, set, cells, got, err)
		}
	}
	if min(answers[true], answers[false]) < 10 {
		t.Errorf("the answers were lopsided: %v", answers)
	}
}

func TestASessionFromThePoolLeavesNoTrace(t *testing.T) {
	set, err := rule.Parse(nine, "~anti-knight~anti-king")
	if err != nil {
		t.Fatal(err)
	}
	model := set.Compile()
	ask := func(a solve.Assumptions) string {
		session := solve.Open(model)
		defer session.Close()
		n, first, err := session.Count(t.Context(), a, 20, solve.DefaultBudget)
		return fmt.Sprintf("%d %v %v %d", n, first, err, session.Work())
	}
	want := ask(solve.Assumptions{})
	for _, a := range []solve.Assumptions{{Clues: []uint8{3, 1}}, {Off: []int{0}}, {Candidates: []uint32{0}}} {
		if other, again := ask(a), ask(solve.Assumptions{}); other == want || again != want {
			t.Errorf("under %+v: %s, and then %s, want %s", a, other, again, want)
		}
	}
}

func ExampleSession() {
	set, _ := rule.Parse(rule.Board{BoxRows: 2, BoxCols: 2}, "~thermo@r1c1r1c2r1c3r1c4")
	session := solve.Open(set.Compile())
	defer session.Close()
	for _, a := range []solve.Assumptions{{}, {Clues: []uint8{2}}, {Clues: []uint8{2}, Off: []int{0}}} {
		n, _, _ := session.Count(context.Background(), a, 1000, solve.DefaultBudget)
		fmt.Println(n)
	}
	// Output:
	// 12
	// 0
	// 72
}
