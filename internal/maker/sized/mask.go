package sized

import (
	"slices"

	"sudoku.example/sudoku.git/internal/fill"
	"sudoku.example/sudoku.git/internal/maker/spec"
	"sudoku.example/sudoku.git/internal/search"
)

// fitMask looks for a solution whose digits under the mask make a puzzle that
// meets the request. It starts from the given one, and climbs: each attempt changes
// a few cells of the best solution so far, and is kept if quick logic leaves no more
// candidates undecided.
func (w *worker) fitMask(first []uint8) spec.Puzzle {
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

	best, fewestUndecided := first, maxDistance
	for attempt := 0; w.MayContinue(); attempt++ {
		solution := slices.Clone(best)
		switch {
		case attempt == 0:
		case !climbs || attempt < freshAttempts || attempt%restartEvery == 0:
			w.Grids.Draw(w.index, &w.stream, solution)
			fewestUndecided = maxDistance
		default:
			fill.Stir(w.Geometry, &w.stream, solution)
		}
		clues := slices.Clone(solution)
		for _, cell := range blanks {
			clues[cell] = 0
		}
		undecided := w.digger.Undecided(max(w.quickLogic, search.BoxSingles), clues, solution)
		isPuzzle := undecided == 0 || w.isHarderPuzzle(clues, solution, blanks)
		if isPuzzle && w.distance(clues) == 0 && w.MayContinue() {
			return spec.Puzzle{Clues: clues, Solution: solution}
		}
		if undecided <= fewestUndecided {
			best, fewestUndecided = solution, undecided
		}
		if w.Grids.IsGiven() && w.MayContinue() {
			w.Err = spec.ErrGridFails
		}
	}
	return spec.Puzzle{}
}

// isHarderPuzzle reports whether clues that quick logic cannot solve still have one
// solution. At large sizes that is slow to tell, so there it says no unless the
// request calls for more than quick logic.
func (w *worker) isHarderPuzzle(clues, solution []uint8, blanks []int) bool {
	if w.byLogic {
		return w.Ratings.Min > quickLogicRatings[w.quickLogic] && w.staysWithinCeiling(clues, solution, blanks)
	}
	return w.StaysUnique(clues, solution, blanks)
}
