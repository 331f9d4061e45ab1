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

// A lesson is a position whose mistakes are put right, loaded into a rater.
type lesson struct {
	shape           Shape
	cells, solution []uint8
	mistakes        []Step
	words           logic.Words
	rater           *borrowedRater
}

// begin checks a position. The caller must give back the lesson's rater.
func (t Tutor) begin(ctx context.Context, p *Position) (*lesson, error) {
	cells, err := p.filled()
	words, wordsErr := t.words(p.digitNames())
	if err := cmp.Or(err, wordsErr, checkBudget(t.Budget)); err != nil {
		return nil, err
	}
	solved, err := Solve(ctx, p.Clues)
	if err != nil {
		return nil, err
	}
	l := &lesson{shape: p.Clues.shape, cells: cells, solution: solved.cells(), words: words}
	marks := t.marks(p)
	l.mistakes = correct(l.shape, cells, marks, l.solution, l.words)
	l.rater = borrowRater(ctx, l.shape, t.Budget)
	l.rater.Start(p.Clues.cells(), cells, marks)
	return l, nil
}

// step describes a deduction that has not yet been applied.
func (l *lesson) step(d *logic.Deduction) Step { return l.shape.step(l.rater.Rater, d, l.words) }

func (l *lesson) apply(d *logic.Deduction) {
	l.rater.Apply(d)
	if d.Places {
		l.cells[d.Place.Cell] = uint8(d.Place.Digit + 1)
	}
}

// err says why the rater's last search ended early, if it did.
func (r *borrowedRater) err() error {
	if r.ctx.Err() == nil && r.GaveUp() {
		return ErrGaveUp
	}
	return r.ctx.Err()
}

// A layout is a board on which mistakes can be explained.
type layout interface {
	cell(index int) Cell
	// whyWrong says which house or rule a wrong entry breaks, or returns no text.
	whyWrong(cells []uint8, cell int, solution []uint8, words logic.Words) (why Reason, text string)
}

// correct puts right the player's entries and marks, and returns a step for each mistake.
func correct(board layout, cells []uint8, marks []uint32, solution []uint8, words logic.Words) (steps []Step) {
	for cell, digit := range cells {
		if digit != 0 && digit != solution[cell] {
			steps = append(steps, wrongEntry(board, cells, cell, solution, words))
			cells[cell] = 0
		}
	}
	for cell, digits := range marks {
		if digit := solution[cell]; cells[cell] == 0 && digits != 0 && digits>>(digit-1)&1 == 0 {
			at := board.cell(cell)
			marks[cell] |= 1 << (digit - 1)
			steps = append(steps, Step{
				Technique: MissingMark, Place: []Candidate{}, Remove: []Candidate{},
				Because: Reason{Cells: []Cell{at}, Candidates: []Candidate{{at.Row, at.Col, int(digit)}}},
				Text: words.Say("The pencil marks of %s lack the %s, which nothing rules out. Put it back.",
					at.String(), words.Digit(int(digit)-1)),
			})
		}
	}
	return steps
}

func wrongEntry(board layout, cells []uint8, cell int, solution []uint8, words logic.Words) Step {
	at, digit := board.cell(cell), cells[cell]
	step := Step{
		Technique: WrongEntry, Place: []Candidate{}, Remove: []Candidate{{at.Row, at.Col, int(digit)}},
		Because: Reason{Cells: []Cell{at}},
	}
	if why, text := board.whyWrong(cells, cell, solution, words); text != "" {
		step.Because, step.Text = why, text
		return step
	}
	step.Text = words.Say("The %s in %s is wrong: the puzzle cannot be finished with it. Rub it out.", words.Digit(int(digit)-1), at.String())
	return step
}

func (s Shape) whyWrong(cells []uint8, cell int, solution []uint8, words logic.Words) (Reason, string) {
	if s.IsVariant() {
		return s.brokenRule(cells, cell, solution, words)
	}
	return s.repeatedDigit(cells, cell, solution, words)
}

// repeatedDigit says which house already has a wrong entry's digit in the right place, if any does.
func (s Shape) repeatedDigit(cells []uint8, cell int, solution []uint8, words logic.Words) (why Reason, text string) {
	digit, g := cells[cell], s.geometry()
	for _, house := range g.HousesOf[cell] {
		members := g.Houses[house]
		if i := slices.IndexFunc(members, func(c uint16) bool { return cells[c] == digit && solution[c] == digit }); i >= 0 {
			why = Reason{Houses: []House{s.house(int(house))}, Cells: []Cell{s.cell(cell), s.cell(int(members[i]))}}
			return why, words.Say("The %s in %s is wrong: %s already has one, in %s. Rub it out.",
				words.Digit(int(digit)-1), words.Cell(cell), words.House(int(house)), words.Cell(int(members[i])))
		}
	}
	return why, ""
}
