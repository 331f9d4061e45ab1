package request

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"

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
		object, err := puzzleObject(ctx, p, &g.Options)
		if err != nil {
			return nil, err
		}
		objects = append(objects, object)
	}
	return objects, nil
}

// puzzleObject returns a generated puzzle as the JSON object that package format would write.
func puzzleObject(ctx context.Context, p sudoku.Puzzle, o *sudoku.Options) (Puzzle, error) {
	fields, err := PuzzleFields[field](ctx, p, o)
	if err != nil {
		return nil, err
	}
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
	return append(object, '}'), nil
}
