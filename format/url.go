package format

import (
	"net/url"
	"strings"

	"sudoku.example/sudoku.git"
)

func init() {
	registerLine(lineFormat{
		name:    "link",
		magic:   func(line string) bool { return strings.Contains(line, "//") || strings.Contains(line, "sudoku") },
		decode:  (*decoder).fromURL,
		general: true,
	})
	registerLines(outputFormat{name: URL, classicOnly: true}, func(w *Writer, _ *Record, g *sudoku.Grid) error {
		w.add(playURL)
		w.writeCells(g.Digits(), '0')
		return nil
	})
}

const playURL = "https://sudokuexchange.com/play/?s="

var (
	link       = pattern(`(?i)(?:https?://|\bsudoku(?:exchange\.com|wiki\.org|\.coach)/)[^\s"'<>)]+`)
	puzzleLink = pattern(`(?i)(?:[?&](?:s|bd)=|/play/)([^?&#/]+)`)
)

// fromURL reads a link that holds a puzzle. It opens nothing.
func (d *decoder) fromURL(text string) (Record, bool) {
	place := link().FindStringIndex(text)
	if place == nil {
		return Record{}, false
	}
	if _, _, cells := d.findCells(text[:place[0]]); cells != "" {
		return Record{}, false // the link is in a puzzle's comment
	}
	address := text[place[0]:place[1]]
	if unescaped, err := url.PathUnescape(address); err == nil {
		address = unescaped
	}
	for _, part := range strings.FieldsFunc(address, func(c rune) bool { return strings.ContainsRune("/?&=#", c) }) {
		if len(part) >= classicCells/2 && d.countNonCells(part, false) == 0 {
			return d.fromText(part, nil), true
		}
	}
	if match := puzzleLink().FindStringSubmatch(address); match != nil && len(match[1]) >= 20 {
		return failure("the link holds no plain list of 81 cells; a site's own packed form cannot be read"), true
	}
	return Record{}, false
}
