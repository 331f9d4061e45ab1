package format

import "strings"

// This file names the links that we cannot read, whose letters would otherwise be taken for damaged cells.

func init() {
	for _, site := range []struct{ name, mark string }{
		{"SudokuMaker", "sudokumaker.app/?puzzle="},
		{"Penpa", "/penpa-edit/"},
		{"puzz.link", "puzz.link/p?"},
	} {
		registerLine(containing(site.mark), func(d *decoder, line string) (Record, bool) {
			before, link, _ := strings.Cut(line, site.mark)
			after := strings.TrimLeftFunc(link, func(c rune) bool { return !strings.ContainsRune(" \t,;", c) })
			err := unsupportedf("a link of %s cannot be read: export the puzzle as a full f-puzzles link", site.name)
			return Record{Err: err}, !d.hasCells(before) && !d.hasCells(after) // or else the link only stands beside a puzzle
		})
	}
}
