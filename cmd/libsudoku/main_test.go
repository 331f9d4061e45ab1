package main

import (
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"sudoku.example/sudoku.git/internal/corpus"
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
