package cli

import (
	"errors"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/rogpeppe/go-internal/testscript"
)

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){
		// However busy the machine is, a signal's grace must not run out in a test.
		"sudoku": func() {
			a := newApp()
			a.extraGrace.Store(int64(time.Hour))
			os.Exit(a.main(os.Args[1:]))
		},
		// sudoku-tty behaves as if all three streams were a terminal without colour.
		"sudoku-tty": func() {
			a := newApp()
			a.inTerminal, a.outTerminal, a.errTerminal = true, true, true
			os.Exit(a.main(os.Args[1:]))
		},
		// sudoku-screen is the same for standard output alone.
		"sudoku-screen": func() {
			a := newApp()
			a.outTerminal = true
			os.Exit(a.main(os.Args[1:]))
		},
	})
}

// TestScripts runs testdata/script/*.txtar. Beside testscript's own commands they have:
//
//	exits CODE PROGRAM ARGS...   like exec, but it must end with that exit code
//	lines N FILE                 the file, or stdout or stderr, has that many lines
func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir:                 "testdata/script",
		RequireExplicitExec: true,
		UpdateScripts:       os.Getenv("SUDOKU_UPDATE") == "1",
		Setup: func(env *testscript.Env) error {
			env.Setenv("GORACE", "atexit_sleep_ms=0")
			return nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){
			"exits": func(ts *testscript.TestScript, _ bool, args []string) {
				code := 0
				err := ts.Exec(args[1], args[2:]...)
				if exit, ok := errors.AsType[*exec.ExitError](err); ok {
					code, err = exit.ExitCode(), nil
				}
				ts.Check(err)
				if strconv.Itoa(code) != args[0] {
					ts.Fatalf("the exit code is %d, want %s", code, args[0])
				}
			},
			"lines": func(ts *testscript.TestScript, _ bool, args []string) {
				if n := strings.Count(ts.ReadFile(args[1]), "\n"); strconv.Itoa(n) != args[0] {
					ts.Fatalf("%s has %d lines, want %s", args[1], n, args[0])
				}
			},
		},
	})
}
