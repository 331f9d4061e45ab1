// Package dataset writes training and test sets in which no puzzle or solution is on both
// sides, even in disguise. A puzzle's rows depend only on it and on the options,
// so the shards of a job join into the files of one run.
package dataset

import (
	"bufio"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"hash"
	"io"
	"sync"

	"sudoku.example/sudoku.git"
)

// Options says how puzzles become rows.
type Options struct {
	JSONL   bool   // rather than CSV
	Steps   bool   // needs JSONL
	Trace   bool   // add the placements, each with its technique
	Augment uint64 // disguises of each training puzzle
	Seed    string // of the disguises
	Threads int
	Tutor   sudoku.Tutor // of the steps and the trace; the rating is always the scale's
}

// FileName returns the name of a side's file.
func (o *Options) FileName(side Side) string {
	if o.JSONL {
		return side.String() + ".jsonl"
	}
	return side.String() + ".csv"
}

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
	*bufio.Writer
	sum hash.Hash
	File
}

// A task is a run of an example's rows. Row 0 is the puzzle, and the rest are its disguises.
type task struct {
	*Example
	first, rows uint64
	grade       func() (sudoku.Grade, error) // shared by the example's tasks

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
		sum := sha256.New()
		w.files = append(w.files, &file{bufio.NewWriterSize(io.MultiWriter(out, sum), 1<<16), sum, File{Name: o.FileName(Side(side))}})
		if !o.JSONL {
			_ = w.files[side].write(o.header()) // it only fills the buffer
		}
	}
	for range o.Threads {
		w.workers.Go(func() {
			for t := range w.toWork {
				if t.err = w.ctx.Err(); t.err == nil {
					t.text, t.err = o.rows(w.ctx, t)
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
	if w.options.Steps || w.options.Trace {
		rowsPerTask = 1 // such rows are long and slow
	}
	grade := sync.OnceValues(func() (sudoku.Grade, error) {
		if e.Rating != "" {
			return sudoku.Grade{}, nil
		}
		return sudoku.Rate(w.ctx, e.Puzzle)
	})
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
		if grade, _ := t.grade(); grade.AtLeast {
			f.RatedAtLeast++
		}
	}
	return f.write(t.text)
}

func (f *file) write(text []byte) error {
	f.Bytes += uint64(len(text))
	_, err := f.Write(text)
	return err
}

// Finish writes what is queued, and describes the files.
func (w *Writer) Finish() (files []File, err error) {
	for len(w.toWrite) > 0 && err == nil {
		err = w.writeOldest()
	}
	for _, f := range w.files {
		if err == nil {
			err = f.Flush()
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
