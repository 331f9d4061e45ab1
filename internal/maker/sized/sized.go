// Package sized makes classic puzzles of every size but 9×9. docs/sizes.md says what
// they are like.
//
// It makes attempts until one meets the request: by digging (dig.go), or by trying
// solutions under a mask (mask.go). Quick logic (quick.go) settles what it can with
// singles and locked candidates. The rater and the solver are far slower.
package sized

import (
	"math"

	"sudoku.example/sudoku.git/internal/logic"
	"sudoku.example/sudoku.git/internal/maker/dig"
	"sudoku.example/sudoku.git/internal/maker/spec"
	"sudoku.example/sudoku.git/internal/rng"
	"sudoku.example/sudoku.git/internal/solve/bitboard"
)

// Frozen: these steer seeds.
const (
	// largeSize is the size from which proving puzzles minimal costs too much.
	largeSize = 16
	// freshAttempts is how many attempts start from a fresh grid before any builds
	// on another, so that puzzles that are common come as chance gives them.
	freshAttempts = 16
	// attemptsPerGrid is how many attempts build on one grid before a fresh one is taken.
	attemptsPerGrid = 2000
	// maxDistance marks an attempt too far from the request to be worth improving.
	maxDistance = math.MaxInt32
)

// New returns the maker for a Spec that is not 9×9.
func New(s *spec.Spec) spec.Maker {
	batchSize := 1
	if !s.Targeted {
		batchSize += 1000 / s.Geometry.Cells
		if s.Geometry.Size <= bitboard.MaxDiggerSize { // whose puzzles take only microseconds
			batchSize *= 16
		}
	}
	return dig.NewMaker(s, rng.NewKey(s.Seed, "dig"), batchSize, func(d *dig.Digger) dig.Finder { return newWorker(d).find })
}

type worker struct {
	*dig.Oracle
	quick *quickLogic
	reach reach // of the strongest quick logic that stays within the ratings
	// byLogic means that a clue goes only if logic still solves the puzzle, as at
	// large sizes. Otherwise it goes if the solution stays unique.
	byLogic bool

	// small takes the place of quick logic and the solver, on a small grid that cannot get too hard.
	small      *bitboard.Digger
	judgeSmall func(group []int) dig.Verdict

	// Memory to use again.
	groups, order [][]int
	best          []uint8
}

func newWorker(d *dig.Digger) *worker {
	w := &worker{Oracle: dig.NewOracle(d), reach: reachWithin(d.Ratings.Max)}
	w.byLogic = d.Geometry.Size >= largeSize && w.reach != noLogic && !d.Minimal
	w.quick = newQuickLogic(d, w.reach)
	if d.Mask != nil { // where it also measures progress, so it must do something
		w.quick.reach = max(w.reach, boxSingles)
	}
	if d.Geometry.Size <= bitboard.MaxDiggerSize && d.Ratings.Max >= logic.MaxRating {
		const workPerUnit = 10
		w.small = bitboard.NewDigger(d.Own.Handle().Model())
		w.judgeSmall = func(group []int) dig.Verdict { return dig.DropIf(w.small.Drop(group)) }
		d.Watch(func() int64 { return workPerUnit * w.small.Work() })
	}
	return w
}

func (w *worker) find() (spec.Puzzle, error) {
	w.Grids.Fill(w.Index, w.Solution)
	minimal := false
	if w.Mask != nil {
		w.fitMask()
	} else {
		minimal = w.dig()
	}
	return spec.Puzzle{Clues: w.Puzzle, Solution: w.Solution, Minimal: minimal || w.Minimal}, nil
}

// distance says how far the puzzle is from the request, which it meets at 0. The
// unit is a tenth of a rating. Frozen: it steers seeds.
func (w *worker) distance() int {
	const perExtraClue, lowestRating = 10, 10
	distance := perExtraClue * max(w.CountClues()-w.Clues.Max, 0)
	if w.Minimal {
		distance += perExtraClue * w.spareClues()
	}
	hasUpperEnd := w.Ratings.Max < logic.MaxRating
	anyRatingFits := !hasUpperEnd && w.Ratings.Min <= lowestRating
	if anyRatingFits || !w.MayContinue() {
		return distance
	}
	ceiling := w.Ratings.Max
	if !hasUpperEnd {
		ceiling = w.Ratings.Min - 1 // it is enough that easier steps fall short
	}
	rated := w.Rater().Rate(w.Puzzle, ceiling)
	switch {
	case !rated.Solved && hasUpperEnd:
		return maxDistance
	case rated.ER < w.Ratings.Min:
		return distance + w.Ratings.Min - rated.ER
	case w.Needs != logic.None && rated.Hardest != w.Needs:
		return distance + 1
	}
	return distance
}

// spareClues counts the clues that could each go.
func (w *worker) spareClues() (n int) {
	for cell, digit := range w.Puzzle {
		if one := []int{cell}; digit != 0 {
			w.Take(one)
			if w.StaysUnique(w.Session, w.Puzzle, one) {
				n++
			}
			w.Give(one)
		}
	}
	return n
}

// ceiling is the highest rating that digging by logic allows: the top of the
// easiest level in the request. Extreme has no top, so it is given a low one,
// which keeps its puzzles quick to rate. Frozen: it steers seeds.
func (w *worker) ceiling() int {
	top := spec.LevelOf(w.Ratings.Min).Ratings().Max
	if top == 0 {
		const lowExtreme, leeway = 79, 5
		top = max(lowExtreme, w.Ratings.Min+leeway)
	}
	return min(w.Ratings.Max, top)
}

// staysWithinCeiling reports whether a puzzle that has just lost a group of clues
// is still unique, and rates no higher than the ceiling.
func (w *worker) staysWithinCeiling(cells []uint8, group []int) bool {
	ceiling := w.ceiling()
	if ceiling <= spec.Hard.Ratings().Max {
		// These techniques do not assume uniqueness, so solving by them proves it.
		return w.ratesAtMost(cells, ceiling)
	}
	return w.StaysUniqueAndSolved(cells, group, func() bool { return w.ratesAtMost(cells, ceiling) })
}

// ratesAtMost reports whether a puzzle rates no higher than a ceiling.
func (w *worker) ratesAtMost(cells []uint8, ceiling int) bool {
	return ceiling >= logic.MaxRating || w.MayContinue() && w.Rater().Solves(cells, ceiling)
}
