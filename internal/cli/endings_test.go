//go:build unix

package cli

import (
	"bytes"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"
)

// ending says how to run a command that writes. Those with no flags for a long run read puzzles.
type ending struct {
	short, long string
	older       string // a file that is there already, if out is a folder
}

func endings() map[string]ending {
	const endless = "-n 1000000000"
	return map[string]ending{
		"generate":  {long: endless},
		"grid":      {long: endless},
		"dataset":   {short: "-n 5", long: "-n 10000000", older: "out/train.csv"},
		"book":      {short: "-n 1", long: "-n 10000 --difficulty extreme"},
		"series":    {short: "--dates 2027-03-01", long: "--dates 2027-03-01..2027-06-30 --format png --pixels 4096", older: "out/notes.txt"},
		"transform": {short: "--transpose"},
		"solve":     {},
		"check":     {},
		"rate":      {},
		"hint":      {},
		"suggest":   {short: "-n 1"},
		"canon":     {},
		"dedupe":    {},
		"convert":   {},
	}
}

// TestEndings interrupts each command that writes, closes its pipe and fills its disk.
func TestEndings(t *testing.T) {
	for _, cmd := range new(app).commands() {
		name := cmd.Name()
		e, ok := endings()[name]
		if !ok {
			if !slices.Contains([]string{"serve", "site", "version"}, name) {
				t.Errorf("%s is not in the table of endings", name)
			}
			continue
		}
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			testInterrupt(t, name, e)
			testFullDisk(t, name, e)
			if e.older == "" {
				testStandardOutput(t, name, e)
			}
		})
	}
}

// trial is a command in a folder that holds one older file.
type trial struct {
	*exec.Cmd
	t      *testing.T
	older  string
	before int // files in the folder
	stderr bytes.Buffer
}

func newTrial(t *testing.T, e ending, script string) *trial {
	r := &trial{Cmd: exec.CommandContext(t.Context(), "sh", "-c", script), t: t}
	r.Dir, r.Stderr, r.Env = t.TempDir(), &r.stderr, append(os.Environ(), "GORACE=atexit_sleep_ms=0")
	if e.long == "" {
		r.Stdin = strings.NewReader(minimalPuzzle + "\n")
	}
	if r.older = filepath.Join(r.Dir, e.older); e.older == "" {
		r.older = filepath.Join(r.Dir, "out")
	}
	r.must(os.MkdirAll(filepath.Dir(r.older), 0o777))
	r.must(os.WriteFile(r.older, []byte("older"), 0o666))
	if e.older != "" {
		const manifest = `{"options": {"split-by": "puzzle"}, "files": [{"name": "train.csv"}]}`
		r.must(os.WriteFile(filepath.Join(r.Dir, "out", "manifest.json"), []byte(manifest), 0o666))
	}
	r.before = len(r.files())
	return r
}

func (r *trial) must(err error) {
	if r.t.Helper(); err != nil {
		r.t.Fatal(err)
	}
}

func (r *trial) files() (paths []string) {
	r.must(filepath.WalkDir(r.Dir, func(path string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			paths = append(paths, path)
		}
		return err
	}))
	return paths
}

// finish waits for the exit code and the message, and wants the folder as it was.
func (r *trial) finish(code int, message string) {
	r.t.Helper()
	_ = r.Wait() // the exit code is checked below
	said := r.stderr.String()
	if r.ProcessState.ExitCode() != code || !strings.Contains(said, message) || strings.Count(said, "\n") != min(len(message), 1) {
		r.t.Errorf("%s: %v, and said %q; want exit %d and %q", r.Args[2], r.ProcessState, said, code, message)
	}
	if text, _ := os.ReadFile(r.older); string(text) != "older" || len(r.files()) != r.before {
		r.t.Errorf("%s: left %v, with %.40q in the older file", r.Args[2], r.files(), text)
	}
}

// A full disk that strikes at the index must take the days' files with it.
func TestASeriesAppearsWholeOrNotAtAll(t *testing.T) {
	r := newTrial(t, endings()["series"], "ulimit -f 24; exec sudoku series --dates 2027-03-01..2027-06-30 --seed a --difficulty easy --format svg -o out")
	r.must(r.Start())
	r.finish(exitFailed, "cannot write out/index.csv")
}

// A compressed list meets the full disk only as it is closed, after the book is written.
func TestABookAppearsOnlyWithItsList(t *testing.T) {
	r := newTrial(t, endings()["book"], "sudoku generate -n 1500 --seed a -o list.txt.gz && "+
		"ulimit -f $(($(wc -c <list.txt.gz) / 512 - 1)) && exec sudoku book -n 1 --size 4 --save list.txt.gz -o out")
	r.before++
	r.must(r.Start())
	r.finish(exitFailed, "cannot write list.txt.gz")
}

func TestAFailedRunLeavesNoNewFolder(t *testing.T) {
	r := newTrial(t, endings()["grid"], "ulimit -f 0; exec sudoku dataset -n 5 -o new/deep/set")
	r.must(r.Start())
	r.finish(exitFailed, "cannot write new/deep/set")
	if _, err := os.Stat(filepath.Join(r.Dir, "new")); err == nil {
		t.Error("it left the folder new")
	}
}

// The grids are drawn only after the last is made, and that takes longest.
func TestAnInterruptStopsAPDFOfGrids(t *testing.T) {
	r := newTrial(t, endings()["grid"], "exec sudoku generate -n 2000 --format pdf")
	stdout, err := r.StdoutPipe()
	r.must(err)
	r.must(r.Start())
	_, err = stdout.Read(make([]byte, 1))
	r.must(err)
	r.must(r.Process.Signal(os.Interrupt))
	_, err = io.Copy(io.Discard, stdout)
	r.must(err)
	r.finish(130, "interrupted")
}

func TestLimitsRefuseBeforeTheWork(t *testing.T) {
	for script, message := range map[string]string{
		"exec sudoku book --plan /dev/zero -o out":       "over the limit of 1 MB",
		"exec sudoku generate -n 10001 --format pdf >&2": "at most 10000 grids",
	} {
		r := newTrial(t, endings()["grid"], script)
		r.must(r.Start())
		r.finish(exitFailed, message)
	}
}

func testInterrupt(t *testing.T, name string, e ending) {
	flags := e.long
	if flags == "" {
		flags = e.short
	}
	r := newTrial(t, e, "exec sudoku "+name+" "+flags+" -o out")
	if e.long == "" { // it answers one puzzle and waits for more
		r.Stdin = nil
		stdin, err := r.StdinPipe()
		r.must(err)
		_, err = io.WriteString(stdin, minimalPuzzle+"\n")
		r.must(err)
	}
	r.must(r.Start())
	exited := make(chan struct{})
	go func() {
		defer close(exited)
		_ = r.Wait()
	}()
	for len(r.files()) == r.before { // until its draft appears
		select {
		case <-exited:
			t.Fatalf("it ended by itself: %v: %s", r.ProcessState, &r.stderr)
		case <-time.After(2 * time.Millisecond):
		}
	}
	r.must(r.Process.Signal(os.Interrupt))
	<-exited
	r.finish(130, "interrupted")
}

// A limit on the size of files fails a write just as a full disk does.
func testFullDisk(t *testing.T, name string, e ending) {
	r := newTrial(t, e, "ulimit -f 0; exec sudoku "+name+" "+e.short+" -o out")
	r.must(r.Start())
	r.finish(exitFailed, "cannot write out")
}

func testStandardOutput(t *testing.T, name string, e ending) {
	r := newTrial(t, e, "exec sudoku "+name+" "+e.short)
	unread, pipe, err := os.Pipe()
	r.must(err)
	r.must(unread.Close())
	r.Stdout = pipe
	r.must(r.Start())
	r.must(pipe.Close())
	r.finish(exitDone, "")

	if _, err := os.Stat("/dev/full"); err == nil {
		r = newTrial(t, e, "exec sudoku "+name+" "+e.short+" > /dev/full")
		r.must(r.Start())
		r.finish(exitFailed, "no space left")
	}
}

// A write to a pipe that nobody reads never returns, so only a second signal can end the run.
func TestASecondInterruptEndsAStuckRun(t *testing.T) {
	r := newTrial(t, endings()["grid"], "exec sudoku grid -n 1000000000")
	stdout, err := r.StdoutPipe()
	r.must(err)
	r.must(r.Start())
	_, err = stdout.Read(make([]byte, 1))
	r.must(err)
	go func() {
		for r.Process.Signal(os.Interrupt) == nil {
			time.Sleep(10 * time.Millisecond)
		}
	}()
	if _ = r.Wait(); r.ProcessState.ExitCode() != 130 {
		t.Errorf("it ended with %v", r.ProcessState)
	}
}
