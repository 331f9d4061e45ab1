package request

import (
	"context"
	"encoding/json"
	"fmt"
	"strings"

	"sudoku.example/sudoku.git"
	"sudoku.example/sudoku.git/internal/errcode"
	"sudoku.example/sudoku.git/internal/rule/samurai"
)

// This file answers the calls about a position whose puzzle is a samurai.

// aboutEither is [aboutPosition] for a call that takes a samurai too.
func aboutEither[T, S any](command Command,
	ofGrid func(context.Context, *Question, sudoku.Position) (T, error),
	ofSamurai func(context.Context, *Question, sudoku.SamuraiPosition) (S, error),
) Handler {
	h := aboutPosition(command, ofGrid)
	readGrid := h.Read
	h.Read = func(body []byte, front FrontEnd) (Work, error) {
		clues, found := samuraiIn(body)
		if !found {
			return readGrid(body, front)
		}
		read := func(rest []byte, _ FrontEnd) (sudoku.SamuraiPosition, error) {
			return decodeSamuraiPosition(clues, rest)
		}
		return positionHandler(questionFlags().only(command), read, inJSON(ofSamurai)).Read(body, front)
	}
	return h
}

// samuraiIn finds a puzzle that is a samurai. With dots for its blanks, it is left to be a 21×21 grid.
func samuraiIn(body []byte) (s sudoku.Samurai, found bool) {
	var object struct {
		Puzzle string `json:"puzzle"`
	}
	if len(body) < samurai.Places || json.Unmarshal(withoutBOM(body), &object) != nil {
		return s, false
	}
	s, err := sudoku.ParseSamurai(object.Puzzle)
	return s, err == nil && strings.Count(object.Puzzle, ".") == samurai.Places-samurai.Cells
}

func decodeSamuraiPosition(clues sudoku.Samurai, body []byte) (sudoku.SamuraiPosition, error) {
	p := sudoku.SamuraiPosition{Clues: clues}
	object, err := decode[Position](body)
	if err != nil {
		return p, err
	}
	if object.Entries != "" {
		if p.Entries, err = sudoku.ParseSamurai(object.Entries); err != nil {
			return p, errcode.Unreadable{Err: fmt.Errorf("entries: %w", err)}
		}
	}
	if object.Marks != nil {
		p.Marks, err = packMarks(object.Marks, samurai.Side, samurai.Size)
	}
	return p, err
}

func solveSamurai(ctx context.Context, q *Question, p sudoku.SamuraiPosition) (Solution, error) {
	solution, err := q.Solver().SolveSamurai(ctx, p.Clues)
	answer := Solution{Puzzle: p.Clues.String(), Solution: solution.String(), Marks: unpackMarks(p.Marks)}
	if p.Entries != (sudoku.Samurai{}) {
		answer.Entries = p.Entries.String()
	}
	return answer, err
}

// RateSamurai rates a samurai, with whatever else the flags ask for.
func (q *Question) RateSamurai(ctx context.Context, puzzle sudoku.Samurai) (Grade, error) {
	grade, err := q.SamuraiGrade(ctx, puzzle)
	if err != nil || !q.WithEffort {
		return Grade{Grade: grade}, err
	}
	effort, err := q.SamuraiEffort(ctx, puzzle)
	return Grade{Grade: grade, Effort: &effort}, err
}

// samuraiGrade hides the Puzzle of its Grade, which is one grid.
type samuraiGrade struct {
	Puzzle sudoku.Samurai `json:"puzzle"`
	Grade
}

func rateSamurai(ctx context.Context, q *Question, p sudoku.SamuraiPosition) (samuraiGrade, error) {
	grade, err := q.RateSamurai(ctx, p.Clues)
	return samuraiGrade{p.Clues, grade}, err
}

func samuraiHint(ctx context.Context, q *Question, p sudoku.SamuraiPosition) (sudoku.Step, error) {
	for step, err := range q.SamuraiSteps(ctx, p) {
		return step, err
	}
	return sudoku.Step{}, sudoku.ErrSolved
}

func samuraiList(ctx context.Context, q *Question, p sudoku.SamuraiPosition) ([]sudoku.Step, error) {
	if q.ToPlacement {
		return nil, errListToPlacement
	}
	return q.SamuraiList(ctx, p)
}

func samuraiSteps(ctx context.Context, q *Question, p sudoku.SamuraiPosition) ([]sudoku.Step, error) {
	return collectSteps(q.SamuraiSteps(ctx, p))
}

func samuraiCandidates(_ context.Context, _ *Question, p sudoku.SamuraiPosition) ([][]int, error) {
	marks, err := p.Candidates()
	return unpackMarks(marks), err
}

func samuraiClashes(ctx context.Context, _ *Question, p sudoku.SamuraiPosition) (Clashes, error) {
	p, err := p.After(sudoku.Step{})               // which repeats the clues among the entries
	if err != nil || p.Entries.Validate() == nil { // Check would go on to solve it
		return Clashes{Clashes: []Clash{}, Solved: p.Entries.Clues() == samurai.Cells}, err
	}
	findings, err := p.Entries.Check(ctx)
	return clashesIn(&findings), err
}

func verifySamurai(_ context.Context, _ *Question, p sudoku.SamuraiPosition) (bool, error) {
	_, misfit := p.After(sudoku.Step{})
	return misfit == nil && p.Entries.Clues() == samurai.Cells && p.Entries.Validate() == nil, nil
}
