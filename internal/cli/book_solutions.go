package cli

import (
	"context"

	"sudoku.example/sudoku.git"
	"sudoku.example/sudoku.git/internal/seen"
)

// sharedSolutions counts the user's puzzles that have the solution of an earlier
// one. A book keeps them, since a file does not say whether that was meant.
type sharedSolutions struct {
	solutions seen.Set
	count     int
	first     string // the place of the first
}

// remember records a puzzle's solution, and reports whether an earlier puzzle had it.
func (s *sharedSolutions) remember(ctx context.Context, puzzle sudoku.Grid) (shared bool) {
	solution, err := sudoku.Solve(ctx, puzzle)
	if err != nil || puzzle.Size() == 4 { // 4×4 has only 288 solutions
		return false
	}
	key, err := seen.KeyOf(ctx, solution, seen.Exact)
	return err == nil && !s.solutions.Add(key)
}

func (s *sharedSolutions) check(ctx context.Context, puzzle sudoku.Grid, place string) {
	if s.remember(ctx, puzzle) {
		s.count++
		if s.count == 1 {
			s.first = place
		}
	}
}

func (s *sharedSolutions) report(a *app) {
	if s.count > 0 {
		a.warnf("%s: kept, but it has the solution of an earlier puzzle (%d in all)", s.first, s.count)
	}
	s.count = 0 // a plan's next section reports only its own
}
