package format

import (
	"errors"
	"io"
	"strings"
	"unsafe"
)

// The limits on input, counted after gzip and in UTF-8.
const (
	maxRecord  = 1 << 20 // bytes in a line, a JSON value or an XML element
	maxBetween = 4 << 20 // bytes from one item to the next
	maxNesting = 32      // levels of JSON or XML
	maxFields  = 1000    // keys of an object, or columns of a table
	maxItems   = 1 << 16 // puzzles in one JSON value
)

const chunkSize = 128 << 10

// input is a stream of text. Records may keep parts of it as strings, which costs
// one allocation a chunk: it never writes over a chunk that is marked as shared.
type input struct {
	source  io.Reader
	opened  bool
	chunk   []byte
	shared  bool
	text    string // the unread end of chunk
	line    int    // where text starts
	read    int64  // bytes read so far
	afterCR bool   // a \n that comes next ends no line
	err     error  // why no more text will come
}

func (in *input) offset() int64 { return in.read - int64(len(in.text)) }

// fill waits for more text or an error.
func (in *input) fill() {
	if !in.opened {
		in.opened = true
		in.source, in.err = openText(in.source)
		if in.err != nil {
			return
		}
	}
	switch {
	case len(in.chunk) < cap(in.chunk):
	case !in.shared && cap(in.chunk) >= chunkSize+len(in.text):
		in.chunk = append(in.chunk[:0], in.text...)
	default:
		// Chunks start small, because most texts are one puzzle.
		size := min(8*cap(in.chunk)+1024, chunkSize+1024) + 2*len(in.text)
		in.chunk, in.shared = append(make([]byte, 0, size), in.text...), false
	}
	start := len(in.chunk) - len(in.text)
	n, err := readSome(in.source, in.chunk[len(in.chunk):cap(in.chunk)])
	in.chunk, in.read, in.err = in.chunk[:len(in.chunk)+n], in.read+int64(n), err
	in.text = unsafe.String(unsafe.SliceData(in.chunk[start:]), len(in.chunk)-start)
	in.skipLF()
}

// Read gives the bytes as they are, for a binary format.
func (in *input) Read(into []byte) (int, error) {
	for in.text == "" && in.err == nil {
		in.fill()
	}
	n := copy(into, in.text)
	in.text = in.text[n:]
	if n == 0 {
		return 0, in.err
	}
	return n, nil
}

func readSome(source io.Reader, into []byte) (int, error) {
	for range 100 {
		if n, err := source.Read(into); n > 0 || err != nil {
			return n, err
		}
	}
	return 0, io.ErrNoProgress
}

func (in *input) skipLF() {
	if in.afterCR && in.text != "" {
		in.text, in.afterCR = strings.TrimPrefix(in.text, "\n"), false
	}
}

// peekLine returns the next line, or as much of it as has come.
func (in *input) peekLine() (line string, whole bool) {
	const window = 256 // keeps the search for \n short where lines end in \r
	for start := 0; start < len(in.text); start += window {
		if end := lineEnd(in.text[start:min(start+window, len(in.text))]); end >= 0 {
			return in.text[:start+end], true
		}
	}
	return in.text, in.text != "" && errors.Is(in.err, io.EOF)
}

// skipLine passes a line of the given length, and its end.
func (in *input) skipLine(length int) {
	in.line++
	in.text = in.text[length:]
	if in.text != "" {
		in.afterCR, in.text = in.text[0] == '\r', in.text[1:]
		in.skipLF()
	}
}

// skip passes n bytes, which may hold line ends.
func (in *input) skip(n int) {
	passed := in.text[:n]
	in.line += strings.Count(passed, "\n") + strings.Count(passed, "\r") - strings.Count(passed, "\r\n")
	in.text, in.afterCR = in.text[n:], strings.HasSuffix(passed, "\r")
	in.skipLF()
}

// lineEnd returns the index of the first \r or \n, or -1. It is quicker than [strings.IndexAny].
func lineEnd(text string) int {
	end := strings.IndexByte(text, '\n')
	if end >= 0 {
		text = text[:end]
	}
	if cr := strings.IndexByte(text, '\r'); cr >= 0 {
		return cr
	}
	return end
}
