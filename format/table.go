package format

import (
	"errors"
	"slices"
	"strings"
)

// Some formats say what they are: a link, an ID, XML, JSON. Each has a file that
// registers it in one of the tables below, as the decoders of package image do.
// A Reader asks the tables first, and turns to the guesser only if no format
// claims the text. A format sees the input and the decoder, never the guesser.

// lineFormat holds a puzzle in one line of text, which may also be a field of CSV
// or a string of JSON.
type lineFormat struct {
	// magic is a quick test, as nearly every line meets it. The line is in ASCII
	// where it can be, without white space around it.
	magic func(line string) bool
	// decode reports false if a closer look shows the line to be something else.
	// A damaged line of this format is a record with an Err.
	decode func(d *decoder, line string) (Record, bool)
}

// objectFormat holds a puzzle in a JSON object, which may stand alone or in an array.
type objectFormat struct {
	magic func(keys, items []string) bool
	// decode gets the object's text, which is valid JSON.
	decode func(d *decoder, object string) Record
}

// fileFormat takes the input over from its magic to its own end.
type fileFormat struct {
	// magic gets up to 1 KiB, from the first character of a line that is not white
	// space. It is never empty. Until magic is sure, it is asked again with more.
	magic func(start string) (matches, sure bool)
	open  func(in *input, d *decoder) document
	// binary exempts a file from the test for text. Its first four bytes must match.
	binary bool
	// asLine marks a format that stands in for one line of a text: the comments above
	// belong to it, and it cannot start among the rows of a grid.
	asLine bool
	// asList marks a format after which a stray word is a bad item, not a title.
	asList bool
}

// document is the part of the input that a fileFormat has taken over.
type document interface {
	// next reads a little further, and appends any records with their Line set.
	// Unless mayWait is set it must not wait for input. The error is errNeedInput,
	// errEndOfDocument, or a fault that ends the reading.
	next(records []Record, mayWait bool) ([]Record, error)
}

var (
	errNeedInput     = errors.New("more input is needed")
	errEndOfDocument = errors.New("the document has ended")
)

var (
	lineFormats   []lineFormat
	objectFormats []objectFormat
	fileFormats   []fileFormat
)

// registerLine adds a [lineFormat], which is asked before those that came earlier.
func registerLine(magic func(line string) bool, decode func(d *decoder, line string) (Record, bool)) {
	lineFormats = slices.Insert(lineFormats, 0, lineFormat{magic, decode})
}

// containing returns the magic of lines that have one of some marks.
func containing(marks ...string) func(line string) bool {
	return func(line string) bool {
		return slices.ContainsFunc(marks, func(mark string) bool { return strings.Contains(line, mark) })
	}
}

func registerObject(f objectFormat) { objectFormats = append(objectFormats, f) }

func registerFile(f fileFormat) { fileFormats = append(fileFormats, f) }

// decodeLine reports false if no format claims the line.
func (d *decoder) decodeLine(line string) (Record, bool) {
	for i := range lineFormats {
		if f := &lineFormats[i]; f.magic(line) {
			if record, ok := f.decode(d, line); ok {
				record.refuseStrayRule()
				return record, true
			}
		}
	}
	return Record{}, false
}

// decodeObject fills a record, or reports false if no format claims the object.
func (d *decoder) decodeObject(record *Record, object string, keys, items []string) bool {
	for _, f := range objectFormats {
		if f.magic(keys, items) {
			*record = f.decode(d, object)
			return true
		}
	}
	return false
}

// sniffFile returns the format that text starts with, or nil, and whether more
// text could not change the answer.
func sniffFile(start string) (found *fileFormat, sure bool) {
	sure = true
	for i := 0; i < len(fileFormats) && start != ""; i++ {
		matches, isSure := fileFormats[i].magic(start)
		if matches {
			return &fileFormats[i], isSure
		}
		sure = sure && isSure
	}
	return nil, sure
}
