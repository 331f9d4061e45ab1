package request

import (
	"context"
	"encoding/json"
	"errors"
	"strconv"
	"strings"

	"sudoku.example/sudoku.git"
	"sudoku.example/sudoku.git/internal/rule/samurai"
)

// IsSamurai reports whether the puzzles come from [sudoku.Generator.Samurais].
func (g *Generation) IsSamurai() bool { return g.Options.Variant == samurai.Name }

// SamuraiFields is [PuzzleFields] for a samurai.
func SamuraiFields[F ~field](ctx context.Context, p *sudoku.SamuraiPuzzle, o *sudoku.Options) ([]F, error) {
	fields := []F{{"clues", strconv.Itoa(p.Grid.Clues()), true}}
	if o.Difficulty != (sudoku.Difficulty{}) {
		grade, err := sudoku.Tutor{}.RateSamurai(ctx, p.Grid)
		if err != nil {
			return nil, err
		}
		fields = appendGrade(fields, grade)
	}
	return appendOrigin(fields, o, p.Index), nil
}

func samuraiObjects(ctx context.Context, generator *sudoku.Generator, g *Generation) ([]json.RawMessage, error) {
	objects := make([]json.RawMessage, 0, g.N)
	for p, err := range generator.Samurais(ctx, g.Start, g.N) {
		var fields []field
		if err == nil {
			fields, err = SamuraiFields[field](ctx, &p, &g.Options)
		}
		if err != nil {
			return nil, err
		}
		objects = append(objects, objectOf(p.Grid.String(), p.Solution.String(), fields))
	}
	return objects, nil
}

// A samuraiAnswer answers a call about a samurai, in JSON.
type samuraiAnswer func(context.Context, *Question, sudoku.Samurai) ([]byte, error)

// orSamurai lets a call about a position take a samurai as its puzzle.
func (h Handler) orSamurai(command Command, answer samuraiAnswer) Handler {
	readPosition := h.Read
	h.Read = func(body []byte, front FrontEnd) (Work, error) {
		values, rest, err := splitFlags(body, h.Flags)
		s, found := samuraiIn(rest)
		if err != nil || !found {
			return readPosition(body, front)
		}
		if _, err := decode[samuraiBody](rest); err != nil {
			return nil, errors.New("a samurai takes no other key of a position than puzzle")
		}
		q, err := ParseQuestion(command, values, front)
		return func(ctx context.Context) ([]byte, error) { return answer(ctx, q, s) }, err
	}
	return h
}

type samuraiBody struct {
	Puzzle string `json:"puzzle"`
}

// samuraiIn finds a puzzle that is a samurai. With dots for its blanks, it is left to be a 21×21 grid.
func samuraiIn(body []byte) (s sudoku.Samurai, found bool) {
	var object samuraiBody
	if len(body) < samurai.Places || json.Unmarshal(body, &object) != nil {
		return s, false
	}
	s, err := sudoku.ParseSamurai(object.Puzzle)
	return s, err == nil && strings.Count(object.Puzzle, ".") == samurai.Places-samurai.Cells
}

func solveSamurai(ctx context.Context, _ *Question, s sudoku.Samurai) ([]byte, error) {
	solution, err := s.Solve(ctx)
	return objectOf(s.String(), solution.String(), nil), err
}

// GradeSamurai rates a samurai as the flags ask.
func (q *Question) GradeSamurai(ctx context.Context, s sudoku.Samurai) (sudoku.Grade, error) {
	if q.WithEffort {
		return sudoku.Grade{}, errors.New("a samurai has no measure of effort")
	}
	return q.RateSamurai(ctx, s)
}

func rateSamurai(ctx context.Context, q *Question, s sudoku.Samurai) ([]byte, error) {
	grade, err := q.GradeSamurai(ctx, s)
	return encode(struct {
		Puzzle string `json:"puzzle"`
		sudoku.Grade
	}{s.String(), grade}, err)
}

func hintSamurai(ctx context.Context, q *Question, s sudoku.Samurai) ([]byte, error) {
	for step, err := range q.SamuraiSteps(ctx, s) {
		return encode(step, err)
	}
	return nil, sudoku.ErrSolved
}

func samuraiSteps(ctx context.Context, q *Question, s sudoku.Samurai) ([]byte, error) {
	steps := []sudoku.Step{}
	for step, err := range q.SamuraiSteps(ctx, s) {
		if err != nil {
			return nil, err
		}
		steps = append(steps, step)
	}
	return encode(steps, nil)
}
