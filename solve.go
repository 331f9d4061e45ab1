package sudoku

import (
	"context"
	"errors"
	"fmt"
	"iter"

	"sudoku.example/sudoku.git/internal/lanes"
	"sudoku.example/sudoku.git/internal/search"
)

// Solve returns a puzzle's solution, and proves that it is the only one. Otherwise
// the error is [ErrNoSolution], [ErrMultipleSolutions] or a [*ClashError]. A very
// sparse grid above 9×9 can also give [ErrGaveUp].
//
// For many puzzles, [SolveEach] is several times faster.
func Solve(ctx context.Context, puzzle Grid) (Grid, error) {
	solution := puzzle
	n, err := solution.count(ctx, 2)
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
func Count(ctx context.Context, g Grid, limit int) (int, error) {
	if err := checkLimit(limit); err != nil {
		return 0, err
	}
	n, err := g.count(ctx, limit)
	if err == nil && n == 0 {
		err = g.Validate()
	}
	return n, err
}

// Solutions yields every solution, in the same order on every machine. It yields
// nothing if there is none, and a [*ClashError] if the digits clash.
func Solutions(ctx context.Context, g Grid) iter.Seq2[Grid, error] {
	return func(yield func(Grid, error) bool) {
		err := ctx.Err()
		if err == nil {
			err = g.Validate()
		}
		each := func(cells []uint8) bool { return yield(gridOf(g.shape, cells), nil) }
		switch {
		case err != nil:
		case g.shape == Shape{}:
			err = lanes.Solutions(ctx, &g.small, func(cells lanes.Cells) bool { return each(cells[:]) })
		default:
			err = searchError(search.Solutions(ctx, g.shape.geometry(), g.cells(), each))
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
func (g *Grid) count(ctx context.Context, limit int) (int, error) {
	if err := ctx.Err(); err != nil {
		return 0, err
	}
	if g.shape == (Shape{}) {
		return lanes.Count(ctx, &g.small, limit)
	}
	if g.Validate() != nil {
		return 0, nil
	}
	n, solution, err := search.Count(ctx, g.shape.geometry(), g.Digits(), limit)
	if n > 0 {
		*g = gridOf(g.shape, solution)
	}
	return n, searchError(err)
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
	if errors.Is(err, search.ErrGaveUp) {
		return ErrGaveUp
	}
	return err
}
