package parquet

import (
	"bytes"
	"cmp"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/parquet-go/jsonlite"
	pq "github.com/parquet-go/parquet-go"
)

// Type is that of a column's values. Any of them may be null.
type Type uint8

// The types. A list or an object is kept as the text of its JSON.
const (
	Text Type = iota + 1
	Integer
	Float
	Bool
	largeInteger // an Integer that a Float would round
)

// mostExact is the integer up to which a Float holds them all.
const mostExact = 1 << 53

// Column is a key of the rows.
type Column struct {
	Name string
	Type Type
}

// groupSize is the JSON of a row group, which bounds the memory of a writer.
const groupSize = 8 << 20

// Writer takes JSON lines, each an object, and writes them as Parquet.
type Writer struct {
	// Spare, unless it is empty, names a column of text that a file gets if its
	// columns are settled before its end, because a later row may have that key.
	Spare string

	out     io.Writer
	columns []Column
	index   map[string]int // of the columns, by name
	held    []byte         // the lines of the next row group
	rows    int
	file    *pq.GenericWriter[any] // nil until the columns are settled
}

// NewWriter returns a Writer that starts with some columns. The first row group adds its own keys
// to them, and widens their types if need be. Later rows must fit.
func NewWriter(out io.Writer, columns ...Column) *Writer {
	w := &Writer{out: out, index: map[string]int{}}
	for _, c := range columns {
		w.widen(c.Name, c.Type)
	}
	return w
}

// Write implements [io.Writer]. Where a row group ends depends on the text alone, and not on the calls.
func (w *Writer) Write(text []byte) (int, error) {
	for line := range bytes.Lines(text) {
		w.held = append(w.held, line...)
		if len(w.held) < groupSize || !bytes.HasSuffix(line, []byte("\n")) {
			continue
		}
		if err := w.writeGroup(w.Spare); err != nil {
			return 0, err
		}
	}
	return len(text), nil
}

// Close writes the last rows and the footer. It does not close the underlying writer.
func (w *Writer) Close() error {
	err := w.writeGroup("")
	if w.file == nil {
		return err
	}
	return cmp.Or(err, w.file.Close())
}

func (w *Writer) writeGroup(spare string) error {
	text := string(w.held)
	w.held = w.held[:0]
	if w.file == nil {
		if err := w.settle(text, spare); err != nil {
			return err
		}
	}
	rows := []pq.Row{make(pq.Row, len(w.columns))}
	for line := range strings.Lines(text) {
		w.rows++
		if err := w.fillRow(rows[0], line); err != nil {
			return fmt.Errorf("item %d: %w", w.rows, err)
		}
		if _, err := w.file.WriteRows(rows); err != nil {
			return err
		}
	}
	return w.file.Flush()
}

// settle decides the columns, by the first rows.
func (w *Writer) settle(text, spare string) error {
	for line := range strings.Lines(text) {
		object, err := jsonlite.Parse(line)
		if err != nil {
			return err
		}
		for key, value := range object.Object {
			w.widen(key, typeOf(value))
		}
		if len(w.columns) >= maxColumns {
			return fmt.Errorf("a Parquet file holds under %d columns: write jsonl", maxColumns)
		}
	}
	if spare != "" || len(w.columns) == 0 { // a file must have a column
		w.widen(cmp.Or(spare, "puzzle"), Text)
	}
	root := orderedGroup{pq.Group{}, w.index}
	// Every reader knows plain text in pages of version 1.
	options := []pq.WriterOption{pq.Compression(&pq.Zstd), pq.DataPageVersion(1), pq.DefaultEncodingFor(pq.ByteArray, &pq.Plain)}
	nodes := map[Type]pq.Node{Text: pq.String(), largeInteger: pq.Int(64), Float: pq.Leaf(pq.DoubleType), Bool: pq.Leaf(pq.BooleanType)}
	for i := range w.columns {
		c := &w.columns[i]
		c.Type = cmp.Or(c.Type, Text)
		if c.Type == Integer { // its 64 bits hold any that come later
			c.Type = largeInteger
		}
		root.Group[c.Name] = pq.Optional(nodes[c.Type])
		if c.Type == Text { // its least and greatest values would only swell the footer
			options = append(options, pq.SkipPageBounds(c.Name))
		}
	}
	w.file = pq.NewGenericWriter[any](w.out, append(options, pq.NewSchema("puzzles", root))...)
	return nil
}

// widen makes sure of a column that can hold a type, which is 0 for null.
func (w *Writer) widen(name string, t Type) {
	i, known := w.index[name]
	if !known {
		i, w.index[name], w.columns = len(w.columns), len(w.columns), append(w.columns, Column{Name: name})
	}
	w.columns[i].Type = holding(w.columns[i].Type, t)
}

// holding returns the narrowest type that holds two others.
func holding(p, q Type) Type {
	switch {
	case p == q || p == 0 || q == 0:
		return max(p, q)
	case min(p, q) == Integer && (max(p, q) == Float || max(p, q) == largeInteger):
		return max(p, q)
	}
	return Text
}

func typeOf(value *jsonlite.Value) Type {
	switch value.Kind() {
	case jsonlite.Null:
		return 0
	case jsonlite.True, jsonlite.False:
		return Bool
	case jsonlite.Number:
		if !strings.ContainsAny(value.String(), ".eE") {
			if n, err := strconv.ParseInt(value.String(), 10, 64); err == nil && -mostExact <= n && n <= mostExact {
				return Integer
			} else if err == nil {
				return largeInteger
			}
		} else if _, err := strconv.ParseFloat(value.String(), 64); err == nil {
			return Float
		}
	}
	return Text
}

func (w *Writer) fillRow(row pq.Row, line string) error {
	object, err := jsonlite.Parse(line)
	if err != nil {
		return err
	}
	for i := range row {
		row[i] = pq.NullValue().Level(0, 0, i)
	}
	for key, value := range object.Object {
		t := typeOf(value)
		i, known := w.index[key]
		switch {
		case t == 0:
		case !known || holding(w.columns[i].Type, t) != w.columns[i].Type:
			return fmt.Errorf("the first items settled Parquet's columns, and none fits its %.40q: write jsonl, or put this item first", key)
		default:
			row[i] = valueOf(value, w.columns[i].Type).Level(0, 1, i)
		}
	}
	return nil
}

func valueOf(value *jsonlite.Value, t Type) pq.Value {
	switch t {
	case largeInteger:
		return pq.Int64Value(value.Int())
	case Float:
		return pq.DoubleValue(value.Float())
	case Bool:
		return pq.BooleanValue(value.Kind() == jsonlite.True)
	}
	return pq.ByteArrayValue([]byte(value.String()))
}

// orderedGroup keeps the order of its columns, which a plain group sorts by name.
type orderedGroup struct {
	pq.Group
	index map[string]int
}

func (g orderedGroup) Fields() []pq.Field {
	fields := g.Group.Fields()
	slices.SortFunc(fields, func(p, q pq.Field) int { return g.index[p.Name()] - g.index[q.Name()] })
	return fields
}
