package solve

import (
	"context"

	"sudoku.example/sudoku.git/internal/rule"
)

// OpenWith is Open with the choice of search.
func OpenWith(m *rule.Model, learns bool) *Session {
	return &Session{model: m, solver: compile(m, learns), quick: quick{compiled: true}}
}

var DerivedSums = derivedSums

// Conflicts counts those of the last search.
func (s *Session) Conflicts() int { return s.solver.conflicts }

// CountQuickly is Count by the quick solver alone.
func (s *Session) CountQuickly(ctx context.Context, clues []uint8, limit int) (n int, solution []uint8, ok bool) {
	return s.countQuickly(ctx, &Assumptions{Clues: clues}, limit, DefaultBudget)
}
