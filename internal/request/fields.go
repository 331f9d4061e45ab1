package request

import (
	"context"
	"strconv"

	"sudoku.example/sudoku.git"
)

// field has the same members as format.Field, which this package may not import.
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
	if o.Difficulty != (sudoku.Difficulty{}) || o.Needs != "" || o.Techniques != "" && o.Techniques != sudoku.Scale {
		grade, err := o.Tutor().Rate(ctx, p.Grid)
		if err != nil {
			return nil, err
		}
		fields = append(fields, F{"rating", grade.Rating.String(), true},
			F{"level", grade.Level.String(), false}, F{"technique", grade.Technique.String(), false})
	}
	return appendOrigin(fields, o, p.Index), nil
}

// AppendGridFields appends the keys that follow a solved grid.
func AppendGridFields[F ~field](fields []F, g *Generation, index uint64) []F {
	if g.Numbered { // as text, since it can be too large for a JSON number
		return append(fields, F{"number", g.numberOf(index).String(), false})
	}
	return appendOrigin(fields, &g.Options, index)
}

func appendOrigin[F ~field](fields []F, o *sudoku.Options, index uint64) []F {
	if o.Variant != "" {
		fields = append(fields, F{"variant", o.Variant, false})
	}
	return append(fields, F{"seed", o.Seed, false}, F{"index", strconv.FormatUint(index, 10), true})
}
