package sized

import (
	"slices"

	"sudoku.example/sudoku.git/internal/maker/spec"
	"sudoku.example/sudoku.git/internal/rng"
	"sudoku.example/sudoku.git/internal/search"
)

// groupsPutBack is how many groups of clues an attempt returns to the puzzle that
// it builds on. Frozen: it steers seeds.
const groupsPutBack = 2

// dig digs a solved grid until it meets the request. The first few attempts each
// take a fresh grid. Later ones climb: each puts a few clues back in the best
// puzzle so far and digs in another order, and is kept if it comes out no further
// from the request. A climb that lasts attemptsPerGrid starts again on a fresh grid.
// The result means nothing if w.Err is set.
func (w *worker) dig(solution []uint8) spec.Puzzle {
	groups := slices.Clone(w.Groups[w.DrawSymmetry(&w.stream)])
	best, bestDistance := slices.Clone(solution), maxDistance
	for attempt := 0; w.MayContinue(); attempt++ {
		if attempt > 0 && (attempt < freshAttempts || attempt%attemptsPerGrid == 0) {
			w.Grids.Draw(w.index, &w.stream, solution)
			best, bestDistance = slices.Clone(solution), maxDistance
		}
		pass := w.planPass(best, solution, groups)
		var distance int
		var minimal bool
		if w.byLogic {
			distance = w.digByLogic(pass)
		} else {
			distance, minimal = w.digWhileUnique(pass)
		}
		if distance == 0 && w.MayContinue() { // a pass that was cut short proves nothing
			return spec.Puzzle{Clues: pass.Cells, Solution: solution, Minimal: minimal}
		}
		if distance <= bestDistance {
			best, bestDistance = pass.Cells, distance
		}
	}
	return spec.Puzzle{}
}

// planPass sets up one pass of digging over a copy of the clues, with a few blank
// groups put back. Those are tried last, so that other clues can go in their stead.
// It reshuffles the groups.
func (w *worker) planPass(clues, solution []uint8, groups [][]int) search.Dig {
	pass := search.Dig{
		Solution: solution, Cells: slices.Clone(clues), Groups: make([][]int, 0, len(groups)),
		Fewest: w.DrawClueAim(&w.stream), Logic: w.quickLogic,
	}
	rng.Shuffle(&w.stream, groups)
	var putBack [][]int
	for _, group := range groups {
		if pass.Cells[group[0]] != 0 {
			pass.Groups = append(pass.Groups, group)
		} else if len(putBack) < groupsPutBack {
			putBack = append(putBack, group)
			for _, cell := range group {
				pass.Cells[cell] = solution[cell]
			}
		}
	}
	pass.Groups = append(pass.Groups, putBack...)
	return pass
}

// digWhileUnique drops each group that leaves the puzzle unique and not too hard.
// It returns the result's distance from the request, and whether it is minimal: it
// is, unless a group was kept for the sake of the rating or the number of clues.
//
// The digger drops by itself each group that quick logic brings back, and asks CanGo
// about the others. It passes the clues together with the digits that quick logic
// found from them, which leaves less to prove.
func (w *worker) digWhileUnique(pass search.Dig) (distance int, minimal bool) {
	minimal = true
	pass.CanGo = func(group []int, cluesAndFound []uint8) bool {
		if !w.StaysUnique(cluesAndFound, pass.Solution, group) {
			return false
		}
		easyEnough := w.ratesAtMost(cluesAndFound, w.Ratings.Max)
		minimal = minimal && easyEnough
		return easyEnough
	}
	clues := w.digger.Run(pass)
	keptForCount := func(group []int) bool { return pass.Cells[group[0]] != 0 && clues-len(group) < pass.Fewest }
	if pass.Fewest > spec.FewestClues(w.Geometry.Size) && slices.ContainsFunc(pass.Groups, keptForCount) {
		minimal = false
	}
	return w.distance(pass.Cells), minimal
}

// digByLogic drops each group that quick logic can do without. If that is not
// enough, it goes over the rest with the rater, and stops as soon as the request
// is met. It returns the result's distance from the request.
//
// A group's loss is judged with the digits that quick logic found, as in
// digWhileUnique, but the distance is that of the bare clues, which the player gets.
func (w *worker) digByLogic(pass search.Dig) int {
	w.digger.Run(pass)
	distance := w.distance(pass.Cells)
	if distance == 0 || w.ceiling() <= quickLogicRatings[pass.Logic] {
		return distance
	}
	pass.Groups = slices.DeleteFunc(pass.Groups, func(group []int) bool { return pass.Cells[group[0]] == 0 })
	pass.CanGo = func(group []int, cluesAndFound []uint8) bool {
		if distance == 0 || !w.staysWithinCeiling(cluesAndFound, pass.Solution, group) {
			return false
		}
		distance = w.distance(pass.Cells)
		return true
	}
	w.digger.Run(pass)
	return w.distance(pass.Cells)
}
