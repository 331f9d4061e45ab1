package solve_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"sudoku.example/sudoku.git/internal/rule"
	"sudoku.example/sudoku.git/internal/solve"
)

// randomCages covers a board, or most of it, with cages that a solution keeps.
func randomCages(random *rand.Rand, b rule.Board, solution []uint8, gaps bool) (cages []rule.Rule) {
	caged := make([]bool, b.Cells())
	for _, first := range random.Perm(b.Cells()) {
		if caged[first] {
			continue
		}
		cage, digits := rule.Rule{Kind: "killer"}, 0
		for cell, tries := first, 0; tries < 6; tries++ {
			if !caged[cell] && digits>>solution[cell]&1 == 0 {
				cage.Cells, cage.Value = append(cage.Cells, cell), cage.Value+int(solution[cell])
				caged[cell], digits = true, digits|1<<solution[cell]
			}
			next := b.Neighbours(cage.Cells[len(cage.Cells)-1])
			cell = next[random.IntN(len(next))]
		}
		if !gaps || random.IntN(5) > 0 {
			cages = append(cages, cage)
		}
	}
	return cages
}

func TestTheQuickSolverAgreesWithTheReference(t *testing.T) {
	const limit = 20
	random, seen := rand.New(rand.NewPCG(21, 22)), map[int]int{}
	boards := []rule.Board{
		{BoxRows: 2, BoxCols: 2}, {BoxRows: 1, BoxCols: 5}, {BoxRows: 2, BoxCols: 3}, {BoxRows: 1, BoxCols: 7},
		{BoxRows: 4, BoxCols: 2}, {BoxRows: 3, BoxCols: 3}, {BoxRows: 3, BoxCols: 3},
	}
	everywhere := []string{"", "", "~diagonal", "~anti-knight", "~anti-king", "~windoku", "~windoku~diagonal", "~non-consecutive"}
	for trial := range scaled(600) {
		b := boards[trial%len(boards)]
		set, err := rule.Parse(b, everywhere[random.IntN(len(everywhere))])
		if err != nil {
			continue
		}
		clues := make([]uint8, b.Cells())
		clues[random.IntN(len(clues))] = uint8(1 + random.IntN(b.Size()))
		n, solution, _ := solve.OpenWith(set.Compile(), true).Count(t.Context(), solve.Assumptions{Clues: clues}, 1, 100_000)
		if n == 0 {
			continue
		}
		rules, given := slices.Clone(set.Rules), b.Cells()/5+random.IntN(b.Size())
		switch random.IntN(5) {
		case 0:
			rules = append(rules, randomJigsaw(random, b, solution)...)
		case 1:
			rules, given = append(rules, randomCages(random, b, solution, trial%2 == 0)...), given/2
		case 2:
			rules = append(rules, rulesThatFit(t, random, b, solution, b.Size(), "thermo", "killer", "extra-region").Rules...)
		}
		if set, err = rule.NewSet(b, rules); err != nil {
			t.Fatal(err)
		}
		clear(clues)
		for _, cell := range random.Perm(len(clues))[:given] {
			clues[cell] = solution[cell]
		}
		if random.IntN(4) == 0 {
			clues[random.IntN(len(clues))] = uint8(1 + random.IntN(b.Size()))
		}
		got, one, ok := solve.Open(set.Compile()).CountQuickly(t.Context(), clues, limit)
		if !ok {
			seen[-1]++
			continue
		}
		if want := referenceCount(b, set.Rules, clues, limit); got != want {
			t.Fatalf("%v %v%v: %d solutions, want %d", b, clues, set, got, want)
		}
		for cell, digit := range one {
			if digit == 0 || clues[cell] != 0 && clues[cell] != digit || cell == 0 && set.Breaches(one) != nil {
				t.Fatalf("%v %v%v: %v is no solution", b, clues, set, one)
			}
		}
		seen[min(got, 2)]++
	}
	if min(seen[0], seen[1], seen[2]) < 5 || seen[-1] > seen[1] {
		t.Errorf("the trials by their count of solutions, or -1 for giving up: %v", seen)
	}
}
