package cli

import (
	"context"
	"errors"
	"fmt"
	"runtime"
	"slices"
	"sync"
	"time"

	"sudoku.example/sudoku.git/format"
)

// answerEach is a whole run of a command that answers puzzles one by one.
//
// Calls of work run side by side, one for each readable record; its error becomes
// the record's Err. Calls of emit come in input order on the calling goroutine,
// for failed records too, and write to out. A record that has an Err after emit is
// reported as FILE:LINE: why, and the run goes on. An error from emit ends it.
func answerEach[T any](ctx context.Context, in *input, args []string, out *output,
	work func(context.Context, *format.Record) (T, error), emit func(*format.Record, T) error,
) error {
	return pipeline[T]{in: in, out: out, pace: singly(), work: eachRecord(work), emit: emit}.write(ctx, args)
}

// answerBatches is answerEach for work that is faster on many records at once.
// It must pass over records that have an Err, and sets Err on those that fail.
func answerBatches[T any](ctx context.Context, in *input, args []string, out *output,
	work func(ctx context.Context, records []format.Record, results []T), emit func(*format.Record, T) error,
) error {
	return pipeline[T]{in: in, out: out, pace: inLanes(), work: work, emit: emit}.write(ctx, args)
}

// readEach is answerEach for input that is not answered line by line, such as a
// file that a flag names. It writes nothing, and the first failed record ends it.
// If use returns errEnough, the reading ends with no error.
func readEach[T any](ctx context.Context, in *input, args []string,
	work func(context.Context, *format.Record) (T, error), use func(*format.Record, T) error,
) error {
	if err := (pipeline[T]{in: in, pace: singly(), work: eachRecord(work), emit: use}).run(ctx, args); !errors.Is(err, errEnough) {
		return err
	}
	return nil
}

var errEnough = errors.New("enough")

// noWork is the work of a command that does everything in its emit.
func noWork(context.Context, *format.Record) (struct{}, error) { return struct{}{}, nil }

func eachRecord[T any](work func(context.Context, *format.Record) (T, error)) func(context.Context, []format.Record, []T) {
	return func(ctx context.Context, records []format.Record, results []T) {
		for i := range records {
			if r := &records[i]; r.Err == nil && ctx.Err() == nil {
				results[i], r.Err = work(ctx, r)
			}
		}
	}
}

// pipeline has one goroutine read chunks of records, several work on them, and the
// caller's emit them in order. The chunks go round in a [chunkQueue], so memory stays flat.
type pipeline[T any] struct {
	in   *input
	out  *output // nil for readEach
	pace pace
	work func(context.Context, []format.Record, []T)
	emit func(*format.Record, T) error

	allows access // how the run may write to the files that it reads
}

func (p pipeline[T]) write(ctx context.Context, args []string) error {
	if loss := p.out.sureLoss(); loss == "" {
		p.allows = replacing
	} else {
		p.in.app.guard.sureLoss = loss
	}
	return p.out.write(ctx, func() error { return p.run(ctx, args) })
}

func (p pipeline[T]) run(ctx context.Context, args []string) error {
	sources, err := p.in.find(args)
	if err != nil {
		return err
	}
	a := p.in.app
	if err := a.guard.willRead(sources, p.allows); err != nil {
		return err
	}
	if slices.ContainsFunc(sources, a.guard.replaces) {
		p.in.options.KeepText = true // to tell what a write in place would lose
	}
	if a.threads < runtime.GOMAXPROCS(0) {
		// Reading and writing would otherwise run on further cores, and drag the records from cache to cache.
		defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(a.threads))
	}
	queue := newChunkQueue[T](p.pace.perThread * a.threads)

	var workers sync.WaitGroup
	defer workers.Wait()
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	go p.readAll(ctx, sources, queue) // never joined: nothing can interrupt a read from a terminal
	for range a.threads {
		workers.Go(func() { p.workAll(ctx, queue) })
	}

	progress := a.startProgress(0)
	defer progress.stop()
	if p.in.isTyped(sources) {
		progress.stop()
	}
	for {
		c, ok := receive(ctx, queue.toEmit)
		if ok {
			_, ok = receive(ctx, c.worked)
		}
		if !ok {
			return ctx.Err()
		}
		if err := p.emitChunk(c); err != nil {
			return err
		}
		progress.add(len(c.records))
		queue.recycle(c)
	}
}

// receive fails once the channel is closed or the context is done.
func receive[T any](ctx context.Context, from <-chan T) (value T, ok bool) {
	select {
	case value, ok = <-from:
	case <-ctx.Done():
	}
	return value, ok && ctx.Err() == nil
}

func (p pipeline[T]) workAll(ctx context.Context, queue *chunkQueue[T]) {
	for {
		c, ok := receive(ctx, queue.toWork)
		if !ok {
			return
		}
		if n := len(c.records); n > 0 {
			start := time.Now()
			p.work(ctx, c.records, c.results)
			queue.size.Store(p.pace.next(n, time.Since(start)))
		}
		c.worked <- struct{}{}
	}
}

func (p pipeline[T]) emitChunk(c *chunk[T]) error {
	p.in.current = c.from
	defer func() {
		for i := range c.records {
			p.in.app.warnings.add(c.from, c.records[i].Warnings)
		}
	}()
	if p.out == nil {
		for i := range c.records {
			r := &c.records[i]
			if r.Err == nil {
				r.Err = p.emit(r, c.results[i])
			}
			if r.Err != nil {
				return fmt.Errorf("%s: %w%s", c.from.place(r.Line), r.Err, advice(r))
			}
		}
		return c.err
	}

	a := p.in.app
	c.complaints = c.complaints[:0]
	defer func() {
		if len(c.complaints) > 0 {
			_, _ = a.stderr.Write(c.complaints)
		}
	}()
	p.out.from, p.out.inPlace, p.out.many = c.from, a.guard.replaces(c.from), p.out.many || c.many
	for i := range c.records {
		r := &c.records[i]
		if err := p.emit(r, c.results[i]); err != nil {
			return err
		}
		if r.Err == nil {
			p.out.answered = true
			continue
		}
		a.failures++
		c.complain(r)
	}
	if c.err != nil {
		return c.err
	}
	return p.out.flush()
}

// complain adds the line for a failed record. Every record of a file may fail, so it makes no garbage.
func (c *chunk[T]) complain(r *format.Record) {
	text := append(c.from.appendPlace(c.complaints, r.Line), ": "...)
	text = append(append(text, r.Err.Error()...), advice(r)...)
	c.complaints = append(text, '\n')
}
