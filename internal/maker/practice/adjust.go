package practice

import (
	"slices"

	"sudoku.example/sudoku.git/internal/geom"
	"sudoku.example/sudoku.git/internal/logic"
	"sudoku.example/sudoku.git/internal/maker/spec"
	"sudoku.example/sudoku.git/internal/rng"
)

// adjust copies an ordinary puzzle to w.puzzle, changes its clues, and reports whether
// it then meets the goal. Frozen: its draws and its answers steer seeds.
func (w *worker) adjust(p spec.Puzzle) bool {
	w.charged += max(p.Work, 20*int64(len(p.Clues))) // the maker of minimal puzzles counts no work
	if p.Minimal && (geom.CountClues(p.Clues) > w.Clues.Max || w.isTooEasy(p.Clues)) {
		return false
	}
	w.puzzle.Clues, w.puzzle.Solution = append(w.puzzle.Clues[:0], p.Clues...), append(w.puzzle.Solution[:0], p.Solution...)
	o := w.follow(w.allowed)
	if w.Mask == nil && (w.isHardEnough(o) || !p.Minimal) {
		groups := slices.Clone(w.groups)
		rng.Shuffle(&w.stream, groups)
		aim := w.DrawClueAim(&w.stream)
		if !p.Minimal && w.isSolved(o) && !w.isHardEnough(o) { // a large puzzle has clues to spare
			o = w.removeClues(groups, aim, o)
		}
		if w.isHardEnough(o) {
			o = w.addClues(groups, aim, o)
		}
		if w.isHardEnough(o) && w.isSolved(o) && !slices.Equal(p.Clues, w.puzzle.Clues) {
			o = w.removeClues(groups, aim, o)
		}
	}
	if !w.isSolved(o) || !w.isHardEnough(o) || !w.Clues.Contains(w.clues()) {
		return false
	}
	w.puzzle.Minimal = p.Minimal && slices.Equal(p.Clues, w.puzzle.Clues)
	// One search of the scale may pick among several techniques, so the whole list can go another way.
	o = w.follow(w.goal.Techniques)
	return w.isSolved(o) && w.isHardEnough(o)
}

// isTooEasy passes over the half of all puzzles that are at most medium on the scale, where
// the goal needs more than singles. That is frozen, since some of them need a direct technique.
func (w *worker) isTooEasy(cells []uint8) bool {
	singles := w.goal.Techniques[:3]
	hardest := singles[2].Rating
	needsMore := w.goal.Needs != "" && !slices.ContainsFunc(singles, func(e *logic.Entry) bool { return e.Name == w.goal.Needs })
	return (needsMore || w.goal.Ratings.Min > hardest) && w.Rater.Solves(cells, hardest)
}

// addClues adds groups until the puzzle is solved and has the clues aimed at. It passes
// over those that would make it too easy.
func (w *worker) addClues(groups [][]int, aim int, o logic.Outcome) logic.Outcome {
	for _, group := range groups {
		if w.isSolved(o) && w.clues() >= aim {
			break
		}
		if w.puzzle.Clues[group[0]] != 0 {
			continue
		}
		w.show(group)
		if with := w.follow(w.allowed); w.isHardEnough(with) {
			o = with
		} else {
			w.hide(group)
		}
	}
	return o
}

// removeClues drops each group that leaves one solution, a solved puzzle and the clues
// aimed at. Once the puzzle is hard enough, it must stay so.
func (w *worker) removeClues(groups [][]int, aim int, o logic.Outcome) logic.Outcome {
	for _, group := range groups {
		if w.puzzle.Clues[group[0]] == 0 || w.clues()-len(group) < aim {
			continue
		}
		w.hide(group)
		if without, ok := w.withoutGroup(group); ok && (w.isHardEnough(without) || !w.isHardEnough(o)) {
			o = without
		} else {
			w.show(group)
		}
	}
	return o
}

// withoutGroup reports whether a puzzle that has just lost a group is still unique and solved.
func (w *worker) withoutGroup(group []int) (o logic.Outcome, ok bool) {
	const shortSearchWork = 100_000
	ok = w.StaysUniqueAndSolved(w.puzzle.Clues, w.puzzle.Solution, group, shortSearchWork, func() bool {
		o = w.follow(w.allowed)
		return w.isSolved(o)
	})
	return o, ok
}

// follow solves the puzzle in hand as far as the techniques go.
func (w *worker) follow(techniques []*logic.Entry) (o logic.Outcome) {
	if w.MayContinue() {
		w.charged += 30 * int64(w.Geometry.Cells) // the rater counts no singles
		o = w.Rater.Follow(w.puzzle.Clues, techniques)
		w.MayContinue()
	}
	return o
}

// isSolved reports whether the steps filled the grid, and none rated too high.
func (w *worker) isSolved(o logic.Outcome) bool { return o.Solved && o.ER <= w.goal.Ratings.Max }

// isHardEnough reports whether the steps, even if they stalled, include what the goal needs.
func (w *worker) isHardEnough(o logic.Outcome) bool {
	if o.Hardest == nil {
		return !o.Solved && w.goal.Ratings.Min <= w.goal.Techniques[0].Rating && (w.goal.Needs == "" || w.goal.Needs == w.goal.Techniques[0].Name)
	}
	return o.ER >= w.goal.Ratings.Min && (w.goal.Needs == "" || o.Hardest.Name == w.goal.Needs)
}

func (w *worker) clues() int { return geom.CountClues(w.puzzle.Clues) }

func (w *worker) show(group []int) {
	for _, cell := range group {
		w.puzzle.Clues[cell] = w.puzzle.Solution[cell]
	}
}

func (w *worker) hide(group []int) {
	for _, cell := range group {
		w.puzzle.Clues[cell] = 0
	}
}
