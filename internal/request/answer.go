package request

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"sudoku.example/sudoku.git"
	"sudoku.example/sudoku.git/internal/board"
	"sudoku.example/sudoku.git/internal/variant"
)

// This file finds the answer in a language model's whole reply. It looks only at the reply's
// form, never at the solution, and takes one grid at most, so that more guesses earn nothing.

// findAnswer returns a number for each cell, with 0 for a blank. It returns nil if the reply has no
// answer. A list of different ones counts as all blanks.
func findAnswer(reply string, puzzle sudoku.Grid) []uint8 {
	b := variant.BoardOf(puzzle.Shape())
	f := finder{Board: b, clues: board.Gather(b, puzzle.Digits())}
	reply, _ = afterLastTag(reply, "/think", "/thinking")
	reply = withoutQuotedTags.Replace(reply)
	if start, end := lastTagged(reply); start >= 0 {
		if grids := f.markedGuesses(reply, lastTagged); grids != nil {
			return soleAnswer(grids)
		}
		reply = reply[end:] // the tags were only mentioned
	}
	if grids := f.markedGuesses(reply, lastBox); grids != nil {
		return soleAnswer(grids)
	}
	return soleAnswer(lastGuesses(f.gridsIn(reply)))
}

// withoutQuotedTags takes out the prompt's own words for the tags, which a model may repeat after its answer.
var withoutQuotedTags = strings.NewReplacer("<answer> and </answer>", "tags", "`<answer>` and `</answer>`", "tags")

// markedGuesses returns the grids in the last tag or box. Those in the one before
// count too, if they are other guesses and not what the last corrects.
func (f finder) markedGuesses(reply string, last func(string) (start, end int)) []foundGrid {
	start, end := last(reply)
	if start < 0 {
		return nil
	}
	grids := f.gridsIn(reply[start:end])
	if from, to := last(reply[:start-1]); grids != nil && from >= 0 && f.gridsIn(reply[from:to]) != nil {
		grids = append(grids, lastGuesses(f.gridsIn(reply[from:end]))...)
	}
	return grids
}

// lastGuesses returns the last grid, with the full ones that are in a list with it.
func lastGuesses(grids []foundGrid) []foundGrid {
	first := max(0, len(grids)-1)
	for first > 0 && grids[first].continuesList && !slices.Contains(grids[first-1].cells, 0) {
		first--
	}
	return grids[first:]
}

func soleAnswer(grids []foundGrid) []uint8 {
	if len(grids) == 0 {
		return nil
	}
	if slices.ContainsFunc(grids, func(g foundGrid) bool { return !slices.Equal(g.cells, grids[0].cells) }) {
		return make([]uint8, len(grids[0].cells))
	}
	return grids[0].cells
}

// afterLastTag returns what follows the last tag with one of some names, or else the whole text.
func afterLastTag(text string, names ...string) (after string, found bool) {
	for end := len(text); ; {
		start := strings.LastIndexByte(text[:end], '<')
		if start < 0 {
			return text, false
		}
		tag, _, closed := strings.Cut(text[start+1:end], ">")
		if name, _, _ := strings.Cut(tag, " "); closed && slices.Contains(names, strings.ToLower(name)) {
			return text[start+len(tag)+2:], true
		}
		end = start
	}
}

// lastTagged returns the place of what is in the last tag for an answer. The start is -1 if there is none.
func lastTagged(text string) (start, end int) {
	tagged, found := afterLastTag(text, "answer", "final_answer", "solution")
	if !found {
		return -1, 0
	}
	inside, _, _ := strings.Cut(tagged, "</") // the closing tag is often cut off, as the stop word
	start = len(text) - len(tagged)
	return start, start + len(inside)
}

// lastBox does the same for LaTeX's \boxed{}.
func lastBox(text string) (start, end int) {
	if start = strings.LastIndex(text, `\boxed{`); start < 0 {
		return -1, 0
	}
	start += len(`\boxed{`)
	depth := 1
	for i, c := range text[start:] {
		switch c {
		case '{':
			depth++
		case '}':
			depth--
		}
		if depth == 0 {
			return start, start + i
		}
	}
	return start, len(text)
}

// finder gathers the rows of a text into grids.
type finder struct {
	board.Board
	clues []uint8

	grids    []foundGrid
	block    []foundRow // with no line of words between them
	hasProse bool       // since the last row, other than listWords
}

type foundGrid struct {
	cells         []uint8
	continuesList bool // nothing but listWords stands between it and the grid before
}

type foundRow struct {
	cells      []uint8 // of one or several rows
	afterProse bool
	mayBeStray bool // it is in a sentence, or could number the columns
}

var (
	// listWords can stand between guesses. Any other word makes the later grid a correction.
	listWords = strings.Fields("or and either else maybe perhaps possibly alternatively alternative also another " +
		"option guess candidate possibility possible answer final_answer solution grid text row")
	// otherHouses label digits that are not a row, as when a model checks its answer.
	otherHouses = strings.Fields("col cols column columns box boxes block blocks subgrid region")
)

// gridsIn returns the grids of a text in order, less any echo of the puzzle.
func (f finder) gridsIn(text string) []foundGrid {
	for line := range strings.Lines(strings.NewReplacer("\r", "\n", `\\`, "\n").Replace(text)) {
		f.takeLine(line)
	}
	f.endBlock()
	return f.grids
}

func (f *finder) takeLine(line string) {
	var run []string
	hasWords, hasRow, inSentence, isOtherHouse := false, false, false, false
	endRun := func() {
		if cells := f.cellsOf(run); cells != nil && !isOtherHouse {
			hasRow = true
			f.takeRow(cells, inSentence)
		}
		run = run[:0]
	}
	for line != "" {
		var gap, word string
		gap, word, line = cutWord(line)
		if strings.ContainsAny(gap, ":=()~>") {
			endRun()
		}
		if strings.HasSuffix(gap, `\`) { // a command of LaTeX, or an escape such as \n
			word = strings.TrimLeftFunc(word, unicode.IsLower)
		}
		if word == "" {
			continue
		}
		if !strings.ContainsFunc(word, func(c rune) bool { return f.digitOf(c) < 0 }) {
			run = append(run, word)
			continue
		}
		endRun()
		word = strings.ToLower(strings.Trim(word, "0123456789"+blanks))
		isOtherHouse = isOtherHouse || slices.Contains(otherHouses, word)
		if len(word) > 1 { // and not a label, such as R1 or B
			hasWords, inSentence = true, inSentence || word != "row"
			f.hasProse = f.hasProse || !slices.Contains(listWords, word)
		}
	}
	if endRun(); hasWords && !hasRow {
		f.endBlock()
	}
}

const blanks = "._?·"

// cutWord cuts off the next letters, digits and blanks, and the gap before them.
func cutWord(text string) (gap, word, rest string) {
	inWord := func(c rune) bool { return unicode.IsLetter(c) || unicode.IsDigit(c) || strings.ContainsRune(blanks, c) }
	from := strings.TrimLeftFunc(text, func(c rune) bool { return !inWord(c) })
	rest = strings.TrimLeftFunc(from, inWord)
	return text[:len(text)-len(from)], from[:len(from)-len(rest)], rest
}

// digitOf returns a character's digit, 0 for a blank, or -1.
func (f *finder) digitOf(c rune) int {
	switch {
	case '0' <= c && c <= '9':
		return int(c - '0')
	case 'A' <= c && int(c-'A')+10 <= f.Size():
		return int(c-'A') + 10
	case strings.ContainsRune(blanks, c):
		return 0
	}
	return -1
}

// cellsOf reads words as whole rows, or returns nil. A label may come first, and a full stop last.
func (f *finder) cellsOf(words []string) []uint8 {
	if len(words) == 0 {
		return nil
	}
	unit := f.Size()
	if !f.IsSingle() { // whose rows differ in length
		unit = f.BoxCols
	}
	readings := [][]string{words}
	if last, hasStop := strings.CutSuffix(words[len(words)-1], "."); hasStop {
		readings = append(readings, append(slices.Clone(words[:len(words)-1]), strings.Fields(last)...))
	}
	if len(strings.TrimSuffix(words[0], ".")) <= 2 {
		for _, whole := range readings {
			readings = append(readings, whole[min(1, len(whole)):])
		}
	}
	for _, read := range []func([]string) []uint8{f.byWord, f.byCharacter} {
		for _, reading := range readings {
			if cells := read(reading); len(cells) >= f.Size() && len(cells)%unit == 0 {
				return cells
			}
		}
	}
	return nil
}

// byWord reads a cell from each word, or returns nil.
func (f *finder) byWord(words []string) (cells []uint8) {
	for _, word := range words {
		if n, err := strconv.ParseUint(word, 10, 8); err == nil && len(word) <= 2 {
			cells = append(cells, uint8(n))
		} else if one := f.byCharacter([]string{word}); len(one) == 1 {
			cells = append(cells, one[0])
		} else {
			return nil
		}
	}
	return cells
}

func (f *finder) byCharacter(words []string) (cells []uint8) {
	for _, c := range strings.Join(words, "") {
		cells = append(cells, uint8(f.digitOf(c)))
	}
	return cells
}

func (f *finder) takeRow(cells []uint8, inSentence bool) {
	countsUp := true
	for i, digit := range cells {
		countsUp = countsUp && int(digit) == i+1
	}
	isWhole := len(cells) >= f.Cells()
	if isWhole {
		f.endBlock()
	}
	f.block, f.hasProse = append(f.block, foundRow{cells, f.hasProse, inSentence || countsUp}), false
	if isWhole {
		f.endBlock()
	}
}

// endBlock cuts the latest rows into grids. Rows that are left over are passed by.
func (f *finder) endBlock() {
	left, size := 0, f.Cells()
	for _, row := range f.block {
		left += len(row.cells)
	}
	if left%size != 0 && left%f.Places() == 0 { // the holes are written as blanks
		size = f.Places()
	}
	var cells []uint8
	afterProse := false
	for _, row := range f.block {
		afterProse = afterProse || row.afterProse && len(cells) == 0
		if len(cells) > 0 || !row.mayBeStray || left%size == 0 {
			cells = append(cells, row.cells...)
		} else {
			left -= len(row.cells)
		}
		for ; len(cells) >= size; cells = cells[size:] {
			grid := cells[:size]
			if size != f.Cells() {
				grid = board.Gather(f.Board, grid)
			}
			if !slices.Equal(grid, f.clues) || !slices.Contains(grid, 0) {
				f.grids, afterProse = append(f.grids, foundGrid{grid, !afterProse}), false
			}
		}
	}
	f.block, f.hasProse = nil, f.hasProse || afterProse
}
