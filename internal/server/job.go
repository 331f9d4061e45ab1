package server

import (
	"context"
	"errors"
	"io"
	"net/http"
	"os"
	"time"
)

// work makes an answer. It may be stopped and run again.
type work func(context.Context) (reply, error)

// job is a request that has been read and checked.
type job struct {
	work work
	slow bool // it is known to be too long for the quick lane
	// warnings tell what was left out of the request's puzzle, such as a damaged solution.
	warnings []string
}

// A reader turns a request into a job. It does no long work but to solve a puzzle with
// unknown rules, which stops with the request's context.
type reader func(r *http.Request, body []byte) (job, error)

// quickly reads a request, or else gives a job that reads it again in the slow lane.
func (read reader) quickly(r *http.Request, body []byte) (job, error) {
	ctx, cancel := context.WithTimeout(r.Context(), quickTime)
	defer cancel()
	if j, err := read(r.WithContext(ctx), body); !errors.Is(err, context.DeadlineExceeded) {
		return j, err
	}
	return job{slow: true, work: func(ctx context.Context) (reply, error) {
		j, err := read(r.WithContext(ctx), body)
		if err != nil {
			return reply{}, err
		}
		answer, err := j.work(ctx)
		answer.warnings = append(j.warnings, answer.warnings...)
		return answer, err
	}}, nil
}

// endpoint serves a reader's jobs within the limits. Each endpoint has a quick
// lane of its own, so that a flood of one kind of request holds up no other.
func (s *Server) endpoint(read reader) http.HandlerFunc {
	quick := newLane(s.config.Threads, maxWaiting, min(quickTime, s.config.Timeout))
	return func(w http.ResponseWriter, r *http.Request) {
		if !s.requests.tryAcquire() {
			writeProblem(w, errBusy)
			return
		}
		defer s.requests.release()
		var (
			job    job
			answer reply
		)
		body, err := readBody(w, r)
		if err == nil {
			job, err = read.quickly(r, body)
		}
		if err == nil {
			answer, err = s.run(r.Context(), quick, job)
		}
		addWarnings(w.Header(), append(job.warnings, answer.warnings...))
		if err != nil {
			writeProblem(w, err)
			return
		}
		answer.write(w, r)
	}
}

// run tries a job in the quick lane, and then in the slow one. Trying is the only
// way to tell an easy puzzle from one that takes seconds.
func (s *Server) run(ctx context.Context, quick lane, job job) (reply, error) {
	if !job.slow {
		if answer, err := quick.run(ctx, job.work); !errors.Is(err, context.DeadlineExceeded) {
			return answer, err
		}
	}
	answer, err := s.slow.run(ctx, job.work)
	if errors.Is(err, context.DeadlineExceeded) {
		err = problemf(http.StatusUnprocessableEntity, tooMuchWork,
			"the request needs more than this server's %v of work: ask for less, or use the sudoku command", s.config.Timeout)
	}
	return answer, err
}

func readBody(w http.ResponseWriter, r *http.Request) ([]byte, error) {
	large := problemf(http.StatusRequestEntityTooLarge, tooLarge, "the body is over the limit of %d KiB", maxBody>>10)
	if r.ContentLength > maxBody {
		return nil, large
	}
	body, err := io.ReadAll(http.MaxBytesReader(w, r.Body, maxBody))
	switch {
	case errors.As(err, new(*http.MaxBytesError)):
		return nil, large
	case errors.Is(err, os.ErrDeadlineExceeded):
		return nil, problemf(http.StatusRequestTimeout, tooSlow, "the body took too long to arrive")
	}
	return body, err
}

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
