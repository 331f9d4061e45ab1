package request

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"strconv"

	"sudoku.example/sudoku.git"
)

// Puzzle is the JSON object of a generated puzzle, with the keys of [PuzzleFields].
type Puzzle []byte

// MarshalJSON returns the object.
func (p Puzzle) MarshalJSON() ([]byte, error) { return p, nil }

func onePuzzle(ctx context.Context, g *Generation) (Puzzle, error) {
	if g.given("n") {
		return nil, errors.New("n: each call makes one puzzle; choose it with start, or call puzzles")
	}
	g.N = 1 // and not one for each grid to dig from
	objects, err := manyPuzzles(ctx, g)
	if err != nil {
		return nil, err
	}
	return objects[0], nil
}

// maxPuzzles bounds an answer that is held whole in memory.
const maxPuzzles = 100_000

func manyPuzzles(ctx context.Context, g *Generation) ([]Puzzle, error) {
	if g.N > maxPuzzles {
		return nil, fmt.Errorf("n: one call makes at most %d puzzles; make the rest with start", maxPuzzles)
	}
	generator, err := sudoku.NewGenerator(g.Options)
	if err != nil {
		return nil, err
	}
	objects := make([]Puzzle, 0, g.N)
	for p, err := range generator.Puzzles(ctx, g.Start, g.N) {
		if err != nil {
			return nil, err
		}
		fields, err := PuzzleFields[field](ctx, p, &g.Options)
		if err != nil {
			return nil, err
		}
		objects = append(objects, puzzleObject(p, fields))
	}
	return objects, nil
}

// puzzleObject returns a generated puzzle as the JSON object that package format would write.
func puzzleObject(p sudoku.Puzzle, fields []field) Puzzle {
	object := []byte("{")
	for i, f := range append([]field{{"puzzle", p.Grid.String(), false}, {"solution", withoutRules(p.Solution), false}}, fields...) {
		value := []byte(f.Value)
		if !f.Bare {
			value, _ = json.Marshal(f.Value) // a string cannot fail
		}
		if i > 0 {
			object = append(object, ',')
		}
		object = append(append(object, `"`+f.Key+`":`...), value...)
	}
	return append(object, '}')
}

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
