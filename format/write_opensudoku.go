package format

import (
	"bytes"
	"encoding/xml"

	"sudoku.example/sudoku.git"
)

func init() {
	registerOutput(outputFormat{name: OpenSudoku, extensions: []string{"xml"}, open: openOpenSudoku, classicOnly: true, holds: nameAndComment})
}

// openOpenSudoku writes version 1, which every version of the app imports, as a folder called by <name>.
func openOpenSudoku(w *Writer) encoder {
	start := `<?xml version="1.0" encoding="UTF-8"?>` + "\n<opensudoku>\n  <name>" + unnamed + "</name>\n"
	return encoder{
		write: func(record *Record, g *sudoku.Grid) error {
			w.add(start)
			start = ""
			w.writeGame(record, g)
			return nil
		},
		finish: func() error {
			w.add(start, "</opensudoku>\n")
			return nil
		},
	}
}

func (w *Writer) writeGame(record *Record, g *sudoku.Grid) {
	if record.Err != nil { // a game without cells would spoil the whole import
		w.add("  <!-- ", status(record.Err), " -->\n")
		return
	}
	w.add(`  <game data="`)
	w.writeCells(g.Digits(), '0')
	if record.Name != "" {
		w.add(`" name="`)
		w.text = appendXMLText(w.text, record.Name)
	}
	if record.Comment != "" {
		w.add(`" note="`)
		w.text = appendXMLText(w.text, record.Comment)
	}
	w.add("\" />\n")
}

func appendXMLText(text []byte, value string) []byte {
	escaped := bytes.NewBuffer(text)
	_ = xml.EscapeText(escaped, []byte(value)) // a bytes.Buffer cannot fail
	return escaped.Bytes()
}
