package format

import (
	"encoding/json"
	"errors"
	"io"
	"strings"

	"sudoku.example/sudoku.git/internal/foreign"
	"sudoku.example/sudoku.git/internal/lzstring"
)

// This file reads the links that pack a whole puzzle with lz-string: those of f-puzzles, SudokuPad and SudokuMaker.

func init() {
	registerLine(containing(packedStart, "sclN4", "ctcN4"), (*decoder).fromPackedLink)
	registerFile(fileFormat{asLine: true, asList: true, magic: startsWrappedLink,
		open: func(in *input, d *decoder) document { return &wrappedLink{in: in, decoder: d, start: in.line} }})
	registerObject(objectFormat{magic: isSudokuMaker, decode: (*decoder).fromSudokuMaker})
	registerObject(objectFormat{magic: isSudokuPad, decode: (*decoder).fromSudokuPad})
}

func isSudokuMaker(keys, items []string) bool {
	return member(keys, items, "formatVersion") != "null" && member(keys, items, "puzzle")[0] == '{'
}

func isSudokuPad(keys, items []string) bool {
	cells := member(keys, items, "cells")
	return cells[0] == '[' && member(keys, items, "regions")[0] == '[' && rowsOfObjects().MatchString(cells)
}

func (d *decoder) fromSudokuMaker(text string) Record {
	return d.fromProgram("SudokuMaker", foreign.SudokuMaker, text)
}

func (d *decoder) fromSudokuPad(text string) Record {
	return d.fromProgram("SudokuPad", foreign.SudokuPad, text)
}

// packedStart is what `{"` becomes in a link.
const packedStart = "N4Ig"

var (
	// packedLink matches a link, or its data alone. Its groups are the mark of SudokuPad's own form, and the data with any words after it.
	packedLink = pattern(`(?:[^\s"'<>(,;]*?(?:f-puzzles\.com/\S*?load=|sudokumaker\.app/\S*?puzzle=|fpuz(?:zles)?|(scl|ctc))|^)` +
		`(N4[-A-Za-z0-9+/=% ]{9,})`)
	// linkOpening matches a link that stops where its data starts, or too soon after that for packedLink.
	linkOpening = pattern(`^\S*(f-puzzles\.com/\S*load=|sudokumaker\.app/\S*puzzle=|/fpuz(zles)?|/scl|/ctc)(N(4\S{0,8})?)?$`)
	unescaper   = strings.NewReplacer("%2B", "+", "%2b", "+", "%2F", "/", "%2f", "/", "%20", "+", "%3D", "=", "%3d", "=")
	lineBreak   = pattern(`[ \t]*[\r\n]\s*`)
)

func (d *decoder) fromPackedLink(line string) (Record, bool) {
	if lineEnd(line) >= 0 { // a value of JSON or CSV may be wrapped too
		line = lineBreak().ReplaceAllString(line, "")
	}
	at := packedLink().FindStringSubmatchIndex(line)
	if at == nil {
		return Record{}, false
	}
	data := unescaper.Replace(line[at[4]:at[5]])
	object, rest, err := lzstring.Decompress(data, maxRecord)
	if err != nil && strings.Contains(data, " ") { // a space is a plus, or else what a text box left of a line's end
		object, rest, err = lzstring.Decompress(unescaper.Replace(strings.ReplaceAll(line[at[4]:at[5]], " ", "")), maxRecord)
	}
	if err != nil {
		return failure("the link cannot be read: %w", err), true
	}
	var record Record
	switch {
	case at[2] >= 0:
		record = d.fromSudokuPad(object)
	case strings.Contains(object, `"formatVersion"`) && json.Valid([]byte(object)) && !strings.Contains(line[:at[4]], "fpuz"):
		record = d.fromSudokuMaker(object)
	default:
		record = d.fromFPuzzles(object)
	}
	before := line[:at[0]]
	if d.hasCells(before) { // the link is in a puzzle's comment
		return failure("a link with rules follows the cells: give the link alone, or remove it"), record.Grid.Shape().IsVariant() || record.Err != nil
	}
	_, after, _ := strings.Cut(strings.ReplaceAll(rest+line[at[5]:], "\t", " "), " ") // past the padding and the link's options
	return d.withTail(record, record.Grid.Size()*record.Grid.Size(), before, after), true
}

// startsWrappedLink reports whether the first line is a link that stops before its data does.
func startsWrappedLink(start string) (matches, sure bool) {
	end := lineEnd(start)
	switch {
	case !strings.ContainsRune("hwfsN<", rune(start[0])): // "https", a host's name, or the data alone
		return false, true
	case end < 0:
		return false, len(start) >= lookAhead
	}
	line := strings.TrimSpace(start[:end])
	if strings.Contains(line, "&p=") && isCutPenpa(line) {
		return true, true
	}
	if strings.ContainsAny(line, " \t,") || !packedLink().MatchString(line) {
		return strings.Contains(line, "/") && linkOpening().MatchString(line), true
	}
	_, _, err := lzstring.Decompress(unescaper.Replace(packedLink().FindStringSubmatch(line)[2]), maxRecord)
	return errors.Is(err, lzstring.ErrCutShort), true
}

// wrappedLink joins the lines of a link that a mail program or an editor has wrapped.
type wrappedLink struct {
	*decoder
	in    *input
	start int // the number of its first line
	width int // of its latest line, except the first, which may be shorter
	text  strings.Builder
}

var linkPiece = pattern(`^[-A-Za-z0-9+/=%?&_]+>?$`)

func (w *wrappedLink) next(records []Record, _ bool) ([]Record, error) {
	for w.text.Len() <= maxRecord {
		line, whole := w.in.peekLine()
		if !whole && len(line) <= maxRecord && !errors.Is(w.in.err, io.EOF) {
			return records, errNeedInput
		}
		piece, isFirst := strings.TrimSpace(line), w.text.Len() == 0
		isPuzzle := strings.HasPrefix(piece, packedStart) && !linkOpening().MatchString(w.text.String()) ||
			len(piece) >= 16 && only(piece, decimal+blanks)
		if !isFirst && (!whole || isPuzzle || !linkPiece().MatchString(piece)) {
			break
		}
		w.text.WriteString(piece)
		if w.in.skipLine(len(line)); len(piece) < w.width-len("%2F") {
			break
		}
		if !isFirst {
			w.width = len(piece)
		}
	}
	read := w.fromPackedLink
	if penpaLink().MatchString(w.text.String()) {
		read = w.fromLine // which names it
	}
	record, isKnown := read(w.text.String())
	if !isKnown {
		record = Record{Err: unreadLink(w.text.String())}
	}
	record.Line, record.Text = w.start, w.text.String()
	return append(records, record), errEndOfDocument
}
