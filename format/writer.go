package format

import "io"

// WriteOptions adjusts a [Writer]. The zero value writes puzzles.
type WriteOptions struct {
	// Solved writes each record's Solution where the format holds only one grid.
	// CSV and JSON hold both, and leave out a Grid that is zero.
	Solved bool
}

// Writer writes records in one format. It buffers: call [Writer.Close] at the end.
type Writer struct {
	out     io.Writer
	format  Format
	options WriteOptions
	buf     []byte
	err     error
}

// NewWriter returns a Writer that writes to out.
func NewWriter(out io.Writer, format Format, options WriteOptions) (*Writer, error) {
	format, err := ByName(string(format))
	if err != nil {
		return nil, err
	}
	return &Writer{out: out, format: format, options: options}, nil
}

// Write writes one record. It fails if the format cannot hold it.
func (w *Writer) Write(record *Record) error {
	grid := &record.Grid
	if w.options.Solved {
		grid = &record.Solution
	}
	switch {
	case record.Err != nil:
		w.buf = append(append(w.buf, status(record.Err)...), '\n')
	case w.format == Boxes:
		w.buf = append(w.buf, Draw(*grid, DrawOptions{})...)
	default:
		w.buf, _ = grid.AppendText(w.buf)
		w.buf = append(w.buf, '\n')
	}
	if len(w.buf) >= 1<<16 {
		return w.Flush()
	}
	return w.err
}

// Flush passes on what has been written so far.
func (w *Writer) Flush() error {
	if w.err == nil && len(w.buf) > 0 {
		_, w.err = w.out.Write(w.buf)
	}
	w.buf = w.buf[:0]
	return w.err
}

// Close ends the document and flushes it. It does not close the underlying writer.
func (w *Writer) Close() error { return w.Flush() }
