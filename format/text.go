package format

import (
	"cmp"
	"fmt"
	"strings"
	"unicode/utf8"
)

// layout is what the lines so far say about the next one.
type layout struct {
	run      run
	preamble *preamble
	game     *heldGame
	table    *table
	heading  heading

	gap        int  // empty lines, frame lines and comments since the last row
	afterEmpty bool // one of them was empty
	// inList means that items take a line each, so that a line which is not a
	// puzzle must keep its place.
	inList      bool
	hadSolution bool // the latest line came with its solution
	lastSize    int
	hasPuzzles  bool // a [Puzzle] section was seen
	skipping    bool // inside another section
	firstWords  Record
	controls    int

	firstComment int // its line, to tell of a file that has nothing else
}

// takeLine gives a line its meaning. It may emit records, or hold the line.
func (r *Reader) takeLine(line string, number int) {
	text := line
	if !isPlain(line) {
		r.controls += countControls(line)
		if r.controls > maxControls {
			r.fail(number, errBinary)
			return
		}
		if !utf8.ValidString(line) {
			r.warn(Warning{Line: number, Text: "some characters were replaced, since " + notUTF8})
			line = strings.ToValidUTF8(line, "\ufffd")
		}
		line = withoutCodes(line)
		text = toASCII(line)
	}
	if r.table != nil && r.takeTableLine(line, number) {
		return
	}
	defer r.heading.takeLine(text) // once this line has ended any grid above
	switch trimmed := strings.TrimSpace(text); {
	case trimmed == "" && strings.Count(text, "\t") < 3:
		r.addBreak()
		r.afterEmpty = true
		if r.heading.hasItem {
			r.heading = heading{}
		}
	case trimmed != "" && trimmed[0] == '[' && r.takeSection(trimmed, number), r.skipping:
	case isMove(trimmed) && !r.run.isMidGrid():
		r.takeMove(trimmed, number)
	case strings.HasPrefix(trimmed, "#") && !isTaggedRow(trimmed), strings.HasPrefix(trimmed, "//"):
		if record, ok := r.fromNumbered(strings.TrimSpace(line)); ok {
			r.emitLine(record, line, number)
			return
		}
		r.addBreak()
		r.takeComment(strings.TrimSpace(line), number)
	case strings.HasPrefix(trimmed, "```"):
		r.addBreak()
	case statusError(trimmed) != nil:
		r.emitLine(Record{Err: statusError(trimmed)}, line, number)
	case isFrameLine(trimmed) && !r.isEmptyGrid(trimmed), r.run.isMidGrid() && frameWithWords().MatchString(trimmed):
		r.gap = min(r.gap+1, maxGap)
	default:
		r.takeContent(line, text, number)
	}
}

// frameWithWords matches a line between bands that has words beside it.
var frameWithWords = pattern(`^[-+|:*= ]*---\+[-+|:*=]*\s+[^-+|:*=. ]`)

// numbered matches the start of an item of a list, such as "#12 …", and takes any space before the number.
var numbered = pattern(`^#( ?)(\d+)[.):]?[ \t,;]+`)

// fromNumbered reads a numbered puzzle, whose number starts its name. It reports false
// for a comment that only starts with a number, such as "# 17 clues, as in 53..7…".
func (d *decoder) fromNumbered(line string) (record Record, ok bool) {
	match := numbered().FindStringSubmatch(line)
	if match == nil {
		return record, false
	}
	record, ok = d.fromLine(line[len(match[0]):])
	hasSpace, hasWords, isDamaged := match[1] != "", record.Name != "", record.Err != nil
	if !ok || hasSpace && (hasWords || isDamaged) || hasWords && isDamaged {
		return Record{}, false
	}
	record.Name = strings.TrimSpace(match[2] + " " + record.Name)
	return record, true
}

func (r *Reader) takeComment(line string, number int) {
	r.firstComment = cmp.Or(r.firstComment, number)
	above := r.openPreamble()
	above.line = cmp.Or(above.line, number)
	if max(len(above.remark), len(above.comment)) > maxComment {
		r.warn(Warning{Line: number, Text: "a comment is cut short after 4 KiB", Incidental: true})
	}
	above.addComment(line)
}

// isEmptyGrid tells 81 blanks from a frame line under a title or a row.
func (r *Reader) isEmptyGrid(text string) bool {
	return len(text) == classicCells && isBlank(text[0]) && only(text, text[:1]) && r.run.rows == nil && r.preamble == nil
}

// addBreak notes an empty line or a comment, which ends a run unless its grids have such lines inside.
func (r *Reader) addBreak() {
	if r.run.isWhole() && !r.run.spaced {
		r.endRun()
	}
	r.gap = min(r.gap+1, maxGap)
}

// takeSection follows the sections of SadMan's files, where only [Puzzle] holds clues.
func (r *Reader) takeSection(heading string, number int) bool {
	isPuzzle := strings.EqualFold(heading, "[Puzzle]")
	if !isPuzzle && (!r.hasPuzzles || !section().MatchString(heading)) {
		return false
	}
	r.endRun()
	if !isPuzzle {
		r.warn(Warning{Line: number, Text: "a section is skipped", Detail: excerpt(heading), Incidental: true})
	}
	r.hasPuzzles, r.skipping, r.inList = true, !isPuzzle, false
	return true
}

// takeContent takes a whole puzzle, a row or words.
func (r *Reader) takeContent(line, text string, number int) {
	record, isLine := r.fromLine(line)
	if (!isLine || record.Err != nil) && isWideHeader(line) {
		r.takeWords(line, number)
		return
	}
	if isLine && !r.isCommentedRow(text) {
		if r.lacksPuzzle(&record, line) {
			record = Record{Err: errMissing}
		} else {
			r.hadSolution = present(&record.Solution)
		}
		r.emitLine(record, line, number)
		return
	}
	cells, next := r.splitLine(text)
	next.line, next.text = number, line
	_, isSize := shapeOfSize(len(next.cells))
	could, must := r.rowMayBe4x4(&next)
	switch {
	case next.maybeFrame && (len(next.cells) < 4 || len(next.cells) > maxWidth):
		r.gap = min(r.gap+1, maxGap)
	case r.isWords(cells, &next) && !r.isDamagedRow(&next):
		r.takeWords(line, number)
	case len(next.cells) > maxWidth,
		r.run.count < 2 && must,
		r.run.count == 0 && r.inList && !next.maybeFrame && (could && r.lastSize == 4 || !isSize && !r.afterEmpty):
		r.endRun()
		next.preamble = r.takePreamble()
		r.emitRow(&next)
		r.gap, r.afterEmpty = 0, false
	default:
		r.addRow(next)
	}
}

// isCommentedRow reports whether what looks like a puzzle is in the comment after a row.
func (r *Reader) isCommentedRow(text string) bool {
	cells, _, found := strings.Cut(text, "#")
	if !found || len(cells) < 4 || len(cells) >= classicCells {
		return false
	}
	_, isPuzzle := r.fromLine(cells)
	return !isPuzzle && r.countNonCells(strings.Join(strings.FieldsFunc(cells, isRowSeparator), ""), false) == 0
}

// isDamagedRow reports whether words stand where a row must, and are about as long.
func (r *Reader) isDamagedRow(next *row) bool {
	if !r.run.isMidGrid() || r.afterEmpty || len(next.cells) > maxWidth || label().MatchString(next.text) {
		return false
	}
	difference := utf8.RuneCountInString(next.text) - utf8.RuneCountInString(r.run.rows[len(r.run.rows)-1].text)
	return difference >= -1 && difference <= 1
}

// takeWords takes a title or the header of a table. In a list, other words are a bad item.
func (r *Reader) takeWords(line string, number int) {
	r.endRun()
	trimmed := strings.TrimSpace(line)
	bad := failure("%q is not a puzzle", excerpt(line))
	bad.Line, bad.Text = number, line
	if r.firstWords.Err == nil {
		r.firstWords = bad
	}
	header := newTable(line)
	switch {
	case header != nil:
		r.table, r.inList = header, false
	case label().MatchString(trimmed), strings.HasSuffix(trimmed, ":"):
	case report().MatchString(trimmed):
		if !strings.HasPrefix(trimmed, "sep=") {
			r.warn(Warning{Line: number, Text: "another program's report is left out", Incidental: true})
		}
		return
	case r.inList && !r.afterEmpty:
		r.emit(bad, nil)
		return
	}
	if above := r.openPreamble(); header == nil {
		above.line = cmp.Or(above.line, number)
	}
	r.preamble.title, r.inList = strings.Trim(trimmed, ",;:\t "), false
}

func (r *Reader) emitLine(record Record, line string, number int) {
	r.inList = true
	r.endRun()
	record.Line, record.Text = number, line
	above := r.takePreamble()
	kept := above.forLine()
	if above != nil && (above.remark != "" || above.fields != nil || above.title != kept.title) {
		r.dropPreamble(above)
	}
	r.emit(record, kept)
	r.inList, r.gap, r.afterEmpty = true, 0, false
}

// endText reads what is held at the end of the input.
func (r *Reader) endText() {
	r.endTableRow()
	r.endRun()
	r.releaseGame()
	switch {
	case r.emitted || r.table != nil: // a header alone is an empty table
		r.dropPreamble(r.takePreamble())
	case r.firstWords.Err != nil:
		r.firstWords.Err = fmt.Errorf("no puzzle found: %w", r.firstWords.Err)
		r.emit(r.firstWords, nil)
	case r.firstComment > 0:
		// This says all that a warning for each line would.
		r.warnings = []Warning{{Line: r.firstComment, Text: "no puzzle found: every line was taken for a comment, as it starts with # or //"}}
	}
}
