// Package dig is what the general makers are built on: sized, practice, overlapped
// and invent. To dig is to take clues out of a solved grid.
//
// A [Digger] holds the puzzle in hand, its random stream and its [Budget]. It takes groups
// of clues out and puts them back (pass.go). A maker decides which, by asking about the
// puzzle: a variant's steps (position.go), the classic rater (oracle.go) or the solver (search.go).
//
// A seed must keep its puzzles. So a maker's every choice rests on the stream and on
// those answers, never on how an answer was found.
package dig

import (
	"cmp"
	"context"
	"slices"
	"sync"

	"sudoku.example/sudoku.git/internal/geom"
	"sudoku.example/sudoku.git/internal/maker/spec"
	"sudoku.example/sudoku.git/internal/rng"
)

// A Digger looks for one puzzle at a time, on one goroutine.
type Digger struct {
	*spec.Spec
	Budget
	Index  uint64 // of the puzzle in hand
	Stream rng.Stream

	// Puzzle has the clues in hand, which are digits of Solution, and 0 for each blank.
	// A maker writes into these two slices, and never replaces them.
	Puzzle, Solution []uint8

	position *Position // nil until it is needed
	groups   [][]int   // memory for those of a pass
}

// NewDigger returns a digger with an empty puzzle. It is ready once its budget is started.
func NewDigger(s *spec.Spec) *Digger {
	return &Digger{Spec: s, Puzzle: make([]uint8, s.Own.Cells()), Solution: make([]uint8, s.Own.Cells())}
}

// NewSolution takes a fresh solved grid from the request's source.
func (d *Digger) NewSolution() { d.Grids.FillFrom(&d.Stream, d.Index, d.Solution) }

// Shuffled returns a copy of some groups, in a random order.
func (d *Digger) Shuffled(groups [][]int) [][]int {
	groups = slices.Clone(groups)
	rng.Shuffle(&d.Stream, groups)
	return groups
}

// CountClues returns the number of clues in hand.
func (d *Digger) CountClues() int { return geom.CountClues(d.Puzzle) }

// Has reports whether the cells of a group are clues.
func (d *Digger) Has(group []int) bool { return d.Puzzle[group[0]] != 0 }

// Give makes clues of some cells.
func (d *Digger) Give(cells []int) {
	for _, cell := range cells {
		d.Puzzle[cell] = d.Solution[cell]
	}
}

// Take blanks some cells.
func (d *Digger) Take(cells []int) {
	for _, cell := range cells {
		d.Puzzle[cell] = 0
	}
}

// A Finder returns the puzzle that its digger's index and stream stand for. Its result is
// ignored if the budget has an error, which its own may explain.
type Finder func() (spec.Puzzle, error)

// NewMaker returns a maker that finds each puzzle alone, from its own stream of the key.
// It calls newFinder for each goroutine that needs one.
func NewMaker(s *spec.Spec, key rng.Key, batchSize int, newFinder func(*Digger) Finder) spec.Maker {
	m := &maker{key: key, batchSize: batchSize}
	m.idle.New = func() any {
		d := NewDigger(s)
		return &worker{d, newFinder(d)}
	}
	return m
}

type maker struct {
	key       rng.Key
	batchSize int
	idle      sync.Pool // of *worker
}

type worker struct {
	*Digger
	find Finder
}

func (m *maker) BatchSize() int { return m.batchSize }

func (m *maker) Make(ctx context.Context, first uint64, n int, emit func(spec.Puzzle)) error {
	w := m.idle.Get().(*worker)
	defer m.idle.Put(w)
	for i := range uint64(n) {
		w.Index, w.Stream = first+i, m.key.Stream(first+i)
		w.Start(ctx, w.MaxWork)
		if w.position != nil {
			w.position.forget()
		}
		puzzle, err := w.find()
		if err := cmp.Or(err, w.Err()); err != nil {
			return err
		}
		puzzle.Work = w.Work()
		emit(puzzle)
	}
	return nil
}
