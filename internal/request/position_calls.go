package request

import (
	"context"
	"errors"
	"strings"

	"sudoku.example/sudoku.git"
	"sudoku.example/sudoku.git/internal/rule"
)

// Solution is a puzzle as it was read, and its one solution.
type Solution struct {
	Puzzle   string `json:"puzzle"`
	Solution string `json:"solution"`          // empty with the flag candidates
	Entries  string `json:"entries,omitempty"` // those that came with the puzzle, if any
	Marks    Marks  `json:"marks,omitempty"`   // those that came with the puzzle, if any
	Credits
	TrueCandidates
}

// Credits is what a setter wrote beside a puzzle.
type Credits struct {
	Title  string `json:"title,omitempty"`
	Author string `json:"author,omitempty"`
	Prose  string `json:"prose,omitempty"` // the rules in the setter's words, or a comment
}

func solve(ctx context.Context, q *Question, p sudoku.Position) (Solution, error) {
	if q.Candidates {
		found, err := q.Solver().Candidates(ctx, p.Clues)
		return Solution{Puzzle: p.Clues.String(), TrueCandidates: ListsOf(found)}, err
	}
	solution, err := q.Solver().Solve(ctx, p.Clues)
	answer := Solution{Puzzle: p.Clues.String(), Solution: withoutRules(solution), Marks: unpackMarks(p.Marks)}
	if p.Entries != (sudoku.Grid{}) {
		answer.Entries = withoutRules(p.Entries)
	}
	if q.front.Credits != nil {
		answer.Credits = q.front.Credits()
	}
	return answer, err
}

// withoutRules returns the text of a grid that stands beside its puzzle, which states the rules.
func withoutRules(g sudoku.Grid) string {
	text, _, _ := strings.Cut(g.String(), rule.Separator)
	return text
}

// Grade is a puzzle as it was read, and its difficulty.
type Grade struct {
	Puzzle sudoku.Grid `json:"puzzle"`
	sudoku.Grade
	*sudoku.Effort // only with the flag effort
}

func rate(ctx context.Context, q *Question, p sudoku.Position) (Grade, error) {
	grade, err := q.Rate(ctx, p.Clues)
	if err == nil && q.front.CheckGrade != nil {
		err = q.front.CheckGrade(grade)
	}
	if err != nil {
		return Grade{}, err
	}
	return q.WithGrade(ctx, p.Clues, grade)
}

func hint(ctx context.Context, q *Question, p sudoku.Position) (sudoku.Step, error) {
	return q.Hint(ctx, p)
}

func listSteps(ctx context.Context, q *Question, p sudoku.Position) ([]sudoku.Step, error) {
	if q.ToPlacement {
		return nil, &Error{"to-placement", errors.New("it does not go with a list: call steps")}
	}
	return q.Tutor.List(ctx, p)
}

func allSteps(ctx context.Context, q *Question, p sudoku.Position) ([]sudoku.Step, error) {
	steps := []sudoku.Step{}
	for step, err := range q.Steps(ctx, p) {
		if err != nil {
			return nil, err
		}
		steps = append(steps, step)
	}
	return steps, nil
}

func candidates(_ context.Context, _ *Question, p sudoku.Position) (Marks, error) {
	marks, err := p.Candidates()
	return unpackMarks(marks), err
}

func canonical(_ context.Context, _ *Question, p sudoku.Position) (sudoku.Grid, error) {
	form, _, err := sudoku.Canonical(p.Clues)
	return form, err
}
