package overlapped

import (
	"context"
	"slices"

	"sudoku.example/sudoku.git/internal/constraint"
	"sudoku.example/sudoku.git/internal/deduce"
	"sudoku.example/sudoku.git/internal/geom"
	"sudoku.example/sudoku.git/internal/lanes"
	"sudoku.example/sudoku.git/internal/maker/spec"
	"sudoku.example/sudoku.git/internal/rng"
	"sudoku.example/sudoku.git/internal/rule/samurai"
)

// A digger makes one puzzle at a time.
type digger struct {
	*Spec
	steps  *deduce.Solver
	search func() *constraint.Solver
	saved  [10]deduce.Bookmark // one for each halving of the groups

	clues, solution samurai.Board

	ctx      context.Context
	lastWork int64 // of steps, within the budget
	err      error // once it is set, no answer can be trusted
}

// What the budget is charged, beside the work of the steps.
const (
	attemptWork = 200_000
	searchWork  = 50_000
)

func (d *digger) mustStop() bool {
	if d.err == nil {
		d.err = d.ctx.Err()
	}
	if d.err == nil && d.steps.Work() > d.lastWork {
		d.err = spec.ErrGaveUp
	}
	return d.err != nil
}

// attempt digs one solution, and reports whether that gave a puzzle as asked for.
func (d *digger) attempt(stream *rng.Stream, groups [][]int) bool {
	d.lastWork -= attemptWork
	d.solution = Fill(stream)
	d.clues = d.solution
	rng.Shuffle(stream, groups)
	aim := d.Clues.Min
	if d.Clues.Max < samurai.Cells {
		aim += stream.IntN(d.Clues.Max - d.Clues.Min + 1)
	}
	if d.Ratings.Min >= spec.Extreme.Ratings().Min {
		d.digWhileUnique(groups)
	} else {
		d.digBySteps(groups)
	}
	if d.count() > d.Clues.Max || !d.gridsDepend() || !d.isHardEnough() || !d.steps.Resume(d.Ratings.Max) {
		return false
	}
	d.pad(groups, aim)
	return d.count() >= d.Clues.Min
}

// digWhileUnique suits the hardest puzzles, since digging by steps keeps the very clues that make one easy.
func (d *digger) digWhileUnique(groups [][]int) {
	for _, group := range groups {
		if d.remove(group); !d.staysUnique(group) {
			d.restore(group)
		}
	}
}

func (d *digger) digBySteps(groups [][]int) {
	quick := min(d.Ratings.Max, spec.Hard.Ratings().Max)
	d.steps.Solves(nil, 0)
	d.dig(groups, quick, 0)
	if d.Ratings.Max > quick {
		d.digDeeper(groups)
	}
}

// dig takes out each group in turn, if the steps up to a rating then still solve the
// puzzle. The solver holds every clue outside these groups. Halving them lets
// neighbouring trials share most of their steps.
func (d *digger) dig(groups [][]int, rating, depth int) {
	solved := d.steps.Resume(rating)
	if solved {
		for _, group := range groups {
			d.remove(group)
		}
	}
	if solved || len(groups) == 1 {
		return
	}
	first, second := groups[:len(groups)/2], groups[len(groups)/2:]
	d.steps.Save(&d.saved[depth])
	d.tellSolver(second)
	d.dig(first, rating, depth+1)
	d.steps.Restore(&d.saved[depth])
	d.tellSolver(first)
	d.dig(second, rating, depth+1)
}

func (d *digger) tellSolver(groups [][]int) {
	for _, group := range groups {
		for _, cell := range group {
			if d.clues[cell] != 0 {
				d.steps.Add(cell, d.clues[cell])
			}
		}
	}
}

// digDeeper goes over the groups again with the slow steps, until the puzzle is hard and sparse enough.
func (d *digger) digDeeper(groups [][]int) {
	done := func() bool { return d.mustStop() || d.count() <= d.Clues.Max && d.isHardEnough() }
	if done() {
		return
	}
	for _, group := range groups {
		if d.clues[group[0]] == 0 {
			continue
		}
		d.remove(group)
		// The search only saves time: steps that solve a puzzle prove it unique.
		if !d.staysUnique(group) || !d.steps.Solves(d.clues[:], d.Ratings.Max) {
			d.restore(group)
		} else if done() {
			return
		}
	}
}

// pad puts groups back up to a number of clues, where that spoils nothing.
func (d *digger) pad(groups [][]int, aim int) {
	for _, group := range groups {
		count := d.count()
		if count >= aim || d.mustStop() {
			return
		}
		if d.clues[group[0]] == 0 && count+len(group) <= d.Clues.Max {
			if d.restore(group); !d.gridsDepend() || !d.isHardEnough() {
				d.remove(group)
			}
		}
	}
}

func (d *digger) remove(group []int) {
	for _, cell := range group {
		d.clues[cell] = 0
	}
}

func (d *digger) restore(group []int) {
	for _, cell := range group {
		d.clues[cell] = d.solution[cell]
	}
}

func (d *digger) count() int { return geom.CountClues(d.clues[:]) }

// isHardEnough leaves the solver where the easier steps end.
func (d *digger) isHardEnough() bool { return !d.steps.Solves(d.clues[:], d.Ratings.Min-1) }

// staysUnique reports whether the puzzle has one solution, now that a group has gone.
// The group's own grids are far quicker to count than the board, and mostly settle it.
func (d *digger) staysUnique(group []int) bool {
	if !d.someHasSeveral(&d.clues, group) {
		return true
	}
	helped := d.clues
	for _, cell := range samurai.Shared() {
		helped[cell] = d.solution[cell]
	}
	if d.someHasSeveral(&helped, group) {
		return false
	}
	// Any other solution differs in the group, since the puzzle with it had only one.
	clues := d.clues
	for _, cell := range group {
		d.lastWork -= searchWork
		found, err := d.search().SolvesWithout(d.ctx, clues[:], cell, d.solution[cell], constraint.DefaultBudget)
		if err != nil {
			d.err = spec.ErrGaveUp
		}
		if found || err != nil {
			return false
		}
		clues[cell] = d.solution[cell]
	}
	return true
}

// someHasSeveral reports whether a grid with one of some cells, taken alone, has several solutions.
func (d *digger) someHasSeveral(clues *samurai.Board, cells []int) bool {
	return slices.ContainsFunc(samurai.Grids[:], func(g samurai.Grid) bool {
		return slices.ContainsFunc(cells, g.Has) && d.hasSeveral(g.Of(clues))
	})
}

// gridsDepend reports whether some grid, taken alone, has several solutions.
func (d *digger) gridsDepend() bool {
	return slices.ContainsFunc(samurai.Grids[:], func(g samurai.Grid) bool { return d.hasSeveral(g.Of(&d.clues)) })
}

func (d *digger) hasSeveral(grid [81]uint8) bool {
	n, err := lanes.Count(d.ctx, &grid, 2)
	if err != nil {
		d.err = err
	}
	return n > 1
}
