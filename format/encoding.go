package format

import (
	"bufio"
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"sudoku.example/sudoku.git/internal/rule"
)

// openText undoes gzip, honours a byte-order mark, and refuses binary files.
func openText(source io.Reader) (io.Reader, error) {
	if source == nil {
		return nil, errors.New("the reader has no input: give one to NewReader")
	}
	text, start, err := peekStart(source)
	if bytes.HasPrefix(start, []byte(gzipMagic)) {
		var unzipped *gzip.Reader
		unzipped, err = gzip.NewReader(text)
		if err != nil {
			return nil, gzipError(err)
		}
		text, start, err = peekStart(gzipReader{unzipped})
	}
	if len(start) == 0 {
		return nil, err
	}
	if f, _ := sniffFile(string(start)); f != nil && f.binary {
		return text, nil
	}
	// The decoder gives 4 KB at a time, which makes a pipe's batches short and slow, so text with no mark goes round it.
	if start[0] >= 0xef {
		text, start, _ = peekStart(transform.NewReader(text, unicode.BOMOverride(transform.Nop)))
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

var errBinary = errors.New("this is binary data, not text in UTF-8")

// maxControls is how many control characters text may hold: a few are accidents.
const maxControls = 8

func checkText(start string) error {
	for _, kind := range []struct{ magic, cause string }{
		{gzipMagic, "this is gzip inside gzip: unpack it once"},
		{"PK\x03\x04", "this is a zip archive or a spreadsheet, not text: unpack it, or save it as CSV"},
		{"\xd0\xcf\x11\xe0", "this is an Office document, not text: save it as CSV or plain text"},
		{"PAR1\x15", "this is Parquet, which only the command reads, and not inside gzip"},
		{rule.PromptStart, "this is a prompt, whose rules are not read back: keep puzzles as lines or jsonl"},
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
