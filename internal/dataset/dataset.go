// Package dataset writes training and test sets in which no puzzle or solution is on both
// sides, even in disguise. A puzzle's rows depend only on it and on the options,
// so the shards of a job join into the files of one run.
package dataset

import (
	"bufio"
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"hash"
	"io"
	"strings"
	"sync"

	"sudoku.example/sudoku.git"
	"sudoku.example/sudoku.git/internal/parquet"
)

// Format is that of a set's files.
type Format uint8

// The formats.
const (
	CSV Format = iota
	JSONL
	Parquet
)

// FormatNames has each format's name, which is also its extension.
var FormatNames = []string{CSV: "csv", JSONL: "jsonl", Parquet: "parquet"}

// The ways to fill the column rating.
const (
	FreshRating = "explainer"
	KeptRating  = "keep"
	NoRating    = "none"
)

// Options says how puzzles become rows.
type Options struct {
	Format  Format
	Extra   []string // of the [ExtraColumns]
	Rating  string   // how the examples get theirs
	Augment uint64   // disguises of each training puzzle
	Seed    string   // of the disguises
	Threads int
	Tutor   sudoku.Tutor // of the steps, the trace and the effort; the rating is always the scale's
}

// FileName returns the name of a side's file.
func (f Format) FileName(side Side) string { return side.String() + "." + FormatNames[f] }

// Example is a puzzle on its way into a set.
type Example struct {
	Source           string
	Puzzle, Solution sudoku.Grid
	Side             Side
	// Rating, unless it is empty, is a number to write in place of rating the puzzle.
	Rating json.Number
}

// Writer rates examples side by side, and writes their rows in order.
type Writer struct {
	options Options
	files   []*file // by side

	ctx     context.Context
	cancel  context.CancelFunc
	toWork  chan *task
	toWrite chan *task
	workers sync.WaitGroup
}

type file struct {
	out   *bufio.Writer
	sum   hash.Hash
	table *parquet.Writer // nil unless the rows pass through it
	File
}

// Write takes the file's own bytes.
func (f *file) Write(data []byte) (int, error) {
	f.Bytes += uint64(len(data))
	return f.out.Write(data)
}

func newFile(out io.Writer, o *Options, side Side) *file {
	f := &file{sum: sha256.New(), File: File{Name: o.Format.FileName(side)}}
	f.out = bufio.NewWriterSize(io.MultiWriter(out, f.sum), 1<<16)
	var names []string
	var columns []parquet.Column
	for _, c := range o.columns() {
		names, columns = append(names, c.name), append(columns, parquet.Column{Name: c.name, Type: c.kind})
	}
	switch o.Format {
	case CSV:
		_, _ = fmt.Fprintln(f, strings.Join(names, ",")) // it only fills the buffer
	case Parquet:
		f.table = parquet.NewWriter(f, columns...)
	}
	return f
}

func (f *file) addRows(text []byte) (err error) {
	if f.table != nil {
		_, err = f.table.Write(text)
	} else {
		_, err = f.Write(text)
	}
	return err
}

func (f *file) finish() (err error) {
	if f.table != nil {
		err = f.table.Close()
	}
	return cmp.Or(err, f.out.Flush())
}

// A task is a run of an example's rows. Row 0 is the puzzle, and the rest are its disguises.
type task struct {
	*Example
	first, rows uint64
	grade       func() (grade, error) // shared by the example's tasks

	text []byte
	err  error
	done chan struct{}
}

// tasksPerThread lets the threads work on past a puzzle that is slow to rate.
const tasksPerThread = 128

// NewWriter starts the workers, with a file for each side in use. The caller must call Stop.
func NewWriter(ctx context.Context, o Options, sides ...io.Writer) *Writer {
	window := o.Threads * tasksPerThread
	w := &Writer{options: o, toWork: make(chan *task, window), toWrite: make(chan *task, window)}
	w.ctx, w.cancel = context.WithCancel(ctx)
	for side, out := range sides {
		w.files = append(w.files, newFile(out, &o, Side(side)))
	}
	columns := o.columns()
	for range o.Threads {
		w.workers.Go(func() {
			for t := range w.toWork {
				if t.err = w.ctx.Err(); t.err == nil {
					t.text, t.err = o.rows(w.ctx, t, columns)
				}
				close(t.done)
			}
		})
	}
	return w
}

// Add queues an example. Its error may be that of an earlier one.
func (w *Writer) Add(e Example) error {
	disguises, rowsPerTask := uint64(0), uint64(64)
	if e.Side == Train {
		disguises = w.options.Augment
	}
	if w.options.has("steps") || w.options.has("trace") || w.options.has("prompt") {
		rowsPerTask = 1 // such rows are long
	}
	grade := sync.OnceValues(func() (grade, error) { return w.options.gradeOf(w.ctx, &e) })
	for first := uint64(0); first <= disguises; first += rowsPerTask {
		if len(w.toWrite) == cap(w.toWrite) {
			if err := w.writeOldest(); err != nil {
				return err
			}
		}
		t := &task{Example: &e, first: first, rows: min(rowsPerTask, disguises-first+1), grade: grade, done: make(chan struct{})}
		w.toWrite <- t
		w.toWork <- t
	}
	return nil
}

func (w *Writer) writeOldest() error {
	t := <-w.toWrite
	if <-t.done; t.err != nil {
		return fmt.Errorf("%s: %w", t.Source, t.err)
	}
	f := w.files[t.Side]
	f.Rows += t.rows
	if t.first == 0 {
		f.Puzzles++
		if grade, _ := t.grade(); grade.atLeast {
			f.RatedAtLeast++
		}
	}
	return f.addRows(t.text)
}

// Finish writes what is queued, and describes the files.
func (w *Writer) Finish() (files []File, err error) {
	for len(w.toWrite) > 0 && err == nil {
		err = w.writeOldest()
	}
	for _, f := range w.files {
		if err == nil {
			err = f.finish()
		}
		f.SHA256 = hex.EncodeToString(f.sum.Sum(nil))
		files = append(files, f.File)
	}
	return files, err
}

// Stop ends the workers.
func (w *Writer) Stop() {
	w.cancel()
	close(w.toWork)
	w.workers.Wait()
}
