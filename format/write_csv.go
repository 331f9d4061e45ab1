package format

import (
	"fmt"
	"slices"
	"strings"
	"unsafe"

	"sudoku.example/sudoku.git"
)

func init() {
	registerOutput(outputFormat{name: CSV, holdsAll: true, open: func(w *Writer) encoder {
		table := &csvWriter{Writer: w}
		return encoder{write: table.writeCSV, finish: func() error {
			table.writeHeldRows()
			return nil
		}}
	}})
}

type csvWriter struct {
	*Writer
	columns columns
}

// columns is the header of CSV, which has every key of the first records.
type columns struct {
	keys        []string
	held        []tableRow
	rows, bytes int // that were held
	settled     bool
}

type tableRow struct {
	fields []Field
	status string // of a failed record
}

// The columns are settled once this many rows, or bytes, have been held back.
const (
	heldRows  = 1000
	heldBytes = 16 << 20
)

func (w *csvWriter) writeCSV(record *Record, _ *sudoku.Grid) error {
	c, next := &w.columns, tableRow{fields: fieldsOf(record)}
	if record.Err != nil {
		next.status = status(record.Err)
	}
	if c.settled {
		if err := c.fit(&next); err != nil {
			return fmt.Errorf("item %d: %w", w.count+1, err)
		}
		w.writeRow(next)
		return nil
	}
	keys, bytes := c.keys, cap(next.fields)*int(unsafe.Sizeof(Field{}))
	for i := range next.fields {
		// A short string from a Reader can keep a long stretch of its input in memory.
		field := &next.fields[i]
		field.Key, field.Value = strings.Clone(field.Key), strings.Clone(field.Value)
		bytes += len(field.Key) + len(field.Value)
		// A failure adds no column, so that the header does not depend on where it comes.
		if !slices.Contains(keys, field.Key) && (field.Key != keyStatus || record.Err == nil) {
			keys = append(keys, field.Key)
			if len(keys) > maxFields {
				return fmt.Errorf("item %d: CSV holds at most %d columns: write jsonl", w.count+1, maxFields)
			}
		}
	}
	c.keys, c.held = keys, append(c.held, next)
	c.rows, c.bytes = c.rows+1, c.bytes+bytes
	if c.rows == heldRows || c.bytes >= heldBytes {
		w.writeHeldRows()
	}
	return w.err
}

// fit refuses a row that has a value with no column. A status may take an empty one.
func (c *columns) fit(next *tableRow) error {
	for _, field := range next.fields {
		switch {
		case field.Value == "" || slices.Contains(c.keys, field.Key):
		case field.Key == keyStatus && next.status != "":
		case field.Key == keyStatus && field.Value == statusSolved && len(next.fields) <= len(c.keys):
			next.status = field.Value
		default:
			return fmt.Errorf("CSV has no column for its %q, which none of the first %d items has: "+
				"write jsonl, or put this item first", excerpt(field.Key), c.rows)
		}
	}
	return nil
}

func (w *csvWriter) writeHeldRows() {
	c := &w.columns
	if len(c.held) == 0 {
		return
	}
	puzzle, solution := string(rolePuzzle), string(roleSolution)
	var grids []string
	hasSolution := slices.Contains(c.keys, solution)
	if slices.Contains(c.keys, puzzle) || !hasSolution {
		grids = append(grids, puzzle)
	}
	if hasSolution || w.options.Solved {
		grids = append(grids, solution)
	}
	c.keys = append(grids, slices.DeleteFunc(c.keys, func(key string) bool { return key == puzzle || key == solution })...)
	header := tableRow{}
	for _, key := range c.keys {
		header.fields = append(header.fields, Field{Key: key, Value: key})
	}
	for _, next := range slices.Insert(c.held, 0, header) {
		w.writeRow(next)
		if len(w.text) >= 1<<16 {
			_ = w.Flush() // the writer keeps the error
		}
	}
	c.held, c.settled = nil, true
}

// writeRow writes one row. With no column for it, a status takes the first empty one.
func (w *csvWriter) writeRow(next tableRow) {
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
	if strings.ContainsAny(value, ",;\t|\"\r\n") || strings.HasPrefix(value, "#") || value != strings.TrimSpace(value) {
		value = `"` + strings.ReplaceAll(value, `"`, `""`) + `"`
	}
	return append(text, value...)
}
