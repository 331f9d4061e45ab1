// Package maker turns a request into puzzles.
//
// [New] checks a [Request] once, which gives a [spec.Spec], and hands that to one
// of the makers in its subpackages:
//
//   - minimal: 9×9 puzzles, where any will do
//   - targeted: 9×9 puzzles with a rating, technique, number of clues or mask
//   - sized: puzzles of every other size
//   - invent: variants, whose requests variant.go checks
//   - practice: puzzles for a chosen list of techniques, whose requests techniques.go checks
//   - overlapped: samurai, whose requests samurai.go checks
//
// Each draws from the one seed that seed.go derives from the request.
//
// A further maker is a subpackage that implements [spec.Maker], and a case in
// choose. The other refusals are in check.go and narrow.go, so a maker has none to make.
package maker

import (
	"context"

	"sudoku.example/sudoku.git/internal/fill"
	"sudoku.example/sudoku.git/internal/maker/minimal"
	"sudoku.example/sudoku.git/internal/maker/sized"
	"sudoku.example/sudoku.git/internal/maker/spec"
	"sudoku.example/sudoku.git/internal/maker/targeted"
)

// Maker makes the solved grids and the puzzles of one request. It is safe for
// concurrent use.
type Maker struct {
	// Grids are those of the request's own seed, and not the puzzles' solutions, unless
	// the request is plain. It is nil for a variant.
	Grids   *fill.Source
	solved  func(ctx context.Context, index uint64) (spec.Puzzle, error) // nil where there are Grids
	puzzles spec.Maker
	request Request // for the wording of errors
}

// New returns the maker for a request, or the reason why no puzzle can meet it.
func New(r Request) (*Maker, error) {
	if !r.Rules.IsSingle() {
		return r.newOverlapped()
	}
	seed := r.puzzleSeed()
	if r.hasRules() || r.Givens != nil {
		return r.newInventor(seed)
	}
	if err := r.check(); err != nil {
		return nil, err
	}
	r.addUsualClues()
	if r.Techniques != nil {
		return r.newPractice(seed)
	}
	s, err := r.narrow(seed)
	if err != nil {
		return nil, err
	}
	m := &Maker{Grids: r.source(r.Seed), puzzles: choose(s), request: r}
	if err := r.checkGivenGrids(m.puzzles); err != nil {
		return nil, err
	}
	return m, nil
}

func choose(s *spec.Spec) spec.Maker {
	switch {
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

// SolvedVariant returns a solved grid with its rules, where there are no classic Grids.
func (m *Maker) SolvedVariant(ctx context.Context, index uint64) (spec.Puzzle, error) {
	p, err := m.solved(ctx, index)
	return p, m.explain(err, index)
}
