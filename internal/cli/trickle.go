package cli

import (
	"cmp"
	"context"
	"sync"
	"time"

	"sudoku.example/sudoku.git/format"
	"sudoku.example/sudoku.git/internal/request/records"
)

// showEvery is the longest that a finished item waits in a buffer.
const showEvery = 50 * time.Millisecond

// trickle writes items as they are made. It buffers a fast run, and yet shows
// each item of a slow one soon, however long the next one takes.
type trickle struct {
	out      *output
	mu       sync.Mutex // guards out and written
	written  int
	progress *progress
}

// writeMade opens the output for body, which makes about total items and
// passes each to [trickle.writer].
func (o *output) writeMade(ctx context.Context, total uint64, body func(context.Context, *trickle) error) error {
	o.many = total > few
	return o.write(ctx, func() error {
		t := &trickle{out: o, progress: o.app.startProgress(total)}
		defer t.progress.stop()
		ctx, cancel := context.WithCancel(ctx)
		var flusher sync.WaitGroup
		var flushErr error
		flusher.Go(func() {
			defer cancel()
			flushErr = t.flushOften(ctx)
		})
		err := body(ctx, t)
		cancel()
		flusher.Wait()
		return cmp.Or(flushErr, err)
	})
}

func (t *trickle) flushOften(ctx context.Context) error {
	ticker := time.NewTicker(showEvery)
	defer ticker.Stop()
	for {
		if _, ok := receive(ctx, ticker.C); !ok {
			return nil
		}
		t.mu.Lock()
		err := t.out.flush()
		t.progress.add(t.written)
		t.written = 0
		t.mu.Unlock()
		if err != nil {
			return err
		}
	}
}

func (t *trickle) writer() records.Writer {
	return records.Writer{Put: t.put, Fields: t.out.hasFields()}
}

func (t *trickle) put(r *format.Record) error {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.written++
	return t.out.record(r)
}
