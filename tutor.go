package sudoku

import (
	"context"
	"errors"
	"fmt"
	"iter"
	"slices"
)

// ErrSolved means that there is no hint to give, since every cell is right.
var ErrSolved = errors.New("the puzzle is solved")

// Hint returns the first of the position's [Steps], or [ErrSolved].
func Hint(ctx context.Context, p Position) (Step, error) { return Tutor{}.Hint(ctx, p) }

// Steps yields the steps from a position to the solution. The player's mistakes
// come first: each [WrongEntry], then each [MissingMark].
//
// The rest come in the order of the scale, except that a naked single comes before
// the direct techniques, since a person sees it sooner. So the hardest step can
// rate 2.3 where [Rate] gives 1.7 or 2.0.
//
// A variant has steps of its own, and gets only those that its next digit needs.
//
// Clues without exactly one solution give the error of [Solve]. A step that needs
// more than the budget of [Rate] gives [ErrGaveUp].
func Steps(ctx context.Context, p Position) iter.Seq2[Step, error] { return Tutor{}.Steps(ctx, p) }

// Tutor gives hints and ratings with a chosen set of techniques. The zero value
// gives those of [Hint], [Steps] and [Rate].
type Tutor struct {
	Techniques TechniqueSet
	// Budget limits the work of a step, a list, a rating or an effort, as that of [RateWithin] does.
	Budget int
	// PartialMarks takes pencil marks as a player's notes, and not as all of a cell's
	// candidates. They then rule nothing out, and there is no [MissingMark].
	PartialMarks bool
	// ToPlacement ends [Tutor.Steps] at the next digit, and leaves out the steps
	// that the digit does not need. It suits a player who keeps no pencil marks.
	ToPlacement bool
	// Draft allows several solutions. Hints and ratings then use the steps of variants, which hold in every
	// solution, and end where those do. Entries and marks count as part of the draft.
	Draft bool
	// Language is that of [Step.Text]: en (the default), zh, es, de, fr, pt, it or ja. A region,
	// as in "pt-BR", is passed over. No native speaker has read the translations.
	Language string
}

// Hint returns the first of the position's [Tutor.Steps], or [ErrSolved].
// For a draft that has no step, the error matches [ErrMultipleSolutions].
func (t Tutor) Hint(ctx context.Context, p Position) (Step, error) {
	for step, err := range t.Steps(ctx, p) {
		return step, err
	}
	if p, err := p.After(Step{}); t.Draft && err == nil && slices.Contains(p.Entries.cells(), 0) {
		return Step{}, errNoStep
	}
	return Step{}, ErrSolved
}

var errNoStep = fmt.Errorf("%w, and logic goes no further", ErrMultipleSolutions)

// Steps is [Steps] with the tutor's techniques. Where none of them applies, a
// [Guess] reveals a digit.
func (t Tutor) Steps(ctx context.Context, p Position) iter.Seq2[Step, error] {
	return func(yield func(Step, error) bool) {
		l, err := t.begin(ctx, &p)
		if err == nil {
			err = l.walk(ctx, func(step Step) bool { return yield(step, nil) && (!t.ToPlacement || len(step.Place) == 0) })
		}
		if err != nil {
			yield(Step{}, err)
		}
	}
}

// List returns the player's mistakes, and then every step that the techniques have
// once those are put right, easiest technique first. Of a technique's steps with the
// same conclusion, it keeps the simplest. With no blanks left it gives [ErrSolved].
//
// Forcing chains are slow, and remove nearly every false candidate. So [Scale] and
// [Everyday] list a kind of forcing chain only where nothing easier has a step.
func (t Tutor) List(ctx context.Context, p Position) ([]Step, error) {
	l, err := t.begin(ctx, &p)
	if err != nil {
		return nil, err
	}
	if !slices.Contains(l.cells, 0) {
		return nil, ErrSolved
	}
	steps, err := l.list(ctx)
	if err != nil {
		return nil, err
	}
	return append(append([]Step{}, l.mistakes...), steps...), nil
}
