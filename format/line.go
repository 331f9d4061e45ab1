package format

import (
	"errors"
	"fmt"
	"iter"
	"strings"

	"sudoku.example/sudoku.git"
	"sudoku.example/sudoku.git/internal/geom"
)

// This file reads puzzles that take one line, with any text before and after.

// separators part a puzzle from the text around it.
const separators = aroundName + ")]}"

// aroundName is trimmed from a name, which may end in a closing bracket.
const aroundName = " \t,;:#|/=\"'`([{"

var isSeparator = func() (table [256]bool) {
	for _, c := range []byte(separators) {
		table[c] = true
	}
	return table
}()

// words yields the offset and text of each run of characters between separators.
func words(text string) iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		for start := 0; start < len(text); start++ {
			end := start
			for end < len(text) && !isSeparator[text[end]] {
				end++
			}
			if end > start && !yield(start, text[start:end]) {
				return
			}
			start = end
		}
	}
}

func firstWord(text string) (word, rest string) {
	for start, word := range words(text) {
		return word, text[start+len(word):]
	}
	return "", ""
}

// fromLine reads a line that holds a whole puzzle, or a damaged one. It reports
// false for anything else, such as a title or one row.
func (d *decoder) fromLine(line string) (record Record, ok bool) {
	text := toASCII(line)
	if record, ok := d.decodeLine(strings.TrimSpace(text)); ok {
		return record, true
	}
	start, end, cells := d.findCells(text)
	if cells == "" {
		return Record{}, false
	}
	record, after := d.fromCells(cells, text[:start], text[end:])
	end = len(text) - len(after)
	if text != line {
		start, end = originalOffset(line, start), originalOffset(line, end)
	}
	record.Name = strings.Trim(line[:start], aroundName)
	if comment := strings.TrimLeft(line[end:], " \t,;:#|\"'`)]}"); !only(comment, separators) {
		record.Comment = strings.TrimSpace(comment)
	}
	return record, true
}

// findCells finds the first word that is meant as a grid, however damaged, so
// that a puzzle's solution is never taken in its place.
func (d *decoder) findCells(text string) (start, end int, cells string) {
	if len(text) > classicCells && isSeparator[text[classicCells]] && decodeClassic(new(sudoku.Grid), text[:classicCells]) {
		return 0, classicCells, text[:classicCells]
	}
	if len(text) < 16 && !strings.Contains(text, "+") { // too short for a 4×4 grid, and not a rounded number
		return 0, 0, ""
	}
	start, end, cells = d.joinGroups(text)
	if cells != "" {
		return start, end, cells
	}
	for start, word := range words(text) {
		end := start + len(word)
		if d.isGridLike(word) || isRounded(word) || mayBe4x4(word) && !only(text[:start]+text[end:], " \t|") {
			if strings.Contains(word, "e+") && isFloats(text) { // it is a bad cell of a row
				break
			}
			return start, end, word
		}
	}
	return 0, 0, ""
}

// hasCells reports whether text has a word that is meant as a grid.
func (d *decoder) hasCells(text string) bool {
	_, _, cells := d.findCells(text)
	return cells != ""
}

// joinGroups joins a line that starts with a grid in equal groups: triads, rows or bands.
func (d *decoder) joinGroups(text string) (start, end int, cells string) {
	var count, length int
	for at, word := range words(text) {
		if count == 0 {
			start, length = at, len(word)
		}
		if len(word) != length || length < 2 || length >= 36 || d.countNonCells(word, length > classicSize) > 1 {
			break
		}
		count, end = count+1, at+length
	}
	shape, ok := shapeOfCells(count * length)
	if size := shape.Size(); !ok || size == 4 || length != shape.BoxCols() && length != size && length != size*shape.BoxRows() {
		return 0, 0, ""
	}
	if groups, _ := splitMarks(text); groups != nil {
		return 0, 0, ""
	}
	for _, word := range words(text[:end]) {
		cells += word
	}
	return start, end, cells
}

// isGridLike reports whether a word is longer than any row and nearly all cells.
func (d *decoder) isGridLike(word string) bool {
	return len(word) > geom.MaxSize && d.countNonCells(word, len(word) >= 95) <= len(word)/10 &&
		(len(word) == classicCells || !only(word, "-") && !only(word, "_") && !only(word, "*"))
}

// countNonCells counts the characters that cannot be cells.
func (d *decoder) countNonCells(word string, allowLetters bool) (n int) {
	for _, c := range word {
		b := byte(min(c, 0x7f))
		if !isDigit(b) && !isBlank(b) && (!isLetter(b) || !allowLetters && d.symbols == "") {
			n++
		}
	}
	return n
}

// mayBe4x4 reports whether a word could be a whole 4×4 grid.
func mayBe4x4(word string) bool { return len(word) == 16 && only(word, "1234"+blanks) }

var scientific = pattern(`^\d[\d.,]*[eE]\+[1-9]\d\d?$`)

// isRounded reports whether a word is what a spreadsheet makes of a row of digits.
func isRounded(word string) bool {
	return len(word) <= 24 && strings.Contains(word, "+") && scientific().MatchString(word)
}

func roundedError(word string) error {
	return fmt.Errorf("a spreadsheet took the puzzle for a number and rounded it to %s, so its cells are lost: "+
		"import the original file with that column as text", word)
}

// fromCells reads the cells that findCells found, and the boxes and solution
// that may follow. It returns the text that is left.
func (d *decoder) fromCells(cells, before, after string) (record Record, rest string) {
	next, rest := firstWord(after)
	var stated *sudoku.Shape
	if len(next) <= len("12x2") && strings.Contains(next, "x") {
		if shape, err := sudoku.ParseShape(next); err == nil && (shape.Size()*shape.Size() == len(cells) || shape.Size() == marksLineSize(cells)) {
			stated, after = &shape, rest
			next, _ = firstWord(after)
		}
	}
	switch {
	case isRounded(cells):
		record.Err = roundedError(cells)
	case len(cells) < classicCells && (d.areHalves(cells, next) || d.areHalves(cells, strings.Trim(before, separators))):
		record.Err = errors.New("a space or other separator breaks up the cells, or one is missing")
	case len(cells) != classicCells && marksLineSize(cells) > 0 && !d.mask:
		record = d.marksFromLine(cells, stated)
	default:
		record = d.fromText(cells, stated)
	}
	if record.Err != nil {
		return record, after
	}
	rest = d.takeSolution(&record, len(cells), after)
	next, more := firstWord(rest)
	if second, ok := d.secondGrid(&record.Grid, len(cells), next); ok && isAnother(&second, &record.Grid) &&
		!strings.Contains(after[:len(after)-len(more)], "#") {
		record = failure("the line holds more than one puzzle: give each its own line, or put # before a comment")
	}
	return record, rest
}

// areHalves reports whether two words look like the halves of a 9×9 line.
func (d *decoder) areHalves(cells, other string) bool {
	missing := classicCells - len(cells) - len(other)
	return len(other) > 3 && missing >= 0 && missing <= 1 && d.countNonCells(other, false) == 0
}

// fromValue reads text that must be one puzzle, such as a field of CSV.
func (d *decoder) fromValue(text string, stated *sudoku.Shape) (record Record) {
	if (stated == nil || *stated == sudoku.Shape{}) && d.decodePlain(&record.Grid, text) {
		return record
	}
	text = strings.TrimSpace(toASCII(text))
	if record, ok := d.decodeLine(text); ok {
		return record
	}
	if !strings.ContainsAny(text, separators) && !isRounded(text) && marksLineSize(text) == 0 {
		record = d.fromText(text, stated)
		if record.Err != nil && len(text) > 64 && len(text) < classicCells && text[0] != '0' && only(text, decimal) {
			record.Err = fmt.Errorf("%w; a spreadsheet may have dropped zeros from the front", record.Err)
		}
		return record
	}
	if isRounded(text) {
		return Record{Err: roundedError(text)}
	}
	if record, ok := d.fromLine(text); ok {
		return record
	}
	return d.fromTokens(splitRow(text).cells, stated)
}
