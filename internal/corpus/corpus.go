// Package corpus gives tests what is not in the repository: public puzzle sets and other programs.
package corpus

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// Path returns the path of a file in $SUDOKU_DATA, or else in ../shared/data
// beside the repository. It skips the test when the file is absent.
func Path(tb testing.TB, name string) string {
	tb.Helper()
	dir := os.Getenv("SUDOKU_DATA")
	if dir == "" {
		dir = filepath.Join(moduleRoot(tb), "..", "shared", "data")
	}
	path := filepath.Join(dir, name)
	if _, err := os.Stat(path); err != nil {
		tb.Skipf("the public data file %s is absent; set SUDOKU_DATA to its folder", name)
	}
	return path
}

// Lines returns the lines of a data file, less comments and empty lines.
func Lines(tb testing.TB, name string) (lines []string) {
	tb.Helper()
	text, err := os.ReadFile(Path(tb, name))
	if err != nil {
		tb.Fatal(err)
	}
	for line := range strings.Lines(string(text)) {
		if line = strings.TrimSpace(line); line != "" && line[0] != '#' {
			lines = append(lines, line)
		}
	}
	return lines
}

func moduleRoot(tb testing.TB) string {
	dir, err := os.Getwd()
	if err != nil {
		tb.Fatal(err)
	}
	for ; dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
		if _, err := os.Stat(filepath.Join(dir, "go.mod")); err == nil {
			break
		}
	}
	return dir
}

// Program returns the path of a program that a test runs. When it is absent the
// test is skipped, or fails if SUDOKU_TEST_ALL is 1.
func Program(tb testing.TB, name string) string {
	tb.Helper()
	for _, candidate := range []string{name, "/usr/games/" + name} {
		if path, err := exec.LookPath(candidate); err == nil {
			return path
		}
	}
	if os.Getenv("SUDOKU_TEST_ALL") == "1" {
		tb.Fatalf("%s is not installed, and SUDOKU_TEST_ALL forbids skipping", name)
	}
	tb.Skipf("%s is not installed", name)
	return ""
}
