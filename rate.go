package sudoku

import (
	"context"
	"errors"
	"fmt"
	"iter"
	"sync"

	"sudoku.example/sudoku.git/internal/logic"
	"sudoku.example/sudoku.git/internal/maker"
	"sudoku.example/sudoku.git/internal/maker/spec"
)

// Grade is how hard a puzzle is, on the scale of Sudoku Explainer 1.2.1. A variant,
// which Explainer cannot rate, gets ratings of our own on the same scale.
type Grade struct {
	// Rating is that of the hardest step, known as ER. It is 20.0 if the puzzle
	// defeats every technique, and 0 if it has no blanks.
	Rating Rating `json:"rating"`
	// FirstPlacement is the highest rating until a digit is placed, known as EP.
	FirstPlacement Rating `json:"ep"`
	// FirstStep is the rating of the first step, known as ED.
	FirstStep Rating `json:"ed"`
	// Level follows from Rating, except in a classic 4×4, where it follows from the clues.
	Level Level `json:"level"`
	// Technique is that of the hardest step.
	Technique Technique `json:"technique"`
	// AtLeast means that the work budget ran out. The ratings and the level are
	// then lower bounds, and the puzzle needs Technique or a harder one.
	AtLeast bool `json:"at_least"`
}

// String returns the grade as in "ED=7.1/1.2/1.2 extreme mixed-chain": the three
// ratings, the level and the technique. A + follows a rating that is a lower bound.
func (g Grade) String() string {
	bound, technique := "", string(g.Technique)
	if g.AtLeast {
		bound = "+"
	}
	if technique == "" {
		technique = "-"
	}
	return "ED=" + g.Rating.String() + bound + "/" + g.FirstPlacement.String() + "/" + g.FirstStep.String() +
		" " + g.Level.String() + " " + technique
}

// Rate grades a puzzle of any size. A grid that does not have exactly one solution
// gives the error of [Solve]. The work budget is [DefaultBudget] up to 9×9, and
// 500 above, where a sparse puzzle can outlast any budget.
//
// The result is the same on every machine. Relabelling or reordering a puzzle can
// change it slightly, since ties between steps go by position and digit.
func Rate(ctx context.Context, puzzle Grid) (Grade, error) { return RateWithin(ctx, puzzle, 0) }

// RateWithin is [Rate] with a work budget, in the unit of [Options.Budget].
// A budget of 0 is that of Rate.
func RateWithin(ctx context.Context, puzzle Grid, budget int) (Grade, error) {
	if err := checkBudget(budget); err != nil {
		return Grade{}, err
	}
	if _, err := Solve(ctx, puzzle); err != nil {
		return Grade{}, err
	}
	return rateUnique(ctx, &puzzle, budget)
}

// RateEach yields what [RateWithin] returns for each puzzle, in the way of
// [SolveEach]. The batch makes puzzles that need no chains a little faster.
func RateEach(ctx context.Context, puzzles []Grid, budget int) iter.Seq2[Grade, error] {
	return func(yield func(Grade, error) bool) {
		if err := checkBudget(budget); err != nil {
			yield(Grade{}, err)
			return
		}
		next := 0
		for _, err := range SolveEach(ctx, puzzles) {
			var grade Grade
			if err == nil {
				grade, err = rateUnique(ctx, &puzzles[next], budget)
			}
			next++
			if !yield(grade, err) || err != nil && errors.Is(err, ctx.Err()) {
				return
			}
		}
	}
}

func checkBudget(budget int) error {
	if budget < 0 {
		return fmt.Errorf("a budget of %d is not possible: use 1 or more, or 0 for the default", budget)
	}
	return nil
}

// rateUnique grades a puzzle that is known to have one solution.
func rateUnique(ctx context.Context, puzzle *Grid, budget int) (Grade, error) {
	if puzzle.shape.IsVariant() {
		return rateModel(ctx, puzzle.shape.ruleSet().Compile(), puzzle.cells(), budget)
	}
	rater := borrowRater(ctx, puzzle.shape, budget)
	defer rater.giveBack()
	result := rater.Rate(puzzle.cells(), logic.MaxRating)
	if err := ctx.Err(); err != nil {
		return Grade{}, err
	}
	grade := Grade{
		Rating: Rating(result.ER), FirstPlacement: Rating(result.EP), FirstStep: Rating(result.ED),
		Technique: Technique(result.Hardest.String()), AtLeast: !result.Solved && result.Hardest != logic.Guess,
	}
	if result.EP == 0 {
		grade.FirstPlacement = grade.Rating
	}
	if result.ED == 0 {
		grade.FirstStep = grade.Rating
	}
	grade.Level = grade.Rating.Level()
	if puzzle.Size() == 4 {
		grade.Level = Level(spec.FourByFourLevel(puzzle.Clues()))
	}
	return grade, nil
}

// A borrowedRater is a rater that stops when a context is done.
type borrowedRater struct {
	*logic.Rater
	ctx context.Context // only for the length of one call
}

// largeRatingBudget is the default budget of a rating above 9×9.
const largeRatingBudget = 500

// idleRaters saves setting up a rater for each puzzle, which costs more than most ratings.
var idleRaters sync.Pool

// borrowRater returns a rater with a budget, which is the default for 0. The caller
// must give it back.
func borrowRater(ctx context.Context, shape Shape, budget int) *borrowedRater {
	r, _ := idleRaters.Get().(*borrowedRater)
	if r == nil || r.Geometry() != shape.geometry() {
		fresh := &borrowedRater{Rater: logic.NewRater(shape.geometry())}
		fresh.Stop = func() bool { return fresh.ctx.Err() != nil }
		r = fresh
	}
	if budget == 0 && shape.Size() > 9 {
		budget = largeRatingBudget
	}
	r.ctx, r.Budget = ctx, maker.WorkUnits(budget)
	return r
}

func (r *borrowedRater) giveBack() {
	r.ctx = nil
	idleRaters.Put(r)
}
