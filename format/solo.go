package format

import (
	"strconv"
	"strings"

	"sudoku.example/sudoku.git"
)

func init() {
	registerLine(lineFormat{
		name:   "solo",
		magic:  func(line string) bool { return strings.ContainsAny(line[:min(len(line), 3)], "xjh") },
		decode: (*decoder).fromSolo,
	})
	registerLines(outputFormat{name: Solo}, func(w *Writer, _ *Record, g *sudoku.Grid) error {
		w.text = appendSolo(w.text, g)
		return nil
	})
}

// soloID matches Solo's parameters, such as 3x3 or 9jdu, and then its description or seed.
var soloID = pattern(`^(?:\S*solo\.html#)?(\d\d?)(?:x(\d\d?)|(j))((?:[xjk]|d[tbiaeu]|[rm]d?\d|a)*)([:#])([0-9a-z_,]+)(?:\s+#?\s*(.*))?$`)

// fromSolo reads a game ID of Simon Tatham's Solo.
func (d *decoder) fromSolo(text string) (Record, bool) {
	match := soloID().FindStringSubmatch(text)
	if match == nil {
		return Record{}, false
	}
	rows, cols, flags, description := match[1], match[2], match[3]+match[4], match[6]
	for _, variant := range [][2]string{{"k", "killer"}, {"j", "jigsaw"}, {"x", "X (diagonal)"}} {
		if strings.Contains(flags, variant[0]) {
			return failure("this is Solo's %s variant, which has other rules", variant[1]), true
		}
	}
	shape, err := sudoku.ParseShape(rows + "x" + cols)
	if cells := shape.Size() * shape.Size(); err != nil || len(description) >= 16 && only(description, decimal) && len(description) != cells {
		return Record{}, false // a label, such as "9x9:", before plain cells
	} else if len(description) == cells && only(description, decimal) {
		return d.fromText(description, &shape), true
	}
	if match[5] == "#" {
		return failure("this is one of Solo's random seeds: copy its game ID, which has a colon"), true
	}
	record := d.fromSoloCells(description, shape)
	record.Comment = match[7]
	return record, true
}

func (d *decoder) fromSoloCells(description string, shape sudoku.Shape) Record {
	var digits []uint8
	for description != "" {
		rest := strings.TrimLeft(description, decimal)
		switch number, c := description[:len(description)-len(rest)], description[0]; {
		case number != "":
			digit, err := strconv.Atoi(number)
			if err != nil || digit < 1 || digit > shape.Size() {
				return failure("%v: %s is not a number from 1 to %d", cellAt(len(digits), shape), excerpt(number), shape.Size())
			}
			digits = append(digits, uint8(digit))
		case isLetter(c):
			digits, rest = append(digits, make([]uint8, c-'a'+1)...), rest[1:]
		case c == '_':
			rest = rest[1:]
		default:
			return failure("Solo's game ID goes on after the cells, as only its variants do")
		}
		description = rest
	}
	if _, err := d.shapeFor(len(digits), &shape); err != nil {
		return Record{Err: err}
	}
	return result(sudoku.NewGrid(shape, digits))
}

func appendSolo(text []byte, g *sudoku.Grid) []byte {
	text = append(append(text, g.Shape().String()...), ':')
	for _, digit := range g.Digits() {
		switch last := &text[len(text)-1]; {
		case digit != 0 && isDigit(*last):
			text = strconv.AppendInt(append(text, '_'), int64(digit), 10)
		case digit != 0:
			text = strconv.AppendInt(text, int64(digit), 10)
		case isLetter(*last) && *last != 'z':
			*last++
		default:
			text = append(text, 'a')
		}
	}
	return text
}
