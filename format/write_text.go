package format

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"sudoku.example/sudoku.git"
)

// writeText writes the formats that are plain lines or rows.
func (w *Writer) writeText(record *Record, g *sudoku.Grid) {
	hasRows := slices.Contains([]Format{Grid, Boxes, Spaced, SDK}, w.format)
	if hasRows && w.count > 0 {
		w.add("\n")
	}
	if record.Err != nil {
		w.add(status(record.Err), "\n")
		return
	}
	if w.format == SDK {
		w.writeHeaders(record)
	} else if w.options.Names {
		w.writeNote(namePrefix, strings.ReplaceAll(record.Name, "\n", " "))
		w.writeNote(commentPrefix, record.Comment)
	}
	usual, _ := shapeOfSize(g.Size())
	switch w.format {
	case Grid:
		w.text = asciiFrame.draw(w.text, g, w.alphabet, &DrawOptions{})
	case Boxes:
		w.text = boxFrame.draw(w.text, g, w.alphabet, &DrawOptions{})
	case Spaced, SDK:
		if g.Shape() != usual {
			w.add(boxesPrefix, g.Shape().String(), "\n")
		}
		w.writeRows(g)
	case Solo:
		w.text = appendSolo(w.text, g)
	case URL:
		w.add(playURL)
		w.writeCells(g.Digits(), '0')
	default:
		blank := byte('.')
		if w.format == SDM {
			blank = '0'
		}
		if w.writeCells(g.Digits(), blank); g.Shape() != usual {
			w.add(" ", g.Shape().String())
		}
	}
	if !hasRows {
		w.add("\n")
	}
}

func (w *Writer) writeCells(digits []uint8, blank byte) {
	for _, digit := range digits {
		if digit == 0 {
			w.text = append(w.text, blank)
		} else {
			w.text = append(w.text, w.alphabet[digit-1])
		}
	}
}

func (w *Writer) writeRows(g *sudoku.Grid) {
	width := len(strconv.Itoa(g.Size()))
	for digits := range slices.Chunk(g.Digits(), g.Size()) {
		if w.format == SDK {
			w.writeCells(digits, '.')
		} else {
			for _, digit := range digits {
				w.text = fmt.Appendf(w.text, "%*d ", width, digit)
			}
			w.text = w.text[:len(w.text)-1]
		}
		w.add("\n")
	}
}

func (w *Writer) writeHeaders(record *Record) {
	for _, header := range &sdkHeaders {
		if i := slices.IndexFunc(record.Fields, func(f Field) bool { return f.Key == header.key }); i >= 0 {
			w.writeNote(header.prefix, strings.ReplaceAll(record.Fields[i].Value, "\n", " "))
		}
	}
	w.writeNote("#D", strings.ReplaceAll(record.Name, "\n", " "))
	w.writeNote("#C", record.Comment)
}

// writeNote writes each line of text after a prefix, so that none can pass for a row.
func (w *Writer) writeNote(prefix, text string) {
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
