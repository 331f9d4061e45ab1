// Package constraint is the old name of package solve, for the tests of package deduce.
package constraint

import (
	"context"

	"sudoku.example/sudoku.git/internal/rule"
	"sudoku.example/sudoku.git/internal/solve"
)

// DefaultBudget is [solve.DefaultBudget].
const DefaultBudget = solve.DefaultBudget

// Solver is a session.
type Solver struct{ session *solve.Session }

// New is [solve.Open].
func New(m *rule.Model) Solver { return Solver{solve.Open(m)} }

// Solutions is [solve.Session.Solutions].
func (s Solver) Solutions(ctx context.Context, clues []uint8, budget int64, yield func([]uint8) bool) error {
	return s.session.Solutions(ctx, solve.Assumptions{Clues: clues}, budget, yield)
}
