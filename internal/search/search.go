// Package search solves and digs grids of every shape. The 9×9 shape has
// a faster solver of its own.
//
// A grid is an exact cover: each cell takes one digit, and each digit takes one
// place in each house (cover.go). The solver guesses, follows the singles, and
// learns from each dead end a clause that keeps it out of that dead end for good
// (solver.go, learn.go, clauses.go).
//
// Digging knows the solution already, so it mostly needs no search. It asks quick
// logic whether a clue can go (dig.go, logic.go), and a [Prover] if that cannot tell.
//
// The solver's choices are frozen. They decide which solution comes first, which
// callers are promised, and how much of a budget a puzzle takes.
package search

import (
	"context"
	"errors"
	"slices"

	"sudoku.example/sudoku.git/internal/geom"
)

// Budget is the usual number of dead ends that a search may meet on the way to each
// solution, or to the proof that there are no more.
const Budget = 1_000_000

// ErrGaveUp means that a search met its budget of dead ends.
var ErrGaveUp = errors.New("search: out of budget")

// Solutions passes each solution of clues that do not clash to yield, until it
// returns false. The order is the same on every machine. The slice is reused
// between calls. The error is ErrGaveUp, the context's or nil.
func Solutions(ctx context.Context, g *geom.Geometry, cells []uint8, budget int, yield func(solution []uint8) bool) error {
	var s solver
	s.load(g, cells)
	return s.run(ctx, budget, yield)
}

// Count returns the number of solutions, up to limit, and the first of them.
func Count(ctx context.Context, g *geom.Geometry, cells []uint8, limit, budget int) (n int, solution []uint8, err error) {
	if limit <= 0 {
		return 0, nil, nil
	}
	err = Solutions(ctx, g, cells, budget, func(found []uint8) bool {
		n++
		if n == 1 {
			solution = slices.Clone(found)
		}
		return n < limit
	})
	return n, solution, err
}
