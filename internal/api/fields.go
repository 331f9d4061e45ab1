package api

import (
	"context"
	"strconv"

	"sudoku.example/sudoku.git"
	"sudoku.example/sudoku.git/internal/params"
)

// field is the layout of format.Field, which this package may not import.
type field = struct {
	Key, Value string
	Bare       bool // the value is JSON, not text
}

// PuzzleFields returns the keys that follow a generated puzzle and its solution. It
// rates only where a rating was asked for, since that can cost far more than the puzzle.
func PuzzleFields[F ~field](ctx context.Context, p sudoku.Puzzle, o *sudoku.Options) ([]F, error) {
	fields := append(make([]F, 0, 7), F{"clues", strconv.Itoa(p.Grid.Clues()), true})
	if p.Grid.Size() >= 16 {
		fields = append(fields, F{"minimal", strconv.FormatBool(p.Minimal), true})
	}
	if o.Difficulty != (sudoku.Difficulty{}) || o.Needs != "" {
		grade, err := sudoku.Rate(ctx, p.Grid)
		if err != nil {
			return nil, err
		}
		fields = append(fields, F{"rating", grade.Rating.String(), true},
			F{"level", grade.Level.String(), false}, F{"technique", grade.Technique.String(), false})
	}
	return appendOrigin(fields, o.Seed, p.Index), nil
}

// AppendGridFields appends the keys that follow a solved grid.
func AppendGridFields[F ~field](fields []F, r *params.Request, index uint64) []F {
	if r.Number != nil { // as text, since it can be too large for a JSON number
		return append(fields, F{"number", r.NumberOf(index).String(), false})
	}
	return appendOrigin(fields, r.Options.Seed, index)
}

func appendOrigin[F ~field](fields []F, seed string, index uint64) []F {
	return append(fields, F{"seed", seed, false}, F{"index", strconv.FormatUint(index, 10), true})
}
