package format

import (
	"bytes"
	"encoding/xml"

	"sudoku.example/sudoku.git"
)

func init() {
	registerOutput(outputFormat{
		name: OpenSudoku, extensions: []string{"xml"}, classicOnly: true, holds: nameAndComment,
		open: func(w *Writer) encoder {
			collection := &collectionWriter{Writer: w}
			return encoder{write: collection.writeGame, finish: collection.finish}
		},
	})
}

type collectionWriter struct {
	*Writer
	title *string // once it is written
}

func (w *collectionWriter) finish() error {
	w.startCollection("")
	w.add("</opensudoku>\n")
	return nil
}

// startCollection writes the start of an OpenSudoku document, if it has not been written.
func (w *collectionWriter) startCollection(name string) {
	if w.title != nil {
		return
	}
	w.title = &name
	if name == "" || name == unnamed {
		w.title, name = new(string), unnamed
	}
	w.add(`<?xml version="1.0" encoding="UTF-8"?>`, "\n<opensudoku>\n  <name>")
	w.text = appendXMLText(w.text, name)
	w.add("</name>\n")
}

func (w *collectionWriter) writeGame(record *Record, g *sudoku.Grid) error {
	w.startCollection(record.Name)
	if record.Err != nil { // a game without cells would spoil the whole import
		w.add("  <!-- ", status(record.Err), " -->\n")
		return nil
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
	return nil
}

func appendXMLText(text []byte, value string) []byte {
	escaped := bytes.NewBuffer(text)
	_ = xml.EscapeText(escaped, []byte(value)) // a bytes.Buffer cannot fail
	return escaped.Bytes()
}
