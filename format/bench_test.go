package format_test

import (
	"io"
	"strings"
	"testing"

	"sudoku.example/sudoku.git/format"
)

func BenchmarkRead(b *testing.B) {
	for _, c := range []struct{ name, start, item string }{
		{"line", "", first + "\n"},
		{"zeros", "", zeros(first) + "\n"},
		{"crlf", "", first + "\r\n"},
		{"rated", "", first + " ED=1.2/1.2/1.2\n"},
		{"csv", "puzzle,solution\n", first + "," + solution + "\n"},
		{"jsonl", "", `{"puzzle":"` + first + `","solution":"` + solution + `","clues":30}` + "\n"},
		{"rows", "", rows(first) + "\n"},
		{"opensudoku", "<opensudoku>", `<game data="` + first + `"/>`},
	} {
		b.Run(c.name, func(b *testing.B) {
			r := format.NewReader(io.MultiReader(strings.NewReader(c.start), &endless{text: strings.Repeat(c.item, 2000)}), format.ReadOptions{})
			batch := make([]format.Record, 256)
			b.ReportAllocs()
			b.ResetTimer()
			for left := b.N; left > 0; {
				n, err := r.Read(batch[:min(left, len(batch))])
				if left -= n; err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

func BenchmarkPNG(b *testing.B) {
	record := format.Record{Grid: parse(b, first)}
	for b.Loop() {
		w, err := format.NewWriter(io.Discard, format.PNG, format.WriteOptions{})
		if err == nil {
			err = w.Write(&record)
		}
		if err != nil {
			b.Fatal(err)
		}
	}
}

func BenchmarkWrite(b *testing.B) {
	record := format.Record{Grid: parse(b, first), Solution: parse(b, solution)}
	for _, f := range []format.Format{format.Line, format.CSV, format.JSONL, format.Grid} {
		b.Run(string(f), func(b *testing.B) {
			w, err := format.NewWriter(io.Discard, f, format.WriteOptions{})
			b.ReportAllocs()
			for err == nil && b.Loop() {
				err = w.Write(&record)
			}
			if err != nil {
				b.Fatal(err)
			}
		})
	}
}
