package format

import (
	"strings"

	"sudoku.example/sudoku.git"
	"sudoku.example/sudoku.git/internal/rule"
	"sudoku.example/sudoku.git/internal/variant"
)

// This file has the fast paths, for lists of the lines that we write. They
// leave to the guesser any line that it might read in another way.

// readPlain reads as many such lines as it can.
func (r *Reader) readPlain(records []Record) (n int) {
	if r.document != nil || !r.guesser.isInPlainList() {
		return 0
	}
	if r.guesser.lastSize == classicSize && r.decoder.isClassic() {
		n = r.readClassicLines(records)
	}
	if n == 0 && r.guesser.held == nil && !r.decoder.mask {
		n = r.readShapedLines(records)
	}
	if n > 0 {
		r.lastItem = r.in.offset()
		r.guesser.skipPlainLines()
	}
	return n
}

// readClassicLines reads lines of 81 digits and dots.
func (r *Reader) readClassicLines(records []Record) (n int) {
	in := &r.in
	for ; n < len(records) && len(in.text) > classicCells; n++ {
		if end := in.text[classicCells]; end != '\n' && end != '\r' {
			break
		}
		record, text := &records[n], in.text[:classicCells]
		*record = (Record{})
		if mayBeLayout(text) || !decodeClassic(&record.Grid, text) {
			break
		}
		record.Line = in.line
		if r.options.KeepText && strings.IndexByte(text, '0') >= 0 {
			record.Text, in.shared = text, true
		}
		in.skipLine(classicCells)
	}
	return n
}

// readShapedLines reads the lines of smaller grids and of variants, up to 9×9: digits and dots, and then any rules.
func (r *Reader) readShapedLines(records []Record) (n int) {
	in, size := &r.in, r.guesser.lastSize
	if size > classicSize {
		return 0
	}
	var buffer [classicCells]uint8
	digits := buffer[:size*size]
	for start := in.offset(); n < len(records) && in.offset()-start < chunkSize; n++ {
		line, whole := in.peekLine()
		if !whole || len(line) < len(digits) || len(line) > maxRecord || !decodeDigits(digits, line) {
			break
		}
		rules := line[len(digits):]
		if rules == "" && (size == classicSize || size == 8 && marksLineSize(line) > 0) {
			break
		}
		shape, ok := r.lastShape.of(size, rules)
		if !ok || r.decoder.shape != nil && *r.decoder.shape != shape {
			break
		}
		grid, err := sudoku.NewGrid(shape, digits)
		if err != nil {
			break
		}
		record := &records[n]
		*record = (Record{})
		record.Grid, record.Line = grid, in.line
		if r.options.KeepText {
			record.Text, in.shared = line, true
		}
		in.skipLine(len(line))
	}
	return n
}

// digitOf has the digit of each character, 0 for a blank, and a large number for any other.
var digitOf = func() (table [256]uint8) {
	for c := range table {
		table[c] = uint8(strings.IndexByte(decimal, byte(c)))
	}
	table['.'] = 0
	return table
}()

// decodeDigits reads the start of a line, and reports whether it has only digits and dots.
func decodeDigits(digits []uint8, line string) bool {
	var all uint8
	for i := range digits {
		digits[i] = digitOf[line[i]]
		all |= digits[i]
	}
	return all < 16
}

// A lineShape is the shape of the latest line, which the next one often shares.
type lineShape struct {
	size  int
	rules string
	shape sudoku.Shape
}

// of returns the shape of a line, given its size and the text after its cells.
func (l *lineShape) of(size int, rules string) (sudoku.Shape, bool) {
	if size != l.size || rules != l.rules {
		if rules != "" && (!strings.HasPrefix(rules, rule.Separator) || only(rules, rule.Separator+" \t")) {
			return sudoku.Shape{}, false
		}
		line := strings.Repeat(".", size*size) + rules // a copy, since the input may be written over
		empty, err := sudoku.Parse(line)
		if err != nil || variant.IsOverlapping(empty.Shape()) || empty.Size() != size {
			return sudoku.Shape{}, false
		}
		*l = lineShape{size, line[size*size:], empty.Shape()}
	}
	return l.shape, true
}
