package cli

import (
	"fmt"
	"io"
	"strings"
	"sync"
	"sync/atomic"
	"time"
)

// quietTime is how long a terminal must have shown nothing before progress appears.
const quietTime = 500 * time.Millisecond

// screen lets a progress line share a terminal with results and errors.
type screen struct {
	mu        sync.Mutex
	status    io.Writer
	shown     int // the width of the progress line
	lastWrite time.Time
}

// screenWriter erases the progress line before each write.
type screenWriter struct {
	screen *screen
	out    io.Writer
}

func (a *app) shareScreen() {
	if !a.errTerminal {
		return
	}
	a.screen.status = a.stderr
	a.stderr = screenWriter{&a.screen, a.stderr}
	if a.outTerminal {
		a.stdout = screenWriter{&a.screen, a.stdout}
	}
}

func (w screenWriter) Write(p []byte) (int, error) {
	w.screen.mu.Lock()
	defer w.screen.mu.Unlock()
	w.screen.replace("")
	w.screen.lastWrite = time.Now()
	return w.out.Write(p)
}

func (s *screen) show(line string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if line == "" || time.Since(s.lastWrite) >= quietTime {
		s.replace(line)
	}
}

// replace uses no escape codes, so it works on every terminal.
func (s *screen) replace(line string) {
	if s.shown > 0 || line != "" {
		_, _ = io.WriteString(s.status, "\r"+strings.Repeat(" ", s.shown)+"\r"+line)
	}
	s.shown = len(line)
}

// progress counts finished items, and shows the count on a terminal during a long run.
type progress struct {
	done atomic.Uint64
	stop func() // erases the line
}

// startProgress takes the number of items, or 0 if that is unknown.
func (a *app) startProgress(total uint64) *progress { return a.startStage("", total) }

// startStage is startProgress with some words before the count, for a job that counts several things in turn.
func (a *app) startStage(prefix string, total uint64) *progress {
	p := &progress{stop: func() {}}
	if !a.errTerminal {
		return p
	}
	start := time.Now()
	stop := repeat(quietTime, quietTime/4, func() { a.screen.show(prefix + progressLine(p.done.Load(), total, time.Since(start))) })
	p.stop = func() {
		stop()
		a.screen.show("")
	}
	return p
}

// repeat calls tick after a first wait, and then at intervals. No call comes once stop has returned.
func repeat(first, interval time.Duration, tick func()) (stop func()) {
	quit := make(chan struct{})
	var running sync.WaitGroup
	running.Go(func() {
		for wait := first; ; wait = interval {
			select {
			case <-time.After(wait):
				tick()
			case <-quit:
				return
			}
		}
	})
	return sync.OnceFunc(func() {
		close(quit)
		running.Wait()
	})
}

// add is safe for concurrent use.
func (p *progress) add(n int) { p.done.Add(uint64(n)) }

func progressLine(done, total uint64, elapsed time.Duration) string {
	spent := elapsed.Round(time.Second)
	switch {
	case total == 0:
		return fmt.Sprintf("%d done in %v", done, spent)
	case done == 0 || done > total:
		return fmt.Sprintf("%d of %d in %v", done, total, spent)
	}
	share := float64(done) / float64(total)
	line := fmt.Sprintf("%d of %d (%d%%) in %v", done, total, int(100*share), spent)
	if left := elapsed.Seconds() * (1/share - 1); left < 1e9 { // what a Duration can hold
		line += fmt.Sprintf(", about %v left", time.Duration(left+1)*time.Second)
	}
	return line
}
