package api

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"

	"sudoku.example/sudoku.git"
	"sudoku.example/sudoku.git/internal/params"
)

// Flags holds the text of a command's flags, by name.
type Flags map[string]string

// DecodeFlags reads a JSON object of strings, numbers and booleans. A null is no flag.
func DecodeFlags(body []byte) (Flags, error) {
	object, err := decode[map[string]json.RawMessage](body)
	if err != nil {
		return nil, err
	}
	flags := Flags{}
	for _, name := range slices.Sorted(maps.Keys(object)) {
		text := string(object[name])
		switch text[0] {
		case 'n':
			continue
		case '[', '{':
			return nil, fmt.Errorf("%s: give a string, a number, true or false", name)
		case '"':
			if err := json.Unmarshal(object[name], &text); err != nil {
				return nil, err
			}
		}
		flags[name] = text
	}
	return flags, nil
}

// Take removes a flag, and returns its text.
func (f Flags) Take(name string) (text string, given bool) {
	text, given = f[name]
	delete(f, name)
	return text, given
}

// Parse reads generating flags, for one thread.
func (f Flags) Parse(use params.Use, loader params.Loader) (*params.Request, error) {
	r, err := params.Parse(use, f, loader)
	if err != nil {
		return nil, err
	}
	r.Options.Threads = 1
	return r, nil
}

// SolveFrom solves the grids to dig from. That may take long, and unlike
// [sudoku.NewGenerator] it stops with ctx.
func SolveFrom(ctx context.Context, o *sudoku.Options) error {
	var solved []sudoku.Grid
	for solution, err := range sudoku.SolveEach(ctx, o.From) {
		if err != nil {
			return fmt.Errorf("from: grid %d: %w", len(solved)+1, err)
		}
		solved = append(solved, solution)
	}
	o.From = solved
	return nil
}

// Generate returns as JSON the one puzzle that a JSON object of flags asks for.
func Generate(ctx context.Context, body []byte, loader params.Loader) ([]byte, error) {
	flags, err := DecodeFlags(body)
	if err != nil {
		return nil, err
	}
	if _, given := flags["n"]; given {
		return nil, errors.New("n: each call makes one puzzle; choose it with start")
	}
	r, err := flags.Parse(params.Generate, loader)
	if err != nil {
		return nil, err
	}
	generator, err := sudoku.NewGenerator(r.Options)
	if err != nil {
		return nil, err
	}
	p, err := generator.Puzzle(ctx, r.Start)
	if err != nil {
		return nil, err
	}
	fields, err := PuzzleFields[field](ctx, p, &r.Options)
	object := []byte(`{"puzzle":"` + p.Grid.String() + `","solution":"` + p.Solution.String() + `"`)
	for _, f := range fields {
		value := []byte(f.Value)
		if !f.Bare {
			value, _ = json.Marshal(f.Value) // a string cannot fail
		}
		object = append(append(object, `,"`+f.Key+`":`...), value...)
	}
	return append(object, '}'), err
}
