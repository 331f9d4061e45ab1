package sudoku

import (
	"cmp"
	"context"
	"errors"
	"iter"
	"slices"

	"sudoku.example/sudoku.git/internal/deduce"
	"sudoku.example/sudoku.git/internal/logic"
	"sudoku.example/sudoku.git/internal/rule/samurai"
)

// SamuraiGrade is [Tutor.Rate] for a samurai, which has the ratings of a variant.
func (t Tutor) SamuraiGrade(ctx context.Context, puzzle Samurai) (Grade, error) {
	if _, err := t.solveSamurai(ctx, &puzzle); err != nil {
		return Grade{}, err
	}
	return rateModel(ctx, samurai.Model(), puzzle.cells[:], t.Budget)
}

// SamuraiSteps is [Tutor.Steps] for a samurai. The index of a [House] runs on through
// the five grids, nine to each: the corners in reading order, and then the middle.
// A shared box counts as its corner's.
func (t Tutor) SamuraiSteps(ctx context.Context, p SamuraiPosition) iter.Seq2[Step, error] {
	return t.steps(func(yield func(Step) bool) error {
		l, err := t.beginSamurai(ctx, &p)
		if err != nil {
			return err
		}
		return l.walk(ctx, yield)
	})
}

// SamuraiList is [Tutor.List] for a samurai, with the houses of [Tutor.SamuraiSteps].
func (t Tutor) SamuraiList(ctx context.Context, p SamuraiPosition) ([]Step, error) {
	l, err := t.beginSamurai(ctx, &p)
	if err != nil {
		return nil, err
	}
	return l.list(ctx)
}

// SamuraiEffort is [Tutor.Effort] for a samurai.
func (t Tutor) SamuraiEffort(ctx context.Context, puzzle Samurai) (Effort, error) {
	l, err := t.beginSamurai(ctx, &SamuraiPosition{Clues: puzzle})
	if err != nil {
		return Effort{}, err
	}
	sum := l.solver.Effort(l.cells, l.solution)
	return effortOf(sum, l.solver.GaveUp(), ctx.Err())
}

func (t Tutor) beginSamurai(ctx context.Context, p *SamuraiPosition) (*variantLesson, error) {
	g, err := p.game()
	words, wordsErr := t.words([]rune("123456789"))
	if err := cmp.Or(err, wordsErr); err != nil {
		return nil, err
	}
	solution, err := t.solveSamurai(ctx, &p.Clues)
	if err != nil {
		return nil, err
	}
	l := &variantLesson{
		cells: g.cells, solution: solution.cells[:], model: samurai.Model(), cell: samuraiCell, house: samuraiHouse,
		names: deduce.Names{
			Words: words, Cell: func(cell int) string { return samuraiCell(cell).String() },
			House: func(house int) string { return samuraiHouseName(words, house) },
		},
	}
	if !t.PartialMarks {
		l.marks = g.marks
	}
	l.mistakes = correct(samuraiLayout{}, l.cells, l.marks, l.solution, words)
	l.solver = newDeducer(ctx, l.model, t.Budget)
	return l, nil
}

func (t Tutor) solveSamurai(ctx context.Context, s *Samurai) (Samurai, error) {
	if !t.Techniques.isScale() {
		return Samurai{}, errors.New("a samurai takes no other techniques than its own")
	}
	if err := checkBudget(t.Budget); err != nil {
		return Samurai{}, err
	}
	return s.Solve(ctx)
}

func samuraiHouse(house int) House {
	h := samurai.Houses()[house]
	return House{h.Kind, h.Index}
}

// samuraiHouseName numbers rows and columns across the board, and boxes within their grid.
// A house's first and last cells tell it from its namesakes, as in "row 8 (r8c7–r8c15)".
func samuraiHouseName(words logic.Words, house int) string {
	h := samurai.Houses()[house]
	first, last := samuraiCell(h.Cells[0]), samuraiCell(h.Cells[samurai.Size-1])
	number := h.Index % samurai.Size
	switch h.Kind {
	case "row":
		number = first.Row
	case "column":
		number = first.Col
	}
	words.Symbols = make([]rune, samurai.Side) // it counts houses by its symbols
	name := words.House(slices.Index(logic.KindNames[:], h.Kind)*samurai.Side + number)
	return name + " (" + first.String() + "–" + last.String() + ")"
}

type samuraiLayout struct{}

func (samuraiLayout) cell(index int) Cell { return samuraiCell(index) }

func (samuraiLayout) whyWrong(cells []uint8, cell int, solution []uint8, words logic.Words) (why Reason, text string) {
	digit := cells[cell]
	for house, h := range samurai.Houses() {
		i := slices.IndexFunc(h.Cells, func(c int) bool { return cells[c] == digit && solution[c] == digit })
		if i >= 0 && slices.Contains(h.Cells, cell) {
			at, other := samuraiCell(cell), samuraiCell(h.Cells[i])
			why = Reason{Houses: []House{samuraiHouse(house)}, Cells: []Cell{at, other}}
			return why, words.Say("The %s in %s is wrong: %s already has one, in %s. Rub it out.",
				words.Digit(int(digit)-1), at.String(), samuraiHouseName(words, house), other.String())
		}
	}
	return why, ""
}
