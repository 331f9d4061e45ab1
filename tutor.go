package sudoku

import (
	"cmp"
	"context"
	"iter"
	"slices"

	"sudoku.example/sudoku.git/internal/language"
	"sudoku.example/sudoku.git/internal/logic"
	"sudoku.example/sudoku.git/internal/logic/everyday"
	"sudoku.example/sudoku.git/internal/maker/spec"
)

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
	// Language is that of [Step.Text]: en (the default), zh, es, de, fr, pt, it or ja. A region,
	// as in "pt-BR", is passed over. No native speaker has read the translations.
	Language string
}

// Hint returns the first of the position's [Tutor.Steps], or [ErrSolved].
func (t Tutor) Hint(ctx context.Context, p Position) (Step, error) {
	for step, err := range t.Steps(ctx, p) {
		return step, err
	}
	return Step{}, ErrSolved
}

// Steps is [Steps] with the tutor's techniques. Where none of them applies, a
// [Guess] reveals a digit.
func (t Tutor) Steps(ctx context.Context, p Position) iter.Seq2[Step, error] {
	return t.steps(func(yield func(Step) bool) error { return t.walk(ctx, &p, yield) })
}

// steps yields those of a walk, as far as ToPlacement allows, and then its error.
func (t Tutor) steps(walk func(yield func(Step) bool) error) iter.Seq2[Step, error] {
	return func(yield func(Step, error) bool) {
		goOn := func(step Step) bool { return yield(step, nil) && (!t.ToPlacement || len(step.Place) == 0) }
		if err := walk(goOn); err != nil {
			yield(Step{}, err)
		}
	}
}

// walk yields the mistakes, and then the first step of the techniques again and again.
func (t Tutor) walk(ctx context.Context, p *Position, yield func(Step) bool) error {
	if p.Clues.shape.IsVariant() {
		l, err := t.beginVariant(ctx, p)
		if err != nil {
			return err
		}
		return l.walk(ctx, yield)
	}
	techniques, err := t.Techniques.entries()
	if err != nil {
		return err
	}
	l, err := t.begin(ctx, p)
	if err != nil {
		return err
	}
	defer l.rater.giveBack()
	for _, step := range l.mistakes {
		if !yield(step) {
			return nil
		}
	}
	if t.ToPlacement && slices.Contains(l.cells, 0) {
		path := l.rater.PathToDigit(techniques)
		if err := l.rater.err(); err != nil {
			return err
		}
		for _, d := range path {
			if !yield(l.step(d)) {
				return nil
			}
			l.apply(d)
		}
	}
	for blank := slices.Index(l.cells, 0); blank >= 0; blank = slices.Index(l.cells, 0) {
		d := l.rater.Next(techniques)
		if err := l.rater.err(); err != nil {
			return err
		}
		if d == nil {
			d = l.rater.Reveal(logic.Candidate{Cell: blank, Digit: int(l.solution[blank]) - 1})
		}
		if !yield(l.step(d)) {
			return nil
		}
		l.apply(d)
	}
	return nil
}

// words returns the tutor's way to write sentences, with a symbol for each digit.
func (t Tutor) words(symbols []rune) (logic.Words, error) {
	l, err := language.Named(t.Language)
	if l == nil {
		return logic.Words{Symbols: symbols}, err
	}
	return logic.Words{Symbols: symbols, Translate: l.Translate, Contract: l.Contract}, nil
}

// marks returns a copy of the pencil marks that limit the candidates.
func (t Tutor) marks(p *Position) []uint32 {
	if t.PartialMarks {
		return nil
	}
	return slices.Clone(p.Marks)
}

// List returns the player's mistakes, and then every step that the techniques have
// once those are put right, easiest technique first. Of a technique's steps with the
// same conclusion, it keeps the simplest. With no blanks left it gives [ErrSolved].
//
// Forcing chains are slow, and remove nearly every false candidate. So [Scale] and
// [Everyday] list a kind of forcing chain only where nothing easier has a step.
func (t Tutor) List(ctx context.Context, p Position) ([]Step, error) {
	if p.Clues.shape.IsVariant() {
		l, err := t.beginVariant(ctx, &p)
		if err != nil {
			return nil, err
		}
		return l.list(ctx)
	}
	techniques, err := t.Techniques.named()
	if err != nil {
		return nil, err
	}
	l, err := t.begin(ctx, &p)
	if err != nil {
		return nil, err
	}
	defer l.rater.giveBack()
	if !slices.Contains(l.cells, 0) {
		return nil, ErrSolved
	}
	isWholeSet := t.Techniques.isScale() || slices.Equal(techniques, everyday.List())
	steps := append([]Step{}, l.mistakes...)
	for _, e := range techniques {
		if isWholeSet && everyday.IsForcing(e) && len(steps) > len(l.mistakes) {
			break
		}
		for _, d := range l.rater.All([]*logic.Entry{e}) {
			steps = append(steps, l.step(d))
		}
		if err := l.rater.err(); err != nil {
			return nil, err
		}
	}
	return steps, nil
}

// Rate grades a puzzle by its [Tutor.Steps], or for [Scale] as [RateWithin] does.
// The technique is the one that is tried last, of those that were used. If they do not
// solve the puzzle it is [Guess], with a rating of 20.0.
func (t Tutor) Rate(ctx context.Context, puzzle Grid) (Grade, error) {
	if t.Techniques.isScale() {
		return RateWithin(ctx, puzzle, t.Budget)
	}
	techniques, err := t.Techniques.entries()
	if err := cmp.Or(err, checkBudget(t.Budget), puzzle.shape.refuseVariant("be rated by other techniques than its own")); err != nil {
		return Grade{}, err
	}
	if _, err := Solve(ctx, puzzle); err != nil {
		return Grade{}, err
	}
	rater := borrowRater(ctx, puzzle.shape, t.Budget)
	defer rater.giveBack()
	o := rater.Follow(puzzle.cells(), techniques)
	if err := ctx.Err(); err != nil {
		return Grade{}, err
	}
	grade := Grade{Rating: Rating(o.ER), AtLeast: !o.Solved && rater.GaveUp()}
	switch {
	case !o.Solved && !grade.AtLeast:
		grade.Rating, grade.Technique = logic.MaxRating, Guess
	case o.Hardest != nil:
		grade.Technique = Technique(o.Hardest.Name)
	}
	grade.FirstPlacement, grade.FirstStep = cmp.Or(Rating(o.EP), grade.Rating), cmp.Or(Rating(o.ED), grade.Rating)
	grade.Level = grade.Rating.Level()
	if puzzle.Size() == 4 {
		grade.Level = Level(spec.FourByFourLevel(puzzle.Clues()))
	}
	return grade, nil
}

// RateEach yields what [Tutor.Rate] returns for each puzzle, in the way of [SolveEach].
func (t Tutor) RateEach(ctx context.Context, puzzles []Grid) iter.Seq2[Grade, error] {
	if t.Techniques.isScale() {
		return RateEach(ctx, puzzles, t.Budget)
	}
	return func(yield func(Grade, error) bool) {
		for _, puzzle := range puzzles {
			grade, err := t.Rate(ctx, puzzle)
			if !yield(grade, err) || err != nil && ctx.Err() != nil {
				return
			}
		}
	}
}
