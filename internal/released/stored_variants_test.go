package released_test

import (
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"

	"sudoku.example/sudoku.git"
)

// storedLines reads a list of puzzles without package format, and drops the ~ that padded a short line.
func storedLines(t *testing.T, name string) (lines []string) {
	for line := range strings.Lines(string(readStored(t, name))) {
		lines = append(lines, strings.TrimRight(line, "~\n"))
	}
	return lines
}

// signsAsThermos rewrites a line as a link held it, where a greater-than sign was a thermometer of two cells.
func signsAsThermos(t *testing.T, line string) string {
	if !strings.Contains(line, "greater-than") {
		return line
	}
	grid, err := sudoku.Parse(regexp.MustCompile(`greater-than@(r\dc\d)(r\dc\d)`).ReplaceAllString(line, "thermo@$2$1"))
	failOn(t, err)
	return grid.String()
}

func TestStoredVariantsOpenWhole(t *testing.T) {
	for _, name := range globStored(t, "variants/*", 7) {
		want := storedLines(t, "variants/line.txt")
		switch path.Base(name) {
		case "solo.txt":
			want = []string{want[3], want[5], want[6]} // the diagonal, the jigsaw and the killer
		case "fpuzzles.json", "sudokupad.txt":
			for i, line := range want {
				want[i] = signsAsThermos(t, line)
			}
		}
		var got []string
		for _, record := range openStored(t, name) {
			if got = append(got, record.Grid.String()); record.UnknownRules() != "" {
				t.Errorf("%s:%d seems to have unknown rules in its %s", name, record.Line, record.UnknownRules())
			}
		}
		if !slices.Equal(got, want) {
			t.Errorf("%s holds\n%s\nwant\n%s", name, strings.Join(got, "\n"), strings.Join(want, "\n"))
		}
	}
}

func TestStoredSamuraiOpenWhole(t *testing.T) {
	want := strings.Join(storedLines(t, "samurai/line.txt"), "")
	for _, name := range globStored(t, "samurai/*", 6) {
		items := storedItems(t, name)
		if len(items) != 2 || items[0].Puzzle+items[1].Puzzle != want {
			t.Errorf("%s holds\n%+v\nwant\n%s", name, items, want)
		}
	}
}

// inBookFolder runs a command beside a copy of the stored plan, and returns the sorted lines of out/list.txt.
func inBookFolder(t *testing.T, command string) []string {
	folder := t.TempDir()
	failOn(t, os.CopyFS(folder, os.DirFS(path.Join(storedFolder, "book"))))
	t.Chdir(folder)
	if r := runRow(t, runSource, command+" --save out/list.txt"); r.exitCode != 0 {
		t.Fatalf("exit code %d: %s", r.exitCode, r.stderr)
	}
	list, err := os.ReadFile("out/list.txt")
	failOn(t, err)
	return slices.Sorted(strings.FieldsSeq(string(list)))
}

func TestAStoredBookPrintsAgainFromItsList(t *testing.T) {
	want := slices.Sorted(slices.Values(storedLines(t, "book/sampler-1.txt")))
	if got := inBookFolder(t, "book sampler-1.txt -o book.pdf"); !slices.Equal(got, want) {
		t.Errorf("the book holds\n%v\nwant\n%v", got, want)
	}
}

// The plan's seed gives other puzzles than it did, but they must be of the same kinds.
func TestAStoredPlanGivesTheSameKindOfBook(t *testing.T) {
	type kind struct {
		size    int
		variant string
	}
	surplus := map[kind]int{}
	count := func(lines []string, sign int) {
		for _, line := range lines {
			cells, _, _ := strings.Cut(line, "~")
			surplus[kind{len(cells), regexp.MustCompile(`~[a-z]+`).FindString(line)}] += sign
		}
	}
	count(storedLines(t, "book/sampler-1.txt"), -1)
	count(inBookFolder(t, "book --plan book.toml --against sampler-1.txt"), 1)
	for k, n := range surplus {
		if n != 0 {
			t.Errorf("%+d puzzles of %d cells and the rule %q", n, k.size, k.variant)
		}
	}
	for _, name := range []string{"sampler-1.pdf", "sampler-1-cover.pdf"} {
		_, err := os.Stat(name)
		failOn(t, err)
	}
}
