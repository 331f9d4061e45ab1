package solve

import (
	"context"
	"slices"

	"sudoku.example/sudoku.git/internal/rule"
	"sudoku.example/sudoku.git/internal/solve/bitboard"
)

const (
	// quickPatience is the work, about what it takes to set up the general search, after which that is the better bet.
	quickPatience = 800
	// quickUnit is a unit of that work in the unit of budgets.
	quickUnit = 2
)

// quick is a session's solver from package bitboard, which gets the first try at counting.
// It never lists solutions, whose order is that of the general search.
type quick struct {
	*bitboard.Solver
	compiled, suits bool

	// Memory to use again.
	sums  []*rule.Sum
	cages []quickCage
	cells []int
	known []cellSet // the cells of each sum so far
}

// compile reports whether the model has only pairs and cages, beside what the solver knows by itself.
func (q *quick) compile(m *rule.Model) bool {
	if !bitboard.Suits(m) || rule.Linked && slices.ContainsFunc(m.Constraints, needsGeneralSearch) {
		return false
	}
	if q.Solver == nil {
		q.Solver = new(bitboard.Solver)
	}
	if !rule.Linked { // a classic grid has only houses
		q.Compile(m, nil)
		return true
	}
	var implied []rule.Group
	if len(m.Houses) > 3*m.Size { // as in a windoku
		_, implied = derivedLeftovers(m)
	}
	q.Compile(m, implied)
	q.sums, q.cages, q.cells = q.sums[:0], q.cages[:0], q.cells[:0]
	for _, c := range m.Constraints {
		switch c := c.(type) {
		case *rule.Pair:
			q.Add(c)
		case *rule.Sum:
			if !q.AreDistinct(c.Cells) {
				return false
			}
			q.sums = append(q.sums, c)
			q.addSum(c.Cells, c.Total)
		}
	}
	if len(q.sums) > 0 {
		q.addInnies(m)
	}
	return true
}

func needsGeneralSearch(c rule.Constraint) bool {
	switch c := c.(type) {
	case *rule.Restriction, *rule.Distinct, *rule.Pair:
		return false
	case *rule.Sum:
		return len(c.Cells) > smallSize || slices.ContainsFunc(c.Weights, func(weight int) bool { return weight != 1 })
	}
	return true
}

// countQuickly is [Session.Count], unless it reports false.
func (s *Session) countQuickly(ctx context.Context, a *Assumptions, limit int, budget int64) (n int, solution []uint8, ok bool) {
	q := &s.quick
	if !q.compiled {
		q.compiled, q.suits = true, q.compile(s.model)
	}
	if !q.suits || len(a.Off) > 0 || ctx.Err() != nil {
		return 0, nil, false
	}
	if !q.Load(a.Clues, a.Candidates) {
		return 0, nil, true
	}
	before := q.Work()
	n, solution, ok = q.Count(ctx, limit, min(budget/quickUnit, quickPatience))
	if s.work += quickUnit * (q.Work() - before); n == 0 {
		return 0, nil, ok
	}
	return n, slices.Clone(solution), ok
}
