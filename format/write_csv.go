package format

import (
	"fmt"
	"slices"
	"strings"
	"unsafe"

	"sudoku.example/sudoku.git"
	"sudoku.example/sudoku.git/internal/errcode"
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

// csvWriter holds the first rows back, so that its header has all their keys.
type csvWriter struct {
	*Writer
	keys        []string
	emptyKeys   []string // of the input's columns that may have no value at all
	held        []tableRow
	rows, bytes int // that were held
	settled     bool
}

type tableRow struct {
	fields []Field
	status string // of a failed record
}

// field returns the row's field with a key, or an empty one.
func (r *tableRow) field(key string) Field {
	if at := indexOfKey(r.fields, key); at >= 0 {
		return r.fields[at]
	}
	return Field{}
}

// The columns are settled once this many rows, or bytes, have been held back.
const (
	heldRows  = 1000
	heldBytes = 16 << 20
)

func (w *csvWriter) writeCSV(record *Record, _ *sudoku.Grid) error {
	next := tableRow{fields: fieldsOf(record)}
	if record.Err != nil {
		next.status = status(record.Err)
	}
	if w.settled {
		if err := w.fit(&next); err != nil {
			return fmt.Errorf("item %d: %w", w.count+1, err)
		}
		w.writeRow(next)
		return nil
	}
	keys, bytes := w.keys, cap(next.fields)*int(unsafe.Sizeof(Field{}))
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
	for _, key := range record.emptyColumns {
		if !slices.Contains(w.emptyKeys, key) && len(w.emptyKeys) < maxFields {
			w.emptyKeys = append(w.emptyKeys, strings.Clone(key))
		}
	}
	w.keys, w.held = keys, append(w.held, next)
	w.rows, w.bytes = w.rows+1, w.bytes+bytes
	if w.rows == heldRows || w.bytes >= heldBytes {
		w.writeHeldRows()
	}
	return w.err
}

// fit refuses a row that has a value with no column. A status may take an empty one.
func (w *csvWriter) fit(next *tableRow) error {
	for _, field := range next.fields {
		switch {
		case field.Value == "" || slices.Contains(w.keys, field.Key):
		case field.Key == keyStatus && next.status != "":
		case field.Key == keyStatus && field.Value == string(errcode.Solved) && len(next.fields) <= len(w.keys):
			next.status = field.Value
		default:
			return fmt.Errorf("CSV has no column for its %q, which none of the first %d items has: "+
				"write jsonl, or put this item first", excerpt(field.Key), w.rows)
		}
	}
	return nil
}

func (w *csvWriter) writeHeldRows() {
	if len(w.held) == 0 {
		return
	}
	for _, key := range w.emptyKeys {
		if !slices.Contains(w.keys, key) && len(w.keys) < maxFields {
			w.keys = append(w.keys, key)
		}
	}
	puzzle, solution := string(rolePuzzle), string(roleSolution)
	var grids []string
	hasSolution := slices.Contains(w.keys, solution)
	if slices.Contains(w.keys, puzzle) || !hasSolution {
		grids = append(grids, puzzle)
	}
	if hasSolution || w.options.Solved {
		grids = append(grids, solution)
	}
	w.keys = append(grids, slices.DeleteFunc(w.keys, func(key string) bool { return key == puzzle || key == solution })...)
	header := tableRow{}
	for _, key := range w.keys {
		header.fields = append(header.fields, Field{Key: key, Value: key})
	}
	for _, next := range slices.Insert(w.held, 0, header) {
		w.writeRow(next)
		if len(w.text) >= 1<<16 {
			_ = w.Flush() // the writer keeps the error
		}
	}
	w.held, w.settled = nil, true
}

// writeRow writes one row. With no column for it, a status takes the first empty one,
// or else the puzzle's place.
func (w *csvWriter) writeRow(next tableRow) {
	if slices.Contains(w.keys, keyStatus) {
		next.status = ""
	}
	if next.status != "" && !slices.ContainsFunc(w.keys, func(key string) bool { return next.field(key).Value == "" }) {
		next.fields[indexOfKey(next.fields, w.keys[0])].Value = ""
	}
	for i, key := range w.keys {
		if i > 0 {
			w.add(",")
		}
		if field := next.field(key); field.Value != "" {
			w.text = appendCSV(w.text, field)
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
