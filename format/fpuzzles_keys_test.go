package format_test

import (
	"strings"
	"testing"

	"sudoku.example/sudoku.git/format"
)

func TestKeysBesideFPuzzlesAreAllWritten(t *testing.T) {
	const puzzle = `"title":"v1","author":"v2","ruleset":"v3","grid":[[{"value":1,"given":true},{},{},{}],[{},{},{},{}],[{},{},{},{}],[{},{},{},{}]]`
	const others = `"name":"v4","comment":"v5","puzzle":"v6","marks":"v7"`
	for _, object := range []string{"{" + puzzle + "," + others + "}", `{"author":"v8",` + others + `,"fpuzzles":{` + puzzle + "}}"} {
		records, _ := readFrom(strings.NewReader(object), format.ReadOptions{KnownRules: true})
		for _, f := range []format.Format{format.JSONL, format.CSV} {
			var text strings.Builder
			w, err := format.NewWriter(&text, f, format.WriteOptions{})
			if err != nil || w.Write(&records[0]) != nil || w.Close() != nil {
				t.Fatalf("%s cannot be written as %s", object, f)
			}
			if got, want := strings.Count(text.String(), "v"), strings.Count(object, `"v`)-strings.Count(object, `"value"`); got != want {
				t.Errorf("%s keeps %d of %d values: %s", f, got, want, &text)
			}
			back := read(t, text.String())
			if expect(t, back, "1..............."); back[0].Warnings != nil {
				t.Errorf("%s reads back with %v", &text, back[0].Warnings)
			}
		}
	}
}
