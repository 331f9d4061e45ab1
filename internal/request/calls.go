package request

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"iter"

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
			Name: "puzzles", Summary: "Make many puzzles", NoRoute: true,
			Schema: "[]Puzzle", Returns: "The puzzles, in order.",
			Handler: generating(manyPuzzles),
		},
		{
			Name: "solve", Summary: "Solve a puzzle",
			Schema: "Solution", Returns: "The puzzle as it was read, and its only solution.",
			Handler: aboutEither(Solve, solve, solveSamurai),
		},
		{
			Name: "rate", Summary: "Rate a puzzle on the Sudoku Explainer scale",
			Schema: "Grade", Returns: "The puzzle's difficulty.",
			Handler: aboutEither(Rate, rate, rateSamurai),
		},
		{
			Name: "hint", Summary: "Give the next step from a player's position",
			Schema: "Step", Returns: "One step. A player's mistake comes first.",
			Handler: aboutEither(Hint, hint, samuraiHint),
		},
		{
			Name: "list", Summary: "List every step that a player's position has",
			Schema: "[]Step", Returns: "The player's mistakes, and then the steps, easiest technique first.",
			Handler: aboutEither(Hint, listSteps, samuraiList),
		},
		{
			Name: "steps", Summary: "Give every step from a player's position to the solution",
			Schema: "[]Step", Returns: "The steps in order, and none for a solved grid.",
			Handler: aboutEither(Hint, allSteps, samuraiSteps),
		},
		{
			Name: "candidates", Summary: "Give the digits that each blank can still hold",
			Schema: "Marks", Returns: "A list for each cell, which is empty where the cell is filled.",
			Handler: aboutEither(noFlags, candidates, samuraiCandidates),
		},
		{
			Name: "clashes", Summary: "Find every clash and broken rule in a player's position",
			Schema: "Clashes", Returns: "What the digits break, with no look at the solution.",
			Handler: aboutEither(noFlags, clashes, samuraiClashes),
		},
		{
			Name: "verify", Summary: "Say whether the entries are a solution of the puzzle",
			Schema: "Verdict", Returns: "True if they fill every cell, repeat the clues, and keep every rule.",
			Handler: aboutEither(noFlags, verify, verifySamurai),
		},
		{
			Name: "canonical", Summary: "Give the form that all disguises of a grid share",
			Schema: "Grid", Returns: "The canonical form of the clues.",
			Handler: aboutPosition(noFlags, canonical),
		},
	}
}

const noFlags Command = 0

func onePuzzle(ctx context.Context, g *Generation) (json.RawMessage, error) {
	if g.given("n") {
		return nil, errors.New("n: each call makes one puzzle; choose it with start, or call puzzles")
	}
	generator, err := sudoku.NewGenerator(g.Options)
	if err != nil {
		return nil, err
	}
	if g.IsSamurai() {
		objects, err := samuraiObjects(ctx, generator, g)
		if err != nil {
			return nil, err
		}
		return objects[0], nil
	}
	p, err := generator.Puzzle(ctx, g.Start)
	if err != nil {
		return nil, err
	}
	return puzzleObject(ctx, p, &g.Options)
}

// maxPuzzles bounds an answer that is held whole in memory.
const maxPuzzles = 100_000

func manyPuzzles(ctx context.Context, g *Generation) ([]json.RawMessage, error) {
	if g.N > maxPuzzles {
		return nil, fmt.Errorf("n: one call makes at most %d puzzles; make the rest with start", maxPuzzles)
	}
	generator, err := sudoku.NewGenerator(g.Options)
	if err != nil {
		return nil, err
	}
	if g.IsSamurai() {
		return samuraiObjects(ctx, generator, g)
	}
	objects := make([]json.RawMessage, 0, g.N)
	for p, err := range generator.Puzzles(ctx, g.Start, g.N) {
		if err != nil {
			return nil, err
		}
		object, err := puzzleObject(ctx, p, &g.Options)
		if err != nil {
			return nil, err
		}
		objects = append(objects, object)
	}
	return objects, nil
}

// Solution is a puzzle as it was read, and its one solution.
type Solution[Board sudoku.Grid | sudoku.Samurai] struct {
	Puzzle   Board   `json:"puzzle"`
	Solution Board   `json:"solution"`
	Entries  Board   `json:"entries,omitzero"`
	Marks    [][]int `json:"marks,omitempty"`
}

func solve(ctx context.Context, _ *Question, p sudoku.Position) (Solution[sudoku.Grid], error) {
	solution, err := sudoku.Solve(ctx, p.Clues)
	return Solution[sudoku.Grid]{p.Clues, solution, p.Entries, unpackMarks(p.Marks)}, err
}

// Grade is a puzzle as it was read, and its difficulty.
type Grade struct {
	Puzzle sudoku.Grid `json:"puzzle"`
	sudoku.Grade
	*sudoku.Effort // if it was asked for
}

func rate(ctx context.Context, q *Question, p sudoku.Position) (Grade, error) {
	grade, err := q.Rate(ctx, p.Clues)
	if err != nil {
		return Grade{}, err
	}
	return q.WithGrade(ctx, p.Clues, grade)
}

func hint(ctx context.Context, q *Question, p sudoku.Position) (sudoku.Step, error) {
	return q.Hint(ctx, p)
}

var errListToPlacement = &Error{"to-placement", errors.New("it does not go with a list: call steps")}

func listSteps(ctx context.Context, q *Question, p sudoku.Position) ([]sudoku.Step, error) {
	if q.ToPlacement {
		return nil, errListToPlacement
	}
	return q.Tutor.List(ctx, p)
}

func allSteps(ctx context.Context, q *Question, p sudoku.Position) ([]sudoku.Step, error) {
	return collectSteps(q.Steps(ctx, p))
}

func collectSteps(all iter.Seq2[sudoku.Step, error]) ([]sudoku.Step, error) {
	steps := []sudoku.Step{}
	for step, err := range all {
		if err != nil {
			return nil, err
		}
		steps = append(steps, step)
	}
	return steps, nil
}

func candidates(_ context.Context, _ *Question, p sudoku.Position) ([][]int, error) {
	marks, err := p.Candidates()
	return unpackMarks(marks), err
}

func canonical(_ context.Context, _ *Question, p sudoku.Position) (sudoku.Grid, error) {
	form, _, err := sudoku.Canonical(p.Clues)
	return form, err
}
