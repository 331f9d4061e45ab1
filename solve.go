package sudoku

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"iter"
	"slices"
	"sync"

	"sudoku.example/sudoku.git/internal/lanes"
	"sudoku.example/sudoku.git/internal/solve"
)

// Errors to test for with [errors.Is].
var (
	// ErrNoSolution means that the clues do not clash, but cannot be completed.
	ErrNoSolution = solve.ErrNoSolution
	// ErrMultipleSolutions means that the clues can be completed in several ways.
	ErrMultipleSolutions = errors.New("the puzzle has more than one solution")
	// ErrGaveUp means that the work budget ran out before an answer was found.
	ErrGaveUp = solve.ErrGaveUp
)

// Solver solves and counts within a chosen budget. The zero value gives the
// answers of [Solve], [Count] and [Solutions].
type Solver struct {
	// Budget is the most work on the way to each solution, or to the proof that there
	// are no more, in millions of units. Past it the error is [ErrGaveUp]. The default,
	// for 0, is 1000, which lasts roughly half a minute. A classic 9×9 grid never needs one.
	Budget int
}

// Solve returns a puzzle's solution, and proves that it is the only one. Otherwise
// the error is [ErrNoSolution], [ErrMultipleSolutions] or that of [Grid.Validate].
// A very sparse variant, or grid above 9×9, can also give [ErrGaveUp]: see [Solver].
//
// For many puzzles, [SolveEach] is several times faster.
func Solve(ctx context.Context, puzzle Grid) (Grid, error) { return Solver{}.Solve(ctx, puzzle) }

// Solve is [Solve] within the solver's budget.
func (s Solver) Solve(ctx context.Context, puzzle Grid) (Grid, error) {
	c := counter{Solver: s}
	defer c.close()
	return c.solve(ctx, &puzzle)
}

func (c *counter) solve(ctx context.Context, puzzle *Grid) (Grid, error) {
	solution := *puzzle
	n, err := c.search(ctx, &solution, 2)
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
	c := counter{Solver: s}
	defer c.close()
	return c.count(ctx, g, limit)
}

func (c *counter) count(ctx context.Context, g Grid, limit int) (int, error) {
	n, err := c.search(ctx, &g, limit)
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
		default:
			session := solve.Open(g.shape.model())
			err = session.Solutions(ctx, solve.Assumptions{Clues: g.cells()}, s.work(g.shape), each)
			session.Close()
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

// A counter answers for one grid after another, and keeps its session while their shape stays the same.
type counter struct {
	Solver
	shape   Shape
	session *solve.Session
	clues   []uint8
}

func (c *counter) close() {
	if c.session != nil {
		c.session.Close()
	}
}

// search counts solutions up to limit, and turns the grid into one if there is any.
func (c *counter) search(ctx context.Context, g *Grid, limit int) (int, error) {
	if err := cmp.Or(ctx.Err(), checkBudget(c.Budget)); err != nil {
		return 0, err
	}
	if g.shape == (Shape{}) {
		return lanes.Count(ctx, &g.small, limit)
	}
	if g.shape != c.shape {
		c.close()
		c.shape, c.session = g.shape, solve.Open(g.shape.model())
	}
	// Lending the grid's own cells would move every Grid to the heap, the classic ones too.
	c.clues = append(c.clues[:0], g.cells()...)
	n, solution, err := c.session.Count(ctx, solve.Assumptions{Clues: c.clues}, limit, c.work(g.shape))
	if n > 0 {
		*g = gridOf(g.shape, solution)
	}
	return n, err
}

// work returns the budget in single units.
func (s Solver) work(shape Shape) int64 {
	const (
		usual   = 1000
		endless = 1 << 30 // outlasts any run, and is small enough that no count of work overflows
	)
	work := solve.DefaultBudget / usual * int64(min(cmp.Or(s.Budget, usual), endless))
	if !shape.IsVariant() {
		work *= 3 // with houses alone, each unit takes less time
	}
	return work
}

// uniquenessError says why a grid with n solutions is not a puzzle.
func (g *Grid) uniquenessError(n int) error {
	switch n {
	case 0:
		return cmp.Or(g.Validate(), ErrNoSolution)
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
		c := counter{Solver: s}
		defer c.close()
		err := countEach(ctx, puzzles, 2, func(puzzle *Grid, answer *lanes.Question) bool {
			if answer == nil {
				return yield(c.solve(ctx, puzzle))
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
		c := counter{Solver: s}
		defer c.close()
		err := checkLimit(limit)
		if err == nil {
			err = countEach(ctx, grids, limit, func(g *Grid, answer *lanes.Question) bool {
				if answer == nil {
					return yield(c.count(ctx, *g, limit))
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
