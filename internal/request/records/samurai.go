package records

import (
	"context"

	"sudoku.example/sudoku.git"
	"sudoku.example/sudoku.git/format"
	"sudoku.example/sudoku.git/internal/request"
)

// samurais is [Writer.Puzzles] for that variant.
func (w Writer) samurais(ctx context.Context, g *request.Generation, generator *sudoku.Generator) (written uint64, _ error) {
	for p, err := range generator.Samurais(ctx, g.Start, g.N) {
		record := format.Record{Samurai: &p.Grid, SamuraiSolution: &p.Solution}
		if err == nil && w.Fields {
			record.Fields, err = request.SamuraiFields[format.Field](ctx, &p, &g.Options)
		}
		if err == nil {
			err = w.Put(&record)
		}
		if err != nil {
			return written, err
		}
		written++
	}
	return written, nil
}
