package request

import (
	"context"
	"strconv"

	"sudoku.example/sudoku.git"
	"sudoku.example/sudoku.git/internal/rule/samurai"
)

// IsSamurai reports whether the puzzles come from [sudoku.Generator.Samurais].
func (g *Generation) IsSamurai() bool { return g.Options.Variant == samurai.Name }

// SamuraiFields is [PuzzleFields] for a samurai.
func SamuraiFields[F ~field](ctx context.Context, p *sudoku.SamuraiPuzzle, o *sudoku.Options) ([]F, error) {
	fields := []F{{"clues", strconv.Itoa(p.Grid.Clues()), true}}
	if o.Difficulty != (sudoku.Difficulty{}) {
		grade, err := sudoku.Tutor{}.SamuraiGrade(ctx, p.Grid)
		if err != nil {
			return nil, err
		}
		fields = appendGrade(fields, grade)
	}
	return appendOrigin(fields, o, p.Index), nil
}

func samuraiObjects(ctx context.Context, generator *sudoku.Generator, g *Generation) ([]Puzzle, error) {
	objects := make([]Puzzle, 0, g.N)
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
