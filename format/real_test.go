package format_test

import (
	"errors"
	"os"
	"os/exec"
	"slices"
	"strconv"
	"strings"
	"testing"

	"sudoku.example/sudoku.git"
	"sudoku.example/sudoku.git/format"
	"sudoku.example/sudoku.git/internal/corpus"
)

func run(t *testing.T, input, program string, args ...string) string {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), corpus.Program(t, program), args...)
	cmd.Stdin = strings.NewReader(input)
	output, err := cmd.Output()
	if err != nil {
		t.Fatalf("%v: %v", cmd, err)
	}
	return string(output)
}

func solve(t *testing.T, record *format.Record) sudoku.Grid {
	t.Helper()
	solved, err := sudoku.Solve(t.Context(), record.Grid)
	if err = errors.Join(record.Err, err); err != nil {
		t.Fatalf("line %d: %v", record.Line, err)
	}
	return solved
}

func TestQQWing(t *testing.T) {
	records := puzzles(t, "9", 3)
	var solutions []string
	for i := range records {
		records[i].Name = "Grid 01" // digits that QQWing would take for cells
		solutions = append(solutions, solve(t, &records[i]).String())
	}
	for _, f := range []format.Format{format.Line, format.Grid, format.Boxes, format.Spaced, format.SDM} {
		if got := run(t, write(t, f, format.WriteOptions{}, records...), "qqwing", "--solve", "--one-line"); !slices.Equal(strings.Fields(got), solutions) {
			t.Errorf("QQWing solves our %s as:\n%s", f, got)
		}
	}
	lines := write(t, format.Line, format.WriteOptions{}, records...)
	for _, style := range []string{"--one-line", "--compact", "--readable", "--csv"} {
		for _, more := range [][]string{nil, {"--stats", "--timer", "--count-solutions", "--instructions"}} {
			args := append([]string{"--solve", "--puzzle", "--nosolution", style}, more...)
			expect(t, read(t, run(t, lines, "qqwing", args...)), outcomes(records)...)
		}
		made := read(t, run(t, "", "qqwing", "--generate", "1", "--solution", style))
		if want := made[len(made)-1].Grid; solve(t, &made[0]) != want && solve(t, &made[0]) != made[0].Solution {
			t.Errorf("%s: QQWing's puzzle and solution read as %q", style, outcomes(made))
		}
	}
}

func TestSolo(t *testing.T) {
	// A wrong box or a misplaced clue would not leave exactly one solution.
	for params, size := range map[string]string{"2x2": "4", "2x3": "2x3", "3x2": "3x2", "3x3db": "9", "3x4": "3x4"} {
		ids := run(t, "", "sgt-solo", "--generate", "2", params+"#1")
		records := read(t, ids)
		for i := range records {
			if solved := solve(t, &records[i]); solved.Shape() != shapeOf(t, size) {
				t.Errorf("%s has boxes of %v", params, solved.Shape())
			}
		}
		if ours := write(t, format.Solo, format.WriteOptions{}, records...); ours != ids {
			t.Errorf("Solo wrote\n%swe write\n%s", ids, ours)
		}
	}
	// Solo checks an ID before it repeats it, so this tries runs of more than 26 blanks.
	id := write(t, format.Solo, format.WriteOptions{}, format.Record{Grid: parse(t, strings.Repeat(".", 53)+"12"+strings.Repeat(".", 26))})
	if got := run(t, "", "sgt-solo", "--generate", "1", strings.TrimSpace(id)); got != id || id != "3x3:zza1_2z\n" {
		t.Errorf("Solo turns %q into %q", id, got)
	}
	for _, params := range []string{"2x3x", "5j", "2x2k", "6jxk"} {
		id := run(t, "", "sgt-solo", "--generate", "1", params+"#1")
		records := read(t, id)
		ours := write(t, format.Solo, format.WriteOptions{}, records...)
		if solve(t, &records[0]); run(t, "", "sgt-solo", "--generate", "1", strings.TrimSpace(ours)) != ours {
			t.Errorf("Solo wrote %q, and does not repeat our %q", id, ours)
		}
	}
}

func sample(t *testing.T, name string) string {
	t.Helper()
	text, err := os.ReadFile(corpus.Path(t, "samples/"+name))
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func TestSamples(t *testing.T) {
	// How many puzzles have no solution, one, and several.
	for name, want := range map[string][3]int{
		"easy.opensudoku": {0, 100, 0}, "euler96.txt": {0, 50, 0}, "headers-qqwing-readable.sdk": {0, 1, 0}, "nine-row.csv": {0, 1, 0},
		"norvig-hard.txt": {0, 106, 0}, "pipes-multiple-solutions.sdk": {0, 0, 1}, "sadman-xwing.sdk": {0, 1, 0}, "simple-new.ss": {0, 1, 0},
		"simple-old.ss": {0, 1, 0}, "sudocue-headers.sdk": {0, 1, 0}, "sudocue.sdm": {0, 8, 0}, "sudocue.sdx": {0, 1, 0},
		"tdoku-test_puzzles.txt": {10, 18, 15},
	} {
		text := strings.ReplaceAll(sample(t, name), "\r", "")
		records := read(t, text)
		var got [3]int
		for _, record := range records {
			n, err := sudoku.Count(t.Context(), record.Grid, 2)
			if got[n]++; err != nil || record.Err != nil {
				t.Errorf("%s:%d: %v, %v", name, record.Line, record.Err, err)
			}
		}
		if got != want {
			t.Errorf("%s has %v, want %v", name, got, want)
		}
		for how, save := range savings() {
			if !testing.Short() {
				t.Run(name+"/"+how, func(t *testing.T) { expect(t, read(t, save(text)), outcomes(records)...) })
			}
		}
	}
}

func TestSampleAnswers(t *testing.T) {
	sum := 0
	for _, record := range read(t, sample(t, "euler96.txt")) {
		corner, _ := strconv.Atoi(solve(t, &record).String()[:3])
		sum += corner
	}
	if sum != 24702 {
		t.Errorf("Project Euler's sum is %d", sum)
	}
	if n, _ := sudoku.Count(t.Context(), read(t, sample(t, "pipes-multiple-solutions.sdk"))[0].Grid, 10); n != 4 {
		t.Errorf("found %d solutions, want 4", n)
	}
	for _, record := range read(t, sample(t, "tdoku-test_puzzles.txt"))[:18] {
		if solve(t, &record) != record.Solution {
			t.Errorf("line %d: the solution reads as %v", record.Line, record.Solution)
		}
	}
	expect(t, read(t, sample(t, "kaggle-spreadsheet-damaged.csv")), slices.Repeat([]string{"!spreadsheet"}, 99)...)
}
