// Package practice makes puzzles that a chosen list of techniques solves, at any size.
//
// It takes ordinary puzzles one after another, and adjusts the clues of each (adjust.go)
// until one meets the goal. docs/generating.md defines the result.
// Every choice rests on the puzzle's own stream and on two answers: whether a puzzle has
// one solution, and how far the techniques get.
package practice

import (
	"context"
	"slices"
	"sync"

	"sudoku.example/sudoku.git/internal/fill"
	"sudoku.example/sudoku.git/internal/logic"
	"sudoku.example/sudoku.git/internal/maker/oracle"
	"sudoku.example/sudoku.git/internal/maker/spec"
	"sudoku.example/sudoku.git/internal/rng"
)

// Goal is what is asked beyond a Spec, which itself must ask for no rating or technique.
type Goal struct {
	Techniques []*logic.Entry   // in the order in which they are tried, the singles first
	Needs      string           // the name of the last of them that a puzzle uses, or "" for any
	Ratings    spec.RatingRange // with no open end
}

type maker struct {
	*spec.Spec
	goal     Goal
	allowed  []*logic.Entry // the techniques, less those that are too hard for the goal
	key      rng.Key
	ordinary func(*spec.Spec) spec.Maker
	workers  sync.Pool // of *worker
}

// New returns the maker for a goal. Ordinary gives the maker of a Spec alone.
func New(s *spec.Spec, goal Goal, ordinary func(*spec.Spec) spec.Maker) spec.Maker {
	m := &maker{Spec: s, goal: goal, key: rng.NewKey(s.Seed, "practice"), ordinary: ordinary}
	for i, e := range goal.Techniques {
		isNeededLater := slices.ContainsFunc(goal.Techniques[i:], func(e *logic.Entry) bool { return e.Name == goal.Needs })
		if e.Rating <= goal.Ratings.Max && (goal.Needs == "" || isNeededLater) {
			m.allowed = append(m.allowed, e)
		}
	}
	return m
}

func (*maker) BatchSize() int { return 1 }

func (m *maker) Make(ctx context.Context, first uint64, n int, emit func(spec.Puzzle)) error {
	w, ok := m.workers.Get().(*worker)
	if !ok {
		w = &worker{maker: m}
		w.Oracle = oracle.New(m.Geometry, func() int64 { return w.charged })
	}
	defer m.workers.Put(w)
	for i := range n {
		if err := w.find(ctx, first+uint64(i)); err != nil {
			return err
		}
		emit(w.puzzle)
	}
	return nil
}

// A worker looks for one puzzle at a time, on one goroutine.
type worker struct {
	*maker
	*oracle.Oracle
	sources [spec.RandomSymmetry]spec.Maker // of ordinary puzzles, by symmetry
	charged int64                           // work that the oracle does not count

	// These belong to the puzzle in hand.
	stream rng.Stream
	groups [][]int
	puzzle spec.Puzzle
}

// find leaves the puzzle with an index in w.puzzle.
func (w *worker) find(ctx context.Context, index uint64) error {
	w.Start(ctx, w.Budget)
	w.stream = w.key.Stream(index)
	symmetry := w.DrawSymmetry(&w.stream)
	w.groups = w.Groups[symmetry]
	source, found := w.source(symmetry, index), false
	next := w.stream.Uint64() >> 1 // far from the last index
	largest := min(256, source.BatchSize())
	if w.Mask != nil {
		largest = 1
	}
	// Batches grow, since digging many at once is faster, but the first often serves.
	for n := 1; ; n = min(2*n, largest) {
		err := source.Make(ctx, next, n, func(p spec.Puzzle) {
			found = found || w.MayContinue() && w.adjust(p)
		})
		switch {
		case w.Err != nil:
			return w.Err
		case found:
			return nil
		case err != nil:
			return err
		case w.Mask != nil && w.Grids.IsGiven():
			return spec.ErrGridFails
		}
		next += uint64(n)
	}
}

// source returns the maker of the ordinary puzzles that a puzzle starts from.
func (w *worker) source(symmetry spec.Symmetry, index uint64) spec.Maker {
	if w.sources[symmetry] != nil && !w.Grids.IsGiven() {
		return w.sources[symmetry]
	}
	s := *w.Spec
	s.Symmetry, s.Targeted, s.ClueAims = symmetry, s.Mask != nil, spec.ClueRange{}
	if s.Mask == nil {
		s.Clues = spec.ClueRange{Min: spec.FewestClues(s.Geometry.Size), Max: s.Geometry.Cells - 1}
	}
	if s.Grids.IsGiven() {
		grid := make([]uint8, s.Geometry.Cells)
		s.Grids.Fill(index, grid)
		s.Grids = fill.NewSource(s.Geometry, s.Seed, nil, grid)
	}
	w.sources[symmetry] = w.ordinary(&s)
	return w.sources[symmetry]
}
