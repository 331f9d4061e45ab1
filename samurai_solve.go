package sudoku

import (
	"cmp"
	"context"
	"iter"
	"sync"

	"sudoku.example/sudoku.git/internal/constraint"
	"sudoku.example/sudoku.git/internal/rule/samurai"
)

// idleSamuraiSolvers saves setting up a solver, which costs more than most searches.
var idleSamuraiSolvers = sync.Pool{New: func() any { return constraint.New(samurai.Model()) }}

// Solutions is [Solutions] for a samurai.
func (s Samurai) Solutions(ctx context.Context) iter.Seq2[Samurai, error] {
	return Solver{}.SamuraiSolutions(ctx, s)
}

// SamuraiSolutions is [Samurai.Solutions] within the solver's budget.
func (s Solver) SamuraiSolutions(ctx context.Context, puzzle Samurai) iter.Seq2[Samurai, error] {
	return func(yield func(Samurai, error) bool) {
		err := cmp.Or(ctx.Err(), checkBudget(s.Budget), puzzle.Validate())
		if err == nil {
			solver := idleSamuraiSolvers.Get().(*constraint.Solver)
			err = searchError(solver.Solutions(ctx, puzzle.cells[:], s.work(), func(cells []uint8) bool {
				return yield(Samurai{samurai.Board(cells)}, nil)
			}))
			idleSamuraiSolvers.Put(solver)
		}
		if err != nil {
			yield(Samurai{}, err)
		}
	}
}

// firstTwo returns up to two solutions.
func (s Solver) firstTwo(ctx context.Context, puzzle Samurai) (solutions []Samurai, _ error) {
	for solution, err := range s.SamuraiSolutions(ctx, puzzle) {
		if err != nil {
			return nil, err
		}
		if solutions = append(solutions, solution); len(solutions) == 2 {
			break
		}
	}
	return solutions, nil
}

// Solve is [Solve] for a samurai.
func (s Samurai) Solve(ctx context.Context) (Samurai, error) { return Solver{}.SolveSamurai(ctx, s) }

// SolveSamurai is [Samurai.Solve] within the solver's budget.
func (s Solver) SolveSamurai(ctx context.Context, puzzle Samurai) (Samurai, error) {
	switch solutions, err := s.firstTwo(ctx, puzzle); len(solutions) {
	case 0:
		return Samurai{}, cmp.Or(err, ErrNoSolution)
	case 1:
		return solutions[0], nil
	}
	return Samurai{}, ErrMultipleSolutions
}

// Check is [Check] for a samurai. It leaves out the findings' Solution, which is a [Grid].
func (s Samurai) Check(ctx context.Context) (f Findings, _ error) {
	if f.Clashes = s.clashes(); f.Clashes != nil {
		return f, nil
	}
	solutions, err := Solver{}.firstTwo(ctx, s)
	if err != nil {
		return f, err
	}
	f.Solutions = len(solutions)
	for cell, digit := range &s.cells {
		switch {
		case f.Solutions == 2 && solutions[0].cells[cell] != solutions[1].cells[cell]:
			f.Differ = append(f.Differ, samuraiCell(cell))
		case f.Solutions < 2 && digit != 0:
			lessOne := s
			lessOne.cells[cell] = 0
			switch others, err := (Solver{}).firstTwo(ctx, lessOne); {
			case err != nil:
				return Findings{}, err
			case f.Solutions == 0 && len(others) > 0:
				f.Suspects = append(f.Suspects, samuraiCell(cell))
			case len(others) == 1:
				f.Spare = append(f.Spare, samuraiCell(cell))
			}
		}
	}
	return f, nil
}
