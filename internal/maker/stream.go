package maker

import (
	"context"
	"errors"
	"fmt"
	"iter"
	"math"
	"runtime/debug"
	"sync"
)

// Producer makes numbered items, such as grids or puzzles, in batches. The zero
// value gives only an error.
type Producer[T any] struct {
	// BatchSize is how many items are best made at once.
	BatchSize int
	// Fill makes the items from index first on. It returns how many it made,
	// which is fewer than all only with an error. The slice holds old items.
	Fill func(ctx context.Context, first uint64, items []T) (int, error)
}

func (p Producer[T]) make(ctx context.Context, first uint64, items []T) (int, error) {
	if p.Fill == nil {
		return 0, errors.New("a Generator must come from NewGenerator")
	}
	if err := ctx.Err(); err != nil {
		return 0, err
	}
	return p.Fill(ctx, first, items)
}

// One makes a single item, on the calling goroutine.
func (p Producer[T]) One(ctx context.Context, index uint64) (none T, err error) {
	var item [1]T
	if _, err := p.make(ctx, index, item[:]); err != nil {
		return none, err
	}
	return item[0], nil
}

// batch is a run of items on its way from a worker to the caller.
type batch[T any] struct {
	first uint64
	items []T // empty while the batch is idle
	made  int
	err   error
	fault string // a worker's panic, to raise again where the caller can recover it
	done  chan struct{}
}

// fullBatchThreads is the most threads that get batches of the full size.
const fullBatchThreads = 8

// Stream yields n items in order, made on the given number of goroutines. It
// ends after the first error.
func (p Producer[T]) Stream(ctx context.Context, first, n uint64, threads int) iter.Seq2[T, error] {
	threads = max(threads, 1)
	return func(yield func(T, error) bool) {
		var none T
		if n == 0 {
			return
		}
		if n-1 > math.MaxUint64-first {
			yield(none, errors.New("the items run past the last index, 2^64-1"))
			return
		}
		// Past a few threads the batches shrink, to a quarter at most, to spare memory.
		largest := max(p.BatchSize*fullBatchThreads/max(threads, fullBatchThreads), p.BatchSize/4, 1)
		size := min(uint64(largest), (n-1)/uint64(threads)+1)
		workers := int(min(uint64(threads), (n-1)/size+1))
		run := func(ctx context.Context, b *batch[T]) {
			defer func() {
				if fault := recover(); fault != nil {
					b.fault = fmt.Sprintf("%v\n%s", fault, debug.Stack())
				}
				b.done <- struct{}{}
			}()
			b.made, b.err = p.make(ctx, b.first, b.items)
		}
		// The batches form a ring, which is started and read in turn, so the items stay
		// in order. With two for each worker, none waits while the caller reads.
		ring := make([]batch[T], 2*workers)
		start := func(b *batch[T]) { run(ctx, b) }
		if workers == 1 {
			ring = ring[:1]
		} else {
			var stop func()
			start, stop = startWorkers(ctx, workers, len(ring), run)
			defer stop()
		}

		for started, read := uint64(0), 0; ; read++ {
			// Start every idle batch, and then wait for the oldest.
			for i := range ring {
				b := &ring[(read+i)%len(ring)]
				if len(b.items) == 0 && started < n {
					if b.done == nil {
						b.items, b.done = make([]T, size), make(chan struct{}, 1)
					}
					b.first, b.items = first+started, b.items[:min(size, n-started)]
					started += uint64(len(b.items))
					start(b)
				}
			}
			read %= len(ring)
			b := &ring[read]
			if len(b.items) == 0 {
				return
			}
			<-b.done
			if b.fault != "" {
				panic(b.fault)
			}
			for i := range b.made {
				if !yield(b.items[i], nil) {
					return
				}
			}
			if b.err != nil {
				yield(none, b.err)
				return
			}
			b.items = b.items[:0]
		}
	}
}

// startWorkers runs queued jobs on goroutines until stop, which cancels and joins them.
func startWorkers[J any](ctx context.Context, workers, queued int, run func(context.Context, J)) (start func(J), stop func()) {
	ctx, cancel := context.WithCancel(ctx)
	jobs := make(chan J, queued)
	var running sync.WaitGroup
	for range workers {
		running.Go(func() {
			for job := range jobs {
				run(ctx, job)
			}
		})
	}
	return func(job J) { jobs <- job }, func() {
		cancel()
		close(jobs)
		running.Wait()
	}
}
