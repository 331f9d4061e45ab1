package main

import (
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"testing"

	"sudoku.example/sudoku.git/internal/corpus"
	"sudoku.example/sudoku.git/internal/request"
)

func TestFromC(t *testing.T) {
	if testing.Short() || runtime.GOOS == "windows" {
		t.Skip("it builds a shared library, and a program that forks")
	}
	cc, folder := corpus.Program(t, "gcc"), t.TempDir()
	if _, err := os.ReadDir("testdata"); err != nil { // the test cache sees only what this process reads
		t.Fatal(err)
	}
	library, program := filepath.Join(folder, "libsudoku.so"), filepath.Join(folder, "test")
	for _, args := range [][]string{
		{"go", "build", "-buildmode=c-shared", "-o", library, "."},
		{cc, "-Wall", "-Wextra", "-Werror", "-pthread", "-I.", "-o", program, "testdata/test.c", library},
		{program},
	} {
		command := exec.CommandContext(t.Context(), args[0], args[1:]...)
		command.Env = append(os.Environ(), "CGO_ENABLED=1")
		if output, err := command.CombinedOutput(); err != nil {
			t.Fatalf("%v: %v\n%s", command, err, output)
		}
	}
}

func TestAPanicBecomesAStatus(t *testing.T) {
	status, text := run(0, func(context.Context) ([]byte, error) { panic("out of range") })
	if status != statusInternal || !strings.Contains(text, "out of range") {
		t.Errorf("got %d, %q", status, text)
	}
}

func TestTheHeaderNamesEveryCall(t *testing.T) {
	header, err := os.ReadFile("sudoku.h")
	if err != nil {
		t.Fatal(err)
	}
	names := regexp.MustCompile(`(?s)Makes a call by name.*?\.`).Find(header)
	for _, call := range request.Calls() {
		if !regexp.MustCompile(`\b` + call.Name + `\b`).Match(names) {
			t.Errorf("sudoku.h does not name the call %s", call.Name)
		}
	}
}

// TestPythonFollowsTheTable checks the files that name calls and flags by hand.
func TestPythonFollowsTheTable(t *testing.T) {
	var source []byte
	for _, name := range []string{"_types.py", "_puzzles.py", "_generator.py"} {
		text, err := os.ReadFile(filepath.Join("..", "..", "python", "src", "sudoku_lanes", name))
		if err != nil {
			t.Fatal(err)
		}
		source = append(source, text...)
	}
	for _, call := range request.Calls() {
		if call.Name != "generate" && !strings.Contains(string(source), `("`+call.Name+`"`) { // it has puzzles
			t.Errorf("Python never makes the call %s", call.Name)
		}
		for _, f := range call.Flags {
			if !regexp.MustCompile(`\b` + strings.ReplaceAll(f.Name, "-", "_") + `_?: `).Match(source) {
				t.Errorf("Python lacks the flag %s of %s", f.Name, call.Name)
			}
		}
	}
}
