package sudoku

import (
	"cmp"
	"context"
	"math/bits"
	"slices"

	"sudoku.example/sudoku.git/internal/deduce"
	"sudoku.example/sudoku.git/internal/logic"
	"sudoku.example/sudoku.git/internal/maker"
	"sudoku.example/sudoku.git/internal/rule"
)

// This file gives variants their ratings and hints, which docs/variants.md describes.

// newDeducer returns a solver that stops when a context is done. A budget of 0 is the default.
func newDeducer(ctx context.Context, model *rule.Model, budget int) *deduce.Solver {
	if budget == 0 && model.Size > 9 {
		budget = largeRatingBudget
	}
	solver := deduce.New(model)
	solver.Budget, solver.Stop = maker.WorkUnits(budget), func() bool { return ctx.Err() != nil }
	return solver
}

// rateModel grades clues that are known to have one solution.
func rateModel(ctx context.Context, model *rule.Model, clues []uint8, budget int) (Grade, error) {
	solver := newDeducer(ctx, model, budget)
	result := solver.Rate(clues, deduce.MaxRating)
	if err := ctx.Err(); err != nil {
		return Grade{}, err
	}
	return Grade{
		Rating: Rating(result.ER), FirstPlacement: Rating(cmp.Or(result.EP, result.ER)), FirstStep: Rating(result.ED),
		Level: Rating(result.ER).Level(), Technique: Technique(result.Hardest), AtLeast: solver.GaveUp(),
	}, nil
}

// A variantLesson is a variant's position whose mistakes are put right.
type variantLesson struct {
	cells, solution []uint8
	marks           []uint32
	mistakes        []Step
	model           *rule.Model
	names           deduce.Names
	solver          *deduce.Solver
	// cell and house say where those of the model lie on the board.
	cell  func(int) Cell
	house func(int) House
}

func (t Tutor) beginVariant(ctx context.Context, p *Position) (*variantLesson, error) {
	shape := p.Clues.shape
	cells, err := p.filled()
	if err == nil && !t.Techniques.isScale() {
		err = shape.refuseVariant("have hints by other techniques than its own")
	}
	words, wordsErr := t.words(p.digitNames())
	if err := cmp.Or(err, wordsErr, checkBudget(t.Budget)); err != nil {
		return nil, err
	}
	solved, err := Solve(ctx, p.Clues)
	if err != nil {
		return nil, err
	}
	l := &variantLesson{cells: cells, solution: solved.cells(), marks: t.marks(p), model: shape.ruleSet().Compile()}
	l.cell, l.house = shape.cell, func(house int) House { return shape.house(shape.classicHouse(house)) }
	l.names = shape.names(words)
	l.mistakes = correct(shape, cells, l.marks, l.solution, l.names.Words)
	l.solver = newDeducer(ctx, l.model, t.Budget)
	return l, nil
}

// walk is [Tutor.walk] for a variant.
func (l *variantLesson) walk(ctx context.Context, yield func(Step) bool) error {
	for _, step := range l.mistakes {
		if !yield(step) {
			return nil
		}
	}
	for step := range l.solver.Steps(l.cells, l.marks, l.solution, l.names) {
		if !yield(l.step(step)) {
			return nil
		}
		if err := ctx.Err(); err != nil {
			return err
		}
	}
	return l.err(ctx)
}

// list is [Tutor.List] for a variant.
func (l *variantLesson) list(ctx context.Context) ([]Step, error) {
	if !slices.Contains(l.cells, 0) {
		return nil, ErrSolved
	}
	steps := append([]Step{}, l.mistakes...)
	for _, step := range l.solver.List(l.cells, l.marks, l.names) {
		steps = append(steps, l.step(step))
	}
	if err := l.err(ctx); err != nil {
		return nil, err
	}
	return steps, nil
}

// err says why the solver ended early, if it did.
func (l *variantLesson) err(ctx context.Context) error {
	if l.solver.GaveUp() {
		return cmp.Or(ctx.Err(), ErrGaveUp)
	}
	return nil
}

func (s Shape) names(words logic.Words) deduce.Names {
	return deduce.Names{
		Words: words, Cell: words.Cell, Rules: s.ruleSet().Rules,
		House: func(house int) string { return words.House(s.classicHouse(house)) },
	}
}

// classicHouse renumbers a row, column or box of a model, which has its boxes last and not first.
func (s Shape) classicHouse(house int) int { return (house + s.Size()) % (3 * s.Size()) }

func (l *variantLesson) candidates(marks ...deduce.Marks) []Candidate {
	all := []Candidate{} // so that JSON gets a list
	for _, m := range marks {
		at := l.cell(m.Cell)
		for digit := range logic.Members(m.Digits) {
			all = append(all, Candidate{at.Row, at.Col, digit + 1})
		}
	}
	return all
}

func (l *variantLesson) step(d deduce.Step) Step {
	step := Step{
		Technique: Technique(d.Technique), Rating: Rating(d.Rating), Text: d.Text,
		Place: l.candidates(d.Place...), Remove: l.candidates(d.Remove...),
	}
	why := &step.Because
	for _, house := range d.Houses {
		if l.model.Houses[house].Rule == rule.Basic {
			why.Houses = append(why.Houses, l.house(house))
		}
	}
	for _, marks := range d.Pattern {
		if at := l.cell(marks.Cell); !slices.Contains(why.Cells, at) {
			why.Cells, why.Candidates = append(why.Cells, at), append(why.Candidates, l.candidates(marks)...)
		}
	}
	var links []Link
	for _, link := range d.Chain {
		at := l.cell(link.Cell)
		candidate := Candidate{at.Row, at.Col, bits.TrailingZeros32(link.Digits) + 1}
		links = append(links, Link{Candidate: candidate, True: link.True, From: link.From})
	}
	if links != nil {
		why.Chains = [][]Link{links}
	}
	return step
}

// brokenRule says which house or rule of a variant a wrong entry breaks, with the right digits alone.
func (s Shape) brokenRule(cells []uint8, cell int, solution []uint8, words logic.Words) (why Reason, text string) {
	right := make([]uint8, len(cells))
	for other, digit := range cells {
		if digit == solution[other] || other == cell {
			right[other] = digit
		}
	}
	set, names, digit := s.ruleSet(), s.names(words), words.Digit(int(cells[cell])-1)
	breaches := set.Breaches(right)
	if len(breaches) == 0 {
		return why, ""
	}
	b := breaches[0]
	why.Cells = s.cellsAt(b.Cells)
	if b.Repeat {
		other, model := b.Cells[0]+b.Cells[1]-cell, set.Compile()
		for i, house := range model.Houses {
			if house.Rule != b.Rule || !slices.Contains(house.Cells, cell) || !slices.Contains(house.Cells, other) {
				continue
			}
			if house.Rule == rule.Basic {
				why.Houses = []House{s.house(s.classicHouse(i))}
			}
			return why, words.Say("The %s in %s is wrong: %s already has one, in %s. Rub it out.",
				digit, words.Cell(cell), names.HouseOf(model, i), words.Cell(other))
		}
		return why, words.Say("The %s in %s is wrong: by %s it sees the one in %s. Rub it out.",
			digit, words.Cell(cell), names.Rule(b.Rule), words.Cell(other))
	}
	return why, words.Say("The %s in %s is wrong: it breaks %s. Rub it out.", digit, words.Cell(cell), names.Rule(b.Rule))
}
