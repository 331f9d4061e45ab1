package sized

import (
	"slices"

	"sudoku.example/sudoku.git/internal/fill"
	"sudoku.example/sudoku.git/internal/maker/spec"
)

// fitMask looks for a solution whose digits under the mask make a puzzle that
// meets the request. It starts from the one in hand, and climbs: each attempt changes
// a few cells of the best solution so far, and is kept if quick logic leaves no more
// candidates undecided.
func (w *worker) fitMask() {
	var blanks []int
	for cell, digit := range w.Mask {
		if digit == 0 {
			blanks = append(blanks, cell)
		}
	}
	// Grids from the shift method or a list must stay as they are, and small grids
	// are so few that fresh ones soon cover them all. Frozen: this steers seeds.
	climbs := w.Grids.IsRandom() && w.Geometry.Size > 6
	restartEvery := attemptsPerGrid * w.Geometry.Size

	best, fewestUndecided := slices.Clone(w.Solution), maxDistance
	for attempt := 0; w.MayContinue(); attempt++ {
		switch {
		case attempt == 0:
		case !climbs || attempt < freshAttempts || attempt%restartEvery == 0:
			w.NewSolution()
			fewestUndecided = maxDistance
		default:
			copy(w.Solution, best)
			fill.Stir(w.Geometry, &w.Stream, w.Solution)
		}
		copy(w.Puzzle, w.Solution)
		w.Take(blanks)
		w.quick.Start()
		undecided := w.quick.undecided()
		if (undecided == 0 || w.isHarderPuzzle(blanks)) && w.distance() == 0 && w.MayContinue() {
			return
		}
		if undecided <= fewestUndecided {
			best, fewestUndecided = append(best[:0], w.Solution...), undecided
		}
		if w.Grids.IsGiven() && w.MayContinue() {
			w.Fail(spec.ErrGridFails)
		}
	}
}

// isHarderPuzzle reports whether clues that quick logic cannot solve still have one
// solution. At large sizes that is slow to tell, so there it says no unless the
// request calls for more than quick logic.
func (w *worker) isHarderPuzzle(blanks []int) bool {
	if w.byLogic {
		return w.Ratings.Min > w.reach.rating() && w.staysWithinCeiling(w.Puzzle, blanks)
	}
	return w.StaysUnique(w.Session, w.Puzzle, blanks)
}
