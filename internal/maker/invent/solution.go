package invent

import (
	"context"
	"errors"
	"slices"

	"sudoku.example/sudoku.git/internal/constraint"
	"sudoku.example/sudoku.git/internal/geom"
	"sudoku.example/sudoku.git/internal/rng"
	"sudoku.example/sudoku.git/internal/rule"
)

// hasSetter reports whether there are rules or clues of a setter's own.
func (m *Maker) hasSetter() bool { return len(m.Own.Rules) > 0 || geom.CountClues(m.Givens) > 0 }

// checkSolvable refuses rules that a short search proves to have no solution.
func (m *Maker) checkSolvable() error {
	rules, clues, budget := m.fixed, slices.Clone(m.Givens), int64(2_000_000)
	if m.Mixture.Has(rule.Jigsaw) { // whose regions are not known yet
		rules.Board = rule.Board{BoxRows: 1, BoxCols: rules.Size()}
	}
	switch {
	case m.hasSetter():
	case len(rules.Rules) == 0 || rules.Size() > 9:
		return nil
	case rules.Relabels(): // so any first row is as good as another
		for cell := range rules.Size() {
			clues[cell] = uint8(cell + 1)
		}
	default: // even a grid that exists is slow to find
		budget /= 100
	}
	found := false
	err := constraint.New(rules.Compile()).Solutions(context.Background(), clues, budget, func([]uint8) bool {
		found = true
		return false
	})
	if found || err != nil {
		return nil
	}
	return ErrNoGrid
}

// ErrNoGrid means that no solved grid keeps the rules and clues.
var ErrNoGrid = errors.New("no grid keeps the rules")

// drawSolution returns a solved grid that keeps the rules so far, or nil if it finds none.
func (a *attempt) drawSolution() []uint8 {
	if a.hasSetter() {
		return a.complete(a.rules)
	}
	if len(a.rules.Rules) == 0 && a.worker.Grids != nil {
		solution := make([]uint8, a.Cells())
		a.worker.Grids.Draw(a.index, a.Stream, solution)
		return solution
	}
	// Most searches are short and a few endless, so each is cut off. The limit goes
	// 1, 2, 1, 4, 1, 2, 1, 8… times a unit, so that a long one gets its turn too.
	turn, w := a.misses+1, a.worker
	w.filler.load(a.compiled())
	solution := w.filler.fill(a.Stream, 2*a.Cells()*(turn&-turn), func() bool {
		w.spend(fillWork)
		return w.mayContinue()
	})
	if solution == nil && w.filler.triesLeft > 0 {
		w.foundNoGrid()
	}
	return solution
}

// foundNoGrid ends the search, unless another jigsaw layout may do.
func (w *worker) foundNoGrid() {
	if w.err == nil && !w.Mixture.Has(rule.Jigsaw) {
		w.err = ErrNoGrid
	}
}

// complete extends a setter's clues. The blanks, in a drawn order, each take the
// first digit, in a drawn order, that leaves a solution.
func (w *worker) complete(rules rule.Set) (solution []uint8) {
	solver, grid := constraint.New(rules.Compile()), slices.Clone(w.Givens)
	solvable := func() (found bool) {
		w.search(solver, grid, func(digits []uint8) bool {
			solution, found = slices.Clone(digits), true
			return false
		})
		return found
	}
	if !solvable() {
		w.foundNoGrid()
		return nil
	}
	only := w.count(solver, grid, 2) == 1 // which saves proving each other digit wrong
	for _, cell := range rng.Order(&w.stream, len(grid)) {
		if only || grid[cell] != 0 {
			continue
		}
		for _, digit := range rng.Order(&w.stream, rules.Size()) {
			if grid[cell] = uint8(digit + 1); grid[cell] == solution[cell] || solvable() {
				break
			}
		}
	}
	return solution
}
