package sudoku

import (
	"context"
	"sync"

	"sudoku.example/sudoku.git/internal/logic"
)

// A borrowedRater is a rater that stops when a context is done.
type borrowedRater struct {
	*logic.Rater
	ctx context.Context // only for the length of one call
}

const largeRatingBudget = 500

// idleRaters saves setting up a rater for each puzzle, which costs more than most ratings.
var idleRaters sync.Pool

func borrowRater(ctx context.Context, shape Shape, budget int) *borrowedRater {
	r, _ := idleRaters.Get().(*borrowedRater)
	if r == nil || r.Geometry() != shape.geometry() {
		fresh := &borrowedRater{Rater: logic.NewRater(shape.geometry())}
		fresh.Stop = func() bool { return fresh.ctx.Err() != nil }
		r = fresh
	}
	if budget == 0 && shape.Size() > 9 {
		budget = largeRatingBudget
	}
	r.ctx, r.Budget = ctx, workUnits(budget)
	return r
}

func (r *borrowedRater) giveBack() {
	r.ctx = nil
	idleRaters.Put(r)
}
