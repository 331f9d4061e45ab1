package invent

import (
	"sudoku.example/sudoku.git/internal/constraint"
	"sudoku.example/sudoku.git/internal/maker/spec"
	"sudoku.example/sudoku.git/internal/rule"
)

// What each kind of work takes from the budget, for each cell of the board. These
// decide only when a search gives up.
const (
	attemptWork = 200
	loadWork    = 50
	searchWork  = 500
	fillWork    = 1 // for one node
	// propagationWork is the cost of a unit of package constraint, on a board of any size.
	propagationWork = 15
)

// hardest is the rating up to which steps are quick.
var hardest = spec.Hard.Ratings().Max

func (w *worker) spend(perCell int) { w.left -= int64(perCell * w.fixed.Cells()) }

// load makes a set of rules the one that questions are about.
func (a *attempt) load(rules rule.Set) {
	a.spend(loadWork)
	a.rules, a.model, a.solver = rules, rules.Compile(), nil
	a.steps.Load(a.model)
}

// ask runs the steps within what is left of the budget.
func (w *worker) ask(question func() bool) bool {
	if !w.mayContinue() {
		return false
	}
	before := w.steps.Work()
	w.steps.Budget = w.left
	answer := question()
	if w.left -= w.steps.Work() - before; w.steps.GaveUp() {
		w.left = 0
	}
	return w.mayContinue() && answer
}

// solves reports whether steps up to a rating solve the puzzle. Afterwards a.steps
// shows where the quick ones stuck, unless harder ones were tried.
func (a *attempt) solves(limit int) bool {
	if a.ask(func() bool { return a.steps.Solves(a.clues, min(limit, hardest)) }) {
		return true
	}
	// Hard steps are slow to fail, and must where there are several solutions.
	return limit > hardest && a.isUnique() && a.ask(func() bool { return a.steps.Resume(limit) })
}

func (a *attempt) isUnique() bool {
	if a.solver == nil {
		a.solver = constraint.New(a.model)
	}
	return a.count(a.solver, a.clues, 2) == 1
}

// count counts the solutions of some clues, up to a limit.
func (w *worker) count(solver *constraint.Solver, clues []uint8, limit int) (found int) {
	w.search(solver, clues, func([]uint8) bool {
		found++
		return found < limit
	})
	return found
}

func (w *worker) search(solver *constraint.Solver, clues []uint8, yield func([]uint8) bool) {
	if !w.mayContinue() {
		return
	}
	if solver.Solutions(w.ctx, clues, w.left/propagationWork, yield) != nil {
		w.left = 0
	}
	w.spend(searchWork)
	w.mayContinue()
}

// needlessVariant names a variant without whose rules the puzzle still has only one solution, if there is one.
func (a *attempt) needlessVariant() string {
	for i, v := range a.Mixture {
		rest := a.rules.Without(a.ruleOf[i]...)
		if v.Name == rule.Jigsaw { // which leaves no regions, not boxes
			rest.Board = rule.Board{BoxRows: 1, BoxCols: rest.Size()}
		}
		if a.count(constraint.New(rest.Compile()), a.clues, 2) < 2 {
			return v.Name
		}
	}
	return ""
}
