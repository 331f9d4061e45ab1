package request

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"sudoku.example/sudoku.git"
	"sudoku.example/sudoku.git/internal/board"
	"sudoku.example/sudoku.git/internal/variant"
)

// Verdict is whether some entries solve a puzzle.
type Verdict bool

// readToVerify takes the entries from a reply, or else reads them in any format, as other calls do.
func readToVerify(q *Question) (sudoku.Position, error) {
	reply := q.given.Entries
	p, err := readToScore(q)
	if err != nil {
		return p, err
	}
	answer := findAnswer(reply, p.Clues)
	p.Entries, _ = fullGrid(p.Clues, answer)
	if answer != nil && (p.Clues.Size() <= 9 || !slices.Contains(answer, 0)) { // above 9×9, a 0 may be a digit
		return p, nil
	}
	return p, readEntries(q, reply, &p)
}

// verify is stricter than [Clashes.Solved], since an answer must repeat the clues.
func verify(_ context.Context, _ *Question, p sudoku.Position) (Verdict, error) {
	_, misfit := p.After(sudoku.Step{})
	return Verdict(misfit == nil && isFull(p.Entries) && p.Entries.Validate() == nil), nil
}

// fullGrid returns a grid like the puzzle, and whether the cells all hold digits of it.
func fullGrid(puzzle sudoku.Grid, cells []uint8) (sudoku.Grid, bool) {
	if cells == nil || slices.Contains(cells, 0) {
		return sudoku.Grid{}, false
	}
	g, err := sudoku.NewGrid(puzzle.Shape(), board.Spread(variant.BoardOf(puzzle.Shape()), cells))
	return g, err == nil
}

// Reward is from 0 to 1.
type Reward float64

// readToScore reads only the puzzle, since no reply is an error.
func readToScore(q *Question) (sudoku.Position, error) {
	q.reply, q.given.Entries = cmp.Or(q.reply, q.given.Entries), ""
	return readPosition(q)
}

func score(ctx context.Context, q *Question, p sudoku.Position) (Reward, error) {
	answer := findAnswer(q.reply, p.Clues)
	if entries, isFull := fullGrid(p.Clues, answer); isFull {
		if solves, _ := verify(ctx, q, sudoku.Position{Clues: p.Clues, Entries: entries}); solves {
			return 1, nil
		}
	}
	solution, err := q.Solver().Solve(ctx, p.Clues)
	if errors.Is(err, sudoku.ErrMultipleSolutions) {
		return 0, nil // no one digit is the right one
	}
	if err != nil || answer == nil {
		return 0, err
	}
	b := variant.BoardOf(p.Clues.Shape())
	clues, points := board.Gather(b, p.Clues.Digits()), 0
	for cell, digit := range board.Gather(b, solution.Digits()) {
		switch isRight := answer[cell] == digit; {
		case clues[cell] == 0 && isRight:
			points++
		case clues[cell] != 0 && !isRight:
			points--
		}
	}
	return Reward(max(0, points)) / Reward(max(1, b.Cells()-p.Clues.Clues())), nil
}
