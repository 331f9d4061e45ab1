// Package maker turns a request into puzzles.
//
// [New] checks a [Request] once, which gives a [spec.Spec], and hands that to one
// of the makers in its subpackages:
//
//   - minimal: 9×9 puzzles, where any will do
//   - targeted: 9×9 puzzles with a rating, technique, number of clues or mask
//   - sized: puzzles of every other size
//   - practice: puzzles for a chosen list of techniques
//   - overlapped: puzzles on a board of several grids
//   - invent: variants
//
// The first two are tuned for speed, and the rest are built on package dig. Requests
// are refused in check.go and narrow.go. seed.go derives the seed that a maker gets.
package maker

import (
	"context"
	"slices"

	"sudoku.example/sudoku.git/internal/fill"
	"sudoku.example/sudoku.git/internal/maker/invent"
	"sudoku.example/sudoku.git/internal/maker/minimal"
	"sudoku.example/sudoku.git/internal/maker/overlapped"
	"sudoku.example/sudoku.git/internal/maker/practice"
	"sudoku.example/sudoku.git/internal/maker/sized"
	"sudoku.example/sudoku.git/internal/maker/spec"
	"sudoku.example/sudoku.git/internal/maker/targeted"
	"sudoku.example/sudoku.git/internal/rule"
)

// Maker makes the solved grids and the puzzles of one request. It is safe for
// concurrent use.
type Maker struct {
	// Grids are those of the request's own seed, and not the puzzles' solutions, unless
	// the request is plain. It is nil for a variant.
	Grids          *fill.Source
	solvedVariants spec.Maker // nil unless Grids is
	puzzles        spec.Maker
	request        Request // for the wording of errors
}

// New returns the maker for a request, or the reason why no puzzle can meet it.
func New(r Request) (*Maker, error) {
	if err := r.check(); err != nil {
		return nil, err
	}
	seed := r.puzzleSeed() // of what was asked for, so before the defaults
	r.addDefaults()
	s, err := r.narrow(seed)
	if err != nil {
		return nil, err
	}
	m := &Maker{request: r}
	if rule.Linked && r.isInvented() {
		m.puzzles, m.solvedVariants, err = invent.New(s)
	} else {
		m.puzzles, m.Grids = choose(s), r.source(r.Seed)
		err = r.checkGivenGrids(m.puzzles)
	}
	if err != nil {
		return nil, m.explain(err, 0)
	}
	return m, nil
}

// choose returns the maker for a Spec with no rules to invent or keep.
func choose(s *spec.Spec) spec.Maker {
	switch {
	case rule.Linked && !s.Own.IsSingle():
		return overlapped.New(s)
	case s.Techniques != nil:
		return practice.New(s, choose)
	case s.Geometry.Size != 9:
		return sized.New(s)
	case s.Targeted:
		return targeted.New(s)
	default:
		return minimal.New(s)
	}
}

// BatchSize is how many puzzles are best made at once.
func (m *Maker) BatchSize() int { return m.puzzles.BatchSize() }

// Make makes n puzzles from index first on, and passes each to emit with its place
// among the n. It returns how many it made, which is fewer only with an error. If
// a puzzle was not found, that error matches [spec.ErrGaveUp].
func (m *Maker) Make(ctx context.Context, first uint64, n int, emit func(int, spec.Puzzle)) (made int, err error) {
	err = m.puzzles.Make(ctx, first, n, func(p spec.Puzzle) {
		emit(made, p)
		made++
	})
	return made, m.explain(err, first+uint64(made))
}

// SolvedVariant returns a solved grid with its rules, where there are no Grids.
func (m *Maker) SolvedVariant(ctx context.Context, index uint64) (solved spec.Puzzle, err error) {
	err = m.solvedVariants.Make(ctx, index, 1, func(p spec.Puzzle) {
		solved = spec.Puzzle{Solution: slices.Clone(p.Solution), Rules: p.Rules}
	})
	return solved, m.explain(err, index)
}
