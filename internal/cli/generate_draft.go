package cli

import (
	"context"
	"slices"

	"sudoku.example/sudoku.git"
	"sudoku.example/sudoku.git/format"
	"sudoku.example/sudoku.git/internal/request"
	"sudoku.example/sudoku.git/internal/request/records"
)

// settersDraft is the puzzle of generate --rules, whose title, author and prose pass to the finished puzzles.
type settersDraft struct {
	record *format.Record // nil without the flag
	from   source
}

// frontEnd is that of an input, but remembers the draft that it reads.
func (d *settersDraft) frontEnd(ctx context.Context, in *input) request.FrontEnd {
	front := in.frontEnd(ctx)
	front.ReadPosition = func(arg string, shape *sudoku.Shape) (sudoku.Position, error) {
		shaped := in.withShape(shape)
		r, err := fromFile(shaped.readOne(ctx, arg))
		d.record, d.from = &r, shaped.current
		return records.PositionOf(&r), err
	}
	return front
}

// passOn returns a writer that gives each puzzle what still holds of the draft.
func (d *settersDraft) passOn(w records.Writer, out *output) records.Writer {
	if d.record == nil {
		return w
	}
	kept, put := *d.record, w.Put
	kept.Entries, kept.Marks, kept.Text = sudoku.Grid{}, nil, ""
	kept.Fields = slices.DeleteFunc(slices.Clone(kept.Fields), func(f format.Field) bool { return f.Key != "author" })
	if kept.UnknownRules() != "" && kept.Comment != "" {
		kept.Comment = ""
		warn(&kept, "the prose is left out, as the finished puzzle may break rules that only it states", "")
	}
	out.from, out.app.warnings.finishing = d.from, true
	w.Put = func(made *format.Record) error {
		finished := kept
		finished.Grid, finished.Solution, finished.Fields = made.Grid, made.Solution, slices.Concat(made.Fields, kept.Fields)
		return put(&finished)
	}
	return w
}
