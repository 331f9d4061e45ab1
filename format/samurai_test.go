package format_test

import (
	"bytes"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"sudoku.example/sudoku.git"
	"sudoku.example/sudoku.git/format"
	"sudoku.example/sudoku.git/internal/corpus"
)

var withSamurai = format.ReadOptions{Samurai: true}

func aSamurai(t testing.TB) (p sudoku.SamuraiPuzzle, rows []string) {
	t.Helper()
	g, _ := sudoku.NewGenerator(sudoku.Options{Seed: "format", Variant: "samurai", Difficulty: sudoku.Easy.Difficulty()})
	var err error
	for p, err = range g.Samurais(t.Context(), 0, 1) {
		if err != nil {
			t.Fatal(err)
		}
		for row := range slices.Chunk([]byte(p.Grid.String()), 21) {
			rows = append(rows, string(row))
		}
	}
	return p, rows
}

// samuraiForms spells one board in each way that is read.
func samuraiForms(t testing.TB) (sudoku.Samurai, map[string]string) {
	t.Helper()
	p, rows := aSamurai(t)
	each := func(change func(string) string) (text string) {
		for _, row := range rows {
			text += change(row) + "\n"
		}
		return text
	}
	forms := map[string]string{
		"rows": strings.Join(rows, "\r\n"),
		"line": p.Grid.String(),
		"spaces": each(func(row string) string {
			return strings.TrimRight(strings.NewReplacer(".", " ", "0", ".").Replace(row), " ")
		}),
		"dots":   each(func(row string) string { return strings.ReplaceAll(row, "0", ".") }),
		"spaced": each(func(row string) string { return strings.Join(strings.Split(row, ""), " ") }),
		"json":   `{"puzzle": "` + strings.Join(rows, `\n`) + `"}`,
	}
	for i, corner := range [][2]int{{0, 0}, {0, 12}, {12, 0}, {12, 12}, {6, 6}} {
		forms["grids"] += "ABCDS"[i:i+1] + "\n"
		for _, row := range rows[corner[0]:][:9] {
			forms["grids"] += row[corner[1]:][:9] + "\n"
		}
		forms["grids"] += "\n"
	}
	return p.Grid, forms
}

func TestSamuraiForms(t *testing.T) {
	want, forms := samuraiForms(t)
	for name, text := range forms {
		n := 0
		for record, err := range format.NewReader(iotest.OneByteReader(strings.NewReader(text+"\n"+text)), withSamurai).All() {
			if n++; err != nil || record.Samurai == nil || *record.Samurai != want {
				t.Errorf("%s: %v, %v", name, record.Err, err)
			}
		}
		if n != 2 {
			t.Errorf("%s: %d records", name, n)
		}
		if record, err := format.Parse(text, format.ReadOptions{}); err != nil || record.Grid.String() != want.String() {
			t.Errorf("%s, as a Grid: %v", name, err)
		}
	}
}

func TestSamuraiRoundTrips(t *testing.T) {
	p, _ := aSamurai(t)
	for _, f := range []format.Format{format.Line, format.Grid, format.Boxes, format.CSV, format.JSON, format.JSONL} {
		var text bytes.Buffer
		w, _ := format.NewWriter(&text, f, format.WriteOptions{Names: true})
		written := format.Record{Samurai: &p.Grid, SamuraiSolution: &p.Solution, Name: "Sunday"}
		if err := w.Write(&written); err != nil || w.Close() != nil {
			t.Fatal(f, err)
		}
		read, err := format.Parse(text.String(), withSamurai)
		if err != nil || *read.Samurai != p.Grid || read.Name != "Sunday" || (read.SamuraiSolution == nil) != slices.Contains(w.Omits(&written), "solution") {
			t.Errorf("%s: %+v, %v", f, read, err)
		}
	}
}

func TestDamagedSamurai(t *testing.T) {
	_, forms := samuraiForms(t)
	_, rows := aSamurai(t)
	full := "\n123456789\n"
	for want, text := range map[string]string{
		"ends after 20 lines":  strings.Join(rows[:20], "\n"),
		"row 5 of the samurai": strings.Replace(forms["rows"], rows[4], rows[4][1:], 1),
		"r5c1: 'x'":            strings.Replace(forms["rows"], rows[4], "x"+rows[4][1:], 1),
		"r10c1 lies outside":   strings.Replace(forms["rows"], rows[9], "1"+rows[9][1:], 1),
		`the key "cages"`:      `{"puzzle":"` + forms["line"] + `","cages":[{"sum":3,"cells":[0,1]}]}`,
		`the key "variant"`:    "puzzle,variant\n" + forms["line"] + ",killer",
		"found 440":            forms["line"][:440],
		"lies in two":          "A" + strings.Repeat(full, 9) + forms["grids"][strings.Index(forms["grids"], "B"):strings.Index(forms["grids"], "S")] + "S" + strings.Repeat(full, 9),
	} {
		if _, err := format.Parse(text, withSamurai); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("want %q, got %v", want, err)
		}
	}
}

func TestASamuraiMayBeCalledOne(t *testing.T) {
	_, forms := samuraiForms(t)
	for _, around := range []string{`{"variant":"samurai","puzzle":"?"}`, `{"variant":"Samurai","puzzles":[{"puzzle":"?"}]}`} {
		if record, err := format.Parse(strings.Replace(around, "?", forms["line"], 1), withSamurai); err != nil || record.Samurai == nil {
			t.Errorf("%s: %v", around, err)
		}
	}
}

func TestLookalikesOfASamurai(t *testing.T) {
	_, forms := samuraiForms(t)
	fourGrids, _, _ := strings.Cut(forms["grids"], "S")
	for text, size := range map[string]int{fourGrids: 9, strings.Repeat(strings.Repeat(".", 21)+"\n", 21): 21} {
		for record, err := range format.NewReader(strings.NewReader(text), withSamurai).All() {
			if err != nil || record.Err != nil || record.Samurai != nil || record.Grid.Size() != size {
				t.Errorf("size %d: %v, %v", size, record.Err, err)
			}
		}
	}
}

func TestPublishedSamurai(t *testing.T) {
	folder := filepath.Dir(corpus.Path(t, "variants/samurai/index.tsv"))
	read := func(name string) sudoku.Samurai {
		text, _ := os.ReadFile(filepath.Join(folder, name))
		record, err := format.Parse(string(text), withSamurai)
		if err != nil {
			t.Fatal(name, err)
		}
		return *record.Samurai
	}
	for _, name := range strings.Fields("easy1 easy2 moderate1 hard1 hard2 fivegrids") {
		if got, err := read(name + ".txt").Solve(t.Context()); err != nil || got != read(name+".solution.txt") {
			t.Errorf("%s: %v, %v", name, got, err)
		}
	}
}

func FuzzSamurai(f *testing.F) {
	_, forms := samuraiForms(f)
	for _, text := range forms {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		for record, err := range format.NewReader(strings.NewReader(text), withSamurai).All() {
			if err != nil || record.Samurai == nil {
				continue
			}
			if again, err := format.Parse(record.Samurai.String(), withSamurai); err != nil || *again.Samurai != *record.Samurai {
				t.Errorf("%v does not read back: %v", record.Samurai, err)
			}
		}
	})
}
