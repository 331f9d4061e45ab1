package targeted

import (
	"sudoku.example/sudoku.git/internal/geom"
	"sudoku.example/sudoku.git/internal/lanes"
	"sudoku.example/sudoku.git/internal/logic"
)

// To screen a start is to ask only whether its rating fits, which is quicker than judging
// how far off it is. The sieve answers part of that for many starts side by side.

// canScreen reports whether a start can be found to fit without being rated or padded.
func (j *job) canScreen(a *attempt) bool {
	wanted, clues := j.Ratings, geom.Filled(&a.clues).Len()
	quickToTell := allSingles < wanted.Min && wanted.Max <= logic.MonotoneRating && j.Needs == logic.None
	mayBePadded := j.starts > unpaddedStarts || clues < a.clueAim
	return quickToTell && !mayBePadded && !j.hasMask() && !j.Minimal && j.near == nil && j.Clues.Contains(clues)
}

// sieve finds which of the starts that will be screened rate above logic.MonotoneRating.
// The lanes have every technique up to there but the wings, which the rater adds.
func (w *worker) sieve(starts []attempt, jobOf func(int) *job) error {
	w.sieving = w.sieving[:0]
	for i := range starts {
		if jobOf(i).canScreen(&starts[i]) {
			w.sieving = append(w.sieving, &starts[i])
		}
	}
	if !lanes.WorthSieving(len(w.sieving)) {
		return nil
	}
	clues := func(i int) *lanes.Cells {
		w.sieving[i].sieved = true
		return &w.sieving[i].clues
	}
	return lanes.Sieve(w.ctx, len(w.sieving), clues, func(i int, left *lanes.Residue) {
		w.sieving[i].aboveMonotone = !w.getRater().Finishes(&left.Places, left.Stuck)
	})
}

// screen deals with a start, if it can, by asking only whether it fits. One that does
// not matters only if all the first starts fail, so judging it is postponed until then.
// That changes only the speed.
func (j *job) screen(a *attempt) bool {
	if !j.canScreen(a) {
		return false
	}
	if j.ratingFits(a) {
		j.accept(a)
	} else {
		j.postponed = &postponed{*a, j.postponed}
	}
	return true
}

func (w *worker) ratingFits(a *attempt) bool {
	switch wanted := w.Ratings; {
	case a.aboveMonotone:
		return false
	case a.sieved && wanted.Max == logic.MonotoneRating:
		return w.getRater().RatesAbove(&a.clues, wanted.Min-1)
	default:
		return w.getRater().RatesBetween(&a.clues, wanted.Min, wanted.Max)
	}
}

// postponed is a list of starts that have yet to be considered, the last first.
type postponed struct {
	attempt
	earlier *postponed
}

func (j *job) considerPostponed() {
	if last := j.postponed; last != nil {
		j.postponed = last.earlier
		j.considerPostponed()
		j.consider(&last.attempt)
	}
}
