package format_test

import (
	"slices"
	"strings"
	"testing"

	"sudoku.example/sudoku.git/format"
)

func TestNumberedLinesArePuzzlesAndCommentsAreNot(t *testing.T) {
	for text, want := range map[string][]string{
		"#1 " + first + "\n#2\t" + second:               {"1", "2"},
		"#1: " + first + " easy\n# 2. " + second:        {"1", "2"},
		"#7," + first + "," + solution:                  {"7"},
		"#12 .1..4.....2...13\n#13 ..3..2....2..4..":    {"12", "13"},
		"# 1 ----------------\n" + first:                {""},
		"#3 Monday " + first:                            {"3 Monday"},
		"#4 " + first + "~diagonal":                     {"4"},
		"#1 " + first[1:] + "\n#2 " + second:            {"damaged", "2"},
		"# 17 clues, as in " + first + "\n" + second:    {""},
		"# " + first + "\n#" + first + "\n" + second:    {""},
		"#1 is the easiest\n# 2026 edition\n" + second:  {""},
		"# 1 " + strings.Repeat(".", 40) + "\n" + first: {""},
	} {
		var got []string
		for record, err := range format.NewReader(strings.NewReader(text), format.ReadOptions{}).All() {
			if err != nil || record.Err != nil {
				record.Name = "damaged"
			}
			got = append(got, record.Name)
		}
		if !slices.Equal(got, want) {
			t.Errorf("got the items %q, want %q, in:\n%s", got, want, text)
		}
	}
}
