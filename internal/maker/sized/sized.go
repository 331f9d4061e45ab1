// Package sized makes puzzles of every size but 9×9. docs/sizes.md says what
// they are like.
//
// It makes attempts until one meets the request: by digging (dig.go), or by
// trying solutions under a mask (mask.go). Quick logic, from package search, settles
// what it can with singles and locked candidates. The other questions (questions.go)
// go to package oracle, which is far slower.
//
// A seed must keep its puzzles. So every choice rests on the puzzle's own stream
// and on answers about puzzles, never on how an answer was found.
package sized

import (
	"context"
	"math"
	"sync"

	"sudoku.example/sudoku.git/internal/maker/oracle"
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
		digger := search.NewDigger(m.Geometry)
		w = &worker{maker: m, digger: digger, Oracle: oracle.New(m.Geometry, digger.Work)}
	}
	defer m.workers.Put(w)
	for i := range n {
		puzzle := w.find(ctx, first+uint64(i))
		if w.Err != nil {
			return w.Err
		}
		puzzle.Work = w.Work()
		emit(puzzle)
	}
	return nil
}

// A worker looks for one puzzle at a time, on one goroutine.
type worker struct {
	*maker
	*oracle.Oracle
	digger *search.Digger

	// These belong to the puzzle in hand.
	index  uint64
	stream rng.Stream
}

// find returns the puzzle with an index, or sets w.Err.
func (w *worker) find(ctx context.Context, index uint64) spec.Puzzle {
	w.Start(ctx, w.Budget)
	w.index, w.stream = index, w.key.Stream(index)
	solution := make([]uint8, w.Geometry.Cells)
	w.Grids.Fill(index, solution)
	if w.Mask != nil {
		return w.fitMask(solution)
	}
	return w.dig(solution)
}
