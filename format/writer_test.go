package format_test

import (
	"encoding/csv"
	"encoding/json"
	"encoding/xml"
	"errors"
	"flag"
	"fmt"
	"image/color"
	"image/png"
	"io"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"sudoku.example/sudoku.git"
	"sudoku.example/sudoku.git/format"
)

var update = flag.Bool("update", false, "rewrite the golden file")

func readable() []format.Format {
	return slices.DeleteFunc(format.Formats(), func(f format.Format) bool { return f == format.SVG || f == format.PNG || f == format.Prompt })
}

func isClassicOnly(f format.Format) bool {
	return f == format.OpenSudoku || f == format.URL || f == format.HoDoKu
}

func TestWrittenTextIsFrozen(t *testing.T) {
	named := format.Record{
		Grid: parse(t, first), Solution: parse(t, solution), Name: "One & <two>", Comment: "=1+1\nmore",
		Fields: []format.Field{{Key: "rating", Value: "1.2", Bare: true}, {Key: "level", Value: "easy"}},
	}
	tall := format.Record{Grid: parse(t, ".23...5...1.6..2....1.6..5...4...52. 3x2")}
	var got strings.Builder
	for _, f := range append(readable(), format.SVG) {
		records := []format.Record{named, {Err: sudoku.ErrNoSolution}, tall}
		if isClassicOnly(f) || f == format.SVG {
			records = records[:2]
		}
		fmt.Fprintf(&got, "-- %s --\n%s", f, write(t, f, format.WriteOptions{}, records...))
	}
	marked := []sudoku.Cell{{Row: 0, Col: 0}, {Row: 5, Col: 3}}
	fmt.Fprintf(&got, "-- marked --\n%s", format.Draw(tall.Grid, format.DrawOptions{Marked: marked}))
	const path = "testdata/written.txt"
	if *update {
		if err := os.WriteFile(path, []byte(got.String()), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	if want, err := os.ReadFile(path); err != nil || strings.ReplaceAll(string(want), "\r\n", "\n") != got.String() {
		t.Errorf("%v; differs from %s:\n%s", err, path, got.String())
	}
}

func TestEverySizeReadsBack(t *testing.T) {
	sizes := []string{"4", "6", "3x2", "8", "4x2", "9", "10", "12", "4x3", "2x6", "6x2", "14", "16", "2x8", "8x2", "20", "24", "12x2", "25"}
	if testing.Short() {
		sizes = []string{"4", "3x2", "9", "16"}
	}
	var mixed []format.Record
	check := func(f format.Format, records []format.Record) {
		if got := read(t, write(t, f, format.WriteOptions{}, records...)); !slices.Equal(outcomes(got), outcomes(records)) {
			t.Errorf("%s: wrote\n%s\nread\n%s", f, strings.Join(outcomes(records), "\n"), strings.Join(outcomes(got), "\n"))
		}
	}
	for _, size := range sizes {
		records := puzzles(t, size, 2)
		full, err := sudoku.ShiftGrid(shapeOf(t, size), sudoku.Wrap, nil)
		if err != nil {
			t.Fatal(err)
		}
		records = append(records, format.Record{Grid: full})
		if size == "9" {
			records = append(records, format.Record{}, format.Record{Grid: parse(t, hollow)})
		}
		mixed = append(mixed, records...)
		for _, f := range readable() {
			if size == "9" || !isClassicOnly(f) {
				check(f, records)
			}
		}
	}
	for _, f := range readable() {
		if check(f, nil); !isClassicOnly(f) {
			check(f, mixed)
		}
	}
}

func TestNamesReadBack(t *testing.T) {
	texts := []string{"", "Sudoku", `<b a="1">&amp;`, "=HYPERLINK(1)", "'@x", "-1+2", `a,b;"c"`, "数独 ①…", second, "#AAuthor", "[State]", "123456789"}
	var records []format.Record
	for i, name := range texts {
		records = append(records, format.Record{Grid: parse(t, first), Name: name, Comment: strings.TrimSpace(texts[len(texts)-1-i] + "\n" + name)})
	}
	for _, f := range readable() {
		text := write(t, f, format.WriteOptions{Names: true}, records...)
		if got := read(t, text); !slices.EqualFunc(got, records, func(a, b format.Record) bool {
			return a.Grid == b.Grid && a.Name == b.Name && a.Comment == b.Comment
		}) {
			t.Errorf("%s does not read back:\n%s", f, text)
		}
	}

	table, err := csv.NewReader(strings.NewReader(write(t, format.CSV, format.WriteOptions{}, records...))).ReadAll()
	for _, field := range slices.Concat(table...) {
		if strings.IndexAny(field, "=+-@\t\r") == 0 {
			t.Errorf("%q is a formula", field)
		}
	}
	err = errors.Join(err, json.Unmarshal([]byte(write(t, format.JSON, format.WriteOptions{}, records...)), new([]map[string]string)),
		xml.Unmarshal([]byte(write(t, format.OpenSudoku, format.WriteOptions{}, records...)), new(struct{})),
		xml.Unmarshal([]byte(write(t, format.SVG, format.WriteOptions{}, records[2])), new(struct{})))
	if err != nil {
		t.Error(err)
	}
}

func TestFieldsReadBack(t *testing.T) {
	want := format.Record{
		Grid: parse(t, first), Solution: parse(t, solution), Entries: parse(t, "..4"+strings.Repeat(".", 78)), Marks: make([]uint32, 81),
		Fields: []format.Field{{Key: "seed", Value: "42"}, {Key: "index", Value: "-7", Bare: true}, {Key: "minimal", Value: "true", Bare: true}},
	}
	want.Marks[3] = 0b100100010
	for _, f := range []format.Format{format.CSV, format.JSON, format.JSONL} {
		got := read(t, write(t, f, format.WriteOptions{}, want))[0]
		if got.Line, got.Text, got.Header = 0, "", ""; !reflect.DeepEqual(got, want) {
			t.Errorf("%s: got %+v", f, got)
		}
	}
}

func TestFailuresKeepTheirPlace(t *testing.T) {
	solved := format.Record{Solution: parse(t, solution)}
	for _, f := range slices.DeleteFunc(readable(), func(f format.Format) bool { return f == format.OpenSudoku }) {
		text := write(t, f, format.WriteOptions{Solved: true},
			format.Record{Err: io.ErrUnexpectedEOF}, solved, format.Record{Err: sudoku.ErrMultipleSolutions}, solved)
		t.Run(string(f), func(t *testing.T) { expect(t, read(t, text), "!invalid", solution, "!more than one", solution) })
	}

	// The header of CSV is the same wherever the failure comes.
	good, bad := format.Record{Grid: parse(t, first), Solution: solved.Solution}, format.Record{Grid: parse(t, second), Err: sudoku.ErrNoSolution}
	text := write(t, format.CSV, format.WriteOptions{Solved: true}, slices.Concat([]format.Record{bad}, slices.Repeat([]format.Record{good}, 1200), []format.Record{bad})...)
	if row := second + ",none\n"; !strings.HasPrefix(text, "puzzle,solution\n"+row) || !strings.HasSuffix(text, row) || strings.Count(text, "\n") != 1203 {
		t.Errorf("got %.300s", text)
	}
}

func TestAFailureIsMarkedInAFullRowOfCSV(t *testing.T) {
	good := format.Record{Grid: parse(t, first), Name: "a"}
	bad := format.Record{Grid: parse(t, second), Name: "b", Err: io.ErrUnexpectedEOF}
	if got, want := write(t, format.CSV, format.WriteOptions{}, good, bad), "puzzle,name\n"+first+",a\ninvalid,b\n"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestWriterRefusals(t *testing.T) {
	six := puzzles(t, "6", 1)[0]
	for want, c := range map[string]struct {
		format  format.Format
		symbols string
		records []format.Record
	}{
		"no format":       {format: "docx"},
		"own symbols":     {format: format.Solo, symbols: "A-I"},
		"with 9 symbols":  {format.Line, "A-I", []format.Record{six}},
		"url format":      {format.URL, "", []format.Record{six}},
		"only 9×9":        {format.OpenSudoku, "", []format.Record{six}},
		"holds one grid":  {format.SVG, "", []format.Record{six, six}},
		"no grid to draw": {format.PNG, "", []format.Record{{Err: sudoku.ErrNoSolution}}},
	} {
		w, err := format.NewWriter(io.Discard, c.format, format.WriteOptions{Symbols: c.symbols})
		for i := 0; err == nil && i < len(c.records); i++ {
			err = w.Write(&c.records[i])
		}
		if err == nil {
			err = w.Close()
		}
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

// TestPNG looks in the middle of each cell for the ink that belongs there.
func TestPNG(t *testing.T) {
	record := format.Record{Grid: parse(t, first), Solution: parse(t, solution), Entries: parse(t, "..4"+strings.Repeat(".", 78))}
	for _, solved := range []bool{false, true} {
		picture, err := png.Decode(strings.NewReader(write(t, format.PNG, format.WriteOptions{Solved: solved}, record)))
		if err != nil {
			t.Fatal(err)
		}
		pitch := picture.Bounds().Dx() / 9
		for cell, clue := range first {
			var dark, blue bool
			for y := cell/9*pitch + pitch/4; y < cell/9*pitch+pitch*3/4; y += 2 {
				for x := cell%9*pitch + pitch/4; x < cell%9*pitch+pitch*3/4; x += 2 {
					c, _ := color.RGBAModel.Convert(picture.At(x, y)).(color.RGBA)
					dark, blue = dark || c.B < 50, blue || c.R < 50 && c.B > 150
				}
			}
			if dark != (clue != '.') || blue != (clue == '.' && solved || cell == 2) {
				t.Errorf("solved %v, cell %d: dark ink %v, blue ink %v", solved, cell, dark, blue)
			}
		}
	}
}

func TestByExtension(t *testing.T) {
	for path, want := range map[string]format.Format{"a.TXT": format.Line, "a.b/c.ss": format.Grid, "a.jsonl": format.JSONL, "a.pdf": "", "csv": ""} {
		if got, ok := format.ByExtension(path); got != want || ok != (want != "") {
			t.Errorf("%s gives %q, %v", path, got, ok)
		}
	}
}
