package format

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"iter"
	"strings"
	"unicode/utf8"

	"sudoku.example/sudoku.git"
)

// ReadOptions settles what content cannot. The zero value suits most input.
type ReadOptions struct {
	// Shape, if not nil, gives the size that every grid must have, and its boxes
	// where the text shows none.
	Shape *sudoku.Shape
	// Symbols lists the characters for the digits in order, whole or as ranges,
	// such as "0-9A-F" or "A-P". If it is empty they are worked out from each grid.
	Symbols string
	// KeepText sets each record's Text, which slows the reading of plain lines.
	KeepText bool
	// Samurai puts a samurai in [Record].Samurai, and not in its Grid.
	Samurai bool
	// KnownRules goes on with the rules that are known, whatever prose and drawings say. Without it, a
	// puzzle whose prose or drawings may hold other rules is solved as it is read. Unless it has one
	// solution, and that is any that the file states, it is an item with [ErrUnsupported].
	KnownRules bool
	// Budget bounds that solving, as a [sudoku.Solver]'s does.
	Budget int
	// Context, if not nil, stops that solving, and its error then ends the input.
	Context context.Context
}

// Validate returns the error that a [Reader] would give for the options.
func (o ReadOptions) Validate() error {
	symbols, err := expandSymbols(o.Symbols)
	if symbols != "" && o.Shape != nil && len(symbols) != o.Shape.Size() {
		return fmt.Errorf("symbols %q are %d digits, but the size is %d", o.Symbols, len(symbols), o.Shape.Size())
	}
	return err
}

// Reader reads the records of one file or stream, in bounded memory. It refuses
// a line, JSON value or XML element above 1 MiB, nesting beyond 32 levels, and
// 4 MiB of text without an item.
type Reader struct {
	// Text flows from in through step, which hands it to a format of the tables or,
	// line by line, to the guesser. The records of both queue up in the guesser.
	in       input
	decoder  decoder
	guesser  guesser
	document document    // being read, or nil
	format   *fileFormat // of the document
	options  ReadOptions

	lastShape lineShape

	next     int   // in the guesser's records
	lastItem int64 // the offset of the latest
	err      error
}

// NewReader returns a Reader that reads from in.
func NewReader(in io.Reader, options ReadOptions) *Reader {
	options.Context = cmp.Or(options.Context, context.Background())
	r := &Reader{in: input{source: in, line: 1}, options: options, err: options.Validate()}
	r.guesser.decoder, r.decoder.keepText = &r.decoder, options.KeepText
	r.decoder.symbols, _ = expandSymbols(options.Symbols)
	if options.Shape != nil {
		r.decoder.shape = new(*options.Shape)
	}
	return r
}

// Read fills the start of records and returns how many it filled. It waits for
// the first record only, so a caller can answer each line of a slow pipe. It
// stops early at long records, so one call takes bounded memory.
//
// An error comes with no records, and ends the input: it is [io.EOF] at the true
// end. A fault in one item is that record's Err instead. Clues that clash are
// not a fault of reading: see [sudoku.Grid.Validate].
func (r *Reader) Read(records []Record) (n int, err error) {
	start, g := r.in.offset(), &r.guesser
	for n < len(records) {
		if r.next < len(g.records) {
			copied := copy(records[n:], g.records[r.next:])
			r.next += copied
			n += r.admit(records[n : n+copied])
			continue
		}
		g.records, r.next = g.records[:0], 0
		if r.err != nil || n > 0 && r.in.offset()-start > 2*chunkSize {
			break
		}
		if plain := r.readPlain(records[n:]); plain > 0 {
			n += plain
			continue
		}
		switch items := g.items; {
		case r.step(n == 0):
			r.in.shared = true
			if g.items > items {
				r.lastItem = r.in.offset()
			}
		case n > 0:
			return n, nil
		case r.in.err == nil:
			r.in.fill()
		default:
			g.endText()
			r.err = r.in.err
		}
	}
	if n == 0 {
		return 0, r.err
	}
	return n, nil
}

// admit refuses the records whose unknown rules the options rule out. It
// returns how many it has judged: all, unless the context ends.
func (r *Reader) admit(records []Record) int {
	for i := range records {
		record := &records[i]
		if r.options.Samurai {
			record.moveToSamurai()
		}
		if r.options.KnownRules {
			continue
		}
		if err := record.refuseUnknownRules(r.options.Context, r.options.Budget); err != nil {
			r.next, r.err = len(r.guesser.records), err
			return i
		}
	}
	return len(records)
}

// InputOffset returns how many bytes of text have been used, counted after gzip
// and in UTF-8. A record may keep the text that it was read from in memory, so a
// caller that gathers records can bound them by this count.
func (r *Reader) InputOffset() int64 { return r.in.offset() }

// step reads a line, a JSON value or an XML token. It reports false if it needs more input.
func (r *Reader) step(mayWait bool) bool {
	in := &r.in
	switch {
	case in.offset()-r.lastItem > maxBetween:
		r.fail(in.line, errors.New("no puzzle was found in 4 MiB of text"))
		return true
	case r.document != nil:
		return r.stepDocument(mayWait)
	}
	if !r.guesser.ownsNextLine() {
		head := in.text[:min(len(in.text), 1024)]
		start := head
		if head != "" && (head[0] <= ' ' || head[0] >= utf8.RuneSelf) {
			start = strings.TrimLeft(head, " \t\ufeff")
		}
		found, sure := sniffFile(start)
		if !sure && in.err == nil {
			return false
		}
		if found != nil && r.guesser.giveWay(found) {
			in.skip(len(head) - len(start))
			r.document, r.format = found.open(in, &r.decoder), found
			return true
		}
	}
	line, whole := in.peekLine()
	if len(line) > maxRecord {
		r.fail(in.line, errors.New("the line is longer than 1 MiB"))
		return true
	}
	if whole {
		number := in.line
		in.skipLine(len(line))
		if err := r.guesser.takeLine(line, number); err != nil {
			r.fail(number, err)
		}
	}
	return whole
}

// stepDocument reads on in the document. It reports false if it needs more input.
func (r *Reader) stepDocument(mayWait bool) bool {
	// The records are made in the free end of the queue, where the guesser then puts each.
	g := &r.guesser
	queued := len(g.records)
	records, err := r.document.next(g.records, mayWait)
	g.records = records[:queued]
	for i := queued; i < len(records); i++ {
		g.takeRecord(&records[i], r.format)
	}
	switch {
	case errors.Is(err, errNeedInput):
		return false
	case errors.Is(err, errEndOfDocument):
		// The next line of JSONL needs no guessing, unless this line's end also ends a heading.
		if j, isJSON := r.document.(*jsonDocument); !isJSON || g.isUnderHeading() || !j.startNextLine() {
			r.document = nil
		}
	case err != nil:
		r.stop(err)
	}
	return true
}

func (r *Reader) fail(line int, err error) { r.stop(atLine(line, err)) }

// stop ends the input, after the items that came before the fault.
func (r *Reader) stop(err error) {
	r.guesser.flush()
	r.err = err
}

func atLine(line int, err error) error { return fmt.Errorf("line %d: %w", line, err) }

// All yields the remaining records, and last the error that ended the input, if
// it is not [io.EOF].
func (r *Reader) All() iter.Seq2[Record, error] {
	return func(yield func(Record, error) bool) {
		var one [1]Record
		for {
			if _, err := r.Read(one[:]); err != nil {
				if !errors.Is(err, io.EOF) {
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
	return NewReader(strings.NewReader(text), options).readOnly()
}

// ParseMask reads a pattern of clues: any grid that [Parse] reads, or one drawn
// with x for a clue and . for a blank. The filled cells of the result are the
// pattern; their digits mean nothing.
func ParseMask(text string, options ReadOptions) (sudoku.Grid, error) {
	r := NewReader(strings.NewReader(text), options)
	r.decoder.mask = true
	record, err := r.readOnly()
	return record.Grid, err
}

// readOnly reads the one puzzle that the input must hold.
func (r *Reader) readOnly() (first Record, err error) {
	for record, err := range r.All() {
		switch {
		case err != nil:
			return Record{}, err
		case record.Err != nil && record.Line > 1:
			return Record{}, atLine(record.Line, record.Err)
		case record.Err != nil:
			return Record{}, record.Err
		case first.Line != 0:
			return Record{}, fmt.Errorf("line %d: there is more than one puzzle", record.Line)
		}
		first = record
	}
	if first.Line == 0 {
		err = errors.New("no puzzle found")
	}
	return first, err
}
