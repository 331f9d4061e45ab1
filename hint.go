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
		if err := p.walk(ctx, logic.Scale(), func(step Step) bool { return yield(step, nil) }); err != nil {
			yield(Step{}, err)
		}
	}
}

// walk yields the mistakes, and then the first step of the given techniques again and
// again. Where none of them applies, it reveals a digit.
func (p *Position) walk(ctx context.Context, techniques []*logic.Entry, yield func(Step) bool) error {
	cells, err := p.filled()
	if err != nil {
		return err
	}
	if err := p.Clues.shape.refuseVariant("have hints"); err != nil {
		return err
	}
	solved, err := Solve(ctx, p.Clues)
	if err != nil {
		return err
	}
	shape, solution, marks := p.Clues.shape, solved.cells(), slices.Clone(p.Marks)
	words := logic.Words{Symbols: p.digitNames()}
	for _, step := range shape.correct(cells, marks, solution, words) {
		if !yield(step) {
			return nil
		}
	}
	rater := borrowRater(ctx, shape, 0)
	defer rater.giveBack()
	rater.Start(p.Clues.cells(), cells, marks)
	for blank := slices.Index(cells, 0); blank >= 0; blank = slices.Index(cells, 0) {
		d := rater.Next(techniques)
		if ctx.Err() != nil || rater.GaveUp() {
			return cmp.Or(ctx.Err(), ErrGaveUp)
		}
		if d == nil {
			d = rater.Reveal(logic.Candidate{Cell: blank, Digit: int(solution[blank]) - 1})
		}
		if !yield(shape.step(rater.Rater, d, words)) {
			return nil
		}
		rater.Apply(d)
		if d.Places {
			cells[d.Place.Cell] = uint8(d.Place.Digit + 1)
		}
	}
	return nil
}

// correct puts right the player's entries and marks, and returns a step for each mistake.
func (s Shape) correct(cells []uint8, marks []uint32, solution []uint8, words logic.Words) (steps []Step) {
	for cell, digit := range cells {
		if digit != 0 && digit != solution[cell] {
			steps = append(steps, s.wrongEntry(cells, cell, solution, words))
			cells[cell] = 0
		}
	}
	for cell, digits := range marks {
		if digit := solution[cell]; cells[cell] == 0 && digits != 0 && digits>>(digit-1)&1 == 0 {
			at := s.cell(cell)
			marks[cell] |= 1 << (digit - 1)
			steps = append(steps, Step{
				Technique: MissingMark, Place: []Candidate{}, Remove: []Candidate{},
				Because: Reason{Cells: []Cell{at}, Candidates: []Candidate{{at.Row, at.Col, int(digit)}}},
				Text: words.Say("The pencil marks of %s lack the %s, which nothing rules out. Put it back.",
					words.Cell(cell), words.Digit(int(digit)-1)),
			})
		}
	}
	return steps
}

func (s Shape) wrongEntry(cells []uint8, cell int, solution []uint8, words logic.Words) Step {
	at, digit, g := s.cell(cell), cells[cell], s.geometry()
	step := Step{
		Technique: WrongEntry, Place: []Candidate{}, Remove: []Candidate{{at.Row, at.Col, int(digit)}},
		Because: Reason{Cells: []Cell{at}},
	}
	name := words.Digit(int(digit) - 1)
	for _, house := range g.HousesOf[cell] {
		members := g.Houses[house]
		if i := slices.IndexFunc(members, func(c uint16) bool { return cells[c] == digit && solution[c] == digit }); i >= 0 {
			other := s.cell(int(members[i]))
			step.Because = Reason{Houses: []House{s.house(int(house))}, Cells: []Cell{at, other}}
			step.Text = words.Say("The %s in %s is wrong: %s already has one, in %s. Rub it out.",
				name, words.Cell(cell), words.House(int(house)), words.Cell(int(members[i])))
			return step
		}
	}
	step.Text = words.Say("The %s in %s is wrong: the puzzle cannot be finished with it. Rub it out.", name, words.Cell(cell))
	return step
}
