package sudoku

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"iter"
	"slices"
	"sync"

	"sudoku.example/sudoku.git/internal/constraint"
	"sudoku.example/sudoku.git/internal/lanes"
	"sudoku.example/sudoku.git/internal/search"
)

// Solve returns a puzzle's solution, and proves that it is the only one. Otherwise
// the error is [ErrNoSolution], [ErrMultipleSolutions] or that of [Grid.Validate].
// A very sparse variant, or grid above 9×9, can also give [ErrGaveUp]: see [Solver].
//
// For many puzzles, [SolveEach] is several times faster.
func Solve(ctx context.Context, puzzle Grid) (Grid, error) { return Solver{}.Solve(ctx, puzzle) }

// Solve is [Solve] within the solver's budget.
func (s Solver) Solve(ctx context.Context, puzzle Grid) (Grid, error) {
	solution := puzzle
	n, err := s.count(ctx, &solution, 2)
	if err == nil {
		err = puzzle.uniquenessError(n)
	}
	if err != nil {
		return Grid{}, err
	}
	return solution, nil
}

// Count returns the number of solutions, or limit if there are that many or
// more. A grid whose digits clash gives a [*ClashError].
func Count(ctx context.Context, g Grid, limit int) (int, error) { return Solver{}.Count(ctx, g, limit) }

// Count is [Count] within the solver's budget.
func (s Solver) Count(ctx context.Context, g Grid, limit int) (int, error) {
	if err := checkLimit(limit); err != nil {
		return 0, err
	}
	n, err := s.count(ctx, &g, limit)
	if err == nil && n == 0 {
		err = g.Validate()
	}
	return n, err
}

// Solutions yields every solution, in the same order on every machine. It yields
// nothing if there is none, and a [*ClashError] if the digits clash.
func Solutions(ctx context.Context, g Grid) iter.Seq2[Grid, error] { return Solver{}.Solutions(ctx, g) }

// Solutions is [Solutions] within the solver's budget.
func (s Solver) Solutions(ctx context.Context, g Grid) iter.Seq2[Grid, error] {
	return func(yield func(Grid, error) bool) {
		err := cmp.Or(ctx.Err(), checkBudget(s.Budget))
		if err == nil {
			err = g.Validate()
		}
		each := func(cells []uint8) bool { return yield(gridOf(g.shape, cells), nil) }
		switch {
		case err != nil:
		case g.shape == Shape{}:
			err = lanes.Solutions(ctx, &g.small, func(cells lanes.Cells) bool { return each(cells[:]) })
		case g.shape.IsVariant():
			err = s.variantSolutions(ctx, &g, each)
		default:
			err = searchError(search.Solutions(ctx, g.shape.geometry(), g.cells(), s.deadEnds(), each))
		}
		if err != nil {
			yield(Grid{}, err)
		}
	}
}

// Kernel names the code that solves and digs 9×9 grids in bulk: avx512, avx2,
// neon or portable. All give the same results. It is the fastest that the CPU
// has, unless the environment variable SUDOKU_KERNEL names another. If that one
// cannot run, Kernel and the calls that need a kernel return an error.
func Kernel() (string, error) { return lanes.Kernel() }

// count counts solutions up to limit, and turns the grid into one if there is any.
func (s Solver) count(ctx context.Context, g *Grid, limit int) (int, error) {
	if err := cmp.Or(ctx.Err(), checkBudget(s.Budget)); err != nil {
		return 0, err
	}
	if g.shape == (Shape{}) {
		return lanes.Count(ctx, &g.small, limit)
	}
	if g.shape.IsVariant() {
		n, solution, err := s.variantCount(ctx, g, limit)
		if n > 0 {
			*g = gridOf(g.shape, solution)
		}
		return n, err
	}
	if g.Validate() != nil {
		return 0, nil
	}
	n, solution, err := search.Count(ctx, g.shape.geometry(), g.Digits(), limit, s.deadEnds())
	if n > 0 {
		*g = gridOf(g.shape, solution)
	}
	return n, searchError(err)
}

// variantCount counts solutions up to limit, and returns the last that it found.
func (s Solver) variantCount(ctx context.Context, g *Grid, limit int) (n int, last []uint8, err error) {
	err = s.variantSolutions(ctx, g, func(cells []uint8) bool {
		last = append(last[:0], cells...)
		n++
		return n < limit
	})
	return n, last, err
}

func (s Solver) variantSolutions(ctx context.Context, g *Grid, yield func(cells []uint8) bool) error {
	solver := constraint.New(g.shape.ruleSet().Compile())
	return searchError(solver.Solutions(ctx, g.Digits(), s.work(), yield))
}

// uniquenessError says why a grid with n solutions is not a puzzle.
func (g *Grid) uniquenessError(n int) error {
	switch n {
	case 0:
		if err := g.Validate(); err != nil {
			return err
		}
		return ErrNoSolution
	case 1:
		return nil
	}
	return ErrMultipleSolutions
}

func checkLimit(limit int) error {
	if limit < 1 {
		return fmt.Errorf("the limit on solutions is %d: it must be at least 1", limit)
	}
	return nil
}

func searchError(err error) error {
	if errors.Is(err, search.ErrGaveUp) || errors.Is(err, constraint.ErrGaveUp) {
		return ErrGaveUp
	}
	return err
}

// SolveEach yields what [Solve] returns for each puzzle, in order. It works on
// the calling goroutine, and is at its fastest from about a thousand puzzles.
//
// A puzzle's own error does not end the stream. The context's error does.
func SolveEach(ctx context.Context, puzzles []Grid) iter.Seq2[Grid, error] {
	return Solver{}.SolveEach(ctx, puzzles)
}

// SolveEach is [SolveEach] within the solver's budget for each puzzle.
func (s Solver) SolveEach(ctx context.Context, puzzles []Grid) iter.Seq2[Grid, error] {
	return func(yield func(Grid, error) bool) {
		err := countEach(ctx, puzzles, 2, func(puzzle *Grid, answer *lanes.Question) bool {
			if answer == nil {
				return yield(s.Solve(ctx, *puzzle))
			}
			if answer.Count != 1 {
				return yield(Grid{}, puzzle.uniquenessError(answer.Count))
			}
			return yield(Grid{small: answer.Cells}, nil)
		})
		if err != nil {
			yield(Grid{}, err)
		}
	}
}

// CountEach yields what [Count] returns for each grid, in the way of [SolveEach].
func CountEach(ctx context.Context, grids []Grid, limit int) iter.Seq2[int, error] {
	return Solver{}.CountEach(ctx, grids, limit)
}

// CountEach is [CountEach] within the solver's budget for each grid.
func (s Solver) CountEach(ctx context.Context, grids []Grid, limit int) iter.Seq2[int, error] {
	return func(yield func(int, error) bool) {
		err := checkLimit(limit)
		if err == nil {
			err = countEach(ctx, grids, limit, func(g *Grid, answer *lanes.Question) bool {
				if answer == nil {
					return yield(s.Count(ctx, *g, limit))
				}
				if answer.Count == 0 {
					return yield(0, g.Validate())
				}
				return yield(answer.Count, nil)
			})
		}
		if err != nil {
			yield(0, err)
		}
	}
}

// questionsAtOnce is enough that lanes rarely idle at the end of a batch.
const questionsAtOnce = 4096

var spareQuestions = sync.Pool{New: func() any { return new([questionsAtOnce]lanes.Question) }}

// countEach counts the solutions of the 9×9 grids in lanes, and visits every
// grid in order. Other shapes get no answer.
func countEach(ctx context.Context, grids []Grid, limit int, visit func(*Grid, *lanes.Question) bool) error {
	if len(grids) == 0 {
		return nil // as for most generators, which then need no buffer
	}
	questions := spareQuestions.Get().(*[questionsAtOnce]lanes.Question)
	defer spareQuestions.Put(questions)
	for chunk := range slices.Chunk(grids, len(questions)) {
		n := 0
		for i := range chunk {
			if chunk[i].shape == (Shape{}) {
				questions[n].Cells = chunk[i].small
				n++
			}
		}
		if err := lanes.CountAll(ctx, questions[:n], limit); err != nil {
			return err
		}
		n = 0
		for i := range chunk {
			var answer *lanes.Question
			if chunk[i].shape == (Shape{}) {
				answer = &questions[n]
				n++
			} else if err := ctx.Err(); err != nil {
				return err
			}
			if !visit(&chunk[i], answer) {
				return nil
			}
		}
	}
	return nil
}
