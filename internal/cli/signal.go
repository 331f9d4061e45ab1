package cli

import (
	"context"
	"os"
	"os/signal"
	"syscall"
	"time"
)

// grace is how long a command has to wind up. One that is stuck in a write to a
// full pipe never would.
const grace = 5 * time.Second

// interruption is the cause of a context that a signal ended.
type interruption struct{ signal os.Signal }

func (interruption) Error() string { return "interrupted" }

func (i interruption) exitCode() int {
	number, _ := i.signal.(syscall.Signal)
	return 128 + int(number)
}

// watchSignals returns a context that Ctrl-C ends. A second signal, or the end of
// the grace, removes any unfinished files and ends the process.
func (a *app) watchSignals() (ctx context.Context, stop func()) {
	ctx, cancel := context.WithCancelCause(context.Background())
	signals, done := make(chan os.Signal, 2), make(chan struct{})
	for _, s := range endingSignals() {
		if s == os.Interrupt || !signal.Ignored(s) { // nohup ignores SIGHUP
			signal.Notify(signals, s)
		}
	}
	surviveClosedPipes()
	go func() {
		var cause interruption
		select {
		case cause.signal = <-signals:
			cancel(cause)
		case <-done:
			return
		}
		select {
		case <-signals:
		case <-time.After(grace + time.Duration(a.extraGrace.Load())):
		case <-done:
			return
		}
		a.drafts.abandon()
		os.Exit(cause.exitCode())
	}()
	return ctx, func() {
		close(done)
		cancel(nil)
	}
}
