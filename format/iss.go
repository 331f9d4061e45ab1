package format

import (
	"context"
	"errors"
	"io"
	"strings"

	"sudoku.example/sudoku.git"
	"sudoku.example/sudoku.git/internal/foreign"
)

// This file reads the text of the Interactive Sudoku Solver: on a line, over several, in its link, or under the key "iss".

const keyISS = "iss"

func init() {
	registerLine(isISS, func(d *decoder, text string) (Record, bool) { return d.fromISS(text), true })
	registerLine(containing("Interactive-Sudoku-Solver"), linkDecoder(func(d *decoder, address string) (Record, bool) {
		text := queryValue(address, "q")
		return d.fromISS(strings.ReplaceAll(text, "+", "")), text != ""
	}))
	registerFile(fileFormat{
		asLine: true, asList: true,
		magic: func(start string) (bool, bool) {
			isWhole := start[0] != '.' || lineEnd(start) >= 0 || len(start) > 64
			return isWhole && isISS(start), isWhole
		},
		open: func(in *input, d *decoder) document { return &issLines{in: in, decoder: d, start: in.line} },
	})
	registerObject(objectFormat{
		magic: func(keys, items []string) bool { return isISS(member(keys, items, keyISS)[1:]) },
		decode: func(d *decoder, object string) Record {
			return d.fromNamed(object, keyISS, func(value string) Record { return d.fromISS(jsonField(value).Value) })
		},
	})
}

var issStart = pattern(`^\.\.?(~[RrV]\w|[A-Z][A-Za-z]{0,20}~[-\w]|([A-Z][a-z]+){1,4}(XV)?\s*(\.[A-Z~]|[\r\n"]|$))`)

func isISS(text string) bool {
	return len(text) > 2 && text[0] == '.' && (text[1] == '~' || text[1] == '.' && text[2] > '9' || 'A' <= text[1] && text[1] <= 'Z') && issStart().MatchString(text)
}

func (d *decoder) fromISS(text string) Record { return d.fromProgram("ISS", foreign.ISS, text) }

// issLines is one puzzle over several lines, or a list with a puzzle on each.
type issLines struct {
	*decoder
	in     *input
	start  int
	text   strings.Builder
	lines  int
	isList bool
}

func (s *issLines) next(records []Record, _ bool) ([]Record, error) {
	for {
		line, whole := s.in.peekLine()
		switch {
		case s.text.Len()+len(line) > maxRecord:
			return records, atLine(s.start, errors.New("the text is longer than 1 MiB"))
		case !whole && !errors.Is(s.in.err, io.EOF):
			return records, errNeedInput
		}
		trimmed := strings.TrimSpace(line)
		goesOn := s.lines == 0 || isISS(trimmed) || strings.HasPrefix(trimmed, "~") || trimmed != "" && strings.HasSuffix(s.text.String(), "~")
		if s.lines == 1 && isISS(trimmed) && !s.isList {
			s.isList = s.standsAlone(s.text.String())
		}
		if !whole || !goesOn || s.lines > 0 && s.isList {
			record := s.fromISS(s.text.String())
			record.Line, record.Text = s.start, s.text.String()
			s.text, s.lines, s.start = strings.Builder{}, 0, s.in.line
			if !whole || !isISS(trimmed) {
				return append(records, record), errEndOfDocument
			}
			return append(records, record), nil
		}
		s.text.WriteString(trimmed)
		s.lines++
		s.in.skipLine(len(line))
	}
}

// standsAlone reports whether a line is a whole puzzle. A part of one has several solutions, which are quick to find.
func (d *decoder) standsAlone(line string) bool {
	record := d.fromISS(line)
	if record.Err != nil {
		return strings.Count(line, ".") > 2
	}
	solutions, _ := sudoku.Solver{Budget: 5}.Count(context.Background(), record.Grid, 2)
	return solutions < 2
}
