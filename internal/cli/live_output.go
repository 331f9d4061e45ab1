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

// liveOutput writes items as they are made. It buffers a fast run, and yet shows
// each item of a slow one soon, however long the next one takes.
type liveOutput struct {
	out      *output
	mu       sync.Mutex // guards out and written
	written  int
	progress *progress
}

// writeMade opens the output for body, which makes about total items and
// passes each to [liveOutput.writer].
func (o *output) writeMade(ctx context.Context, total uint64, body func(context.Context, *liveOutput) error) error {
	o.many = total > few
	return o.write(ctx, func() error {
		live := &liveOutput{out: o, progress: o.app.startProgress(total)}
		defer live.progress.stop()
		ctx, cancel := context.WithCancel(ctx)
		var flusher sync.WaitGroup
		var flushErr error
		flusher.Go(func() {
			defer cancel()
			flushErr = live.flushOften(ctx)
		})
		err := body(ctx, live)
		cancel()
		flusher.Wait()
		return cmp.Or(flushErr, err)
	})
}

func (live *liveOutput) flushOften(ctx context.Context) error {
	ticker := time.NewTicker(showEvery)
	defer ticker.Stop()
	for {
		if _, ok := receive(ctx, ticker.C); !ok {
			return nil
		}
		live.mu.Lock()
		err := live.out.flush()
		live.progress.add(live.written)
		live.written = 0
		live.mu.Unlock()
		if err != nil {
			return err
		}
	}
}

func (live *liveOutput) writer() records.Writer {
	return records.Writer{Put: live.put, Fields: live.out.hasFields()}
}

func (live *liveOutput) put(r *format.Record) error {
	live.mu.Lock()
	defer live.mu.Unlock()
	live.written++
	return live.out.record(r)
}
