package request

import (
	"context"
	"encoding/json"
	"errors"

	"sudoku.example/sudoku.git"
)

// Calls is the table of calls. Each is served by [Answer], and as POST /v1/NAME.
func Calls() []Call {
	return []Call{
		{
			Name: "generate", Summary: "Make one puzzle", NoRoute: true, // HTTP has GET /v1/puzzles
			Schema: "Puzzle", Returns: "The puzzle, its solution and where it comes from.",
			Handler: generating(onePuzzle, "n"),
		},
		{
			Name: "solve", Summary: "Solve a puzzle",
			Schema: "Solution", Returns: "The puzzle as it was read, and its only solution.",
			Handler: aboutPosition(Solve, solve),
		},
		{
			Name: "rate", Summary: "Rate a puzzle on the Sudoku Explainer scale",
			Schema: "Grade", Returns: "The puzzle's difficulty.",
			Handler: aboutPosition(Rate, rate),
		},
		{
			Name: "hint", Summary: "Give the next step from a player's position",
			Schema: "Step", Returns: "One step. A player's mistake comes first.",
			Handler: aboutPosition(Hint, hint),
		},
		{
			Name: "hints", Summary: "List every step that a player's position has",
			Schema: "[]Step", Returns: "The player's mistakes, and then the steps, easiest technique first.",
			Handler: aboutPosition(Hint, hints),
		},
	}
}

func onePuzzle(ctx context.Context, g *Generation) (json.RawMessage, error) {
	if g.given("n") {
		return nil, errors.New("n: each call makes one puzzle; choose it with start")
	}
	generator, err := sudoku.NewGenerator(g.Options)
	if err != nil {
		return nil, err
	}
	p, err := generator.Puzzle(ctx, g.Start)
	if err != nil {
		return nil, err
	}
	return puzzleObject(ctx, p, &g.Options)
}

// Solution is a puzzle as it was read, and its one solution.
type Solution struct {
	Puzzle   sudoku.Grid `json:"puzzle"`
	Solution sudoku.Grid `json:"solution"`
	Entries  sudoku.Grid `json:"entries,omitzero"`
	Marks    [][]int     `json:"marks,omitempty"`
}

func solve(ctx context.Context, _ *Question, p sudoku.Position) (Solution, error) {
	solution, err := sudoku.Solve(ctx, p.Clues)
	return Solution{p.Clues, solution, p.Entries, unpackMarks(p.Marks)}, err
}

// Grade is a puzzle as it was read, and its difficulty.
type Grade struct {
	Puzzle sudoku.Grid `json:"puzzle"`
	sudoku.Grade
}

func rate(ctx context.Context, q *Question, p sudoku.Position) (Grade, error) {
	grade, err := q.Rate(ctx, p.Clues)
	return Grade{p.Clues, grade}, err
}

func hint(ctx context.Context, q *Question, p sudoku.Position) (sudoku.Step, error) {
	return q.Hint(ctx, p)
}

func hints(ctx context.Context, q *Question, p sudoku.Position) ([]sudoku.Step, error) {
	return q.Tutor.List(ctx, p)
}
