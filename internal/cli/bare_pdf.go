package cli

import (
	"context"
	"fmt"
	"io"

	"sudoku.example/sudoku.git"
	"sudoku.example/sudoku.git/book"
	"sudoku.example/sudoku.git/format"
)

// barePDF is a format of the command alone, since package format stays free of fonts.
const barePDF format.Format = "pdf"

// recordWriter is what the command needs of a [format.Writer].
type recordWriter interface {
	Write(*format.Record) error
	Omits(*format.Record) []string
	Flush() error
	Close() error
}

func newRecordWriter(ctx context.Context, w io.Writer, f format.Format, options format.WriteOptions) (recordWriter, error) {
	if f == parquetFormat {
		return newParquetWriter(w, options)
	}
	if f != barePDF {
		records, err := format.NewWriter(w, f, options)
		if err != nil {
			return nil, err
		}
		return records, nil
	}
	if options.Symbols != "" || options.Pixels != 0 {
		return nil, usagef("a PDF takes no symbols or pixels: write svg or png")
	}
	png, err := format.NewWriter(io.Discard, format.PNG, options)
	return &pdfWriter{Writer: png, ctx: ctx, out: w, solved: options.Solved}, err
}

// pdfWriter gathers grids, and writes them on closing.
type pdfWriter struct {
	*format.Writer // of PNG, which omits the same
	ctx            context.Context
	out            io.Writer
	solved         bool
	grids          []book.BareGrid
}

func (w *pdfWriter) Write(r *format.Record) error {
	if r.Err != nil {
		return nil
	}
	if len(w.grids) == book.MaxPuzzles {
		w.grids = nil // or Close would draw them all before the refusal is told
		return fmt.Errorf("a PDF holds at most %d grids", book.MaxPuzzles)
	}
	g := book.BareGrid{Puzzle: r.Grid, Answer: r.Entries}
	switch none := (sudoku.Grid{}); {
	case r.Grid == none && r.Solution != none:
		g.Puzzle = r.Solution
	case w.solved && r.Solution != none:
		g.Answer = r.Solution
	}
	w.grids = append(w.grids, g)
	return nil
}

func (w *pdfWriter) Close() error { return book.WriteBareGrids(w.ctx, w.out, w.grids...) }
