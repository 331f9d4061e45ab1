package sudoku

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"iter"
	"slices"
	"strconv"
	"sync"

	"sudoku.example/sudoku.git/internal/deduce"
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
	// Blanks counts the cells that logic leaves, in a draft with several solutions: see [Tutor].Draft.
	Blanks int `json:"blanks,omitempty"`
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
	if g.Blanks > 0 {
		technique += " blanks=" + strconv.Itoa(g.Blanks)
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
	return Tutor{Budget: budget}.Rate(ctx, puzzle)
}

// Rate grades a puzzle by its [Tutor.Steps], or for [Scale] as [RateWithin] does.
// The technique is the one that is tried last, of those that were used. If they do not
// solve the puzzle it is [Guess], with a rating of 20.0.
func (t Tutor) Rate(ctx context.Context, puzzle Grid) (Grade, error) {
	if err := checkBudget(t.Budget); err != nil {
		return Grade{}, err
	}
	if _, err := Solve(ctx, puzzle); t.isDraft() && errors.Is(err, ErrMultipleSolutions) {
		return t.gradeDraft(ctx, puzzle)
	} else if err != nil {
		return Grade{}, err
	}
	return t.grade(ctx, &puzzle)
}

// gradeDraft grades the steps of a grid with several solutions, as far as they go.
func (t Tutor) gradeDraft(ctx context.Context, draft Grid) (Grade, error) {
	l, err := t.begin(ctx, &Position{Clues: draft})
	if err != nil {
		return Grade{}, err
	}
	solver := l.deducer(ctx)
	r := solver.Rate(l.cells, deduce.MaxRating-1)
	g := Grade{
		Rating: Rating(r.ER), FirstPlacement: Rating(cmp.Or(r.EP, r.ER)), FirstStep: Rating(r.ED),
		Level: max(Rating(r.ER).Level(), Easy), Technique: Technique(r.Hardest), AtLeast: solver.GaveUp(),
	}
	for cell := range l.cells {
		if solver.IsBlank(cell) {
			g.Blanks++
		}
	}
	return g, ctx.Err()
}

// RateEach yields what [RateWithin] returns for each puzzle, in the way of
// [SolveEach]. The batch makes puzzles that need no chains a little faster.
func RateEach(ctx context.Context, puzzles []Grid, budget int) iter.Seq2[Grade, error] {
	return Tutor{Budget: budget}.RateEach(ctx, puzzles)
}

// RateEach yields what [Tutor.Rate] returns for each puzzle, in the way of [SolveEach].
func (t Tutor) RateEach(ctx context.Context, puzzles []Grid) iter.Seq2[Grade, error] {
	return func(yield func(Grade, error) bool) {
		if err := checkBudget(t.Budget); err != nil {
			yield(Grade{}, err)
			return
		}
		next := 0
		for _, err := range SolveEach(ctx, puzzles) {
			var grade Grade
			if err == nil {
				grade, err = t.grade(ctx, &puzzles[next])
			} else if t.isDraft() && errors.Is(err, ErrMultipleSolutions) {
				grade, err = t.gradeDraft(ctx, puzzles[next])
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

// grade grades a puzzle that is known to have one solution.
func (t Tutor) grade(ctx context.Context, puzzle *Grid) (g Grade, _ error) {
	switch shape := puzzle.shape; {
	case !t.Techniques.isScale():
		techniques, err := t.techniquesFor(shape, "be rated")
		if err != nil {
			return Grade{}, err
		}
		rater := borrowRater(ctx, shape, t.Budget)
		defer rater.giveBack()
		o := rater.Follow(puzzle.cells(), techniques)
		g = Grade{Rating: Rating(o.ER), FirstPlacement: Rating(o.EP), FirstStep: Rating(o.ED), AtLeast: !o.Solved && rater.GaveUp()}
		if !o.Solved && !g.AtLeast {
			g.Rating, g.Technique = logic.MaxRating, Guess
		} else if o.Hardest != nil {
			g.Technique = Technique(o.Hardest.Name)
		}
		g.FirstStep = cmp.Or(g.FirstStep, g.Rating)
	case shape.IsVariant():
		solver := newDeducer(ctx, shape, t.Budget)
		r := solver.Rate(slices.Clone(puzzle.cells()), deduce.MaxRating)
		g = Grade{Rating: Rating(r.ER), FirstPlacement: Rating(r.EP), FirstStep: Rating(r.ED), Technique: Technique(r.Hardest), AtLeast: solver.GaveUp()}
	default:
		rater := borrowRater(ctx, shape, t.Budget)
		defer rater.giveBack()
		r := rater.Rate(puzzle.cells(), logic.MaxRating)
		g = Grade{
			Rating: Rating(r.ER), FirstPlacement: Rating(r.EP), FirstStep: Rating(cmp.Or(r.ED, r.ER)),
			Technique: Technique(r.Hardest.String()), AtLeast: !r.Solved && r.Hardest != logic.Guess,
		}
	}
	if err := ctx.Err(); err != nil {
		return Grade{}, err
	}
	g.FirstPlacement, g.Level = cmp.Or(g.FirstPlacement, g.Rating), g.Rating.Level()
	if puzzle.Size() == 4 && !puzzle.shape.IsVariant() {
		g.Level = Level(spec.FourByFourLevel(puzzle.Clues()))
	}
	return g, nil
}

// ratingWork returns a rating's budget in single units. A budget of 0 is the default.
func ratingWork(shape Shape, budget int) int64 {
	const largeDefault = 500 // above 9×9
	if budget == 0 && shape.Size() > 9 {
		budget = largeDefault
	}
	return maker.WorkUnits(budget)
}

// newDeducer returns a solver for a variant's steps, which stops when a context is done.
func newDeducer(ctx context.Context, shape Shape, budget int) *deduce.Solver {
	solver := deduce.Standard().Solver(shape.model())
	solver.Budget, solver.Stop = ratingWork(shape, budget), func() bool { return ctx.Err() != nil }
	return solver
}

// A borrowedRater is a rater that stops when a context is done.
type borrowedRater struct {
	*logic.Rater
	ctx context.Context // only for the length of one call
}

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
	r.ctx, r.Budget = ctx, ratingWork(shape, budget)
	return r
}

func (r *borrowedRater) giveBack() {
	r.ctx = nil
	idleRaters.Put(r)
}

// err says why the rater's last search ended early, if it did.
func (r *borrowedRater) err() error {
	if r.ctx.Err() == nil && r.GaveUp() {
		return ErrGaveUp
	}
	return r.ctx.Err()
}
