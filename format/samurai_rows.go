package format

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"unicode/utf8"

	"sudoku.example/sudoku.git"
	"sudoku.example/sudoku.git/internal/rule/samurai"
)

// This file reads a samurai as 21 rows, or as five grids under the letters A, B, C, D and S.

func init() {
	registerFile(fileFormat{name: "samurai rows", asLine: true, asList: true, magic: startsSamuraiRows,
		open: func(in *input, _ *decoder) document {
			return &samuraiLines{in: in, start: in.line, wanted: samurai.Side, parse: fromSamuraiRows}
		}})
	registerFile(fileFormat{name: "samurai grids", asLine: true, asList: true, magic: startsSamuraiGrids,
		open: func(in *input, _ *decoder) document {
			return &samuraiLines{in: in, start: in.line, wanted: len(gridLetters) * gridLines, parse: fromSamuraiGrids}
		}})
}

const (
	gridLetters = "ABCDS" // in the order of samurai.Grids
	gridLines   = 1 + samurai.Size
	// lookAhead is nearly all that a magic is shown.
	lookAhead = 900
)

var (
	samuraiFirstRow = pattern(`^\d{9}\.{3}\d{9}[ \t]*[\r\n]`)
	// samuraiTopFrame matches the first line of our own drawings.
	samuraiTopFrame = pattern(`^([┌+]([─-]{7}[┬+]){2}[─-]{7}[┐+]) {7}[┌+]([─-]{7}[┬+]){2}[─-]{7}[┐+][\r\n]`)
)

// wholeLines returns the lines of a magic's text that have ended, without empty lines and frames.
func wholeLines(start string) []string {
	lines := strings.FieldsFunc(start[:strings.LastIndexAny(start, "\r\n")+1], func(c rune) bool { return c == '\r' || c == '\n' })
	return slices.DeleteFunc(lines, isBetweenRows)
}

func isBetweenRows(line string) bool { return only(line, " \t-+|─│┌┬┐├┼┤└┴┘") }

// startsSamuraiRows looks as far as the tenth row, where a samurai narrows, unless
// the first line could start nothing else.
func startsSamuraiRows(start string) (matches, sure bool) {
	const longestLine = 200
	end := lineEnd(start[:min(len(start), longestLine)])
	switch {
	case end < 0:
		return false, len(start) >= longestLine || !only(start, decimal+". \t|-+─┌┬┐\xe2\x94")
	case end < 2*samurai.Size || end == classicCells || !mayStartSamurai(start[:end]):
		return false, true
	case samuraiFirstRow().MatchString(start), samuraiTopFrame().MatchString(start):
		return true, true
	case isBetweenRows(start[:end]):
		return false, true
	}
	if _, err := samuraiRow(start[:end], 0); err != nil {
		return false, true
	}
	board := []byte(sudoku.Samurai{}.String())
	for row, line := range wholeLines(start) {
		places, err := samuraiRow(line, row)
		copy(board[row*samurai.Side:], places)
		if err != nil || samuraiRecord(string(board)).Err != nil {
			return false, true
		}
		if row == samurai.Size { // an empty 21×21 grid has no digits
			return strings.ContainsAny(start, decimal), true
		}
	}
	return false, len(start) >= lookAhead
}

// mayStartSamurai is a quick test, as nearly every line meets it: a line of ASCII
// must be a frame, or have a character for each place or each cell of the first row.
func mayStartSamurai(line string) bool {
	marks := 0
	for i := 0; i < len(line) && marks <= samurai.Side; i++ {
		if c := line[i]; c >= utf8.RuneSelf {
			return true
		} else if c != ' ' && c != '\t' && c != '|' {
			marks++
		}
	}
	return marks == samurai.Side || marks == 2*samurai.Size || line[0] == '+' && len(line) > 2*samurai.Side
}

// startsSamuraiGrids looks for all five letters, since A, B and C may be the names of plain puzzles.
func startsSamuraiGrids(start string) (matches, sure bool) {
	if start[0] != gridLetters[0] {
		return false, true
	}
	letters := ""
	for _, line := range wholeLines(start) {
		if line = strings.TrimSpace(line); len(line) == 1 {
			letters += line
		}
		if letters == gridLetters {
			return true, true
		}
		if letters == "" || !strings.HasPrefix(gridLetters, letters) || len(line) > 3*samurai.Size {
			return false, true
		}
	}
	return false, len(start) >= lookAhead
}

// samuraiLines gathers the lines of one board.
type samuraiLines struct {
	in            *input
	start, wanted int
	lines         []string
	framed        bool // so a frame line comes last
	parse         func(lines []string) Record
}

func (s *samuraiLines) next(records []Record, _ bool) ([]Record, error) {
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
		endsEarly := strings.TrimSpace(line) == "" && s.wanted == samurai.Side && len(s.lines)%3 != 0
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
	record := failure("the samurai ends after %d lines, but takes %d", len(s.lines), s.wanted)
	if len(s.lines) == s.wanted {
		record = s.parse(s.lines)
	}
	record.Line = s.start
	return append(records, record), errEndOfDocument
}

func fromSamuraiRows(lines []string) Record {
	var board strings.Builder
	for row, line := range lines {
		places, err := samuraiRow(line, row)
		if err != nil {
			return Record{Err: err}
		}
		board.WriteString(places)
	}
	return samuraiRecord(board.String())
}

func fromSamuraiGrids(lines []string) Record {
	board := []rune(sudoku.Samurai{}.String())
	for number, g := range &samurai.Grids {
		letter := gridLetters[number : number+1]
		if strings.TrimSpace(lines[number*gridLines]) != letter {
			return failure("the samurai's grid before %s does not have 9 rows", letter)
		}
		for row, line := range lines[number*gridLines+1:][:samurai.Size] {
			cells := []rune(strings.NewReplacer(" ", "", "\t", "", "|", "", ".", "0").Replace(line))
			if len(cells) != samurai.Size {
				return failure("row %d of the samurai's grid %s has %d cells, not 9", row+1, letter, len(cells))
			}
			for col, c := range cells {
				at := sudoku.Cell{Row: g.Top + row, Col: g.Left + col}
				place := &board[at.Row*samurai.Side+at.Col]
				if *place != '0' && c != '0' && c != *place {
					return Record{Err: fmt.Errorf("%v lies in two of the samurai's grids, which give it %c and %c", at, *place, c)}
				}
				*place = '0' + cmp.Or(c-'0', *place-'0')
			}
		}
	}
	return samuraiRecord(string(board))
}
