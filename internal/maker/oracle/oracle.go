// Package oracle answers a maker's questions about classic puzzles of any size, and
// keeps all that they cost within the budget of one puzzle.
package oracle

import (
	"context"
	"errors"

	"sudoku.example/sudoku.git/internal/geom"
	"sudoku.example/sudoku.git/internal/logic"
	"sudoku.example/sudoku.git/internal/maker/spec"
	"sudoku.example/sudoku.git/internal/search"
)

// An Oracle serves the search for one puzzle at a time, on one goroutine.
type Oracle struct {
	// Rater may be asked once MayContinue has given it what is left of the budget.
	Rater *logic.Rater
	// Err is why the search ended. Once it is set, answers mean nothing.
	Err error

	prover    search.Prover
	otherWork func() int64
	ctx       context.Context
	budget    int64
	earlier   int64 // the work of earlier searches
}

// New returns an Oracle. OtherWork gives all the work that the maker itself has done so far.
func New(g *geom.Geometry, otherWork func() int64) *Oracle {
	o := &Oracle{Rater: logic.NewRater(g), otherWork: otherWork}
	o.Rater.Stop = func() bool { return o.ctx.Err() != nil }
	return o
}

// Start begins the search for a puzzle.
func (o *Oracle) Start(ctx context.Context, budget int64) {
	o.earlier += o.Work()
	o.ctx, o.budget, o.Err = ctx, budget, nil
}

// Work returns the work done since Start.
func (o *Oracle) Work() int64 { return o.otherWork() + o.prover.Work() + o.Rater.Work() - o.earlier }

// MayContinue reports whether the budget and the context still allow work, and sets Err if not.
func (o *Oracle) MayContinue() bool {
	o.Rater.Budget = o.budget - o.Work()
	if o.Err == nil {
		o.Err = o.ctx.Err()
	}
	if o.Err == nil && o.Rater.Budget <= 0 {
		o.Err = spec.ErrGaveUp
	}
	return o.Err == nil
}

// StaysUnique reports whether a puzzle that has just lost a group of clues still has one solution.
func (o *Oracle) StaysUnique(cells, solution []uint8, group []int) bool {
	if !o.MayContinue() {
		return false
	}
	unique, err := o.prover.Forced(o.ctx, o.Rater.Geometry(), cells, solution, group, o.budget-o.Work())
	if errors.Is(err, search.ErrGaveUp) {
		err = spec.ErrGaveUp
	}
	o.Err = err
	return unique
}

// StaysUniqueAndSolved is StaysUnique for a puzzle that some techniques must also solve.
// Those are slow to fail, so a search of shortWork first looks for a second solution.
// That changes no answer, only how soon it comes.
func (o *Oracle) StaysUniqueAndSolved(cells, solution []uint8, group []int, shortWork int64, isSolved func() bool) bool {
	unique, err := o.prover.Forced(o.ctx, o.Rater.Geometry(), cells, solution, group, shortWork)
	if !unique && err == nil {
		return false
	}
	return isSolved() && (unique || o.StaysUnique(cells, solution, group))
}
