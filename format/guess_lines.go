package format

import (
	"cmp"
	"strings"
	"unicode/utf8"
)

// This file decides what each line of a text is: a puzzle, a row, a comment, a title or a frame.

// takeLine gives a line its meaning. It may emit records, or hold the line. An error ends the input.
func (g *guesser) takeLine(line string, number int) error {
	text := line
	if !isPlain(line) {
		g.controls += countControls(line)
		if g.controls > maxControls {
			return errBinary
		}
		if !utf8.ValidString(line) {
			g.warn(Warning{Line: number, Text: "some characters were replaced, since " + notUTF8})
			line = strings.ToValidUTF8(line, "\ufffd")
		}
		line = withoutCodes(line)
		text = toASCII(line)
	}
	if g.table != nil && g.takeTableLine(line, number) {
		return nil
	}
	text, beside := g.cutMargins(text)
	if beside != "" {
		line = text
	}
	defer g.heading.takeLine(text) // once this line has ended any grid above
	switch trimmed := strings.TrimSpace(text); {
	case trimmed == "" && strings.Count(text, "\t") < 3:
		g.addBreak()
		g.afterEmpty = true
		if g.heading.hasItem {
			g.heading = heading{}
		}
	case trimmed != "" && trimmed[0] == '[' && g.takeSection(trimmed, number), g.skipping:
	case isMove(trimmed) && !g.run.isMidGrid():
		g.takeMove(trimmed, number)
	case strings.HasPrefix(trimmed, "#") && !isTaggedRow(trimmed), strings.HasPrefix(trimmed, "//"):
		if record, ok := g.fromNumbered(strings.TrimSpace(line)); ok {
			g.emitLine(record, line, number)
			break
		}
		g.addBreak()
		g.takeComment(strings.TrimSpace(line), number)
	case strings.HasPrefix(trimmed, "```"):
		g.addBreak()
	case statusError(trimmed) != nil:
		g.emitLine(Record{Err: statusError(trimmed)}, line, number)
	case isFrameLine(trimmed) && !g.isEmptyGrid(trimmed), g.run.isMidGrid() && frameWithWords().MatchString(trimmed):
		g.gap = min(g.gap+1, maxGap)
	default:
		g.takeContent(line, text, beside, number)
	}
	return nil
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
	item := line[len(match[0]):]
	record, ok = d.fromLine(item)
	if !ok && mayBe4x4(item) && strings.ContainsAny(item, "1234") { // with a number, it is not a row of a 16×16
		record, _ = d.fromCells(item, "", "")
		ok = true
	}
	hasSpace, hasWords, isDamaged := match[1] != "", record.Name != "", record.Err != nil
	if !ok || hasSpace && (hasWords || isDamaged) || hasWords && isDamaged {
		return Record{}, false
	}
	record.Name = strings.TrimSpace(match[2] + " " + record.Name)
	return record, true
}

func (g *guesser) takeComment(line string, number int) {
	g.firstComment = cmp.Or(g.firstComment, number)
	above := g.openPreamble()
	above.line = cmp.Or(above.line, number)
	if max(len(above.remark), len(above.comment)) > maxComment {
		g.warn(Warning{Line: number, Text: "a comment is cut short after 4 KiB", Incidental: true})
	}
	above.addComment(line)
}

// isEmptyGrid tells 81 blanks from a frame line under a title or a row.
func (g *guesser) isEmptyGrid(text string) bool {
	return len(text) == classicCells && isBlank(text[0]) && only(text, text[:1]) && g.run.rows == nil && g.preamble == nil
}

// addBreak notes an empty line or a comment, which ends a run unless its grids have such lines inside.
func (g *guesser) addBreak() {
	if g.run.isWhole() && !g.run.spaced {
		g.endRun()
	}
	g.gap = min(g.gap+1, maxGap)
}

// takeSection follows the sections of SadMan's files, where only [Puzzle] holds clues.
func (g *guesser) takeSection(heading string, number int) bool {
	isPuzzle := strings.EqualFold(heading, "[Puzzle]")
	if !isPuzzle && (!g.hasPuzzles || !section().MatchString(heading)) {
		return false
	}
	g.endRun()
	if !isPuzzle {
		g.warn(Warning{Line: number, Text: "a section is skipped", Detail: excerpt(heading), Incidental: true})
	}
	g.hasPuzzles, g.skipping, g.inList = true, !isPuzzle, false
	return true
}

// takeContent takes a whole puzzle, a row or words.
func (g *guesser) takeContent(line, text, beside string, number int) {
	record, isLine := g.fromLine(line)
	if (!isLine || record.Err != nil) && isWideHeader(line) {
		g.takeWords(line, number)
		return
	}
	if isLine && !g.isCommentedRow(text) {
		if g.lacksPuzzle(&record, line) {
			record = Record{Err: errMissing}
		} else {
			g.hadSolution = present(&record.Solution)
		}
		g.emitLine(record, line, number)
		return
	}
	cells, next := g.splitLine(text)
	next.line, next.text = number, line
	_, isSize := shapeOfSize(len(next.cells))
	could, must := g.rowMayBe4x4(&next)
	switch {
	case next.maybeFrame && (len(next.cells) < 4 || len(next.cells) > maxWidth):
		g.gap = min(g.gap+1, maxGap)
	case g.isWords(cells, &next) && !g.isDamagedRow(&next):
		g.takeWords(line, number)
	case len(next.cells) > maxWidth,
		g.run.count < 2 && must,
		g.run.count == 0 && g.inList && !next.maybeFrame && (could && g.lastSize == 4 || !isSize && !g.afterEmpty):
		g.endRun()
		next.preamble = g.takePreamble()
		g.emitRow(&next)
		g.gap, g.afterEmpty = 0, false
	default:
		next.tail = addLine(next.tail, beside)
		g.addRow(next)
		g.run.margins.takeRow(text, &next)
	}
}

// isCommentedRow reports whether what looks like a puzzle is in the comment after a row.
func (g *guesser) isCommentedRow(text string) bool {
	cells, _, found := strings.Cut(text, "#")
	if !found || len(cells) < 4 || len(cells) >= classicCells {
		return false
	}
	_, isPuzzle := g.fromLine(cells)
	return !isPuzzle && g.countNonCells(strings.Join(strings.FieldsFunc(cells, isRowSeparator), ""), false) == 0
}

// isDamagedRow reports whether words stand where a row must, and are about as long.
func (g *guesser) isDamagedRow(next *row) bool {
	if !g.run.isMidGrid() || g.afterEmpty || len(next.cells) > maxWidth || label().MatchString(next.text) {
		return false
	}
	difference := utf8.RuneCountInString(next.text) - utf8.RuneCountInString(g.run.rows[len(g.run.rows)-1].text)
	return difference >= -1 && difference <= 1
}

// takeWords takes a title or the header of a table. In a list, other words are a bad item.
func (g *guesser) takeWords(line string, number int) {
	g.endRun()
	trimmed := strings.TrimSpace(line)
	bad := failure("%q is not a puzzle", excerpt(line))
	if address := link().FindString(trimmed); address == trimmed {
		bad.Err = unreadLink(address)
	}
	bad.Line, bad.Text = number, line
	if g.firstWords.Err == nil {
		g.firstWords = bad
	}
	header := newTable(line)
	switch {
	case header != nil:
		g.table, g.inList = header, false
	case label().MatchString(trimmed), strings.HasSuffix(trimmed, ":"):
	case report().MatchString(trimmed):
		if !strings.HasPrefix(trimmed, "sep=") {
			g.warn(Warning{Line: number, Text: "another program's report is left out", Incidental: true})
		}
		return
	case g.inList && !g.afterEmpty:
		g.emit(bad, nil)
		return
	}
	if above := g.openPreamble(); header == nil {
		above.line = cmp.Or(above.line, number)
	}
	g.preamble.title, g.inList = strings.Trim(trimmed, ",;:\t "), false
}

// emptyField matches the start of a row of CSV up to a value that has an empty field before it.
var emptyField = pattern(`(^|[,;\t]) *("")? *([,;\t]) *"?[^,;\t]{16}`)

// lacksPuzzle reports whether a full grid is the solution in a row whose puzzle is missing.
// A tab may only indent it, unless the lines before are such rows.
func (g *guesser) lacksPuzzle(record *Record, line string) bool {
	if record.Err != nil || !strings.Contains(line, ",") && !strings.Contains(line, ";") && !strings.Contains(line, "\t") || !isFull(&record.Grid) {
		return false
	}
	start, _, _ := g.findCells(line)
	match := emptyField().FindStringSubmatch(line[:min(start+16, len(line))])
	return match != nil && (match[3] != "\t" || g.hadSolution)
}
