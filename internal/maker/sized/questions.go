package sized

import (
	"sudoku.example/sudoku.git/internal/geom"
	"sudoku.example/sudoku.git/internal/logic"
	"sudoku.example/sudoku.git/internal/maker/spec"
)

// shortSearchWork is the work of a search that is tried before the rater. It
// changes no answer, only how soon it comes.
const shortSearchWork = 300_000

// distance says how far a puzzle is from the request, which it meets at 0. The
// unit is a tenth of a rating. Frozen: it steers seeds.
func (w *worker) distance(cells []uint8) int {
	const perExtraClue, lowestRating = 10, 10
	distance := perExtraClue * max(geom.CountClues(cells)-w.Clues.Max, 0)
	hasUpperEnd := w.Ratings.Max < logic.MaxRating
	anyRatingFits := !hasUpperEnd && w.Ratings.Min <= lowestRating
	if anyRatingFits || !w.MayContinue() {
		return distance
	}
	ceiling := w.Ratings.Max
	if !hasUpperEnd {
		ceiling = w.Ratings.Min - 1 // it is enough that easier steps fall short
	}
	rated := w.Rater.Rate(cells, ceiling)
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
func (m *maker) ceiling() int {
	top := spec.LevelOf(m.Ratings.Min).Ratings().Max
	if top == 0 {
		top = max(79, m.Ratings.Min+5)
	}
	return min(m.Ratings.Max, top)
}

// staysWithinCeiling reports whether a puzzle that has just lost a group of clues
// is still unique, and rates no higher than the ceiling.
func (w *worker) staysWithinCeiling(cells, solution []uint8, group []int) bool {
	ceiling := w.ceiling()
	if ceiling <= spec.Hard.Ratings().Max {
		// These techniques do not assume uniqueness, so solving by them proves it.
		return w.ratesAtMost(cells, ceiling)
	}
	return w.StaysUniqueAndSolved(cells, solution, group, shortSearchWork, func() bool { return w.ratesAtMost(cells, ceiling) })
}

// ratesAtMost reports whether a puzzle rates no higher than a ceiling.
func (w *worker) ratesAtMost(cells []uint8, ceiling int) bool {
	return ceiling >= logic.MaxRating || w.MayContinue() && w.Rater.Solves(cells, ceiling)
}
