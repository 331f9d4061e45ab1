package sudoku

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"time"

	"sudoku.example/sudoku.git/internal/maker"
	"sudoku.example/sudoku.git/internal/maker/spec"
	"sudoku.example/sudoku.git/internal/rng"
)

// byLevel splits options into one for each level that they allow, from the easiest. With no
// Difficulty those end at a given level. It returns none if other options settle how hard puzzles are.
// A level may be one that no puzzle of the shape can have.
func (o Options) byLevel(top Level) (levels []Options) {
	if o.Needs != "" || !o.Techniques.isScale() || o.Clues != (ClueRange{}) || o.Mask != (Grid{}) || o.Rules != (Grid{}) {
		return nil
	}
	// A 4×4 variant lacks some levels, and only a search shows which. So it goes by clues.
	if o.Shape.Size() == 4 && (o.Variant != "" || o.Shape.IsVariant()) {
		if o.Difficulty != (Difficulty{}) {
			return nil
		}
		for _, o.Clues = range []ClueRange{{6, 8}, {3, 5}, {}} {
			levels = append(levels, o)
		}
		return levels
	}
	asked := cmp.Or(o.Difficulty, Difficulty{Max: top.Difficulty().Max})
	for level := Easy; level <= Extreme; level++ {
		d := level.Difficulty()
		if d.Min = max(d.Min, asked.Min); asked.Max != 0 {
			d.Max = min(cmp.Or(d.Max, asked.Max), asked.Max)
		}
		if o.Difficulty = d; d.Max == 0 || d.Min <= d.Max {
			levels = append(levels, o)
		}
	}
	return levels
}

// effortSearch finds the puzzles of a request with an Effort.
type effortSearch struct {
	Options
	key    rng.Key
	makers []*maker.Maker // from the quickest puzzles to the slowest
	first  int            // the one to try first
}

// newEffortSearch takes the maker of the options as they stand.
func newEffortSearch(o Options, plain *maker.Maker) *effortSearch {
	s := &effortSearch{Options: o, key: rng.NewKey(o.Seed, "effort")}
	top := Hard
	if o.Variant == "" && o.Shape == (Shape{}) {
		top = Extreme
	}
	levels := o.byLevel(top)
	if len(levels) > 0 && levels[0].Difficulty == Easy.Difficulty() {
		crowded, cells := levels[0], o.Shape.board().Cells() // only more clues make an easy puzzle quicker
		crowded.Clues = ClueRange{cells / 2, cells * 4 / 5}
		levels = append([]Options{crowded}, levels...)
	}
	for _, level := range levels {
		request, _ := level.request() // as the options have passed, only the maker can refuse
		if m, err := maker.New(request); err == nil {
			if level.Difficulty.Min <= Medium.Difficulty().Max {
				s.first = len(s.makers)
			}
			s.makers = append(s.makers, m)
		}
	}
	if s.makers == nil {
		s.makers = append(s.makers, plain)
	}
	return s
}

// find tries puzzles in turn, from a random place among a maker's, and takes the first that is in the
// range. It moves to the next maker when several more have missed on one side than on the other.
func (s *effortSearch) find(ctx context.Context, index uint64) (Puzzle, error) {
	const (
		patience  = 4         // misses
		leastWork = 1_000_000 // for a try
	)
	stride := uint64(max(len(s.From), 1)) // keeps each index to its own grid
	stream := s.key.Stream(index)
	next := stream.Uint64()>>2/stride*stride + index%stride
	place, quickest, slowest := s.first*patience+patience/2, math.MaxInt, 0
	for left := maker.WorkUnits(s.Budget); left > 0; next += stride {
		p, seconds, work, err := s.try(ctx, s.makers[place/patience], next)
		if err != nil {
			return Puzzle{}, fmt.Errorf("puzzle %d, in search of an effort of %v seconds: %w", index, s.Effort, err)
		}
		if p.Index = index; s.Effort.Contains(seconds) {
			return p, nil
		}
		place = min(max(place+cmp.Compare(max(s.Effort.Min, 1), seconds), 0), len(s.makers)*patience-1)
		quickest, slowest, left = min(quickest, seconds), max(slowest, seconds), left-max(work, leastWork)
	}
	return Puzzle{}, fmt.Errorf("puzzle %d: %w of %d: found none with an effort of %v seconds; those tried ran from %v to %v, "+
		"so choose a range or a difficulty to suit", index, ErrGaveUp, cmp.Or(s.Budget, DefaultBudget), s.Effort,
		time.Duration(quickest)*time.Second, time.Duration(slowest)*time.Second)
}

// try makes one puzzle and times it.
func (s *effortSearch) try(ctx context.Context, m *maker.Maker, index uint64) (p Puzzle, seconds int, work int64, err error) {
	if _, err = m.Make(ctx, index, 1, func(_ int, made spec.Puzzle) { p, work = puzzleOf(made, s.Shape, index), made.Work }); err != nil {
		return p, 0, 0, err
	}
	seconds, timing, err := s.Tutor().seconds(ctx, p.Grid)
	return p, seconds, work + timing, err
}

// seconds returns a puzzle's whole effort, and the work that it took to find.
func (t Tutor) seconds(ctx context.Context, puzzle Grid) (seconds int, work int64, _ error) {
	l, err := t.begin(ctx, &Position{Clues: puzzle})
	if err != nil {
		return 0, 0, err
	}
	e, work := l.effort(ctx)
	if e.AtLeast {
		err = fmt.Errorf("in timing it: %w", ErrGaveUp)
	}
	return e.Score, work, cmp.Or(ctx.Err(), err)
}
