package sudoku

import (
	"context"
	"errors"
	"iter"
	"math"
	"sync"
)

// producer makes numbered items in batches.
type producer[T any] struct {
	batchSize int
	// fill makes the items from index first on. It returns how many it made,
	// which is fewer than all only with an error.
	fill func(ctx context.Context, first uint64, items []T) (int, error)
}

func (p producer[T]) make(ctx context.Context, first uint64, items []T) (int, error) {
	if p.fill == nil {
		return 0, errors.New("a Generator must come from NewGenerator")
	}
	if err := ctx.Err(); err != nil {
		return 0, err
	}
	return p.fill(ctx, first, items)
}

func (p producer[T]) one(ctx context.Context, index uint64) (none T, err error) {
	var item [1]T
	if _, err = p.make(ctx, index, item[:]); err != nil {
		return none, err
	}
	return item[0], nil
}

// batch is a run of items on its way from a worker to the caller.
type batch[T any] struct {
	first uint64
	items []T
	made  int
	err   error
	done  chan struct{}
}

const roomyThreads = 8

// stream yields n items in order, made on the given number of goroutines. It
// ends after the first error.
func (p producer[T]) stream(ctx context.Context, first, n uint64, threads int) iter.Seq2[T, error] {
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
		largest := max(p.batchSize*roomyThreads/max(threads, roomyThreads), p.batchSize/4, 1)
		size := min(uint64(largest), (n-1)/uint64(threads)+1)
		workers := int(min(uint64(threads), (n-1)/size+1))
		run := func(ctx context.Context, b *batch[T]) {
			b.made, b.err = p.make(ctx, b.first, b.items)
			b.done <- struct{}{}
		}
		// With two batches for each worker, none waits while the caller reads.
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
			for i := range ring {
				if b := &ring[(read+i)%len(ring)]; len(b.items) == 0 && started < n {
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
