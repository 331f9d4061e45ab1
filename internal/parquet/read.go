// Package parquet turns Parquet into JSON lines and back, with an object for each row. Package
// format then deals with the columns as with any other keys. Only the command links this.
package parquet

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/parquet-go/jsonlite"
	pq "github.com/parquet-go/parquet-go"
)

// Magic starts a file: the format's four letters, and the first byte of a page's header or of the footer.
const Magic = "PAR1\x15"

// Reader gives the rows of a file as JSON lines. It holds one page of each column at a time.
type Reader struct {
	source io.ReaderAt
	size   int64

	file   *pq.File
	fields []field
	groups int   // row groups that have been started
	left   int64 // rows of the latest

	rows            int64 // so far
	unpacked, given int64 // bytes of pages and of JSON so far
	text            bytes.Buffer
	err             error
}

// A field is one of the file's top columns. A struct or a map has a leaf for each of its parts.
type field struct {
	key    []byte
	leaves []*leaf
}

// NewReader returns a Reader for a file of some size. An error of reading names the row as a line.
func NewReader(source io.ReaderAt, size int64) *Reader { return &Reader{source: source, size: size} }

// Read implements [io.Reader].
func (r *Reader) Read(into []byte) (int, error) {
	if r.err == nil {
		r.err = r.fill(len(into))
		if r.err != nil && !errors.Is(r.err, io.EOF) {
			// The library's message may hold the file's own bytes.
			r.err = fmt.Errorf("line %d: cannot read this Parquet: %s", r.rows+1, printable(r.err))
		}
	}
	if r.text.Len() == 0 {
		return 0, r.err
	}
	return r.text.Read(into)
}

func printable(err error) string {
	quoted := fmt.Sprintf("%.300q", err)
	return strings.ReplaceAll(quoted[1:len(quoted)-1], `\"`, `"`)
}

// fill adds whole rows until it has some bytes. It returns io.EOF only at the true end.
func (r *Reader) fill(bytes int) (err error) {
	defer func() {
		if fault := recover(); fault != nil { // the library trusts some of what a file says
			err = fmt.Errorf("it is damaged (%v)", fault)
		}
	}()
	for r.text.Len() < bytes && err == nil {
		switch {
		case r.file == nil:
			err = r.open()
		case r.left > 0:
			err = r.addRow()
		case r.groups < len(r.file.RowGroups()):
			err = r.startGroup()
		default:
			return io.EOF
		}
	}
	if errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
		return errCutShort
	}
	return err
}

var errCutShort = errors.New("it is damaged or cut short")

func (r *Reader) open() (err error) {
	if err := checkFooter(r.source, r.size); err != nil {
		return err
	}
	r.file, err = pq.OpenFile(r.source, r.size, pq.SkipPageIndex(true), pq.SkipBloomFilters(true), pq.FileCompressionCodecs(boundedCodecs()...))
	if err != nil {
		return err
	}
	for _, column := range r.file.Root().Columns() {
		r.fields = append(r.fields, field{appendKey(nil, column.Name()), leavesOf(column)})
	}
	return nil
}

func leavesOf(column *pq.Column) (leaves []*leaf) {
	if column.Leaf() {
		return []*leaf{{column: column, key: appendKey(nil, strings.Join(column.Path()[1:], ".")), spell: speller(column.Type())}}
	}
	for _, inner := range column.Columns() {
		leaves = append(leaves, leavesOf(inner)...)
	}
	return leaves
}

func appendKey(text []byte, name string) []byte {
	return append(jsonlite.AppendQuote(text, strings.ToValidUTF8(name, "\ufffd")), ':')
}

func (r *Reader) startGroup() error {
	group, described := r.file.RowGroups()[r.groups], r.file.Metadata().RowGroups[r.groups]
	r.groups, r.left = r.groups+1, group.NumRows()
	var held int64
	for _, f := range r.fields {
		for _, l := range f.leaves {
			most, err := r.checkPages(&described.Columns[l.column.Index()].MetaData, l.column)
			if err != nil {
				return fmt.Errorf("column %q: %w", l.column.Path()[0], err)
			}
			if held += most; held > maxHeld {
				return errLargePages
			}
			l.start(group.ColumnChunks()[l.column.Index()].Pages())
		}
	}
	return nil
}

func (r *Reader) addRow() (err error) {
	line := append(r.text.AvailableBuffer(), '{')
	for i, f := range r.fields {
		if i > 0 {
			line = append(line, ',')
		}
		if line, err = f.appendTo(line); err != nil {
			return err
		}
	}
	line = append(line, "}\n"...)
	if r.given += int64(len(line)); r.expandsTooFar() {
		return errExpands
	}
	r.text.Write(line)
	r.rows, r.left = r.rows+1, r.left-1
	return nil
}

func (f *field) appendTo(line []byte) (_ []byte, err error) {
	line = append(line, f.key...)
	if len(f.leaves) == 1 && !f.leaves[0].isInStruct() {
		return f.leaves[0].appendRow(line)
	}
	line = append(line, '{')
	for i, l := range f.leaves {
		if i > 0 {
			line = append(line, ',')
		}
		if line, err = l.appendRow(append(line, l.key...)); err != nil {
			return nil, err
		}
	}
	return append(line, '}'), nil
}
