package invent

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"sudoku.example/sudoku.git/internal/fill"
	"sudoku.example/sudoku.git/internal/maker/spec"
	"sudoku.example/sudoku.git/internal/rule"
	"sudoku.example/sudoku.git/internal/solve"
)

// ErrNoGrid means that no solved grid keeps the rules and clues.
var ErrNoGrid = errors.New("no grid keeps the rules")

// checkSolvable refuses rules that a short search proves to have no solution, or a setter's that have only one and so need no more.
func checkSolvable(s *spec.Spec, p *plan) error {
	rules, clues, budget := p.fixed, slices.Clone(s.Givens), int64(2_000_000)
	if s.Mixture.InventsRegions() { // whose regions are not known yet
		rules = withoutBoxes(rules)
	}
	switch {
	case s.HasSetter():
	case len(rules.Rules) == 0 || rules.Size() > 9:
		return nil
	case rules.Relabels(): // so any first row is as good as another
		for cell := range rules.Size() {
			clues[cell] = uint8(cell + 1)
		}
	default: // even a grid that exists is slow to find
		budget /= 100
	}
	limit := 1
	if s.HasSetter() && p.inventors > 0 {
		limit = 2
	}
	n, _, err := solve.Open(rules.Compile()).Count(context.Background(), solve.Assumptions{Clues: clues}, limit, budget)
	switch {
	case err != nil:
	case n == 0:
		return ErrNoGrid
	case n < limit:
		return fmt.Errorf("the puzzle has one solution already, so it would not need the %v that is to be added", s.Mixture)
	}
	return nil
}

// pickSolution returns a random solved grid that keeps the rules so far, or nil if it finds none.
func (a *attempt) pickSolution() (solution []uint8) {
	searchedAll := true
	switch {
	case !a.HasSetter() && len(a.rules.Rules) == 0 && a.Grids != nil:
		a.NewSolution()
		return a.Solution
	case a.HasSetter() || !canFill(a.compiled()):
		session := solve.Open(a.compiled())
		defer session.Close()
		solution = fill.Complete(&a.Stream, a.Givens, a.Own.Size(), func(clues []uint8, limit int) (int, []uint8) {
			return a.Count(session, clues, limit)
		})
	default:
		// Most searches are short and a few endless, so each is cut off. The limit goes
		// 1, 2, 1, 4, 1, 2, 1, 8… times a unit, so that a long one gets its turn too.
		turn, w := a.misses+1, a.worker
		w.filler.load(a.compiled())
		solution = w.filler.fill(&w.Stream, 2*len(w.Puzzle)*(turn&-turn), func() bool {
			w.spendPerCell(fillWork)
			return w.MayContinue()
		})
		searchedAll = w.filler.triesLeft > 0
	}
	if solution == nil && searchedAll && !slices.ContainsFunc(a.Mixture, hasLayout) { // or another layout may do
		a.Fail(ErrNoGrid)
	}
	return solution
}

func hasLayout(v *rule.Variant) bool { return v.Layout != nil }
