package practice

import (
	"slices"

	"sudoku.example/sudoku.git/internal/geom"
	"sudoku.example/sudoku.git/internal/logic"
	"sudoku.example/sudoku.git/internal/maker/dig"
	"sudoku.example/sudoku.git/internal/maker/spec"
)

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
	if w.Mask == nil && (w.isHardEnough(o) || !p.Minimal) {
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
