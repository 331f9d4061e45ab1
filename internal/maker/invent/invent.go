// Package invent makes variants. docs/variants.md defines its puzzles.
//
// An attempt picks a solution (solution.go), has each variant invent its rules for
// it (attempt.go), and then chooses the clues and the marks (clues.go). Attempts
// repeat until one meets the request (questions.go).
package invent

import (
	"errors"
	"slices"

	"sudoku.example/sudoku.git/internal/maker/dig"
	"sudoku.example/sudoku.git/internal/maker/spec"
	"sudoku.example/sudoku.git/internal/rng"
	"sudoku.example/sudoku.git/internal/rule"
)

// plan is what follows from a request's mixture, and holds for all its puzzles.
type plan struct {
	level spec.Level // of the greatest rating

	fixed      rule.Set // the setter's rules, and those that the mixture always has
	fixedModel *rule.Model
	fixedBy    [][]rule.Rule // of each variant
	inventors  []int         // the variants that invent rules, in the order in which they do
	sharers    int           // how many of them invent marks or cages
	standalone int           // the variant whose rules are meant to do without clues, as cages are, or -1

	images [spec.RandomSymmetry][][]int // of each symmetry that a puzzle may have
}

// New returns the makers for a variant, or says why its rules cannot go together. The second
// gives a solution with all the rules invented for it and no clues, from the streams of solvedKey.
func New(s *spec.Spec, solvedKey rng.Key) (puzzles, solved spec.Maker, err error) {
	p, err := newPlan(s)
	if err != nil {
		return nil, nil, err
	}
	makerOf := func(key rng.Key, finish func(*attempt) (fault string)) spec.Maker {
		return dig.NewMaker(s, key, 1, func(d *dig.Digger) dig.Finder {
			return (&worker{Digger: d, plan: p, finish: finish}).find
		})
	}
	return makerOf(rng.NewKey(s.Seed, "variant"), (*attempt).chooseClues),
		makerOf(solvedKey, func(*attempt) string { return "" }), checkSolvable(s, p.fixed)
}

func newPlan(s *spec.Spec) (_ *plan, err error) {
	p := &plan{level: spec.LevelOf(s.Ratings.Max), standalone: -1}
	for _, symmetry := range s.Symmetries {
		p.images[symmetry] = symmetry.Images(s.Own.Board)
	}
	all := slices.Clone(s.Own.Rules)
	var small []int
	for i, v := range s.Mixture {
		fixed, err := rule.NewSet(s.Own.Board, v.Fixed)
		if err != nil {
			return nil, err
		}
		p.fixedBy, all = append(p.fixedBy, fixed.Rules), append(all, fixed.Rules...)
		if v.Small {
			small = append(small, i)
		} else if v.Invent != nil {
			p.inventors = append(p.inventors, i)
		}
		if v.Invent != nil && v.Layout == nil {
			p.sharers++
		}
		if v.Reinvent != nil {
			p.standalone = i
		}
	}
	p.inventors = append(p.inventors, small...)
	if p.sharers > 1 { // the other marks would have nothing left to do
		p.standalone = -1
	}
	if p.fixed, err = rule.NewSet(s.Own.Board, all); err != nil {
		return nil, err
	}
	p.fixedModel = p.fixed.Compile()
	return p, nil
}

type worker struct {
	*dig.Digger
	*plan
	finish     func(*attempt) (fault string) // what follows once the rules are invented
	filler     filler
	candidates []uint32 // memory for the filler's questions

	// These belong to the puzzle in hand.
	symmetry spec.Symmetry
	misses   int // how many searches for a solution have failed
}

// find makes attempts until one has no fault.
func (w *worker) find() (spec.Puzzle, error) {
	w.symmetry, w.misses = w.PickSymmetry(&w.Stream), 0
	faults, commonest := map[string]int{}, ""
	var base attempt
	for uses := 0; w.MayContinue(); uses++ {
		if base.sketch.Solution == nil || len(base.rules.Rules) == 0 || uses == attemptsPerSolution {
			base, uses = w.start(), 0
		}
		a := base
		switch fault := a.run(); {
		case !w.MayContinue():
		case fault == "":
			return spec.Puzzle{Clues: w.Puzzle, Solution: w.Solution, Rules: &a.rules}, nil
		default:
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

// Miss is [spec.ErrGaveUp] with what was wrong with most attempts.
type Miss string

func (m Miss) Error() string { return "most attempts " + string(m) }

func (m Miss) Unwrap() error { return spec.ErrGaveUp }
