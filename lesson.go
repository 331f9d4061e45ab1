package sudoku

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strconv"
	"sync"

	"sudoku.example/sudoku.git/internal/deduce"
	"sudoku.example/sudoku.git/internal/language"
	"sudoku.example/sudoku.git/internal/logic"
	"sudoku.example/sudoku.git/internal/rule"
	"sudoku.example/sudoku.git/internal/solve"
)

// A lesson is a game whose mistakes are put right.
type lesson struct {
	game
	tutor      Tutor
	techniques []*logic.Entry // those that the tutor solves with
	words      logic.Words
	solution   []uint8 // nil for a draft with several
	mistakes   []Step
}

// begin checks the tutor and a position, and finds the player's mistakes.
func (t Tutor) begin(ctx context.Context, p *Position) (*lesson, error) {
	techniques, techniquesErr := t.techniquesFor(p.Clues.shape, "have hints")
	g, gameErr := p.game()
	speech, languageErr := language.Named(t.Language)
	if err := cmp.Or(techniquesErr, gameErr, languageErr, checkBudget(t.Budget)); err != nil {
		return nil, err
	}
	l := &lesson{game: g, tutor: t, techniques: techniques, words: logic.Words{Symbols: g.symbols}}
	if speech != nil {
		l.words.Translate, l.words.Contract = speech.Translate, speech.Contract
	}
	if t.PartialMarks {
		l.marks = nil
	}
	if t.isDraft() {
		return l, l.survey(ctx)
	}
	solved, err := Solve(ctx, p.Clues)
	if err != nil {
		return nil, err
	}
	l.solution = solved.cells()
	l.correct()
	return l, nil
}

// isDraft is false in the build for classic puzzles, which lacks the steps that a draft takes.
func (t Tutor) isDraft() bool { return rule.Linked && t.Draft }

// survey checks that a draft has a solution, and keeps that if it is the only one.
func (l *lesson) survey(ctx context.Context) error {
	if !l.tutor.Techniques.isScale() {
		return errors.New("a draft takes no choice of techniques, since some assume one solution")
	}
	if err := gridOf(l.shape, l.cells).Validate(); err != nil {
		return err
	}
	session := solve.Open(l.shape.model())
	defer session.Close()
	n, solution, err := session.Count(ctx, l.assumptions(), 2, Solver{Budget: l.tutor.Budget}.work(l.shape))
	switch {
	case err != nil:
		return err
	case n == 0:
		return ErrNoSolution
	case n == 1:
		l.solution = solution
	}
	return nil
}

// assumptions returns a draft's digits and pencil marks, as the solver takes them.
func (l *lesson) assumptions() solve.Assumptions {
	allowed := slices.Clone(l.marks)
	for cell, digits := range allowed {
		if digits == 0 || l.cells[cell] != 0 {
			allowed[cell] = rule.AllDigits(l.shape.Size())
		}
	}
	return solve.Assumptions{Clues: l.cells, Candidates: allowed}
}

// deducer returns a solver for the steps of a variant or a draft.
func (l *lesson) deducer(ctx context.Context) *deduce.Solver {
	solver := newDeducer(ctx, l.shape, l.tutor.Budget)
	if l.tutor.isDraft() {
		solver.Possible = sync.OnceValue(func() []uint32 {
			session := solve.Open(l.shape.model())
			defer session.Close()
			proven, _, _ := session.Candidates(ctx, l.assumptions(), Solver{Budget: l.tutor.Budget}.work(l.shape)) // any part of them helps
			return proven
		})
	}
	return solver
}

// techniquesFor returns the techniques to solve with. A variant has its own, and refuses the job with others.
func (t Tutor) techniquesFor(shape Shape, job string) ([]*logic.Entry, error) {
	techniques, err := t.Techniques.entries()
	if err == nil && !t.Techniques.isScale() {
		err = shape.refuseVariant(job + " by a choice of techniques")
	}
	return techniques, err
}

// correct puts right the player's entries and marks, and notes a step for each mistake.
func (l *lesson) correct() {
	for cell, digit := range l.cells {
		if digit != 0 && digit != l.solution[cell] {
			at := l.shape.cell(cell)
			why, text := l.whyWrong(cell)
			l.mistakes = append(l.mistakes, Step{
				Technique: WrongEntry, Place: []Candidate{}, Remove: []Candidate{{at.Row, at.Col, int(digit)}}, Because: why, Text: text,
			})
			l.cells[cell] = 0
		}
	}
	for cell, digits := range l.marks {
		if digit := l.solution[cell]; l.cells[cell] == 0 && digits != 0 && digits>>(digit-1)&1 == 0 {
			at := l.shape.cell(cell)
			l.marks[cell] |= 1 << (digit - 1)
			l.mistakes = append(l.mistakes, Step{
				Technique: MissingMark, Place: []Candidate{}, Remove: []Candidate{},
				Because: Reason{Cells: []Cell{at}, Candidates: []Candidate{{at.Row, at.Col, int(digit)}}},
				Text: l.words.Say("The pencil marks of %s lack the %s, which nothing rules out. Put it back.",
					at.String(), l.words.Digit(int(digit)-1)),
			})
		}
	}
}

// whyWrong says which house or rule a wrong entry breaks, with the right digits alone.
func (l *lesson) whyWrong(cell int) (why Reason, text string) {
	right := make([]uint8, len(l.cells))
	for other, digit := range l.cells {
		if digit == l.solution[other] || other == cell {
			right[other] = digit
		}
	}
	model, names := l.shape.model(), l.names()
	digit, at := l.words.Digit(int(l.cells[cell])-1), names.Cell(cell)
	for _, house := range l.housesToBlame() {
		h := model.Houses[house]
		i := slices.IndexFunc(h.Cells, func(other int) bool { return other != cell && right[other] == right[cell] })
		if i < 0 || !slices.Contains(h.Cells, cell) {
			continue
		}
		pair := []int{cell, h.Cells[i]}
		if l.shape.IsVariant() && l.shape.board().IsSingle() {
			slices.Sort(pair) // as for a repeat under any other rule
		}
		why.Cells = l.shape.cellsAt(pair)
		if h.Rule == rule.Basic {
			why.Houses = []House{l.shape.house(house)}
		}
		return why, l.words.Say("The %s in %s is wrong: %s already has one, in %s. Rub it out.",
			digit, at, names.HouseOf(model, house), names.Cell(h.Cells[i]))
	}
	breaches := model.Breaches(right)
	if len(breaches) == 0 {
		why.Cells = []Cell{l.shape.cell(cell)}
		return why, l.words.Say("The %s in %s is wrong: the puzzle cannot be finished with it. Rub it out.", digit, at)
	}
	b := breaches[0]
	why.Cells = l.shape.cellsAt(b.Cells)
	if b.Repeat {
		other := b.Cells[0] + b.Cells[1] - cell
		return why, l.words.Say("The %s in %s is wrong: by %s it sees the one in %s. Rub it out.", digit, at, names.Rule(b.Rule), names.Cell(other))
	}
	return why, l.words.Say("The %s in %s is wrong: it breaks %s. Rub it out.", digit, at, names.Rule(b.Rule))
}

// housesToBlame lists the model's houses in the order in which to look for a repeated
// digit. Classic hints look in boxes first.
func (l *lesson) housesToBlame() []int {
	if g := l.shape.board().Grids()[0]; !l.shape.IsVariant() {
		return slices.Concat(g.Boxes, g.Rows, g.Cols)
	}
	houses := make([]int, len(l.shape.model().Houses))
	for i := range houses {
		houses[i] = i
	}
	return houses
}

// names says how a text speaks of the cells, houses and rules of the model. Where grids
// overlap, a house's first and last cells tell it from its namesakes, as in "row 8 (r8c7–r8c15)".
func (l *lesson) names() deduce.Names {
	set := l.shape.ruleSet()
	var about func(*rule.Kind) string
	if l.words.Translate == nil { // only books translate these sentences
		about = func(kind *rule.Kind) string { return set.Sentence(kind).String() }
	}
	return deduce.Names{
		Words: l.words, Rules: set.Rules, About: about,
		Cell: func(cell int) string { return l.shape.cell(cell).String() },
		House: func(house int) string {
			h := set.Houses()[house]
			name := l.words.Say(h.Kind+" %s", strconv.Itoa(h.Number+1))
			if set.IsSingle() {
				return name
			}
			return name + " (" + set.Name(h.Cells[0]) + "–" + set.Name(h.Cells[len(h.Cells)-1]) + ")"
		},
	}
}
