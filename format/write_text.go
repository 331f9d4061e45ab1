package format

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"sudoku.example/sudoku.git"
	"sudoku.example/sudoku.git/internal/variant"
)

// This file writes plain lines and rows, and has what other formats of text share.

func init() {
	registerLines(outputFormat{name: Line, extensions: []string{"txt"}, takesSymbols: true, holdsRules: true, holdsOverlapping: true}, lineWriter('.'))
	registerLines(outputFormat{name: SDM}, lineWriter('0'))
	registerRows(outputFormat{name: Grid, extensions: []string{"ss"}, takesSymbols: true, holdsOverlapping: true}, asciiFrame.write)
	registerRows(outputFormat{name: Boxes, takesSymbols: true, holdsRules: true, holdsOverlapping: true}, boxFrame.write)
	registerRows(outputFormat{name: Spaced}, writeSpaced)
}

var nameAndComment = []role{roleName, roleComment}

// itemWriter adds a record that has no Err, with g as its grid.
type itemWriter func(w *Writer, record *Record, g *sudoku.Grid) error

// registerLines registers a format with a line for each item. It sees to the line's
// end, to names, and to items with no answer.
func registerLines(f outputFormat, write itemWriter) { registerText(f, write, false) }

// registerRows is like registerLines for items of several lines, which write ends itself.
func registerRows(f outputFormat, write itemWriter) { registerText(f, write, true) }

func registerText(f outputFormat, write itemWriter, hasRows bool) {
	f.holdsNamed = nameAndComment
	if f.writeNames == nil {
		f.writeNames = (*Writer).writeNameAndComment
	}
	f.open = func(w *Writer) encoder {
		return encoder{write: func(record *Record, g *sudoku.Grid) error {
			start := len(w.text)
			if w.count > 0 && (hasRows || f.holdsOverlapping && variant.IsOverlapping(g.Shape())) {
				w.add("\n") // between grids
			}
			if record.Err != nil {
				w.add(status(record.Err), "\n")
				return nil
			}
			if w.options.Names {
				f.writeNames(w, record)
			}
			err := write(w, record, g)
			if err != nil {
				w.text = w.text[:start]
			} else if !hasRows {
				w.add("\n")
			}
			return err
		}}
	}
	registerOutput(f)
}

func (w *Writer) writeNameAndComment(record *Record) {
	w.writeComment(namePrefix, strings.ReplaceAll(record.Name, "\n", " "))
	w.writeComment(commentPrefix, record.Comment)
}

// lineWriter writes a character for each cell. An overlapping board is too long for a line, and takes rows.
func lineWriter(blank byte) itemWriter {
	return func(w *Writer, _ *Record, g *sudoku.Grid) error {
		if variant.IsOverlapping(g.Shape()) {
			w.add(boardRows(g))
			return nil
		}
		w.writeCells(g.Digits(), blank)
		if g.Shape() != (sudoku.Shape{}) {
			_, shape := cellsText(g)
			w.add(shape)
		}
		return nil
	}
}

func (f *frame) write(w *Writer, _ *Record, g *sudoku.Grid) error {
	w.text = f.draw(w.text, g, w.alphabet, &DrawOptions{})
	return nil
}

func writeSpaced(w *Writer, _ *Record, g *sudoku.Grid) error {
	width := len(strconv.Itoa(g.Size()))
	w.writeRows(g, func(digits []uint8) {
		for _, digit := range digits {
			w.text = fmt.Appendf(w.text, "%*d ", width, digit)
		}
		w.text = w.text[:len(w.text)-1]
	})
	return nil
}

func (w *Writer) writeCells(digits []uint8, blank byte) {
	symbols := string(blank) + w.alphabet
	for _, digit := range digits {
		w.text = append(w.text, symbols[digit])
	}
}

// writeRows writes rows with no frame, so unusual boxes need a comment.
func (w *Writer) writeRows(g *sudoku.Grid, writeRow func(digits []uint8)) {
	if usual, _ := shapeOfSize(g.Size()); g.Shape().BoxRows() != usual.BoxRows() {
		w.add(boxesPrefix, g.Shape().String(), "\n")
	}
	for digits := range slices.Chunk(g.Digits(), g.Size()) {
		writeRow(digits)
		w.add("\n")
	}
}

// writeComment writes each line of text after a prefix, so that none can pass for a row.
func (w *Writer) writeComment(prefix, text string) {
	printable := func(c rune) rune {
		if unicode.IsControl(c) && c != '\t' {
			return ' '
		}
		return c
	}
	for line := range strings.Lines(text) {
		w.add(prefix, strings.TrimSpace(strings.Map(printable, line)), "\n")
	}
}
