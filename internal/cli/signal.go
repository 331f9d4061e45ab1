package cli

import (
	"context"
	"errors"
	"os"
	"os/signal"
	"runtime"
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
	for _, s := range []os.Signal{os.Interrupt, syscall.SIGTERM, syscall.SIGHUP} {
		if s == os.Interrupt || !signal.Ignored(s) { // nohup ignores SIGHUP
			signal.Notify(signals, s)
		}
	}
	signal.Ignore(syscall.SIGPIPE) // a closed pipe is then an error from Write, and does not kill the process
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
		a.tempFiles.abandon()
		os.Exit(cause.exitCode())
	}()
	return ctx, func() {
		close(done)
		cancel(nil)
	}
}

func isClosedPipe(err error) bool {
	const brokenPipe, noData = syscall.Errno(109), syscall.Errno(232) // from winerror.h
	return errors.Is(err, syscall.EPIPE) ||
		runtime.GOOS == "windows" && (errors.Is(err, brokenPipe) || errors.Is(err, noData))
}
