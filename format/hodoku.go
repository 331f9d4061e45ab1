package format

import (
	"fmt"
	"strings"

	"sudoku.example/sudoku.git"
)

// HoDoKu is a line of HoDoKu's library: a 9×9 position, with its entries and the
// candidates that have been removed.
const HoDoKu Format = "hodoku"

func init() {
	registerLine(func(line string) bool { return strings.HasPrefix(line, ":") }, (*decoder).fromHoDoKu)
	registerLines(outputFormat{name: HoDoKu, classicOnly: true, holdsRules: true, holds: []role{roleEntries, roleMarks}}, writeHoDoKu)
}

// hodokuLine matches ":TECHNIQUE:DIGITS:CELLS:REMOVED:" and the step that the technique finds.
var hodokuLine = pattern(`^:(\d{4,}(?:-\w+)*:[^:]{0,20}):([^:]*):?([^:#]*):?(.*)$`)

// noTechnique heads a line that is only a position.
const noTechnique = "0000:x"

// fromHoDoKu keeps the technique as the name, and its step as the comment.
func (d *decoder) fromHoDoKu(line string) (Record, bool) {
	match := hodokuLine().FindStringSubmatch(line)
	if match == nil {
		return Record{}, false
	}
	b, err := d.readHoDoKuCells(strings.TrimSpace(match[2]))
	if err != nil {
		return Record{Err: err}, true
	}
	removed := make([]uint32, classicCells)
	for _, c := range strings.Fields(match[3]) {
		if len(c) != 3 || !only(c, fromOne[:classicSize]) {
			return failure("%q is not a removed candidate: it needs a digit, a row and a column, as in 549", excerpt(c)), true
		}
		removed[int(c[1]-'1')*classicSize+int(c[2]-'1')] |= 1 << (c[0] - '1')
	}
	record := b.recordWithout(removed)
	if match[1] != noTechnique {
		record.Name = match[1]
	}
	record.Comment = strings.Trim(match[4], ":# \t")
	return record, true
}

// readHoDoKuCells reads 81 cells, in which + makes the next digit an entry.
func (d *decoder) readHoDoKuCells(text string) (*game, error) {
	all := d.fromText(strings.ReplaceAll(text, "+", ""), &sudoku.Shape{})
	if all.Err != nil {
		return nil, all.Err
	}
	b, cell := gameOf(&all), 0
	for i := range len(text) {
		switch {
		case text[i] != '+':
			cell++
		case cell == classicCells || b.clues[cell] == 0:
			return nil, fmt.Errorf("character %d of the cells is a + without a digit after it", i+1)
		default:
			b.entries[cell], b.clues[cell] = b.clues[cell], 0
		}
	}
	return b, nil
}

func writeHoDoKu(w *Writer, record *Record, g *sudoku.Grid) error {
	b, err := w.gameToWrite(record, g)
	if err != nil {
		return err
	}
	w.add(":", noTechnique, ":")
	for cell, entry := range b.entries {
		if entry != 0 {
			w.add("+")
		}
		w.writeCells([]uint8{b.digit(cell)}, '.')
	}
	var removed []string
	allowed := b.allowed()
	for digit := range classicSize {
		for cell, marks := range b.marks {
			if marks != 0 && (allowed[cell]&^marks)>>digit&1 != 0 {
				removed = append(removed, fmt.Sprintf("%d%d%d", digit+1, cell/classicSize+1, cell%classicSize+1))
			}
		}
	}
	w.add(":", strings.Join(removed, " "), "::")
	return nil
}
