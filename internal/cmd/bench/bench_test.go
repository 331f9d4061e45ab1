//go:build unix

package main

import (
	"io"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

func TestMain(m *testing.M) {
	if len(os.Args) > 1 && os.Args[1] == helperWord {
		main()
		return
	}
	m.Run()
}

// runWithPeer runs one row against a peer that is a shell script.
func runWithPeer(t *testing.T, peer string) (string, error) {
	dir := t.TempDir()
	for name, text := range map[string]string{
		"top1465.txt": "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79\n",
		"sudoku":      "#!/bin/sh\necho kernel: portable\n",
		"peer":        peer + "\necho cpu-seconds 0.25 >&2\n",
		"peers":       "# a comment\nsolve other sh " + filepath.Join(dir, "peer") + " {file}\n",
	} {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o777); err != nil {
			t.Fatal(err)
		}
	}
	var tables strings.Builder
	err := run([]string{
		"-rows", "top1465|hardest-1106", "-time", "1ms", "-rounds", "2",
		"-data", dir, "-sudoku", filepath.Join(dir, "sudoku"), "-peers", filepath.Join(dir, "peers"),
	}, &tables, io.Discard)
	return tables.String(), err
}

func TestTheTableComparesWithAPeer(t *testing.T) {
	tables, err := runWithPeer(t, "echo 534678912672195348198342567859761423426853791713924856961537284287419635345286179")
	want := regexp.MustCompile(`\| Job \| portable \| Peers \|\n.*\n\| Solve .top1465.*s, \*\*[\d.]+×\*\* \| other 250 ms \|\n$`)
	if err != nil || !want.MatchString(tables) {
		t.Errorf("got %v and\n%s", err, tables)
	}
}

func TestAWrongAnswerFailsTheRow(t *testing.T) {
	for peer, want := range map[string]string{"echo multiple": "answer 1 is multiple", "echo a; echo b": "wrote 2 lines", "exit 3": "status 3"} {
		if tables, err := runWithPeer(t, peer); err == nil || !strings.Contains(err.Error(), want) || strings.Contains(tables, "top1465") {
			t.Errorf("%s: got %v and\n%s", peer, err, tables)
		}
	}
}

// runWithBuild runs one row of a stand-in for sudoku against another, which writes the given grid.
func runWithBuild(t *testing.T, grid string) (string, error) {
	dir := t.TempDir()
	for name, answer := range map[string]string{"ours": "1234341221434321 1", "other": grid + " 3"} {
		script := "#!/bin/sh\n[ $1 = version ] && exec echo kernel: portable\nset -- " + answer + "\necho $1; echo cpu-seconds $2 >&2\n"
		if err := os.WriteFile(filepath.Join(dir, name), []byte(script), 0o777); err != nil {
			t.Fatal(err)
		}
	}
	var tables strings.Builder
	err := run([]string{"-rows", "^grid-uniform", "-sudoku", filepath.Join(dir, "ours"), "-build", filepath.Join(dir, "other")}, &tables, io.Discard)
	return tables.String(), err
}

func TestTheTableComparesWithAnotherBuild(t *testing.T) {
	if tables, err := runWithBuild(t, "1234341221434321"); err != nil || !strings.HasSuffix(tables, "| Uniform grids | 3.00 s, **3.0×** |\n") {
		t.Errorf("got %v and\n%s", err, tables)
	}
	if _, err := runWithBuild(t, "4321214334121234"); err == nil || !strings.Contains(err.Error(), "the other build with portable: answer 1") {
		t.Errorf("a build with other grids gave %v", err)
	}
}

func TestChecks(t *testing.T) {
	if _, err := sameClasses([]string{"a", "b", "a"}, []string{"x", "y", "x"}); err != nil {
		t.Error(err)
	}
	if remark, _ := compareRatings([]string{"ED=1.2/1.2", "ED=7.1/1.2"}, []string{"ED=1.2/1.2", "ED=7.2/1.2"}); remark != "agrees on 50%" {
		t.Errorf("got %q", remark)
	}
	for i, c := range []struct {
		check check
		lines []string
	}{
		{sameClasses, []string{"a", "a", "b"}},
		{arePuzzles, []string{".....1..1.43.31."}},
		{areSolved, []string{"123434122143432."}},
		{areSolved, []string{"1234341221434312"}},
	} {
		if _, err := c.check(c.lines, []string{"x", "y", "x"}); err == nil {
			t.Errorf("case %d passed", i)
		}
	}
}
