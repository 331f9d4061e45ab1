// Package overlapped makes puzzles on any board of overlapping 9×9 grids.
// docs/contributing/makers.md says how.
package overlapped

import (
	"slices"

	"sudoku.example/sudoku.git/internal/board"
	"sudoku.example/sudoku.git/internal/lanes"
	"sudoku.example/sudoku.git/internal/maker/dig"
	"sudoku.example/sudoku.git/internal/maker/spec"
	"sudoku.example/sudoku.git/internal/rng"
	"sudoku.example/sudoku.git/internal/rule"
	"sudoku.example/sudoku.git/internal/solve"
)

// attemptWork is what an attempt takes from the budget for each cell, beside its steps and searches.
const attemptWork = 500

// New returns the maker for a Spec whose board has several grids.
func New(s *spec.Spec) spec.Maker {
	model := s.Own.Handle().Model()
	return dig.NewMaker(s, rng.NewKey(s.Seed, s.Own.Board.String()), 1, func(d *dig.Digger) dig.Finder {
		return (&worker{Digger: d, model: model, session: solve.Open(model)}).find
	})
}

type worker struct {
	*dig.Digger
	model   *rule.Model
	session *solve.Session
}

func (w *worker) find() (spec.Puzzle, error) {
	groups := w.Groups[w.PickSymmetry(&w.Stream)]
	for found := false; !found && w.MayContinue(); {
		found = w.attempt(groups)
	}
	return spec.Puzzle{Clues: w.Puzzle, Solution: w.Solution}, nil
}

// attempt digs one solution, and reports whether that gave a puzzle as asked for.
func (w *worker) attempt(groups [][]int) bool {
	w.Spend(attemptWork * int64(len(w.Puzzle)))
	w.NewSolution()
	copy(w.Puzzle, w.Solution)
	groups = w.Shuffled(groups)
	aim := w.PickClueAim(&w.Stream)
	if w.Ratings.Min >= spec.Extreme.Ratings().Min { // digging by steps keeps the very clues that make a puzzle easy
		w.Dig(dig.Pass{Groups: groups, Judge: func(group []int) dig.Verdict { return dig.DropIf(w.staysUnique(group)) }})
		if !w.ease(groups) {
			return false
		}
	} else {
		w.digBySteps(groups)
	}
	if w.CountClues() > w.Clues.Max || !w.gridsDepend() {
		return false
	}
	if at := w.Position(w.model); at.Advance(w.Ratings.Min-1) || !at.Advance(w.Ratings.Max) {
		return false
	}
	w.Pad(dig.Padding{Groups: groups, Aim: aim, Most: w.Clues.Max, Accepts: func() bool { return w.gridsDepend() && w.isHardEnough() }})
	return w.CountClues() >= w.Clues.Min && w.Position(w.model).IsFair()
}

// ease puts back groups that leave the puzzle hard enough, until its trials are few and short. It
// reports whether they are. Only a group where the steps without trial stick can help.
func (w *worker) ease(groups [][]int) bool {
	at := w.Position(w.model)
	if at.Advance(w.Ratings.Min - 1) {
		return false
	}
	var stuck [][]int
	for _, group := range groups {
		if slices.ContainsFunc(group, at.IsBlank) {
			stuck = append(stuck, group)
		}
	}
	isFair := func() bool { at := w.Position(w.model); return at.Advance(w.Ratings.Max) && at.IsFair() }
	if isFair() {
		return true
	}
	for _, group := range stuck {
		before := slices.Clone(w.Puzzle)
		if w.Give(group); !w.isHardEnough() {
			copy(w.Puzzle, before)
		} else if isFair() {
			return true
		}
	}
	return false
}

// digBySteps takes out what the steps up to hard can spare. If slower steps are allowed,
// it goes over the rest with those, until the puzzle is hard and sparse enough.
func (w *worker) digBySteps(groups [][]int) {
	logic, _ := w.Steps(w.model, min(w.Ratings.Max, dig.HardSteps))
	w.Dig(dig.Pass{Groups: groups, Logic: logic})
	isDone := func() bool { return w.CountClues() <= w.Clues.Max && w.isHardEnough() }
	if w.Ratings.Max <= dig.HardSteps || isDone() {
		return
	}
	w.Dig(dig.Pass{Groups: groups, Judge: func(group []int) dig.Verdict {
		switch {
		// The search only saves time: steps that solve a puzzle prove it unique.
		case !w.staysUnique(group) || !w.Position(w.model).Advance(w.Ratings.Max):
			return dig.Keep
		case isDone():
			return dig.DropAndStop
		}
		return dig.Drop
	}})
}

func (w *worker) isHardEnough() bool { return !w.Position(w.model).Advance(w.Ratings.Min - 1) }

// gridsDepend reports whether some grid, taken alone, has several solutions.
func (w *worker) gridsDepend() bool {
	return slices.ContainsFunc(w.Own.Grids(), func(g board.Grid) bool { return w.hasSeveral(g, w.Puzzle) })
}

// staysUnique reports whether the puzzle has one solution, now that a group has gone. The group's
// own grids are far quicker to count than the board, and mostly settle it: yes if each is unique
// alone, and no if one has a second solution that keeps every shared cell.
func (w *worker) staysUnique(group []int) bool {
	someHasSeveral := func(clues []uint8) bool {
		return slices.ContainsFunc(w.Own.Grids(), func(g board.Grid) bool {
			inGrid := func(cell int) bool { return slices.Contains(g.Cells, cell) }
			return slices.ContainsFunc(group, inGrid) && w.hasSeveral(g, clues)
		})
	}
	if !someHasSeveral(w.Puzzle) {
		return true
	}
	withShared := slices.Clone(w.Puzzle)
	for _, cell := range w.Own.Shared() {
		withShared[cell] = w.Solution[cell]
	}
	return !someHasSeveral(withShared) && w.StaysUnique(w.session, w.Puzzle, group)
}

// hasSeveral reports whether a grid's share of some clues has several solutions.
func (w *worker) hasSeveral(g board.Grid, clues []uint8) bool {
	var own lanes.Cells
	for i, cell := range g.Cells {
		own[i] = clues[cell]
	}
	n, err := lanes.Count(w.Context(), &own, 2)
	w.Fail(err)
	return n > 1
}
