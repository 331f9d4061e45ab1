package format_test

import (
	"bytes"
	"io"
	"slices"
	"strings"
	"testing"

	"sudoku.example/sudoku.git"
	"sudoku.example/sudoku.git/format"
)

// Three puzzles, and the solution of the first.
const (
	first    = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
	solution = "534678912672195348198342567859761423426853791713924856961537284287419635345286179"
	second   = ".5..7...6..36.92......1.....2.......8...51...71.3.6.....8..23...3......5.7.1.5..9"
	hollow   = ".........2.41.8...8..95.........52.9...4..61.4...9..85.7..6...8.....4.57...8.7..." // its first row is empty
)

func parse(tb testing.TB, line string) sudoku.Grid {
	tb.Helper()
	g, err := sudoku.Parse(line)
	if err != nil {
		tb.Fatal(err)
	}
	return g
}

func shapeOf(tb testing.TB, size string) sudoku.Shape {
	tb.Helper()
	shape, err := sudoku.ParseShape(size)
	if err != nil {
		tb.Fatal(err)
	}
	return shape
}

func readFrom(in io.Reader, options format.ReadOptions) (records []format.Record, err error) {
	for record, err := range format.NewReader(in, options).All() {
		if err != nil {
			return records, err
		}
		records = append(records, record)
	}
	return records, nil
}

func read(tb testing.TB, text string) []format.Record {
	tb.Helper()
	records, err := readFrom(strings.NewReader(text), format.ReadOptions{})
	if err != nil {
		tb.Fatalf("%v, in:\n%s", err, text)
	}
	return records
}

// outcomes gives each record's line of cells, or ! and its error.
func outcomes(records []format.Record) (lines []string) {
	for _, record := range records {
		if record.Err != nil {
			lines = append(lines, "!"+record.Err.Error())
		} else {
			lines = append(lines, record.Grid.String())
		}
	}
	return lines
}

// expect compares outcomes. A wanted error is ! and any part of its text.
func expect(tb testing.TB, records []format.Record, want ...string) {
	tb.Helper()
	got := outcomes(records)
	if !slices.EqualFunc(got, want, func(got, want string) bool {
		return got == want || got[0] == '!' && want[0] == '!' && strings.Contains(got, want[1:])
	}) {
		tb.Errorf("got:\n%s\nwant:\n%s", strings.Join(got, "\n"), strings.Join(want, "\n"))
	}
}

func write(tb testing.TB, f format.Format, options format.WriteOptions, records ...format.Record) string {
	tb.Helper()
	var out bytes.Buffer
	w, err := format.NewWriter(&out, f, options)
	for i := 0; err == nil && i < len(records); i++ {
		err = w.Write(&records[i])
	}
	if err == nil {
		err = w.Close()
	}
	if err != nil {
		tb.Fatal(err)
	}
	return out.String()
}

// puzzles returns grids of a size: real puzzles up to 9×9, and above that solved grids with holes.
func puzzles(tb testing.TB, size string, n uint64) (records []format.Record) {
	tb.Helper()
	shape := shapeOf(tb, size)
	generator, err := sudoku.NewGenerator(sudoku.Options{Seed: "formats", Shape: shape, Threads: 1})
	if err != nil {
		tb.Fatal(err)
	}
	if shape.Size() <= 9 {
		for p, err := range generator.Puzzles(tb.Context(), 0, n) {
			if err != nil {
				tb.Fatal(err)
			}
			records = append(records, format.Record{Grid: p.Grid})
		}
		return records
	}
	for g, err := range generator.Grids(tb.Context(), 0, n) {
		digits := g.Digits()
		for i := range digits {
			if (i*i+i/7+len(records))%5 < 3 {
				digits[i] = 0
			}
		}
		if err == nil {
			g, err = sudoku.NewGrid(shape, digits)
		}
		if err != nil {
			tb.Fatal(err)
		}
		records = append(records, format.Record{Grid: g})
	}
	return records
}

// cut splits ASCII text into parts of a length.
func cut(text string, length int) (parts []string) {
	for part := range slices.Chunk([]byte(text), length) {
		parts = append(parts, string(part))
	}
	return parts
}

// layOut writes a 9×9 line as rows. Each ? in the template takes a cell, and the template repeats.
func layOut(line, template, blank string) string {
	var text strings.Builder
	for line != "" {
		for _, c := range template {
			switch {
			case c != '?':
				text.WriteRune(c)
			case line[0] == '.':
				text.WriteString(blank)
				line = line[1:]
			default:
				text.WriteByte(line[0])
				line = line[1:]
			}
		}
	}
	return text.String()
}

func rows(line string) string { return layOut(line, "?????????\n", ".") }

func zeros(line string) string { return strings.ReplaceAll(line, ".", "0") }
