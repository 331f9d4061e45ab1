package request

import (
	"context"
	"iter"

	"sudoku.example/sudoku.git"
)

// Question is what the flags of [Solve], [Rate] or [Hint] ask about each puzzle. Every
// front end rates and hints through its methods, so a flag that they heed works in all.
type Question struct {
	All   bool         // every step, and not just the next
	Clues *sudoku.Grid // the puzzle as it was set, if it is given apart from the player's digits

	Budget int // for a rating; 0 is the default

	front FrontEnd
}

// ParseQuestion reads the flags of a command. Its errors are [*Error].
func ParseQuestion(command Command, values Values, front FrontEnd) (*Question, error) {
	return parseQuestion(questionFlags().only(command), values, front)
}

func parseQuestion(table Table[Question], values Values, front FrontEnd) (*Question, error) {
	q := &Question{front: front}
	if err := table.readAll(q, values); err != nil {
		return nil, err
	}
	return q, nil
}

// Steps yields the steps from a position to the solution.
func (q *Question) Steps(ctx context.Context, p sudoku.Position) iter.Seq2[sudoku.Step, error] {
	return sudoku.Steps(ctx, p)
}

// Rate grades a puzzle.
func (q *Question) Rate(ctx context.Context, puzzle sudoku.Grid) (sudoku.Grade, error) {
	return sudoku.RateWithin(ctx, puzzle, q.Budget)
}

// RateEach yields what [Question.Rate] returns for each puzzle, a little faster.
func (q *Question) RateEach(ctx context.Context, puzzles []sudoku.Grid) iter.Seq2[sudoku.Grade, error] {
	return sudoku.RateEach(ctx, puzzles, q.Budget)
}
