package format

import (
	"errors"
	"io"
	"iter"
	"strings"
	"unsafe"

	"sudoku.example/sudoku.git"
)

// ReadOptions settles what content cannot. The zero value suits most input.
type ReadOptions struct {
	// Shape, if not nil, is the shape that every grid must have.
	Shape *sudoku.Shape
	// Symbols lists the characters for the digits in order, whole or as ranges,
	// such as "0-9A-F" or "A-P". If it is empty they are worked out from each grid.
	Symbols string
}

// Reader reads the records of one file or stream.
type Reader struct {
	in   io.Reader
	buf  []byte
	text string
	line int
	err  error
}

// NewReader returns a Reader that reads from in.
func NewReader(in io.Reader, options ReadOptions) *Reader { return &Reader{in: in} }

// Read fills the start of records and returns how many it filled. It waits for
// the first record only, so a caller can answer each line of a slow pipe.
//
// An error comes with no records, and ends the input: it is [io.EOF] at the true
// end. A fault in one item is that record's Err instead.
func (r *Reader) Read(records []Record) (n int, err error) {
	for n < len(records) {
		line, rest, whole := strings.Cut(r.text, "\n")
		if !whole && r.err == nil {
			if n > 0 {
				break
			}
			if len(r.buf) == cap(r.buf) {
				r.buf = append(make([]byte, 0, 2*len(line)+1<<17), line...)
			}
			var got int
			got, r.err = r.in.Read(r.buf[len(r.buf):cap(r.buf)])
			r.buf = r.buf[:len(r.buf)+got]
			tail := r.buf[len(r.buf)-got-len(line):]
			r.text = unsafe.String(unsafe.SliceData(tail), len(tail))
			continue
		}
		if r.text == "" {
			break
		}
		r.text = rest
		r.line++
		if line = strings.TrimSpace(line); line != "" && line[0] != '#' {
			records[n] = Record{Line: r.line, Text: line}
			records[n].Err = records[n].Grid.UnmarshalText(unsafe.Slice(unsafe.StringData(line), len(line)))
			n++
		}
	}
	if n == 0 {
		return 0, r.err
	}
	return n, nil
}

// All yields the remaining records, and last the error that ended the input, if
// it is not [io.EOF].
func (r *Reader) All() iter.Seq2[Record, error] {
	return func(yield func(Record, error) bool) {
		var one [1]Record
		for {
			if _, err := r.Read(one[:]); err != nil {
				if err != io.EOF {
					yield(Record{}, err)
				}
				return
			}
			if !yield(one[0], nil) {
				return
			}
		}
	}
}

// Parse reads text that holds exactly one readable puzzle, in any format.
func Parse(text string, options ReadOptions) (Record, error) {
	var found []Record
	for record, err := range NewReader(strings.NewReader(text), options).All() {
		if err = errors.Join(err, record.Err); err != nil {
			return Record{}, err
		}
		found = append(found, record)
	}
	if len(found) != 1 {
		return Record{}, errors.New("the text does not hold exactly one puzzle")
	}
	return found[0], nil
}

// ParseMask reads a pattern of clues: any grid that [Parse] reads, or one drawn
// with x for a clue and . for a blank. The filled cells of the result are the
// pattern; their digits mean nothing.
func ParseMask(text string, options ReadOptions) (sudoku.Grid, error) {
	if !strings.ContainsAny(text, "123456789") {
		text = strings.NewReplacer("x", "1", "X", "1").Replace(strings.Join(strings.Fields(text), ""))
	}
	record, err := Parse(text, options)
	return record.Grid, err
}
