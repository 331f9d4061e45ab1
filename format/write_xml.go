package format

import (
	"bytes"
	"encoding/xml"

	"sudoku.example/sudoku.git"
)

// startCollection writes the start of an OpenSudoku document, if it has not been written.
func (w *Writer) startCollection(name string) {
	if w.title != nil {
		return
	}
	if w.title = &name; name == "" || name == unnamed {
		w.title, name = new(string), unnamed
	}
	w.add(`<?xml version="1.0" encoding="UTF-8"?>`, "\n<opensudoku>\n  <name>")
	w.text = appendXMLText(w.text, name)
	w.add("</name>\n")
}

func (w *Writer) writeGame(record *Record, g *sudoku.Grid) {
	w.startCollection(record.Name)
	if record.Err != nil { // a game without cells would spoil the whole import
		w.add("  <!-- ", status(record.Err), " -->\n")
		return
	}
	w.add(`  <game data="`)
	w.writeCells(g.Digits(), '0')
	if record.Name != *w.title {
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
