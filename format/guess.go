package format

import (
	"fmt"

	"sudoku.example/sudoku.git"
)

// guesser finds the puzzles in text that does not say what it is: lists of lines, grids
// in rows, tables, and the titles and comments between them. It is the files guess*.go.
// A Reader calls only the methods in this file, and takeLine. A format never sees it.
//
// A damaged item is refused, and never shifts the items after it. So:
//
//   - A line with a cell too few or too many is not mended from the text after it, nor replaced by its solution.
//   - A line with two different puzzles is refused, unless a # makes the second a comment.
//   - A row of CSV is refused if its quote never closes, if a field too few or too many may have
//     moved its puzzle, or if it has a solution but no puzzle.
//   - Rows are held until a title, an empty line or the end shows how many there are.
//   - In a list of lines, other words keep their place as a bad item. They are skipped as a heading
//     only if they come first, follow an empty line, end with a colon or look like "Puzzle 12".
type guesser struct {
	*decoder
	records []Record // finished, in the order of the text
	items   int      // the records emitted or held back so far

	// What is held back until later lines show its meaning.
	run      run
	preamble *preamble
	held     *heldGame
	table    *table
	heading  heading

	gap        int  // empty lines, frame lines and comments since the last row
	afterEmpty bool // one of them was empty
	// inList means that items take a line each, so that a line which is not a
	// puzzle must keep its place.
	inList      bool
	hadSolution bool // the latest line came with its solution
	lastSize    int  // of the latest good puzzle
	hasPuzzles  bool // a [Puzzle] section was seen
	skipping    bool // inside another section
	controls    int  // control characters so far, which tell binary data

	// These explain a text that has no puzzle.
	firstWords   Record // the first line of words, as a bad item
	firstComment int    // the line of the first comment
}

// isInPlainList reports whether a line with the cells of a grid like the last would be a puzzle and nothing more.
func (g *guesser) isInPlainList() bool {
	return g.inList && g.lastSize > 0 && g.preamble == nil && g.run.rows == nil && g.table == nil && g.symbols == "" && !g.skipping &&
		g.heading.names == ""
}

// skipPlainLines notes that the Reader has read some such lines by itself.
func (g *guesser) skipPlainLines() { g.gap, g.afterEmpty = 0, false }

// ownsNextLine reports whether the next line belongs to a table or a skipped section, whatever it looks like.
func (g *guesser) ownsNextLine() bool { return g.skipping || g.table != nil && g.table.confirmed }

func (g *guesser) isUnderHeading() bool { return g.heading.names != "" }

// giveWay ends what is held, so that a document can start. It reports false if the format cannot start here.
func (g *guesser) giveWay(f *fileFormat) bool {
	if f.asLine && g.run.isMidGrid() {
		return false
	}
	g.endRun()
	g.releaseGame()
	g.firstComment = 0
	if !f.asLine {
		g.dropPreamble(g.takePreamble())
		g.firstWords = Record{}
	}
	return true
}

// takeRecord takes a record of a document, which the lines above it may name.
func (g *guesser) takeRecord(record *Record, f *fileFormat) {
	if f.asList {
		g.emitLine(*record, record.Text, record.Line)
	} else {
		g.emit(*record, nil)
	}
}

// flush emits what is held back.
func (g *guesser) flush() {
	g.endTableRow()
	g.endRun()
	g.releaseGame()
}

// endText is flush at the true end of the input. It says why a text had no puzzle.
func (g *guesser) endText() {
	g.flush()
	switch {
	case g.items > 0 || g.table != nil: // a header alone is an empty table
		g.dropPreamble(g.takePreamble())
	case g.firstWords.Err != nil:
		g.firstWords.Err = fmt.Errorf("no puzzle found: %w", g.firstWords.Err)
		g.emit(g.firstWords, nil)
	case g.firstComment > 0:
		// This says all that a warning for each line would.
		g.warnings = []Warning{{Line: g.firstComment, Text: "no puzzle found: every line was taken for a comment, as it starts with # or //"}}
	}
}

// emitLine emits an item that took one line, with whatever above it is surely its own.
func (g *guesser) emitLine(record Record, line string, number int) {
	g.inList = true
	g.endRun()
	record.Line, record.Text = number, line
	above := g.takePreamble()
	kept := above.forLine()
	if above != nil && (above.remark != "" || above.fields != nil || above.title != kept.title) {
		g.dropPreamble(above)
	}
	g.emit(record, kept)
	g.inList, g.gap, g.afterEmpty = true, 0, false
}

// emit finishes a record, with the titles and comments above it, which may be nil.
func (g *guesser) emit(record Record, above *preamble) {
	g.releaseGame()
	above.applyTo(&record)
	g.heading.check(&record)
	if !g.keepText {
		record.Text = ""
	}
	for i := range record.Warnings {
		record.Warnings[i].Line = record.Line
	}
	if g.table != nil && !g.table.confirmed {
		g.table = nil
	}
	if record.Err == nil {
		g.lastSize = record.Grid.Size()
	} else {
		record.Grid = sudoku.Grid{}
	}
	g.records, g.items = append(g.records, record), g.items+1
}
