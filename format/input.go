package format

import (
	"bufio"
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"strings"
	"unsafe"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"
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
		if in.source, in.err = openText(in.source); in.err != nil {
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
		part := in.text[start:min(start+window, len(in.text))]
		end := strings.IndexByte(part, '\n')
		if end >= 0 {
			part = part[:end]
		}
		if cr := strings.IndexByte(part, '\r'); cr >= 0 {
			end = cr
		}
		if end >= 0 {
			return in.text[:start+end], true
		}
	}
	return in.text, in.text != "" && errors.Is(in.err, io.EOF)
}

// skipLine passes a line of the given length, and its end.
func (in *input) skipLine(length int) {
	in.line++
	if in.text = in.text[length:]; in.text != "" {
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

// openText undoes gzip, UTF-16 and UTF-32, and refuses binary files.
func openText(source io.Reader) (io.Reader, error) {
	text, start, err := peekStart(source)
	if bytes.HasPrefix(start, []byte(gzipMagic)) {
		var unzipped *gzip.Reader
		if unzipped, err = gzip.NewReader(text); err != nil {
			return nil, gzipError(err)
		}
		text, start, err = peekStart(gzipReader{unzipped})
	}
	if len(start) == 0 {
		return nil, err
	}
	has := func(prefix string) bool { return bytes.HasPrefix(start, []byte(prefix)) }
	unmarked := func(zero int) bool {
		return len(start) >= 4 && start[zero]|start[zero+2] == 0 && start[1-zero] >= '\t' && start[3-zero] >= '\t'
	}
	switch {
	case has("\xff\xfe\x00\x00"), has("\x00\x00\xfe\xff"):
		text, start, _ = peekStart(utf32.UTF32(utf32.LittleEndian, utf32.UseBOM).NewDecoder().Reader(text))
	case has("\xff\xfe"), has("\xfe\xff"), unmarked(1):
		text, start, _ = peekStart(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewDecoder().Reader(text))
	case unmarked(0):
		text, start, _ = peekStart(unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM).NewDecoder().Reader(text))
	}
	return text, checkText(string(start))
}

const gzipMagic = "\x1f\x8b"

// peekStart returns the first bytes, waiting for four at most, and a reader that
// still gives them and any error.
func peekStart(source io.Reader) (io.Reader, []byte, error) {
	buffered := bufio.NewReaderSize(&stickyReader{source: source}, 1024)
	_, err := buffered.Peek(4)
	start, _ := buffered.Peek(buffered.Buffered())
	return buffered, start, err
}

// stickyReader repeats its first error, which bufio gives only once.
type stickyReader struct {
	source io.Reader
	err    error
}

func (s *stickyReader) Read(into []byte) (n int, err error) {
	if s.err == nil {
		n, s.err = s.source.Read(into)
	}
	return n, s.err
}

type gzipReader struct{ io.Reader }

func (z gzipReader) Read(into []byte) (int, error) {
	n, err := z.Reader.Read(into)
	if err != nil && !errors.Is(err, io.EOF) {
		err = gzipError(err)
	}
	return n, err
}

func gzipError(err error) error { return fmt.Errorf("the gzip data is damaged or cut short: %w", err) }

var errBinary = errors.New("this is binary data, not text")

// maxControls is how many control characters text may hold: a few are accidents.
const maxControls = 8

func checkText(start string) error {
	for _, kind := range []struct{ magic, cause string }{
		{gzipMagic, "this is gzip inside gzip: unpack it once"},
		{"PK\x03\x04", "this is a zip archive or a spreadsheet, not text: unpack it, or save it as CSV"},
		{"\xd0\xcf\x11\xe0", "this is an Office document, not text: save it as CSV or plain text"},
		{"%PDF-", "this is a PDF, not text"},
		{"\x89PNG", "this is a picture, not text"},
		{"\xff\xd8\xff", "this is a picture, not text"},
	} {
		if strings.HasPrefix(start, kind.magic) {
			return errors.New(kind.cause)
		}
	}
	if countControls(start) > maxControls {
		return errBinary
	}
	return nil
}

func countControls(text string) (n int) {
	for i := range len(text) {
		if c := text[i]; c < ' ' && (c < '\t' || c > '\r') && c != '\x1b' {
			n++
		}
	}
	return n
}
