// Package practice makes puzzles that a chosen list of techniques solves, at any size.
//
// It takes ordinary puzzles one after another, and adjusts the clues of each (adjust.go)
// until one meets the request. docs/generating.md defines the result.
// It asks two things: whether a puzzle has one solution, and how far the techniques get.
package practice

import (
	"slices"

	"sudoku.example/sudoku.git/internal/fill"
	"sudoku.example/sudoku.git/internal/logic"
	"sudoku.example/sudoku.git/internal/maker/dig"
	"sudoku.example/sudoku.git/internal/maker/spec"
	"sudoku.example/sudoku.git/internal/rng"
)

// New returns the maker for a Spec with Techniques. Ordinary gives the maker for one without.
func New(s *spec.Spec, ordinary func(*spec.Spec) spec.Maker) spec.Maker {
	var allowed []*logic.Entry
	for i, e := range s.Techniques {
		isNeededLater := slices.ContainsFunc(s.Techniques[i:], func(e *logic.Entry) bool { return e.Name == s.NeedsName })
		if e.Rating <= s.Ratings.Max && (s.NeedsName == "" || isNeededLater) {
			allowed = append(allowed, e)
		}
	}
	return dig.NewMaker(s, rng.NewKey(s.Seed, "practice"), 1, func(d *dig.Digger) dig.Finder {
		return (&worker{Oracle: dig.NewOracle(d), allowed: allowed, ordinary: ordinary}).find
	})
}

type worker struct {
	*dig.Oracle
	allowed  []*logic.Entry // the techniques, less those that are too hard for the request
	ordinary func(*spec.Spec) spec.Maker
	sources  [spec.RandomSymmetry]spec.Maker // of ordinary puzzles, by symmetry
}

func (w *worker) find() (spec.Puzzle, error) {
	symmetry := w.PickSymmetryIfRandom(&w.Stream)
	source := w.source(symmetry)
	next := w.Stream.Uint64() >> 1 // far from the last index
	largest := min(256, source.BatchSize())
	if w.Mask != nil {
		largest = 1
	}
	found, minimal := false, false
	consider := func(p spec.Puzzle) {
		if !found && w.MayContinue() && w.adjust(p, w.Groups[symmetry]) {
			found, minimal = true, p.Minimal && slices.Equal(p.Clues, w.Puzzle)
		}
	}
	// Batches grow, since digging many at once is faster, but the first often serves.
	for n := 1; !found && w.Err() == nil; n = min(2*n, largest) {
		if err := source.Make(w.Context(), next, n, consider); !found {
			w.Fail(err)
			if w.Mask != nil && w.Grids.IsGiven() {
				w.Fail(spec.ErrGridFails)
			}
		}
		next += uint64(n)
	}
	return spec.Puzzle{Clues: w.Puzzle, Solution: w.Solution, Minimal: minimal}, nil
}

// source returns the maker of the ordinary puzzles that a puzzle starts from.
func (w *worker) source(symmetry spec.Symmetry) spec.Maker {
	if w.sources[symmetry] != nil && !w.Grids.IsGiven() {
		return w.sources[symmetry]
	}
	s := *w.Spec
	s.Techniques, s.NeedsName, s.Ratings = nil, "", spec.RatingRange{Min: spec.Easy.Ratings().Min, Max: logic.MaxRating}
	s.Symmetry, s.Targeted, s.ClueAims = symmetry, s.Mask != nil, spec.ClueRange{}
	if s.Mask == nil {
		s.Clues = spec.ClueRange{Min: spec.FewestClues(s.Geometry.Size), Max: s.Geometry.Cells - 1}
	}
	if s.Grids.IsGiven() {
		grid := make([]uint8, s.Geometry.Cells)
		s.Grids.Fill(w.Index, grid)
		s.Grids = fill.NewSource(s.Own.Board, s.Seed, nil, grid)
	}
	w.sources[symmetry] = w.ordinary(&s)
	return w.sources[symmetry]
}
