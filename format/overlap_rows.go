package format

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"sudoku.example/sudoku.git"
	"sudoku.example/sudoku.git/internal/board"
	"sudoku.example/sudoku.git/internal/variant"
)

// This file reads a board of overlapping grids as rows: bare, with spaces, or in our own frames.

func init() {
	for _, o := range overlaps() {
		registerFile(fileFormat{asLine: true, asList: true, magic: o.starts, open: o.open})
	}
}

// lookAhead is nearly all that a magic is shown.
const lookAhead = 900

// hasGapAtTop reports whether a board's top row crosses a hole between grids. Its frame
// then tells the board. Any other's starts like a single grid's, so it is drawn under a heading.
func hasGapAtTop(b board.Board) bool {
	inTopRow := countFunc(b.Grids(), func(grid board.Grid) bool { return grid.Top == 0 })
	return inTopRow > 1 && inTopRow*b.Size() < b.Cols()
}

// drawTopFrames returns the first lines of our own drawings, if they tell the board.
func (o *overlap) drawTopFrames() (lines []string) {
	for _, f := range []*frame{&boxFrame, &asciiFrame} {
		if line, _, _ := strings.Cut(string(f.layOut(o.shape, &DrawOptions{}).text), "\n"); isBetweenRows(line) {
			lines = append(lines, line)
		}
	}
	return lines
}

// wholeLines returns the lines of a magic's text that have ended, without empty lines and frames.
func wholeLines(start string) []string {
	lines := strings.FieldsFunc(start[:strings.LastIndexAny(start, "\r\n")+1], func(c rune) bool { return c == '\r' || c == '\n' })
	return slices.DeleteFunc(lines, isBetweenRows)
}

func isBetweenRows(line string) bool { return only(line, " \t-+|─│┌┬┐├┼┤└┴┘") }

// starts looks one row past the first grid, where the board's outline changes, unless
// the first line could start nothing else.
func (o *overlap) starts(start string) (matches, sure bool) {
	const longestLine = 400
	end := lineEnd(start[:min(len(start), longestLine)])
	switch first := start[:max(end, 0)]; {
	case strings.HasPrefix(first, variantPrefix):
		return o.startsUnderHeading(start)
	case len(first) == classicCells || !o.mayStart(first) || !o.HasHoles():
		return false, true
	case isBetweenRows(first):
		return slices.Contains(o.topFrames(), first), true
	case o.firstRow().MatchString(first):
		return true, true
	}
	for row, line := range wholeLines(start) {
		places, err := o.placesOf(line, row)
		if err != nil || !fitsRow(places, o.emptyRows[row]) {
			return false, true
		}
		if row == o.Size() { // an empty square grid has no digits
			return strings.ContainsAny(start, decimal), true
		}
	}
	return false, len(start) >= lookAhead
}

func (o *overlap) startsUnderHeading(start string) (matches, sure bool) {
	lines := wholeLines(start)
	switch {
	case strings.TrimSpace(lines[0]) != variantPrefix+o.String() || hasGapAtTop(o.Board):
		return false, true
	case len(lines) < 2:
		return false, len(start) >= lookAhead
	}
	_, err := o.placesOf(lines[1], 0)
	return err == nil, true
}

// mayStart is a quick test, as nearly every line meets it: a line must be a wide frame, or have
// a character for each place or each cell of the first row, and so more than a single grid's.
func (o *overlap) mayStart(line string) bool {
	top, marks := o.emptyRows[0], 0
	switch {
	case len(line) <= classicSize:
		return false
	case len(line) > 2*len(top) && (line[0] == '+' || strings.HasPrefix(line, "┌")):
		return true
	}
	for i := 0; i < len(line) && marks <= len(top); i++ {
		if c := line[i]; c > ' ' && c < '|' { // no space, bar or box-drawing character
			marks++
		}
	}
	return marks == len(top) || marks > classicSize && marks < len(top) && marks == strings.Count(top, "0")
}

// fitsRow reports whether a row's places are dots, or digits where the board has cells.
func fitsRow(places, emptyRow string) bool {
	for col := range len(emptyRow) {
		if places[col] != '.' && (emptyRow[col] == '.' || !isDigit(places[col])) {
			return false
		}
	}
	return true
}

// placesOf returns a character for each place of a row. Its text has them all, or up to its last cell, or only its cells.
func (o *overlap) placesOf(text string, row int) (string, error) {
	marks := slices.DeleteFunc([]rune(text), func(c rune) bool { return strings.ContainsRune(" \t|│", c) })
	empty := o.emptyRows[row]
	places := []rune(empty)
	switch n, cells := len(marks), strings.Count(empty, "0"); {
	case n == cells:
		for col := range places {
			if places[col] == '0' {
				places[col], marks = marks[0], marks[1:]
			}
		}
	case n > strings.LastIndex(empty, "0") && n <= len(places):
		copy(places, marks)
	default:
		return "", fmt.Errorf("row %d of the %v has %d characters: it takes %d, or only its %d cells", row+1, o, n, len(places), cells)
	}
	return string(places), nil
}

func (o *overlap) open(in *input, d *decoder) document {
	if line, _ := in.peekLine(); strings.HasPrefix(line, variantPrefix) {
		in.skipLine(len(line))
	}
	return &boardLines{in: in, start: in.line, board: o.Board, wanted: o.Rows(), band: o.BoxRows, parse: func(lines []string) Record {
		var text strings.Builder
		for row, line := range lines {
			places, err := o.placesOf(line, row)
			if err != nil {
				return Record{Err: err}
			}
			text.WriteString(places)
		}
		return d.fromPlaces(text.String(), o.shape)
	}}
}

// boardRows returns an overlapping board as bare rows, without the last line's end.
func boardRows(g *sudoku.Grid) string {
	rows := strings.Join(rowsOf(g), "\n")
	if b := variant.BoardOf(g.Shape()); !b.HasHoles() {
		return variantPrefix + b.String() + "\n" + rows
	}
	return rows
}

// boardLines gathers the lines of one board.
type boardLines struct {
	in            *input
	board         board.Board
	start, wanted int
	band          int // an empty line may follow each so many lines
	lines         []string
	framed        bool // so a frame line comes last
	parse         func(lines []string) Record
}

func (s *boardLines) next(records []Record, _ bool) ([]Record, error) {
	for len(s.lines) < s.wanted || s.framed {
		line, whole := s.in.peekLine()
		switch {
		case len(line) > maxRecord:
			return records, atLine(s.in.line, errors.New("the line is longer than 1 MiB"))
		case !whole && s.in.err == nil:
			return records, errNeedInput
		case !whole && !errors.Is(s.in.err, io.EOF):
			return records, s.in.err
		}
		isFrame := isBetweenRows(line) && strings.TrimSpace(line) != ""
		// An empty line may part bands or grids. Anywhere else it ends a board that is too short.
		endsEarly := strings.TrimSpace(line) == "" && len(s.lines)%s.band != 0
		if !whole || endsEarly || len(s.lines) == s.wanted && !isFrame {
			break
		}
		if !isBetweenRows(line) {
			s.lines = append(s.lines, strings.Clone(line))
		}
		s.framed = (s.framed || isFrame) && (len(s.lines) < s.wanted || !isFrame)
		if s.in.skipLine(len(line)); isBetweenRows(line) && len(s.lines) < s.wanted {
			return records, nil // so that the reader's limits hold
		}
	}
	record := failure("the %v ends after %d lines, but takes %d", s.board, len(s.lines), s.wanted)
	if len(s.lines) == s.wanted {
		record = s.parse(s.lines)
	}
	record.Line = s.start
	return append(records, record), errEndOfDocument
}
