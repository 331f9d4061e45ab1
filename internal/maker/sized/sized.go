// Package sized makes puzzles of every size but 9×9. docs/sizes.md says what
// they are like.
//
// It makes attempts until one meets the request: by digging (dig.go), or by
// trying solutions under a mask (mask.go). Two judges answer its questions. Quick
// logic, from package search, knows only singles and locked candidates. The rater
// and the prover (questions.go) know all the rest, and are far slower.
//
// A seed's puzzles are frozen. So every choice rests on the puzzle's own stream
// and on answers about puzzles, never on how an answer was found.
package sized

import (
	"context"
	"math"
	"sync"

	"sudoku.example/sudoku.git/internal/logic"
	"sudoku.example/sudoku.git/internal/maker/spec"
	"sudoku.example/sudoku.git/internal/rng"
	"sudoku.example/sudoku.git/internal/search"
)

// Frozen: these steer seeds.
const (
	// largeSize is the size from which proving puzzles minimal costs too much.
	largeSize = 16
	// freshAttempts is how many attempts start from a fresh grid before any builds
	// on another, so that puzzles that are common come as chance gives them.
	freshAttempts = 16
	// attemptsPerGrid is how many attempts build on one grid before a fresh one is drawn.
	attemptsPerGrid = 2000
	// maxDistance marks an attempt too far from the request to be worth improving.
	maxDistance = math.MaxInt32
)

// quickLogicRatings gives the rating up to which each quick logic goes. Frozen.
var quickLogicRatings = [...]int{search.BoxSingles: 12, search.HiddenSingles: 15, search.Singles: 23, search.Locked: 28}

type maker struct {
	*spec.Spec
	key        rng.Key
	quickLogic search.Logic // the strongest that stays within the ratings
	// byLogic means that a clue goes only if logic still solves the puzzle, as at
	// large sizes. Otherwise it goes if the solution stays unique.
	byLogic bool
	workers sync.Pool // of *worker
}

// New returns the maker for a Spec that is not 9×9.
func New(s *spec.Spec) spec.Maker {
	m := &maker{Spec: s, key: rng.NewKey(s.Seed, "dig"), quickLogic: search.Locked}
	for quickLogicRatings[m.quickLogic] > s.Ratings.Max {
		m.quickLogic--
	}
	m.byLogic = s.Geometry.Size >= largeSize && m.quickLogic != search.NoLogic
	return m
}

func (m *maker) BatchSize() int {
	if m.Targeted {
		return 1
	}
	return 1 + 1000/m.Geometry.Cells
}

func (m *maker) Make(ctx context.Context, first uint64, n int, emit func(spec.Puzzle)) error {
	w, ok := m.workers.Get().(*worker)
	if !ok {
		w = &worker{maker: m, digger: search.NewDigger(m.Geometry), rater: logic.NewRater(m.Geometry)}
	}
	defer m.workers.Put(w)
	for i := range n {
		puzzle := w.find(ctx, first+uint64(i))
		if w.err != nil {
			return w.err
		}
		emit(puzzle)
	}
	return nil
}

// A worker looks for one puzzle at a time, on one goroutine.
type worker struct {
	*maker
	digger *search.Digger
	prover search.Prover
	rater  *logic.Rater

	// These belong to the puzzle in hand.
	ctx       context.Context
	index     uint64
	stream    rng.Stream
	workLimit int64 // the value of work() at which its budget is spent
	err       error // why the search ended; once it is set, answers mean nothing
}

// find returns the puzzle with an index, or sets w.err.
func (w *worker) find(ctx context.Context, index uint64) spec.Puzzle {
	w.ctx, w.index, w.stream, w.err = ctx, index, w.key.Stream(index), nil
	w.workLimit = w.work() + w.Budget
	w.rater.Stop = func() bool { return ctx.Err() != nil }
	solution := make([]uint8, w.Geometry.Cells)
	w.Grids.Fill(index, solution)
	if w.Mask != nil {
		return w.fitMask(solution)
	}
	return w.dig(solution)
}

// work returns all the work that the worker has ever done.
func (w *worker) work() int64 { return w.digger.Work() + w.prover.Work() + w.rater.Work() }

// mayContinue reports whether the budget and the context still allow work, and
// sets w.err if not. It also gives the rater what is left of the budget.
func (w *worker) mayContinue() bool {
	w.rater.Budget = w.workLimit - w.work()
	if w.err == nil {
		w.err = w.ctx.Err()
	}
	if w.err == nil && w.rater.Budget <= 0 {
		w.err = spec.ErrGaveUp
	}
	return w.err == nil
}
