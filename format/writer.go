package format

import (
	"cmp"
	"errors"
	"fmt"
	"io"

	"sudoku.example/sudoku.git"
	"sudoku.example/sudoku.git/internal/variant"
)

// WriteOptions adjusts a [Writer]. The zero value writes puzzles.
type WriteOptions struct {
	// Solved writes each record's Solution where the format holds only one grid.
	// CSV and JSON hold both, and leave out a Grid that is zero.
	Solved bool
	// Names adds names and comments, as # lines, to the formats that have no place
	// for them. A [Reader] reads them back, but other programs may take their digits for cells.
	Names bool
	// Symbols lists the characters for the digits, as in [ReadOptions]. Only Line,
	// Grid, Boxes, SDK and the pictures take it.
	Symbols string
	// Pixels is the width of an SVG or PNG, from 64 to 4096, or 0 for the usual one. No other format takes it.
	Pixels int
}

// Writer writes records in one format. It buffers: call [Writer.Close] at the end.
type Writer struct {
	out      io.Writer
	output   outputFormat
	encoder  encoder
	options  WriteOptions
	alphabet string

	text  []byte
	count int // records written
	err   error
}

var (
	errClosed   = errors.New("the writer is closed")
	errNoOutput = errors.New("the writer has no output: give one to NewWriter")
)

// NewWriter returns a Writer that writes to out.
func NewWriter(out io.Writer, format Format, options WriteOptions) (*Writer, error) {
	format, err := ByName(string(format))
	if err != nil {
		return nil, err
	}
	symbols, err := expandSymbols(options.Symbols)
	if err != nil {
		return nil, err
	}
	if out == nil {
		return nil, errNoOutput
	}
	output := outputFormats[format]
	if symbols != "" && !output.takesSymbols {
		return nil, fmt.Errorf("the %s format has its own symbols", format)
	}
	if options.Pixels != 0 && (!output.takesPixels || options.Pixels < 64 || options.Pixels > 4096) {
		return nil, fmt.Errorf("a width of %d pixels is not possible: only svg and png take one, from 64 to 4096", options.Pixels)
	}
	w := &Writer{out: out, output: output, options: options, alphabet: cmp.Or(symbols, fromOne)}
	w.encoder = output.open(w)
	return w, nil
}

// Write writes one record. It fails, and writes nothing, if the format cannot
// hold it: many have no place for a variant's rules or for overlapping grids, OpenSudoku and
// URL hold only 9×9 grids, a picture only one puzzle, and CSV only the keys that its first 1,000 records, or 16 MiB, have.
func (w *Writer) Write(record *Record) error {
	switch {
	case w.err != nil:
		return w.err
	case w.out == nil:
		return errNoOutput
	}
	record = record.withoutSamurai()
	g := &record.Grid
	if w.options.Solved && present(&record.Solution) {
		g = &record.Solution
		if g.Shape().IsVariant() {
			g = withoutCandidates(g)
		}
	}
	if w.output.name == Line && record.Err == nil && !w.options.Names && w.options.Symbols == "" && !variant.IsOverlapping(g.Shape()) {
		w.text, _ = g.AppendText(w.text)
		w.text = append(w.text, '\n')
	} else if err := w.write(record, g); err != nil {
		return err
	}
	w.count++
	if len(w.text) >= 1<<16 {
		return w.Flush()
	}
	return nil
}

func (w *Writer) write(record *Record, g *sudoku.Grid) error {
	switch shape, size := g.Shape(), g.Size(); {
	case record.Err != nil, w.output.holdsAll:
	case variant.IsOverlapping(shape) && w.options.Symbols != "":
		return fmt.Errorf("a %v is written only with the digits 1 to 9", shape)
	case variant.IsOverlapping(shape) && !w.output.holdsOverlapping:
		return fmt.Errorf("the %s format cannot hold a %v: write line, grid, boxes, jsonl, json, csv, svg or png", w.output.name, shape)
	case variant.IsOverlapping(shape):
	case w.options.Symbols != "" && len(w.alphabet) != size:
		return fmt.Errorf("a %d×%[1]d grid cannot be written with %d symbols", size, len(w.alphabet))
	case shape.IsVariant() && !w.output.holdsRules:
		return fmt.Errorf("the %s format cannot hold a variant's rules: write line, jsonl, sudokupad or fpuzzles", w.output.name)
	case size != classicSize && w.output.classicOnly:
		return fmt.Errorf("the %s format holds only 9×9 grids, not %d×%[2]d", w.output.name, size)
	}
	return w.encoder.write(record, g)
}

// Flush passes on what has been written so far. CSV is held back until 1,000
// records, 16 MiB or Close have settled its columns.
func (w *Writer) Flush() error {
	if w.err == nil && len(w.text) > 0 {
		_, w.err = w.out.Write(w.text)
	}
	w.text = w.text[:0]
	return w.err
}

// Close ends the document and flushes it. It does not close the underlying writer.
func (w *Writer) Close() error {
	if errors.Is(w.err, errClosed) {
		return nil
	}
	var err error
	if w.encoder.finish != nil {
		err = w.encoder.finish()
	}
	err = cmp.Or(w.Flush(), err)
	w.err = errClosed
	return err
}

func (w *Writer) add(parts ...string) {
	for _, part := range parts {
		w.text = append(w.text, part...)
	}
}
