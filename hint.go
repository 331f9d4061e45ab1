package sudoku

import (
	"cmp"
	"context"
	"errors"
	"iter"
	"slices"

	"sudoku.example/sudoku.git/internal/logic"
)

// ErrSolved means that there is no hint to give, since every cell is right.
var ErrSolved = errors.New("the puzzle is solved")

// Hint returns the first of the position's [Steps], or [ErrSolved].
func Hint(ctx context.Context, p Position) (Step, error) {
	for step, err := range Steps(ctx, p) {
		return step, err
	}
	return Step{}, ErrSolved
}

// Steps yields the steps from a position to the solution. The player's mistakes
// come first: each [WrongEntry], then each [MissingMark].
//
// The rest come in the order of the scale, except that a naked single comes before
// the direct techniques, since a person sees it sooner. So the hardest step can
// rate 2.3 where [Rate] gives 1.7 or 2.0.
//
// Clues without exactly one solution give the error of [Solve]. A step that needs
// more than the budget of [Rate] gives [ErrGaveUp].
func Steps(ctx context.Context, p Position) iter.Seq2[Step, error] {
	return func(yield func(Step, error) bool) {
		if err := p.walk(ctx, func(step Step) bool { return yield(step, nil) }); err != nil {
			yield(Step{}, err)
		}
	}
}

func (p *Position) walk(ctx context.Context, yield func(Step) bool) error {
	cells, err := p.filled()
	if err != nil {
		return err
	}
	solved, err := Solve(ctx, p.Clues)
	if err != nil {
		return err
	}
	shape, solution, marks, names := p.Clues.shape, solved.cells(), slices.Clone(p.Marks), p.digitNames()
	for _, step := range shape.correct(cells, marks, solution, names) {
		if !yield(step) {
			return nil
		}
	}
	rater := borrowRater(ctx, shape, 0)
	defer rater.giveBack()
	rater.Start(cells, marks)
	for blank := slices.Index(cells, 0); blank >= 0; blank = slices.Index(cells, 0) {
		d := rater.Next()
		if ctx.Err() != nil || rater.GaveUp() {
			return cmp.Or(ctx.Err(), ErrGaveUp)
		}
		if d == nil {
			d = rater.Reveal(logic.Candidate{Cell: blank, Digit: int(solution[blank]) - 1})
		}
		if !yield(shape.step(rater.Rater, d, cells, names)) {
			return nil
		}
		if rater.Apply(); d.Places {
			cells[d.Place.Cell] = uint8(d.Place.Digit + 1)
		}
	}
	return nil
}
