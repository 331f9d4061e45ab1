package format

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"sudoku.example/sudoku.git"
	"sudoku.example/sudoku.git/internal/board"
	"sudoku.example/sudoku.git/internal/rule"
)

// This file reads a board of overlapping grids on one line, as CSV and JSON have it.
// Its holes tell which board it is. One without holes has its name, as a variant has its rules.

func init() {
	registerLine(func(line string) bool { return overlapIn(line) != nil }, (*decoder).fromOverlapLine)
}

// overlap is a row of the table of overlapping boards, with what tells its text.
type overlap struct {
	board.Board
	shape     sudoku.Shape
	shortest  int      // the length of a damaged line that is still taken for it
	emptyRows []string // with 0 for a cell and a dot for a hole
	// twoRows matches its first rows, with 0 for a blank. In a single grid they would repeat a digit.
	twoRows   func() *regexp.Regexp
	firstRow  func() *regexp.Regexp // likewise, and it could start nothing else
	topFrames func() []string
}

var overlaps = sync.OnceValue(func() (all []*overlap) {
	for _, b := range board.Overlapping() {
		o := &overlap{Board: b, shape: shapeOfBoard(b), shortest: b.Places() - 2*b.Cols()}
		empty, _ := sudoku.NewGrid(o.shape, nil)
		o.emptyRows = rowsOf(&empty)
		o.twoRows = pattern(rowPattern(o.emptyRows[0]) + `\s*` + rowPattern(o.emptyRows[1]))
		o.firstRow, o.topFrames = pattern(`^`+rowPattern(o.emptyRows[0])+`[ \t]*$`), sync.OnceValue(o.drawTopFrames)
		all = append(all, o)
	}
	return all
})

func shapeOfBoard(b board.Board) sudoku.Shape {
	shape, _ := sudoku.ParseShape(b.String()) // a board's own name cannot fail
	return shape
}

func rowPattern(emptyRow string) string {
	return strings.NewReplacer("0", `\d`, ".", `\.`).Replace(emptyRow)
}

// rowsOf cuts the line of a grid into the rows of its board.
func rowsOf(g *sudoku.Grid) (rows []string) {
	cells, _ := cellsText(g)
	for row := range slices.Chunk([]byte(cells), g.Shape().Cols()) {
		rows = append(rows, string(row))
	}
	return rows
}

// overlapIn returns the board whose rows a text holds, even a little damaged, or nil.
// One board's rows may look like another's from their middle, so the earliest match counts.
func overlapIn(text string) (found *overlap) {
	earliest := len(text)
	for _, o := range overlaps() {
		if len(text) < o.shortest || !o.HasHoles() {
			continue
		}
		if at := o.twoRows().FindStringIndex(text); at != nil && at[0] < earliest {
			found, earliest = o, at[0]
		}
	}
	return found
}

// fromOverlapLine reads the board, and any name before it, and solution and comment after it.
func (d *decoder) fromOverlapLine(line string) (Record, bool) {
	o := overlapIn(line)
	if len(strings.Fields(line)) == o.Rows() {
		if record := d.fromPlaces(line, o.shape); record.Err == nil || strings.Contains(line, "\n") {
			return record, true
		}
	}
	for start, word := range words(line) {
		if !o.twoRows().MatchString(word) {
			continue
		}
		record, after := d.fromPlaces(word, o.shape), line[start+len(word):]
		if next, rest := firstWord(after); record.Err == nil && o.twoRows().MatchString(next) {
			d.readSolution(&record, next)
			after = rest
		}
		record.Name, record.Comment = strings.Trim(line[:start], separators), strings.Trim(after, " \t,;#|\"")
		return record, true
	}
	return Record{}, false
}

// fromPlaces reads a character for each cell and hole of an overlapping board.
func (d *decoder) fromPlaces(text string, shape sudoku.Shape) Record {
	if d.symbols != "" || d.shape != nil && *d.shape != shape && *d.shape != (sudoku.Shape{}) {
		return failure("a %v has 9×9 grids with the digits 1 to 9, and not the size or symbols given", shape)
	}
	return result(sudoku.Parse(text + rule.Separator + shape.String()))
}
