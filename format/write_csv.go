package format

import (
	"slices"
	"strings"
)

// columns is the header of CSV, which has every key of the first records.
type columns struct {
	keys    []string
	held    []tableRow
	settled bool
}

type tableRow struct {
	fields []Field
	status string // of a failed record
}

const heldRows = 1000

func (w *Writer) writeCSV(record *Record) {
	next := tableRow{fields: fieldsOf(record)}
	if record.Err != nil {
		next.status = status(record.Err)
	}
	if w.columns.settled {
		w.writeRow(next)
	} else if w.columns.held = append(w.columns.held, next); len(w.columns.held) == heldRows {
		w.writeHeldRows()
	}
}

func (w *Writer) writeHeldRows() {
	c := &w.columns
	if len(c.held) == 0 {
		return
	}
	c.keys = []string{string(rolePuzzle), string(roleSolution)}
	var hasPuzzle, hasSolution bool
	for _, held := range c.held {
		for _, field := range held.fields {
			hasPuzzle, hasSolution = hasPuzzle || field.Key == c.keys[0], hasSolution || field.Key == c.keys[1]
			// A failure adds no column, so that the header does not depend on where it comes.
			if len(c.keys) < maxFields && !slices.Contains(c.keys, field.Key) && (field.Key != keyStatus || held.status == "") {
				c.keys = append(c.keys, field.Key)
			}
		}
	}
	if !hasSolution && !w.options.Solved {
		c.keys = slices.Delete(c.keys, 1, 2)
	} else if !hasPuzzle && hasSolution {
		c.keys = c.keys[1:]
	}
	header := tableRow{}
	for _, key := range c.keys {
		header.fields = append(header.fields, Field{Key: key, Value: key})
	}
	for _, next := range slices.Insert(c.held, 0, header) {
		w.writeRow(next)
	}
	c.held, c.settled = nil, true
}

// writeRow writes one row. With no column for it, a status takes the first empty one.
func (w *Writer) writeRow(next tableRow) {
	if slices.Contains(w.columns.keys, keyStatus) {
		next.status = ""
	}
	last := len(w.columns.keys) - 1
	for i, key := range w.columns.keys {
		if i > 0 {
			w.add(",")
		}
		if at := indexOfKey(next.fields, key); at >= 0 && (last > 0 || next.status == "") {
			w.text = appendCSV(w.text, next.fields[at])
		} else {
			w.add(next.status)
			next.status = ""
		}
	}
	w.add("\n")
}

// appendCSV appends one field. An apostrophe keeps text from being a formula.
func appendCSV(text []byte, field Field) []byte {
	value := field.Value
	if isFormula(value) && (!field.Bare || !isBare(value)) {
		value = "'" + value
	}
	if strings.ContainsAny(value, ",;\t\"\r\n") || strings.HasPrefix(value, "#") || value != strings.TrimSpace(value) {
		value = `"` + strings.ReplaceAll(value, `"`, `""`) + `"`
	}
	return append(text, value...)
}
