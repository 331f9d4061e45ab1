package sudoku

import (
	"context"

	"sudoku.example/sudoku.git/internal/logic"
)

// Effort is how much work a whole solution takes, where a [Grade] tells only of its
// hardest step. The measure is our own, and is not fitted to people's times.
type Effort struct {
	// Score is the sum over the steps of r² × (1 + b/4n), rounded. There r is the step's
	// rating, b the number of blanks, and n how many of them a single could fill, or 1 if none.
	Score int `json:"effort"`
	// Steps counts the steps of each technique.
	Steps map[Technique]int `json:"steps"`
	// AtLeast means that the work budget ran out, so these are only the first of the steps.
	AtLeast bool `json:"effort_at_least"`
}

// Effort adds up the [Tutor.Steps] of a puzzle. Clues without exactly one solution give
// the error of [Solve].
func (t Tutor) Effort(ctx context.Context, puzzle Grid) (Effort, error) {
	return effortOf(t.sumSteps(ctx, &Position{Clues: puzzle}))
}

func effortOf(sum logic.Effort, gaveUp bool, err error) (Effort, error) {
	if err != nil {
		return Effort{}, err
	}
	effort := Effort{sum.Score(), map[Technique]int{}, gaveUp}
	for name, count := range sum.Steps {
		effort.Steps[Technique(name)] = count
	}
	return effort, nil
}

func (t Tutor) sumSteps(ctx context.Context, p *Position) (sum logic.Effort, gaveUp bool, err error) {
	if p.Clues.shape.IsVariant() {
		l, err := t.beginVariant(ctx, p)
		if err != nil {
			return sum, false, err
		}
		sum = l.solver.Effort(l.cells, l.solution)
		return sum, l.solver.GaveUp(), ctx.Err()
	}
	techniques, err := t.Techniques.entries()
	if err != nil {
		return sum, false, err
	}
	l, err := t.begin(ctx, p)
	if err != nil {
		return sum, false, err
	}
	defer l.rater.giveBack()
	sum = l.rater.Effort(l.cells, l.solution, techniques)
	return sum, l.rater.GaveUp(), ctx.Err()
}
