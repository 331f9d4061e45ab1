// Package practice makes puzzles that a chosen list of techniques solves, at any size.
//
// It takes ordinary puzzles one after another, and adjusts the clues of each
// until one meets the request. docs/contributing/makers.md has the steps.
// It asks two things: whether a puzzle has one solution, and how far the techniques get.
package practice

import (
	"context"
	"slices"

	"sudoku.example/sudoku.git/internal/fill"
	"sudoku.example/sudoku.git/internal/geom"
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
	if s.Near != nil {
		return ordinary(screened(s, allowed))
	}
	return dig.NewMaker(s, rng.NewKey(s.Seed, "practice"), 1, func(d *dig.Digger) dig.Finder {
		return (&worker{Oracle: dig.NewOracle(d), allowed: allowed, ordinary: ordinary}).find
	})
}

// screened turns a Spec's techniques into a test, for a search that knows only the scale.
func screened(s *spec.Spec, allowed []*logic.Entry) *spec.Spec {
	open := *s
	open.Techniques, open.NeedsName, open.Ratings = nil, "", spec.RatingRange{Min: spec.Easy.Ratings().Min, Max: logic.MaxRating}
	w, rater := worker{Oracle: &dig.Oracle{Digger: dig.NewDigger(s)}}, logic.NewRater(s.Geometry)
	open.Accepts = func(ctx context.Context, clues []uint8) (bool, int64) {
		before := rater.Work()
		rater.Budget, rater.Stop = s.MaxWork, func() bool { return ctx.Err() != nil }
		meets := func(techniques []*logic.Entry) bool {
			o := rater.Follow(clues, techniques)
			return w.isSolved(o) && w.isHardEnough(o)
		}
		accepted, work := meets(allowed) && meets(s.Techniques), int64(0) // the shorter list turns most away quickly
		if accepted && s.Accepts != nil {
			accepted, work = s.Accepts(ctx, clues)
		}
		return accepted, work + rater.Work() - before
	}
	return &open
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
	s.Symmetry, s.Targeted, s.ClueAims = symmetry, s.Mask != nil || s.Minimal && symmetry != spec.NoSymmetry, spec.ClueRange{}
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

// Work that the engines do not count, for each cell: making a minimal 9×9 puzzle, and placing singles.
const makingWork, singlesWork = 20, 30

// adjust takes an ordinary puzzle in hand, changes its clues, and reports whether it
// then meets the request. Frozen: its random choices and its answers steer seeds.
func (w *worker) adjust(p spec.Puzzle, groups [][]int) bool {
	w.Spend(max(p.Work, makingWork*int64(len(p.Clues))))
	if p.Minimal && (geom.CountClues(p.Clues) > w.Clues.Max || w.isTooEasy(p.Clues)) {
		return false
	}
	copy(w.Puzzle, p.Clues)
	copy(w.Solution, p.Solution)
	o := w.follow(w.allowed)
	if w.Mask == nil && !w.Minimal && (w.isHardEnough(o) || !p.Minimal) {
		groups = w.Shuffled(groups)
		aim := w.PickClueAim(&w.Stream)
		if !p.Minimal && w.isSolved(o) && !w.isHardEnough(o) { // a large puzzle has clues to spare
			o = w.removeClues(groups, aim, o)
		}
		if w.isHardEnough(o) {
			o = w.addClues(groups, aim, o)
		}
		if w.isHardEnough(o) && w.isSolved(o) && !slices.Equal(p.Clues, w.Puzzle) {
			o = w.removeClues(groups, aim, o)
		}
	}
	if !w.isSolved(o) || !w.isHardEnough(o) || !w.Clues.Contains(w.CountClues()) {
		return false
	}
	// One search of the scale may pick among several techniques, so the whole list can go another way.
	o = w.follow(w.Techniques)
	return w.isSolved(o) && w.isHardEnough(o)
}

// isTooEasy passes over the half of all puzzles that are at most medium on the scale, where
// the request needs more than singles. That is frozen, since some of them need a direct technique.
func (w *worker) isTooEasy(cells []uint8) bool {
	singles := w.Techniques[:3]
	hardest := singles[2].Rating
	needsMore := w.NeedsName != "" && !slices.ContainsFunc(singles, func(e *logic.Entry) bool { return e.Name == w.NeedsName })
	return (needsMore || w.Ratings.Min > hardest) && w.Rater().Solves(cells, hardest)
}

// addClues adds groups until the puzzle is solved and has the clues aimed at. It passes
// over those that would make it too easy.
func (w *worker) addClues(groups [][]int, aim int, o logic.Outcome) logic.Outcome {
	w.Pad(dig.Padding{
		Groups: groups, Aim: aim, Most: len(w.Puzzle),
		NeedsMore: func() bool { return !w.isSolved(o) },
		Accepts: func() bool {
			with := w.follow(w.allowed)
			if w.isHardEnough(with) {
				o = with
			}
			return w.isHardEnough(with)
		},
	})
	return o
}

// removeClues drops each group that leaves one solution, a solved puzzle and the clues
// aimed at. Once the puzzle is hard enough, it must stay so.
func (w *worker) removeClues(groups [][]int, aim int, o logic.Outcome) logic.Outcome {
	w.Dig(dig.Pass{Groups: groups, Fewest: aim, Judge: func(group []int) dig.Verdict {
		var without logic.Outcome
		isSolved := func() bool {
			without = w.follow(w.allowed)
			return w.isSolved(without)
		}
		if !w.StaysUniqueAndSolved(w.Puzzle, group, isSolved) || w.isHardEnough(o) && !w.isHardEnough(without) {
			return dig.Keep
		}
		o = without
		return dig.Drop
	}})
	return o
}

// follow solves the puzzle in hand as far as the techniques go.
func (w *worker) follow(techniques []*logic.Entry) (o logic.Outcome) {
	if w.MayContinue() {
		w.Spend(singlesWork * int64(len(w.Puzzle)))
		o = w.Rater().Follow(w.Puzzle, techniques)
		w.MayContinue()
	}
	return o
}

// isSolved reports whether the steps filled the grid, and none rated too high.
func (w *worker) isSolved(o logic.Outcome) bool { return o.Solved && o.ER <= w.Ratings.Max }

// isHardEnough reports whether the steps, even if they stalled, include what the request needs.
func (w *worker) isHardEnough(o logic.Outcome) bool {
	if o.Hardest == nil {
		return !o.Solved && w.Ratings.Min <= w.Techniques[0].Rating && (w.NeedsName == "" || w.NeedsName == w.Techniques[0].Name)
	}
	return o.ER >= w.Ratings.Min && (w.NeedsName == "" || o.Hardest.Name == w.NeedsName)
}
