package format_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"sudoku.example/sudoku.git"
	"sudoku.example/sudoku.git/format"
	"sudoku.example/sudoku.git/internal/corpus"
)

func candidates(t *testing.T, record format.Record) []uint32 {
	t.Helper()
	sets, err := sudoku.Position{Clues: record.Grid, Entries: record.Entries, Marks: record.Marks}.Candidates()
	if err != nil || record.Err != nil {
		t.Fatalf("line %d: %v, %v", record.Line, record.Err, err)
	}
	return sets
}

// expectPositions compares clues, entries and the candidates that are left.
func expectPositions(t *testing.T, got, want []format.Record) {
	t.Helper()
	if len(got) != len(want) {
		t.Fatalf("got %d items, want %d: %q", len(got), len(want), outcomes(got))
	}
	for i := range got {
		if !slices.Equal(candidates(t, got[i]), candidates(t, want[i])) || got[i].Grid != want[i].Grid || got[i].Entries != want[i].Entries {
			t.Fatalf("item %d is\n%+v\nwant\n%+v", i+1, got[i], want[i])
		}
	}
}

func TestHoDoKuLine(t *testing.T) {
	line := ":0300-1:12:53+4" + first[3:] + ":214 814 922:133 183::"
	got := read(t, line)[0]
	marks := make([]uint32, 81)
	marks[3] = 1 << 5 // r1c4 has lost its 2, and never had an 8
	if got.Grid.String() != first || got.Entries != parse(t, "..4"+strings.Repeat(".", 78)) || !slices.Equal(got.Marks, marks) ||
		got.Name != "0300-1:12" || got.Comment != "133 183" {
		t.Errorf("got %+v", got)
	}
	if text := write(t, format.HoDoKu, format.WriteOptions{}, got); text != ":0000:x:53+4"+first[3:]+":214::\n" {
		t.Errorf("wrote %s", text)
	}
	for bad, want := range map[string]string{
		":0000:x:" + first[1:] + ":::":                              "!found 80 cells",
		":0000:x:53+" + first[2:] + ":::":                           "!+ without a digit",
		":0000:x:" + first + "+:::":                                 "!+ without a digit",
		":0000:x:" + first + ":21::":                                `!"21" is not a removed candidate`,
		":0000:x:" + first + ":113 213 313 413 513 613 713 813 913": "!r1c3: every candidate",
	} {
		expect(t, read(t, line+"\n"+bad+"\n"+bad+"\n:0000:x:"+second), first, want, want, second)
	}
}

func TestHoDoKuLibrary(t *testing.T) {
	lines := corpus.Lines(t, "hodoku-cases.txt")
	records := read(t, strings.Join(lines, "\n"))
	if len(records) != 556 {
		t.Fatalf("got %d items", len(records))
	}
	for i, record := range records {
		fields := strings.Split(lines[i], ":")
		cells := strings.ReplaceAll(fields[3], "+", "")
		entries := strings.Count(fields[3], "+")
		if record.Entries.Clues() != entries || record.Grid.Clues() != 81-strings.Count(cells, ".")-entries {
			t.Fatalf("line %d: got %+v", i+1, record)
		}
		unmarked := candidates(t, format.Record{Grid: parse(t, cells)})
		for cell, set := range candidates(t, record) {
			for digit := range 9 {
				isRemoved := strings.Contains(fields[4], fmt.Sprintf("%d%d%d", digit+1, cell/9+1, cell%9+1))
				if want := unmarked[cell]>>digit&1 != 0 && !isRemoved; want != (set>>digit&1 != 0) {
					t.Fatalf("line %d: cell %d has the candidates %09b", i+1, cell, set)
				}
			}
		}
	}
	for _, f := range []format.Format{format.HoDoKu, format.Marks, format.JSONL} {
		expectPositions(t, read(t, write(t, f, format.WriteOptions{}, records...)), records)
	}
}
