package sudoku

import (
	"context"
	"iter"
)

// SolveSamurai is [Samurai.Solve] within the solver's budget.
func (s Solver) SolveSamurai(ctx context.Context, puzzle Samurai) (Samurai, error) {
	solution, err := s.Solve(ctx, puzzle.grid())
	return samuraiOf(solution), err
}

// SamuraiSolutions is [Samurai.Solutions] within the solver's budget.
func (s Solver) SamuraiSolutions(ctx context.Context, puzzle Samurai) iter.Seq2[Samurai, error] {
	return func(yield func(Samurai, error) bool) {
		s.Solutions(ctx, puzzle.grid())(func(solution Grid, err error) bool { return yield(samuraiOf(solution), err) })
	}
}
