package sized

import (
	"sudoku.example/sudoku.git/internal/logic"
	"sudoku.example/sudoku.git/internal/maker/spec"
)

// distance says how far the puzzle is from the request, which it meets at 0. The
// unit is a tenth of a rating. Frozen: it steers seeds.
func (w *worker) distance() int {
	const perExtraClue, lowestRating = 10, 10
	distance := perExtraClue * max(w.CountClues()-w.Clues.Max, 0)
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
