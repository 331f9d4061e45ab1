package records

import (
	"context"
	"iter"

	"sudoku.example/sudoku.git"
	"sudoku.example/sudoku.git/format"
	"sudoku.example/sudoku.git/internal/request"
)

// Writer turns the items of a generation into records, in order.
type Writer struct {
	// Put writes a record. It must not keep it.
	Put func(*format.Record) error
	// Fields asks for each record's further keys, such as its rating, which can be slow to find.
	Fields bool
}

// Puzzles writes the puzzles of a generator that was made from g's options, and
// returns how many it wrote.
func (w Writer) Puzzles(ctx context.Context, g *request.Generation, generator *sudoku.Generator) (written uint64, _ error) {
	var record format.Record
	for puzzle, err := range generator.Puzzles(ctx, g.Start, g.N) {
		record.Grid, record.Solution = puzzle.Grid, puzzle.Solution
		if err == nil && w.Fields {
			record.Fields, err = request.PuzzleFields[format.Field](ctx, puzzle, &g.Options)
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

// Grids writes the grids of [request.Generation.Grids].
func (w Writer) Grids(g *request.Generation, grids iter.Seq2[sudoku.Grid, error]) error {
	var record format.Record
	index := g.Start
	for grid, err := range grids {
		if err != nil {
			return err
		}
		record.Solution = grid
		if w.Fields {
			record.Fields = request.AppendGridFields(record.Fields[:0], g, index)
		}
		if err := w.Put(&record); err != nil {
			return err
		}
		index++
	}
	return nil
}

// OfShiftStep returns the record of a board on its way to a shift grid.
func OfShiftStep(step sudoku.ShiftStep) *format.Record {
	return &format.Record{Grid: step.Grid, Fields: []format.Field{{Key: "text", Value: step.Text}}}
}
