package sized

import (
	"slices"

	"sudoku.example/sudoku.git/internal/maker/dig"
	"sudoku.example/sudoku.git/internal/maker/spec"
	"sudoku.example/sudoku.git/internal/rng"
)

// groupsPutBack is how many groups of clues an attempt returns to the puzzle that
// it builds on. Frozen: it steers seeds.
const groupsPutBack = 2

// dig digs until the puzzle meets the request, and reports whether it is minimal. The first
// few attempts each take a fresh grid. Later ones climb: each puts a few clues back in the
// best puzzle so far and digs in another order, and is kept if it comes out no further
// from the request. A climb that lasts attemptsPerGrid starts again on a fresh grid.
func (w *worker) dig() (minimal bool) {
	w.groups = append(w.groups[:0], w.Groups[w.PickSymmetryIfRandom(&w.Stream)]...)
	w.best = append(w.best[:0], w.Solution...)
	groups, best, bestDistance := w.groups, w.best, maxDistance
	for attempt := 0; w.MayContinue(); attempt++ {
		if attempt > 0 && (attempt < freshAttempts || attempt%attemptsPerGrid == 0) {
			w.NewSolution()
			best, bestDistance = append(best[:0], w.Solution...), maxDistance
		}
		copy(w.Puzzle, best)
		var distance int
		if pass := w.planPass(groups); w.byLogic {
			distance = w.digByLogic(pass)
		} else {
			distance, minimal = w.digWhileUnique(pass)
		}
		if distance == 0 && w.MayContinue() { // a pass that was cut short proves nothing
			break
		}
		if distance <= bestDistance {
			best, bestDistance = append(best[:0], w.Puzzle...), distance
		}
	}
	return minimal
}

// planPass reshuffles the groups, and puts a few blank ones back. The pass tries those
// last, so that other clues can go in their stead.
func (w *worker) planPass(groups [][]int) dig.Pass {
	pass := dig.Pass{Groups: w.order[:0], Fewest: w.PickClueAim(&w.Stream), Logic: w.quick}
	rng.Shuffle(&w.Stream, groups)
	putBack := make([][]int, 0, groupsPutBack)
	for _, group := range groups {
		if w.Has(group) {
			pass.Groups = append(pass.Groups, group)
		} else if len(putBack) < groupsPutBack {
			putBack = append(putBack, group)
			w.Give(group)
		}
	}
	pass.Groups = append(pass.Groups, putBack...)
	w.order = pass.Groups
	return pass
}

// digWhileUnique drops each group that leaves the puzzle unique and not too hard.
// It returns the result's distance from the request, and whether it is minimal: it
// is, unless a group was kept for the sake of the rating or the number of clues.
func (w *worker) digWhileUnique(pass dig.Pass) (distance int, minimal bool) {
	if w.small != nil {
		w.small.Start(w.Puzzle, w.Solution)
		pass.Logic, pass.Judge = nil, w.judgeSmall
		w.Dig(pass)
		minimal = true
	} else {
		minimal = !w.digWithinRating(pass)
	}
	clues := w.CountClues()
	keptForCount := func(group []int) bool { return w.Has(group) && clues-len(group) < pass.Fewest }
	if pass.Fewest > spec.FewestClues(w.Geometry.Size) && slices.ContainsFunc(pass.Groups, keptForCount) {
		minimal = false
	}
	return w.distance(), minimal
}

// digWithinRating makes that pass, and reports whether a group was kept for the sake of the rating.
//
// It asks about the clues together with the digits that quick logic found from
// them, which leaves less to prove.
func (w *worker) digWithinRating(pass dig.Pass) (keptForRating bool) {
	pass.Judge = func(group []int) dig.Verdict {
		known := w.quick.knownDigits()
		if !w.StaysUnique(w.Session, known, group) {
			return dig.Keep
		}
		easyEnough := w.ratesAtMost(known, w.Ratings.Max)
		keptForRating = keptForRating || !easyEnough
		return dig.DropIf(easyEnough)
	}
	w.Dig(pass)
	return keptForRating
}

// digByLogic drops each group that quick logic can do without. If that is not
// enough, it goes over the rest with the rater, until the request is met. It returns
// the result's distance from the request.
//
// A group's loss is judged with the digits that quick logic found, as in
// digWithinRating, but the distance is that of the bare clues, which the player gets.
func (w *worker) digByLogic(pass dig.Pass) int {
	w.Dig(pass)
	distance := w.distance()
	if distance == 0 || w.ceiling() <= w.reach.rating() {
		return distance
	}
	pass.Judge = func(group []int) dig.Verdict {
		if distance == 0 || !w.staysWithinCeiling(w.quick.knownDigits(), group) {
			return dig.Keep
		}
		distance = w.distance()
		return dig.Drop
	}
	w.Dig(pass)
	return w.distance()
}
