package rule_test

import (
	"math/rand/v2"
	"slices"

	"sudoku.example/sudoku.git/internal/board"
	"sudoku.example/sudoku.git/internal/rule"
	"sudoku.example/sudoku.git/internal/solve"
)

// randomRule returns a rule with cells of some common shape, and any numbers. Most are refused.
func randomRule(random *rand.Rand, b board.Board, kind string) rule.Rule {
	r, first, n := rule.Rule{Kind: kind}, random.IntN(b.Cells()), 1+random.IntN(6)
	switch random.IntN(5) {
	case 0: // a line, which may come back to a cell
		for r.Cells = []int{first}; len(r.Cells) <= n; {
			if next, ok := b.Step(r.Cells[len(r.Cells)-1], random.IntN(3)-1, random.IntN(3)-1); ok && next != r.Cells[len(r.Cells)-1] {
				r.Cells = append(r.Cells, next)
			}
		}
	case 1:
		r.Cells = slices.Clone(b.Houses()[random.IntN(len(b.Houses()))].Cells)
		if random.IntN(2) == 0 {
			slices.Reverse(r.Cells)
		}
	case 2:
		r.Cells = []int{first, first + 1, first + b.Size(), first + b.Size() + 1}
	case 3:
		r.Cells = b.Ray(first, random.IntN(2), 1)
	default:
		r.Cells = random.Perm(b.Cells())[:n]
	}
	r.Value = []int{0, 0, random.IntN(b.Size() + 1), random.IntN(4 * b.Size())}[random.IntN(4)]
	for range []int{0, 0, 1, 2, 4, 4 * b.Size()}[random.IntN(6)] {
		r.Values = append(r.Values, 1+random.IntN(b.Size()))
	}
	return r
}

// randomCounts compares counts for sets of random rules, on a blank 4×4 and on some clues of a 6×6.
func (c kindCheck) randomCounts() {
	const sets, limit = 25, 300
	random := rand.New(rand.NewPCG(5, 6))
	for _, b := range []board.Board{{BoxRows: 2, BoxCols: 2}, {BoxRows: 2, BoxCols: 3}} {
		for range sets {
			set := rule.Set{Board: b}
			for tries, want := 0, 1+random.IntN(3); tries < 300 && len(set.Rules) < want; tries++ {
				if more, err := rule.NewSet(b, append(slices.Clone(set.Rules), randomRule(random, b, c.kind.Name))); err == nil && len(more.Of(c.kind.Name)) == len(more.Rules) {
					set = more
				}
			}
			session, clues := solve.Open(set.Compile()), make([]uint8, b.Cells())
			if _, some, _ := session.Count(c.Context(), solve.Assumptions{}, 1, 100_000); b.Size() > 4 {
				if some == nil {
					continue
				}
				for _, cell := range random.Perm(len(clues))[:12] {
					clues[cell] = some[cell]
				}
			}
			got, _, err := session.Count(c.Context(), solve.Assumptions{Clues: clues}, limit, solve.DefaultBudget)
			if want := c.plainCount(set, clues, limit); got != want {
				c.Fatalf("%v%v has %d solutions (%v), but %d by the definition", clues, set, got, err, want)
			}
		}
	}
}
