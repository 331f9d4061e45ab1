// Package solve is the general solver, for any board and any rules. Classic 9×9
// grids have a faster one in package lanes.
//
// It narrows the candidates by each constraint of a [rule.Model] until nothing
// changes, and then branches where the search has failed most.
// docs/contributing/variant-solver.md explains the method.
package solve

import (
	"context"
	"errors"
	"slices"
	"sync"

	"sudoku.example/sudoku.git/internal/rule"
)

// ErrGaveUp means that the budget ran out.
var ErrGaveUp = errors.New("gave up at the work budget")

// ErrNoSolution is for callers, since to a session no solution is an answer like any other.
var ErrNoSolution = errors.New("the puzzle has no solution")

// DefaultBudget lasts roughly half a minute.
const DefaultBudget = 1_000_000_000

// Assumptions hold for one question. The zero value assumes nothing.
type Assumptions struct {
	// Clues has a digit for each given cell, and 0 for the others. Clues that clash have no solution.
	Clues []uint8
	// Candidates has the digits that each cell may hold, with bit d-1 for the digit d.
	Candidates []uint32
	// Off lists rules that need not hold, by their places in the set: see [rule.Model.Without].
	// Changing it between questions compiles the model again.
	Off []int

	// wanted, unless it is nil, passes over the solutions that have none of its digits, and tries those first.
	wanted []uint32
}

// A Session answers questions about one model, on one goroutine. No answer, nor the
// work that it takes, depends on the machine or on earlier questions.
type Session struct {
	model   *rule.Model
	solver  *solver // compiled for the last question
	off     []int   // the rules that it lacks
	work    int64
	allowed []uint32 // scratch
	quick   quick
}

// closed holds sessions for Open to use again, since compiling costs more than most searches.
var closed = sync.Pool{New: func() any { return new(Session) }}

// Open returns a session for a model, which must never change afterwards.
func Open(m *rule.Model) *Session {
	s := closed.Get().(*Session)
	if s.work = 0; s.model != m {
		s.model, s.solver, s.quick.compiled = m, nil, false
	}
	return s
}

// Close ends a session, and lets the next one for the same model skip compiling. It is optional.
func (s *Session) Close() { closed.Put(s) }

// Work returns the work done since Open, in the unit of budgets.
func (s *Session) Work() int64 { return s.work }

// Solutions calls yield with each solution, until it returns false. It must not keep
// the digits, or ask the session anything. The budget bounds the work from one solution
// to the next. The error is [ErrGaveUp], the context's or nil.
func (s *Session) Solutions(ctx context.Context, a Assumptions, budget int64, yield func(digits []uint8) bool) error {
	if s.solver == nil || !slices.Equal(s.off, a.Off) {
		m := s.model.Without(a.Off)
		s.solver, s.off = compile(m, suitsLearning(m)), slices.Clone(a.Off)
	}
	work, err := s.solver.solve(ctx, a, budget, yield)
	s.work += work
	return err
}

// Count returns the number of solutions, up to a limit of 1 or more, and one of them.
func (s *Session) Count(ctx context.Context, a Assumptions, limit int, budget int64) (n int, solution []uint8, err error) {
	if n, solution, ok := s.countQuickly(ctx, &a, limit, budget); ok {
		return n, solution, nil
	}
	err = s.Solutions(ctx, a, budget, func(digits []uint8) bool {
		if n++; n == 1 {
			solution = slices.Clone(digits)
		}
		return n < limit
	})
	return n, solution, err
}

// Forced reports whether every solution agrees with a known one in some cells. So a
// puzzle stays unique without some clues if the rest force them. The budget is for all the cells.
func (s *Session) Forced(ctx context.Context, a Assumptions, solution []uint8, cells []int, budget int64) (bool, error) {
	s.allowed = append(s.allowed[:0], a.Candidates...)
	for len(s.allowed) < len(solution) {
		s.allowed = append(s.allowed, rule.AllDigits(s.model.Size))
	}
	a.Candidates = s.allowed
	for _, cell := range cells {
		digit, before := uint32(1)<<(solution[cell]-1), s.work
		s.allowed[cell] &^= digit
		if n, _, err := s.Count(ctx, a, 1, budget); n > 0 || err != nil {
			return false, err
		}
		s.allowed[cell] = digit // which may help with the rest
		budget -= s.work - before
	}
	return true, nil
}
