package format

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"
	"unsafe"

	"sudoku.example/sudoku.git"
	"sudoku.example/sudoku.git/internal/geom"
	"sudoku.example/sudoku.git/internal/variant"
)

// shapeOfSize returns the usual shape with a number of digits.
func shapeOfSize(size int) (sudoku.Shape, bool) {
	rows, cols, ok := geom.UsualBox(size)
	if !ok {
		return sudoku.Shape{}, false
	}
	shape, err := sudoku.NewShape(rows, cols)
	return shape, err == nil
}

// shapeOfCells returns the usual shape with a number of cells.
func shapeOfCells(cells int) (sudoku.Shape, bool) {
	size := int(math.Sqrt(float64(cells)))
	shape, ok := shapeOfSize(size)
	return shape, ok && size*size == cells
}

// decoder turns symbols into grids.
type decoder struct {
	shape    *sudoku.Shape
	symbols  string
	mask     bool // x is a clue in a grid without digits
	keepText bool

	warnings []Warning // about text that belongs to no record

	flatKeys, flatItems []string // the memory of splitFlat

	lastKeys       []string // of a JSON object
	lastRoles      []role
	lastRepeatsKey bool
	keyUses        map[string]keyUse
}

// counted puts a number before a noun, in the plural if need be.
func counted(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprintf("%d %s", n, noun)
}

// shapeFor settles the shape of so many cells. The boxes that the text states
// come first, if it does, and then the caller's. The rules of both hold.
func (d *decoder) shapeFor(cells int, stated *sudoku.Shape) (sudoku.Shape, error) {
	shape, ok := shapeOfCells(cells)
	for _, wanted := range [...]*sudoku.Shape{d.shape, stated} {
		if wanted == nil {
			continue
		}
		if places := placesIn(*wanted); places != cells {
			return shape, fmt.Errorf("found %s, but a %d×%d grid has %d", counted(cells, "cell"), wanted.Rows(), wanted.Cols(), places)
		}
		shape, ok = *wanted, true
	}
	if !ok {
		size := nearestSize(cells)
		return shape, fmt.Errorf("found %s, but a %d×%[2]d grid has %d", counted(cells, "cell"), size, size*size)
	}
	if d.shape != nil && d.shape.IsVariant() && shape != *d.shape {
		return shape.With(d.shape.Rules()...)
	}
	return shape, nil
}

// nearestSize guesses what size was meant, leaning toward 9.
func nearestSize(cells int) int {
	size := int(math.Round(math.Sqrt(float64(cells))))
	if _, ok := shapeOfSize(size); ok && max(cells-size*size, size*size-cells) <= size/2 {
		return size
	}
	return classicSize
}

// decodeClassic reads the commonest text quickly: 81 digits and dots.
func decodeClassic(g *sudoku.Grid, text string) bool {
	return len(text) == classicCells &&
		g.UnmarshalText(unsafe.Slice(unsafe.StringData(text), len(text))) == nil && g.Shape() == sudoku.Shape{}
}

// isClassic reports whether the options let 81 digits and dots mean what they usually do.
func (d *decoder) isClassic() bool {
	return d.symbols == "" && (d.shape == nil || *d.shape == sudoku.Shape{})
}

// decodePlain is the fast path for a value that can only be a classic 9×9 grid.
func (d *decoder) decodePlain(g *sudoku.Grid, text string) bool {
	return d.isClassic() && !mayBeLayout(text) && decodeClassic(g, text)
}

// fromText reads a character for each cell.
func (d *decoder) fromText(text string, stated *sudoku.Shape) (record Record) {
	if stated == nil && d.isClassic() && decodeClassic(&record.Grid, text) {
		return record
	}
	if stated != nil && variant.IsOverlapping(*stated) {
		return d.fromPlaces(text, *stated)
	}
	shape, err := d.shapeFor(utf8.RuneCountInString(text), stated)
	if err != nil {
		return Record{Err: err}
	}
	alphabet := d.symbols
	switch size := shape.Size(); {
	case d.mask && only(text, blanks):
		text, alphabet = strings.NewReplacer("x", "1", "X", "1").Replace(text), fromOne[:size]
	case alphabet == "":
		alphabet, err = guessAlphabet(strings.ToUpper(text), shape)
	case len(alphabet) != size:
		err = fmt.Errorf("the grid is %d×%[1]d, but %d symbols are given", size, len(alphabet))
	}
	if err != nil {
		return Record{Err: err}
	}
	record = result(decode(text, shape, alphabet))
	if record.Err == nil && !strings.HasPrefix(fromOne, alphabet) {
		record.Symbols = alphabet
	}
	return record
}

func decode(text string, shape sudoku.Shape, alphabet string) (sudoku.Grid, error) {
	digits := make([]uint8, 0, len(text))
	for _, c := range text {
		index := strings.IndexRune(alphabet, c)
		if index < 0 && c < utf8.RuneSelf && isLetter(byte(c)) {
			index = strings.IndexByte(alphabet, byte(c)^0x20) // the other case
		}
		if index < 0 && !strings.ContainsRune(blanks, c) {
			err := fmt.Errorf("%v: %q is neither a blank nor a digit from %c to %c",
				cellAt(len(digits), shape), c, alphabet[0], alphabet[len(alphabet)-1])
			if !strings.ContainsAny(text, alphabet) {
				err = needsSymbols("%v, and may be of another alphabet", err)
			}
			return sudoku.Grid{}, err
		}
		digits = append(digits, uint8(index+1))
	}
	return sudoku.NewGrid(shape, digits)
}

// placesIn returns the length of a shape's lists: its cells, and any holes between its grids.
func placesIn(shape sudoku.Shape) int { return shape.Rows() * shape.Cols() }

func cellAt(place int, shape sudoku.Shape) sudoku.Cell {
	return sudoku.Cell{Row: place / shape.Cols(), Col: place % shape.Cols()}
}

// fromTokens reads a token for each cell: symbols, numbers or pencil marks.
func (d *decoder) fromTokens(tokens []string, stated *sudoku.Shape) Record {
	shape, err := d.shapeFor(len(tokens), stated)
	if err != nil {
		return Record{Err: err}
	}
	if slices.Contains(tokens, minusOne) {
		tokens, err = withoutMinusOne(tokens, shape)
		if err != nil {
			return Record{Err: err}
		}
	}
	if shape.Size() > classicSize && areLargeMarks(tokens, shape.Size()) {
		return marksFromGroups(tokens, shape)
	}
	var text strings.Builder
	text.Grow(len(tokens))
	hasNumbers := false
	for i, token := range tokens {
		if len(token) == 1 || utf8.RuneCountInString(token) == 1 {
			text.WriteString(token)
			continue
		}
		switch number, err := strconv.ParseUint(token, 10, 8); {
		case token == "":
			text.WriteByte('.')
		case shape.Size() <= classicSize:
			return marksFromGroups(tokens, shape)
		case only(token, "._-*"):
			text.WriteByte('.')
		case err != nil || int(number) > shape.Size():
			return failure("%v: %q is not a number from 1 to %d", cellAt(i, shape), excerpt(token), shape.Size())
		default:
			text.WriteByte(fromZero[number])
			hasNumbers = true
		}
	}
	if !hasNumbers || d.symbols != "" {
		return d.fromText(text.String(), &shape)
	}
	alphabet, err := guessStart(text.String(), shape)
	if err != nil {
		return failure("the grid has 0, %d and blanks, so its numbers run neither from 0 nor from 1", shape.Size())
	}
	return result(decode(text.String(), shape, alphabet))
}
