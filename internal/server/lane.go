package server

import (
	"context"
	"time"
)

// A lane runs a few jobs at once, and lets some more wait for a while.
type lane struct {
	working, admitted semaphore
	timeout           time.Duration // for the work, not the wait
}

func newLane(workers, waiting int, timeout time.Duration) lane {
	return lane{make(semaphore, workers), make(semaphore, workers+waiting), timeout}
}

// run returns errBusy if the work could not start, and context.DeadlineExceeded if it could not finish.
func (l lane) run(ctx context.Context, work work) (reply, error) {
	if !l.admitted.tryAcquire() {
		return reply{}, errBusy
	}
	defer l.admitted.release()
	select {
	case l.working <- struct{}{}:
		defer l.working.release()
	case <-time.After(maxWait):
		return reply{}, errBusy
	case <-ctx.Done():
		return reply{}, ctx.Err()
	}

	ctx, cancel := context.WithTimeout(ctx, l.timeout)
	defer cancel()
	return work(ctx)
}

type semaphore chan struct{}

func (s semaphore) tryAcquire() bool {
	select {
	case s <- struct{}{}:
		return true
	default:
		return false
	}
}

func (s semaphore) release() { <-s }
