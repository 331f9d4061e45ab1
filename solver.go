package sudoku

import (
	"math"

	"sudoku.example/sudoku.git/internal/constraint"
	"sudoku.example/sudoku.git/internal/search"
)

// Solver solves and counts within a chosen budget. The zero value gives the
// answers of [Solve], [Count] and [Solutions].
type Solver struct {
	// Budget is the most work on the way to each solution, or to the proof that there
	// are no more, in millions of units. Past it the error is [ErrGaveUp]. The default,
	// for 0, is 1000, which lasts roughly a minute. A classic 9×9 grid never needs one.
	Budget int
}

const (
	solvingBudget = 1000
	// endlessBudget outlasts any run, and is small enough that no count of work overflows.
	endlessBudget = 1 << 30
)

// work returns the budget for a variant, in runs of propagators.
func (s Solver) work() int64 { return s.scaled(constraint.DefaultBudget) }

// deadEnds returns the budget for a classic grid of another size than 9×9.
func (s Solver) deadEnds() int { return int(min(s.scaled(search.Budget), math.MaxInt)) }

// scaled returns the solver's share of what an engine may spend by default.
func (s Solver) scaled(usual int64) int64 {
	if s.Budget == 0 {
		return usual
	}
	return usual / solvingBudget * int64(min(s.Budget, endlessBudget))
}
