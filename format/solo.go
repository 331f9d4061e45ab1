package format

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"sudoku.example/sudoku.git"
	"sudoku.example/sudoku.git/internal/board"
	"sudoku.example/sudoku.git/internal/rule"
	"sudoku.example/sudoku.git/internal/variant"
)

func init() {
	registerLine(func(line string) bool { return strings.ContainsAny(line[:min(len(line), 3)], "xjh") }, (*decoder).fromSolo)
	registerLines(outputFormat{name: Solo, holdsRules: true}, writeSolo)
}

// soloID matches Solo's parameters, such as 3x3 or 9jdu, and then its description or seed.
var soloID = pattern(`^(?:\S*solo\.html#)?(\d\d?)(?:x(\d\d?)|(j))((?:[xjk]|d[tbiaeu]|[rm]d?\d|a)*)([:#])([0-9a-z_,]+)(?:\s+#?\s*(.*))?$`)

// fromSolo reads a game ID of Simon Tatham's Solo.
func (d *decoder) fromSolo(text string) (Record, bool) {
	match := soloID().FindStringSubmatch(text)
	if match == nil {
		return Record{}, false
	}
	flags, description := match[3]+match[4], match[6]
	b, isBoard := soloBoard(match[1], match[2], flags)
	isPlainCells := len(description) >= 16 && only(description, decimal)
	switch isClassic := !strings.ContainsAny(flags, "xjk"); {
	case isClassic && (!isBoard || isPlainCells && len(description) != b.Cells()):
		return Record{}, false // a label, such as "9x9:", before plain cells
	case !isBoard:
		return failure("Solo's type %q has a size that is not possible here", excerpt(text[:strings.Index(text, match[5]+description)])), true
	case match[5] == "#" && !isPlainCells:
		return failure("this is one of Solo's random seeds: copy its game ID, which has a colon"), true
	}
	parts := strings.Split(description, ",")
	rules, err := soloRules(b, flags, parts[1:])
	if err != nil {
		return Record{Err: err}, true
	}
	empty, err := d.emptyGame(rule.Set{Board: b, Rules: rules})
	if err != nil {
		return Record{Err: err}, true
	}
	if isPlainCells {
		return d.fromText(description, &empty.shape), true
	}
	clues, err := readSoloNumbers(b, parts[0], b.Size())
	if err != nil {
		return Record{Err: err}, true
	}
	for cell, clue := range clues {
		empty.clues[cell] = uint8(clue)
	}
	record := empty.record()
	record.Comment = match[7]
	return record, true
}

// soloBoard returns the board of a type. A jigsaw's gives only its size.
func soloBoard(rowsText, colsText, flags string) (board.Board, bool) {
	size := rowsText + "x" + colsText
	if strings.Contains(flags, "j") {
		rows, _ := strconv.Atoi(rowsText)
		cols, _ := strconv.Atoi(cmp.Or(colsText, "1"))
		if size = strconv.Itoa(rows * cols); size == "5" || size == "7" {
			size = "1x" + size
		}
	}
	shape, err := sudoku.ParseShape(size)
	return variant.SetOf(shape).Board, err == nil && (shape.BoxRows() > 1 || strings.Contains(flags, "j"))
}

// readSoloNumbers reads a number for each cell. A letter is so many blanks, and an underscore parts two numbers.
func readSoloNumbers(b board.Board, text string, most int) (numbers []int, err error) {
	for text != "" && len(numbers) <= 2*b.Cells() {
		rest := strings.TrimLeft(text, decimal)
		switch digits, c := text[:len(text)-len(rest)], text[0]; {
		case digits != "":
			number, err := strconv.Atoi(digits)
			if err != nil || number < 1 || number > most {
				return nil, fmt.Errorf("%s: %s is not a number from 1 to %d", b.Name(len(numbers)), excerpt(digits), most)
			}
			numbers = append(numbers, number)
		case isLetter(c):
			numbers, rest = append(numbers, make([]int, c-'a'+1)...), rest[1:]
		default:
			rest = rest[1:]
		}
		text = rest
	}
	if len(numbers) != b.Cells() {
		return nil, fmt.Errorf("found %s, but a %d×%[2]d grid has %d", counted(len(numbers), "cell"), b.Size(), b.Cells())
	}
	return numbers, nil
}

func writeSolo(w *Writer, _ *Record, g *sudoku.Grid) error {
	params, parts, err := soloVariant(variant.SetOf(g.Shape()))
	if err != nil {
		return fmt.Errorf("the solo format cannot hold this puzzle: %w", err)
	}
	w.add(params, ":")
	w.text = append(appendSoloNumbers(w.text, g.Digits()), parts...)
	return nil
}

// appendSoloNumbers needs text to end in a separator.
func appendSoloNumbers[T uint8 | int](text []byte, numbers []T) []byte {
	for _, number := range numbers {
		switch last := &text[len(text)-1]; {
		case number != 0 && isDigit(*last):
			text = strconv.AppendInt(append(text, '_'), int64(number), 10)
		case number != 0:
			text = strconv.AppendInt(text, int64(number), 10)
		case isLetter(*last) && *last != 'z':
			*last++
		default:
			text = append(text, 'a')
		}
	}
	return text
}
