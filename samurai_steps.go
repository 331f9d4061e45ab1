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

// RateSamurai is [Tutor.Rate] for a samurai, which has the ratings of a variant.
func (t Tutor) RateSamurai(ctx context.Context, s Samurai) (Grade, error) {
	if _, err := t.solveSamurai(ctx, &s); err != nil {
		return Grade{}, err
	}
	model, _ := samurai.Model()
	return rateModel(ctx, model, s.cells[:], t.Budget)
}

// SamuraiSteps is [Tutor.Steps] for a samurai, from its clues. A [House] counts
// the board's 21 rows, 21 columns or 7×7 boxes.
func (t Tutor) SamuraiSteps(ctx context.Context, s Samurai) iter.Seq2[Step, error] {
	return func(yield func(Step, error) bool) {
		words, wordsErr := t.words([]rune("123456789"))
		solution, err := t.solveSamurai(ctx, &s)
		if err := cmp.Or(wordsErr, err); err != nil {
			yield(Step{}, err)
			return
		}
		model, houses := samurai.Model()
		l := &variantLesson{
			model: model, solver: newDeducer(ctx, model, t.Budget), cell: samuraiCell,
			house: func(house int) House { return House{houses[house].Kind, houses[house].OnBoard} },
		}
		clues := s.cells
		for step := range l.solver.Steps(clues[:], nil, solution.cells[:], samuraiNames(words)) {
			if !yield(l.step(step), nil) || t.ToPlacement && len(step.Place) > 0 {
				return
			}
			if ctx.Err() != nil {
				break
			}
		}
		if err := cmp.Or(ctx.Err(), l.err(ctx)); err != nil {
			yield(Step{}, err)
		}
	}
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

// samuraiNames numbers rows and columns across the board, and boxes within their grid.
// A house's first and last cells tell it from its namesakes, as in "row 8 (r8c7–r8c15)".
func samuraiNames(words logic.Words) deduce.Names {
	model, houses := samurai.Model()
	cellName := func(cell int) string { return samuraiCell(cell).String() }
	return deduce.Names{Words: words, Cell: cellName, House: func(house int) string {
		h, cells := houses[house], model.Houses[house].Cells
		number := h.OnBoard
		if h.Kind == "box" {
			number = h.InGrid
		}
		wide := words // it counts houses by its symbols
		wide.Symbols = make([]rune, samurai.Side)
		name := wide.House(slices.Index(logic.KindNames[:], h.Kind)*samurai.Side + number)
		return name + " (" + cellName(cells[0]) + "–" + cellName(cells[len(cells)-1]) + ")"
	}}
}
