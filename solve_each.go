package sudoku

import (
	"context"
	"iter"
	"slices"
	"sync"

	"sudoku.example/sudoku.git/internal/lanes"
)

// SolveEach yields what [Solve] returns for each puzzle, in order. It works on
// the calling goroutine, and is at its fastest from about a thousand puzzles.
//
// A puzzle's own error does not end the stream. The context's error does.
func SolveEach(ctx context.Context, puzzles []Grid) iter.Seq2[Grid, error] {
	return func(yield func(Grid, error) bool) {
		err := countEach(ctx, puzzles, 2, func(puzzle *Grid, answer *lanes.Question) bool {
			if answer == nil {
				return yield(Solve(ctx, *puzzle))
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
	return func(yield func(int, error) bool) {
		err := checkLimit(limit)
		if err == nil {
			err = countEach(ctx, grids, limit, func(g *Grid, answer *lanes.Question) bool {
				if answer == nil {
					return yield(Count(ctx, *g, limit))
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
		return nil // as for most generators, which then need no room
	}
	room := spareQuestions.Get().(*[questionsAtOnce]lanes.Question)
	defer spareQuestions.Put(room)
	for chunk := range slices.Chunk(grids, len(room)) {
		n := 0
		for i := range chunk {
			if chunk[i].shape == (Shape{}) {
				room[n].Cells = chunk[i].small
				n++
			}
		}
		if err := lanes.CountAll(ctx, room[:n], limit); err != nil {
			return err
		}
		n = 0
		for i := range chunk {
			var answer *lanes.Question
			if chunk[i].shape == (Shape{}) {
				answer = &room[n]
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
