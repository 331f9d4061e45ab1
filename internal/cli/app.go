// Package cli is the sudoku command.
//
// Each command is one file and one line in commands.go. It takes its flags from
// [app.inputFlags] and [app.outputFlags], and hands its work to [answerEach] or
// [answerBatches]. Those keep the rules that all commands share: docs/cli.md.
package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"runtime"
	"strings"
	"sync/atomic"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"sudoku.example/sudoku.git"
	"sudoku.example/sudoku.git/internal/request"
)

// The exit codes. A signal gives 128 plus its number.
const (
	exitDone   = 0
	exitFailed = 1
	exitUsage  = 2
)

// app is one run of the command.
type app struct {
	stdin                                io.Reader
	stdout, stderr                       io.Writer
	inTerminal, outTerminal, errTerminal bool
	color                                bool // stdout takes ANSI colours
	expandsWildcards                     bool // since the shell does not

	threads    int  // from --threads; at least 1 once a command runs
	knownRules bool // from --known-rules
	failures   int  // items that had no answer
	screen     screen
	tempFiles  tempFiles
	guard      guard
	warnings   warnings

	extraGrace atomic.Int64 // nanoseconds that the command needs after a signal, beyond the usual
}

// Main runs the command line of this process and returns its exit code.
func Main() int { return newApp().main(os.Args[1:]) }

func newApp() *app {
	isTerminal := func(f *os.File) bool { return term.IsTerminal(int(f.Fd())) }
	a := &app{
		stdin: os.Stdin, stdout: os.Stdout, stderr: os.Stderr,
		inTerminal: isTerminal(os.Stdin), outTerminal: isTerminal(os.Stdout), errTerminal: isTerminal(os.Stderr),
		guard: newGuard(os.Stdin, os.Stdout, os.Stderr), expandsWildcards: runtime.GOOS == "windows",
	}
	a.color = a.outTerminal && os.Getenv("NO_COLOR") == "" && os.Getenv("TERM") != "dumb" &&
		(runtime.GOOS != "windows" || os.Getenv("WT_SESSION") != "")
	return a
}

func (a *app) main(args []string) int {
	ctx, stop := a.watchSignals()
	defer stop()
	return a.run(ctx, args)
}

func (a *app) run(ctx context.Context, args []string) int {
	a.shareScreen()
	root := a.rootCommand(args...)
	root.SetArgs(protectLiterals(root, args))
	// Cobra marks none of its own errors. They are the ones that come before a command starts.
	started := false
	root.PersistentPreRunE = func(cmd *cobra.Command, _ []string) error {
		if err := cmp.Or(checkFileFlags(cmd, args), cmd.ValidateRequiredFlags(), cmd.ValidateFlagGroups()); err != nil {
			return err
		}
		started = true
		a.knownRules, _ = cmd.Flags().GetBool(request.KnownRules) // false where there is no such flag
		return a.prepare()
	}
	cmd, err := root.ExecuteContextC(ctx)
	a.sayWarnings()

	var signal interruption
	switch {
	case err == nil || isClosedPipe(err):
		return min(a.failures, exitFailed)
	case errors.As(context.Cause(ctx), &signal):
		a.warnf("sudoku: %v", signal)
		return signal.exitCode()
	case !started || errors.As(err, new(usageError)):
		a.warnf("sudoku: %s\nRun '%s --help' for usage.", strings.TrimSpace(err.Error()), cmd.CommandPath())
		return exitUsage
	}
	a.warnf("sudoku: %v", err)
	return exitFailed
}

func (a *app) rootCommand(args ...string) *cobra.Command {
	root := &cobra.Command{
		Use:   "sudoku",
		Short: "Make, solve, rate and convert Sudoku",
		Long: `Make, solve, rate and convert Sudoku.

Commands read files, puzzles given as arguments, or standard input. On a terminal
they draw a few grids; in a pipe they write one line for each item, in order.`,
		Example: `  sudoku generate
  sudoku generate -n 1000 --seed 2026-01-01 -o puzzles.txt
  sudoku solve puzzles.txt`,
		Version:       version(),
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	root.SetIn(a.stdin)
	root.SetOut(a.stdout)
	root.SetErr(a.stderr)
	root.PersistentFlags().IntVar(&a.threads, "threads", 0,
		"use at most `N` threads, which never changes the output (default all cores)")
	root.AddCommand(a.commands(args...)...)
	for _, cmd := range root.Commands() {
		cmd.Flags().SortFlags = false
	}
	return root
}

// prepare checks the settings that every command shares.
func (a *app) prepare() error {
	if a.threads < 0 {
		return usagef("--threads: %d is below 1", a.threads)
	}
	if cores := runtime.GOMAXPROCS(0); a.threads == 0 || a.threads > cores {
		a.threads = cores
	}
	if _, err := sudoku.Kernel(); err != nil {
		return usageError{err}
	}
	return nil
}

// usageError is a mistake in the command line, as opposed to a request that failed.
type usageError struct{ error }

func (e usageError) Unwrap() error { return e.error }

func usagef(format string, args ...any) error { return usageError{fmt.Errorf(format, args...)} }

// warnf writes a line to standard error. If that fails there is nobody left to tell.
func (a *app) warnf(format string, args ...any) { _, _ = fmt.Fprintf(a.stderr, format+"\n", args...) }

// notef writes a line that only a person at a terminal needs.
func (a *app) notef(format string, args ...any) {
	if a.errTerminal {
		a.warnf(format, args...)
	}
}
