package format

import (
	"encoding/json"
	"slices"
	"strings"
)

// fieldsOf lists all that CSV and JSON hold of a record.
func fieldsOf(record *Record) []Field {
	fields := make([]Field, 0, 3+len(record.Fields))
	add := func(key role, value string) {
		if value != "" {
			fields = append(fields, Field{Key: string(key), Value: value})
		}
	}
	hasSolution := present(&record.Solution) && record.Err == nil
	if present(&record.Grid) || !hasSolution && record.Err == nil {
		add(rolePuzzle, record.Grid.String())
	}
	if hasSolution {
		add(roleSolution, record.Solution.String())
	}
	if record.Err != nil {
		add(keyStatus, status(record.Err))
	}
	if present(&record.Entries) {
		add(roleEntries, record.Entries.String())
	}
	add(roleMarks, marksText(record.Marks))
	for _, field := range record.Fields {
		if indexOfKey(fields, field.Key) < 0 {
			fields = append(fields, field)
		}
	}
	add(roleName, record.Name)
	add(roleComment, record.Comment)
	return fields
}

func indexOfKey(fields []Field, key string) int {
	return slices.IndexFunc(fields, func(f Field) bool { return f.Key == key })
}

func (w *Writer) writeJSON(record *Record) {
	switch {
	case w.format == JSONL:
	case w.count == 0:
		w.add("[\n  ")
	default:
		w.add(",\n  ")
	}
	if w.text = appendJSON(w.text, fieldsOf(record)); w.format == JSONL {
		w.add("\n")
	}
}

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

// appendJSON appends one object.
func appendJSON(text []byte, fields []Field) []byte {
	text = append(text, '{')
	for i, field := range fields {
		if i > 0 {
			text = append(text, ',')
		}
		text = append(appendJSONString(text, field.Key), ':')
		if field.Bare && !strings.ContainsAny(field.Value, "\r\n") && json.Valid([]byte(field.Value)) {
			text = append(text, field.Value...)
		} else {
			text = appendJSONString(text, field.Value)
		}
	}
	return append(text, '}')
}

func appendJSONString(text []byte, value string) []byte {
	for i := range len(value) {
		if c := value[i]; c < ' ' || c > '~' || c == '"' || c == '\\' || c == '<' {
			quoted, _ := json.Marshal(value) // a string cannot fail
			return append(text, quoted...)
		}
	}
	return append(append(append(text, '"'), value...), '"')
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
