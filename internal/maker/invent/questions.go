package invent

import (
	"math/bits"
	"slices"

	"sudoku.example/sudoku.git/internal/constraint"
	"sudoku.example/sudoku.git/internal/geom"
	"sudoku.example/sudoku.git/internal/lanes"
	"sudoku.example/sudoku.git/internal/maker/spec"
	"sudoku.example/sudoku.git/internal/rule"
)

// What each kind of work takes from the budget, for each cell of the board. These
// decide only when a search gives up.
const (
	attemptWork     = 100
	loadWork        = 40
	searchWork      = 200
	briefSearchWork = 30
	fillWork        = 2 // for one try
	// propagationWork is the cost of a unit of package constraint, on a board of any size.
	propagationWork = 15
)

// The greatest ratings of two levels. The steps up to one are called medium or hard steps.
var mediumSteps, hardSteps = spec.Medium.Ratings().Max, spec.Hard.Ratings().Max

func (w *worker) spend(perCell int) { w.left -= int64(perCell * w.fixed.Cells()) }

// setRules makes a set of rules the one that questions are about.
func (a *attempt) setRules(rules rule.Set) { a.rules, a.model = rules, nil }

func (a *attempt) compiled() *rule.Model {
	if a.model == nil {
		a.spend(loadWork)
		a.model = a.rules.Compile()
	}
	return a.model
}

// ask runs the steps within what is left of the budget.
func (w *worker) ask(question func() bool) bool {
	before := w.steps.Work()
	w.steps.Budget = max(w.left, 1)
	answer := w.err == nil && question()
	if w.left -= w.steps.Work() - before; w.err == nil && w.steps.GaveUp() {
		w.left = 0
	}
	return w.mayContinue() && answer
}

// solves reports whether the steps up to a rating solve the puzzle, which proves it
// unique. Afterwards a.steps shows how far they came.
func (a *attempt) solves(limit int) bool {
	if a.loaded != a.compiled() {
		a.steps.Load(a.model)
		a.loaded = a.model
	}
	a.steps.Solution = a.Solution
	return a.ask(func() bool { return a.steps.Solves(a.clues, min(limit, hardSteps)) }) || a.solvesBeyondHard(limit)
}

func (a *attempt) resume(limit int) bool { return a.ask(func() bool { return a.steps.Resume(limit) }) }

// solvesBeyondHard is solves once hard steps have stuck.
func (a *attempt) solvesBeyondHard(limit int) bool {
	return limit > hardSteps && a.mayBeUnique() && a.resume(limit)
}

// mayBeUnique looks briefly for a second solution, where steps beyond hard would be slow to fail.
func (a *attempt) mayBeUnique() bool {
	const guesses = 4000
	return !a.ask(func() bool { return a.steps.FindsAnother(guesses) })
}

// A grade compares a puzzle with the ratings that were asked for.
type grade int

const (
	tooEasy grade = iota
	atLevel
	tooHard // or with several solutions
)

// gradeFromHere grades the puzzle by going on from where easier steps stopped.
func (a *attempt) gradeFromHere() grade {
	below := a.Ratings.Min - 1
	switch {
	case a.resume(min(below, hardSteps)):
		return tooEasy
	case a.resume(min(a.Ratings.Max, hardSteps)):
	case a.Ratings.Max <= hardSteps || !a.mayBeUnique():
		return tooHard
	case below > hardSteps && a.resume(below):
		return tooEasy
	case !a.resume(a.Ratings.Max):
		return tooHard
	}
	a.noteHardEnough()
	return atLevel
}

// gradeIfLeft grades the puzzle, and says what hard steps leave of it. With fewer than
// some candidates left it counts as too easy, which spares the slower steps.
func (a *attempt) gradeIfLeft(least int) (_ grade, blanks []int, candidates int) {
	if a.solves(min(a.Ratings.Min-1, hardSteps)) {
		return tooEasy, nil, 0
	}
	if a.resume(min(a.Ratings.Max, hardSteps)) {
		a.noteHardEnough()
		return atLevel, nil, 0
	}
	if blanks, candidates = a.whatIsLeft(); candidates < least {
		return tooEasy, blanks, candidates
	}
	return a.gradeFromHere(), blanks, candidates
}

func (a *attempt) noteHardEnough() {
	a.hardModel, a.hardClues = a.model, append(a.hardClues[:0], a.clues...)
}

// solvesFromHere is solves once easier steps have stuck.
func (a *attempt) solvesFromHere(limit int) bool {
	return a.resume(min(limit, hardSteps)) || a.solvesBeyondHard(limit)
}

// findsOtherDigit reports whether the filler soon finds a solution with another digit in
// a group of clues that has gone. That spares hard steps from failing.
func (a *attempt) findsOtherDigit(group []int) bool {
	if !canFill(a.model) {
		return false
	}
	a.filler.load(a.model)
	a.spend(briefSearchWork)
	a.candidates = a.candidates[:0]
	for cell := range a.clues {
		a.candidates = append(a.candidates, a.steps.Candidates(cell))
	}
	return a.filler.fillNear(a.Solution, a.candidates, group[slices.IndexFunc(group, a.steps.IsBlank)]) != nil
}

// isTooEasy reports whether steps below the least rating solve the puzzle.
func (a *attempt) isTooEasy() bool {
	if a.Ratings.Min <= spec.Easy.Ratings().Min || a.hardModel == a.compiled() && slices.Equal(a.hardClues, a.clues) {
		return false
	}
	if a.solves(a.Ratings.Min - 1) {
		return true
	}
	a.noteHardEnough()
	return false
}

// whatIsLeft lists the cells that the steps have left blank, and counts their candidates.
func (a *attempt) whatIsLeft() (blanks []int, candidates int) {
	for cell := range a.clues {
		if a.steps.IsBlank(cell) {
			blanks, candidates = append(blanks, cell), candidates+bits.OnesCount32(a.steps.Candidates(cell))
		}
	}
	return blanks, candidates
}

// needs reports whether the puzzle has several solutions without a variant's rules.
func (a *attempt) needs(variant int) bool {
	rest := a.rules.Without(a.ruleOf[variant]...)
	if a.Mixture[variant].Name == rule.Jigsaw { // which leaves no regions, not boxes
		rest.Board = rule.Board{BoxRows: 1, BoxCols: rest.Size()}
	}
	switch {
	case len(rest.Rules) > 0:
	case geom.CountClues(a.clues) < rest.Size()-1: // so two digits have no clue, and could trade places
		return true
	case rest.BoxRows == 1 && a.hasBlankRectangle():
		return true
	case rest.Board == rule.Board{BoxRows: 3, BoxCols: 3}:
		cells := lanes.Cells(a.clues)
		count, _ := lanes.Count(a.ctx, &cells, 2) // its one error is the context's
		return a.mayContinue() && count == 2
	}
	return a.count(constraint.New(rest.Compile()), a.clues, 2) == 2
}

// hasBlankRectangle reports whether four blanks could trade digits, and keep their rows and columns.
func (a *attempt) hasBlankRectangle() bool {
	size := a.Size()
	for top := 0; top < a.Cells(); top += size {
		for bottom := top + size; bottom < a.Cells(); bottom += size {
			for left := range size {
				for right := range left {
					if a.Solution[top+left] == a.Solution[bottom+right] && a.Solution[top+right] == a.Solution[bottom+left] &&
						a.clues[top+left]|a.clues[top+right]|a.clues[bottom+left]|a.clues[bottom+right] == 0 {
						return true
					}
				}
			}
		}
	}
	return false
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
