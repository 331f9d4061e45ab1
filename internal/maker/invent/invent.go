// Package invent makes variants. docs/contributing/makers.md defines its puzzles.
//
// An attempt picks a solution (solution.go), composes lines, marks and outside clues, which may
// change it (compose.go), invents any cages for it (attempt.go), and then chooses the clues and
// takes out what is spare (clues.go). Attempts repeat until one meets the request (questions.go).
package invent

import (
	"errors"
	"slices"

	"sudoku.example/sudoku.git/internal/deduce"
	"sudoku.example/sudoku.git/internal/maker/dig"
	"sudoku.example/sudoku.git/internal/maker/spec"
	"sudoku.example/sudoku.git/internal/rng"
)

// New returns the makers for a variant, or says why its rules cannot go together. The
// second gives a solution with all the rules invented for it, and no clues.
func New(s *spec.Spec) (puzzles, solved spec.Maker, err error) {
	p, err := newPlan(s)
	if err != nil {
		return nil, nil, err
	}
	makerOf := func(purpose string, onlyGrids bool) spec.Maker {
		return dig.NewMaker(s, rng.NewKey(s.Seed, purpose), 1, func(d *dig.Digger) dig.Finder {
			return (&worker{Digger: d, plan: p, onlyGrids: onlyGrids, plain: deduce.Standard().Solver(p.fixedModel)}).find
		})
	}
	return makerOf("variant", false), makerOf("variant grid", true), checkSolvable(s, p)
}

type worker struct {
	*dig.Digger
	*plan
	onlyGrids  bool // so an attempt ends once the rules are invented
	filler     filler
	plain      *deduce.Solver // for the rules that were there before any figure, mark or cage
	candidates []uint32       // memory for questions

	// These belong to the puzzle in hand.
	*symmetry
	attempts int    // so far
	setbacks int    // see failedAnnealing
	misses   int    // how many searches for a solution have failed
	design   design // of the figures and clues in hand
	finished *draft // of the last attempt, from which the next goes on, or nil
}

// find makes attempts until one has no fault.
func (w *worker) find() (spec.Puzzle, error) {
	faults, commonest := map[string]int{}, ""
	var base attempt
	w.attempts, w.setbacks, w.misses = 0, 0, 0
	for uses := 0; w.MayContinue(); uses++ {
		if w.chooseSymmetry() || uses == attemptsPerSolution || w.finished == nil && (base.sketch.Solution == nil || len(base.rules.Rules) == 0) {
			base, uses, w.finished = w.start(), 0, nil
		}
		a := base
		switch fault := a.run(); {
		case !w.MayContinue():
		case fault == "":
			return spec.Puzzle{Clues: w.Puzzle, Solution: w.Solution, Rules: &a.rules}, nil
		default:
			w.attempts, w.setbacks = w.attempts+1, w.setbacks+1
			if faults[fault]++; faults[fault] > faults[commonest] {
				commonest = fault
			}
		}
	}
	if errors.Is(w.Err(), spec.ErrGaveUp) && commonest != "" {
		return spec.Puzzle{}, Miss(commonest)
	}
	return spec.Puzzle{}, w.Err()
}

// isGiven reports whether a group has a setter's clue.
func (w *worker) isGiven(group []int) bool {
	return slices.ContainsFunc(group, func(cell int) bool { return w.Givens[cell] != 0 })
}

// Miss is [spec.ErrGaveUp] with what was wrong with most attempts.
type Miss string

func (m Miss) Error() string { return "most attempts " + string(m) }

func (m Miss) Unwrap() error { return spec.ErrGaveUp }
