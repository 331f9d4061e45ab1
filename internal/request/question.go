package request

import (
	"context"
	"errors"

	"sudoku.example/sudoku.git"
)

// Question is what the flags of a command such as [Solve] or [Hint] ask about each puzzle. Every
// front end rates and hints through its methods, so a flag that they heed works in all.
type Question struct {
	All   bool         // every step, and not just the next
	List  bool         // every step of this position, and not just the easiest
	Clues *sudoku.Grid // the puzzle as it was set, if it is given apart from the player's digits

	Candidates bool // the true candidates, in place of a solution
	Goal       sudoku.SuggestOptions

	WithEffort bool   // a grade has its effort too
	format     string // one of convertFormats, or empty
	reply      string // of a language model

	sudoku.Tutor // its methods answer the question

	given Position // of a call, as its request has it
	front FrontEnd
}

// ParseQuestion reads the flags of a command. Its errors are [*Error].
func ParseQuestion(command Command, values Values, front FrontEnd) (*Question, error) {
	q := &Question{front: front}
	if err := values.readAll(only(command, q.flags())); err != nil {
		return nil, err
	}
	if q.All && q.List {
		return nil, &Error{"list", errors.New("it lists the steps of one position, so it cannot go with all")}
	}
	if q.Draft && (q.WithEffort || q.Techniques != "" && q.Techniques != sudoku.Scale) {
		return nil, &Error{"draft", errors.New("a draft has steps of its own and no solving time, so it cannot go with techniques or effort")}
	}
	if q.ToPlacement && (q.All || q.List) {
		return nil, &Error{"to-placement", errors.New("it stops at the next digit, so it cannot go with all or list")}
	}
	return q, nil
}

// Solver returns the solver that the flags of [Solve] ask for.
func (q *Question) Solver() sudoku.Solver { return sudoku.Solver{Budget: q.Budget} }

// WithGrade adds to a puzzle's grade whatever else the flags ask for.
func (q *Question) WithGrade(ctx context.Context, puzzle sudoku.Grid, grade sudoku.Grade) (Grade, error) {
	if !q.WithEffort {
		return Grade{Puzzle: puzzle, Grade: grade}, nil
	}
	effort, err := q.Effort(ctx, puzzle)
	return Grade{puzzle, grade, &effort}, err
}
