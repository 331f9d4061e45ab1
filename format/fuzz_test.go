package format_test

import (
	"slices"
	"strings"
	"testing"
	"testing/iotest"
	"unicode/utf8"

	"sudoku.example/sudoku.git"
	"sudoku.example/sudoku.git/format"
)

// fuzzReader checks that any text reads the same however it arrives, and that
// whatever it gives can be written and read back.
func fuzzReader(f *testing.F, seeds ...string) {
	for _, seed := range seeds {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if len(text) > 4096 {
			t.Skip()
		}
		_, _ = format.ParseMask(text, format.ReadOptions{})
		_, _ = readFrom(strings.NewReader(text), format.ReadOptions{Symbols: "0-9A-F"})
		records, err := readFrom(strings.NewReader(text), format.ReadOptions{})
		slowly, slowErr := readFrom(iotest.OneByteReader(strings.NewReader(text)), format.ReadOptions{})
		if err == nil && (slowErr != nil || !slices.Equal(outcomes(records), outcomes(slowly))) {
			t.Fatalf("at once: %q\nbyte by byte: %q, %v", outcomes(records), outcomes(slowly), slowErr)
		}
		if !slices.IsSortedFunc(records, func(a, b format.Record) int { return a.Line - b.Line }) {
			t.Fatalf("the records are out of order: %+v", records)
		}
		for _, record := range records {
			if record.Err == nil && record.Marks != nil && record.Grid.Size() <= 9 && !record.Grid.Shape().IsVariant() {
				checkMarksReadBack(t, record)
			}
		}
		records = slices.DeleteFunc(records, func(r format.Record) bool {
			if r.Line < 1 || !utf8.ValidString(r.Name+r.Comment) {
				t.Fatalf("got %+v", r)
			}
			return r.Err != nil || r.Grid.Shape().IsVariant() || r.Grid.Size() > 9 // a few letters fit two alphabets
		})
		for _, f := range []format.Format{format.Line, format.SDK, format.CSV, format.JSON, format.Solo} {
			written := write(t, f, format.WriteOptions{Names: true}, records...)
			if back := read(t, written); len(records) < 16 && !slices.Equal(outcomes(back), outcomes(records)) {
				t.Fatalf("%s\nreads back as %q", written, outcomes(back))
			}
		}
	})
}

// checkMarksReadBack passes over a game whose clues are no puzzle, which a grid of marks cannot tell from a sukaku.
func checkMarksReadBack(t *testing.T, record format.Record) {
	_, unsolved := sudoku.Solve(t.Context(), record.Grid)
	_, unfit := sudoku.Position{Clues: record.Grid, Entries: record.Entries, Marks: record.Marks}.Candidates()
	if unsolved == nil && unfit == nil {
		text := write(t, format.Marks, format.WriteOptions{}, record)
		if back := read(t, text); len(back) != 1 || back[0].Grid != record.Grid || !slices.Equal(candidates(t, back[0]), candidates(t, record)) {
			t.Fatalf("%s\nreads back as %+v", text, back)
		}
	}
}

func laidOut(names ...string) (texts []string) {
	for _, name := range names {
		texts = append(texts, layouts()[name](first))
	}
	return texts
}

func FuzzLines(f *testing.F) {
	fuzzReader(f, append(laidOut("rated", "bank", "line of rows", "comma line", "exchange link"),
		".....1..1.43.31.\n1......2.3....4.\n", "2x3:b1e4b3d5_6_2_6d4b1e5b\n", gzipped(first), strings.Repeat("12345678.", 81))...)
}

func FuzzRows(f *testing.F) {
	fuzzReader(f, append(laidOut("frame of spaces", "commas", "rows of -", "sadman", "bare number", "box lines"),
		"#DA\n1.|..\n..|2.\n--+--\n.3|..\n..|.4\n", ",1,,,\n,,,2,\n,,,,\n,3,,,\n,,,,4\n", strings.Repeat("12 3 u4 56 1 2\n", 6))...)
}

func FuzzPositions(f *testing.F) {
	simple := layOut(first, "???|???|???\n", ".")
	fuzzReader(f, ":0300:1:53+4"+first[3:]+":214 814:133::\n", simple+"\nI024\nE03002\n", simple+"\n"+simple+"\n"+forumGrid,
		forumGrid+"(1=9)r1c6 => r3c3<>1", "| 12 3* | u4 1? |\n"+strings.Repeat("| 12 34 | 123 4 | easy\n", 3), wikiLink, wikiOldLink, shortLink,
		layOut(first, "[? ? ? ? ? ? ? ? ?]\n", "-1"), strings.Repeat("12.4", 16))
}

func FuzzNumPy(f *testing.F) {
	fuzzReader(f, npy("|u1", "False", "(4, 4)", strings.Repeat("\x01\x00", 8)), npy(">f4", "True", "(2, 16)", strings.Repeat("\x40\x00\x00\x00", 32)))
}

func FuzzCSV(f *testing.F) {
	fuzzReader(f, "name,puzzle,solution,x\n\"a\n\"\"b\","+first+","+solution+",1\n", "quiz;marks;entries\n.....1..1.43.31.;;4...............\n")
}

func FuzzJSON(f *testing.F) {
	fuzzReader(f, append(laidOut("jsonl", "json wrapper", "json strings"),
		`[{"puzzle":[[1,0,0,0],[0,0,2,0],[0,3,0,0],[0,0,0,4]],"name":"\u00e9","x":{"y":[1]}},null,{"status":"none"}]`)...)
}

func FuzzOpenSudoku(f *testing.F) {
	fuzzReader(f, append(laidOut("opensudoku"),
		`<?xml version="1.0"?><opensudoku><folder name="a"><game data="version: 1`+"\n"+strings.Repeat("0|1,2,|1|", 81)+`"/></folder></opensudoku>`)...)
}
