package cli

import (
	"bufio"
	"bytes"
	"context"
	"io"
	"io/fs"
	"os"
	"sync"
	"time"

	"sudoku.example/sudoku.git/format"
	"sudoku.example/sudoku.git/internal/parquet"
)

// A command that can either make puzzles or read them must not ignore those that are piped
// in. But its standard input may be only inherited: a pipe that stays idle for ever, or the
// lines of a shell's "while read" loop. So it waits briefly, and looks without taking.
// In a pipeline of its own, it waits until the program before it writes or ends.

const (
	stdinPatience = 2 * time.Second
	peekSize      = 1 << 16
)

// namesStdin reports whether a flag's text, as a file, is standard input.
func namesStdin(text string) bool {
	return text == stdinName || text == "/dev/stdin" || text == "/dev/fd/0"
}

// stdinIsRedirected reports whether standard input is a file or a pipe, and not a terminal or other device.
func (a *app) stdinIsRedirected() bool {
	return !a.inTerminal && a.guard.stdin != nil && a.guard.stdin.Mode()&fs.ModeDevice == 0
}

// hasPipedPuzzles reports whether puzzles wait on standard input. If it passes over
// an input that is not empty, or that may yet bring some, it says so.
func (a *app) hasPipedPuzzles(ctx context.Context, symbols string) bool {
	file, isFile := a.stdin.(*os.File)
	if !isFile || !a.stdinIsRedirected() {
		return false
	}
	brief, cancel := context.WithTimeout(ctx, stdinPatience)
	defer cancel()
	endsPipeline := sync.OnceValue(func() bool { return isOwnPipeline(file) })
	for {
		head, ended, ok := peek(file, a.guard.stdin.Mode())
		switch {
		case !ok:
			return a.awaitStdin(brief)
		case startsPuzzles(head, symbols), bytes.HasPrefix(head, []byte(parquet.Magic)):
			return true
		case ended && len(head) == 0:
			return false
		case ended || len(head) == peekSize || ctx.Err() != nil || brief.Err() != nil && !endsPipeline():
			a.sayStdinIsUnread()
			return false
		}
		time.Sleep(10 * time.Millisecond)
	}
}

// pipedPuzzlesError refuses a flag that would make puzzles, and so ignore those that are piped in.
func pipedPuzzlesError(flag string) error {
	return usagef("%s is for making puzzles, so it does not go with your own on standard input: "+
		"leave it out to use them, or add </dev/null to make new ones", flagName(flag))
}

// awaitStdin is for a stream that cannot be looked at without taking from it. Whatever comes counts as puzzles.
func (a *app) awaitStdin(ctx context.Context) bool {
	buffered, hasData := bufio.NewReader(a.stdin), make(chan bool, 1)
	a.stdin = buffered
	go func() {
		_, err := buffered.Peek(1)
		hasData <- err == nil
	}()
	found, inTime := receive(ctx, hasData)
	if !inTime {
		a.sayStdinIsUnread()
	}
	return found
}

func (a *app) sayStdinIsUnread() {
	a.warnf("sudoku: found no puzzles on standard input, so it is left unread; " +
		"give - as the file to wait for them, or </dev/null to skip this look")
}

// peek returns the start of what is left to read, and whether nothing more can come. It takes nothing.
func peek(file *os.File, mode fs.FileMode) (head []byte, ended, ok bool) {
	if !mode.IsRegular() {
		return peekPipe(file)
	}
	offset, err := file.Seek(0, io.SeekCurrent)
	if err == nil {
		head, err = io.ReadAll(io.NewSectionReader(file, offset, peekSize))
	}
	return head, true, err == nil
}

func startsPuzzles(head []byte, symbols string) bool {
	for r, err := range format.NewReader(bytes.NewReader(head), format.ReadOptions{Symbols: symbols}).All() {
		if err == nil && r.Err == nil {
			return true
		}
	}
	return false
}
