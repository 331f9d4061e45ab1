package sudoku

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"unicode/utf8"
	"unsafe"

	"sudoku.example/sudoku.git/internal/board"
	"sudoku.example/sudoku.git/internal/geom"
	"sudoku.example/sudoku.git/internal/rule"
)

// symbols gives each digit's character.
const symbols = "." + geom.Symbols

// Parse reads a grid from one line: a character for each cell in reading order,
// with 1-9 and then A-P for digits, and . or 0 for a blank. The length gives the
// size. Boxes other than the usual ones follow after a space, as in " 3x2".
//
// A variant's rules follow the cells, with no space, each as ~KIND=VALUE@CELLS in
// the terms of [Rule]: "~anti-king~killer=10@r1c1r1c2". Unusual boxes then come first, as "~3x2".
// Any ~ at the end is ignored.
//
// A board of several grids has a character for each place: 0 for a blank, and a dot in
// each hole. Those tell which board it is, or else its name follows, as "~samurai".
//
// Package format reads the many other ways of writing a grid.
func Parse(line string) (Grid, error) {
	var g Grid
	if len(line) == len(g.small) && geom.DecodeLine(&g.small, (*[81]byte)([]byte(line))) {
		return g, nil
	}
	// Stored lines may be padded with separators.
	line, rules := cutRules(strings.TrimRight(strings.TrimSpace(line), rule.Separator))
	var boxes string
	hasBoxes := false
	if first, rest := cutRules(strings.TrimPrefix(rules, rule.Separator)); namesBoard(first) {
		boxes, hasBoxes, rules = first, true, rest
	}
	if b, ok := overlappingBoard(line, boxes); ok {
		shape, err := shapeOf(rule.Set{Board: b}).withRulesText(rules)
		if err != nil {
			return Grid{}, err
		}
		return parsePlaces(shape, line)
	}
	if cells, after, found := strings.Cut(line, " "); found {
		if hasBoxes {
			return Grid{}, fmt.Errorf("after the cells: the boxes are given twice, as %.20q and %.20q", after, boxes)
		}
		line, boxes, hasBoxes = cells, after, true
	}
	length := utf8.RuneCountInString(line)
	size := int(math.Sqrt(float64(length)))
	shape, ok := usualShape(size)
	if isBoxless(size) && (rules != "" || hasBoxes) {
		shape, ok = boxShape(1, size), true
	}
	if !ok || size*size != length {
		return Grid{}, fmt.Errorf("the line has %d cells, which fits no grid: 9×9 has 81", length)
	}
	if hasBoxes {
		named, err := ParseShape(boxes)
		if err != nil {
			return Grid{}, fmt.Errorf("after the cells: %w", err)
		}
		if shape = named; !shape.board().IsSingle() {
			return parsePlaces(shape, line)
		}
	}
	shape, err := shape.withRulesText(rules)
	if err != nil {
		return Grid{}, err
	}
	cells := make([]uint8, 0, length)
	for _, symbol := range strings.ToUpper(line) {
		digit := strings.IndexRune(symbols[:shape.Size()+1], symbol)
		if digit < 0 && symbol != '0' {
			return Grid{}, fmt.Errorf("%v: %q is neither a blank nor a digit from 1 to %c",
				shape.cell(len(cells)), symbol, symbols[shape.Size()])
		}
		cells = append(cells, uint8(max(digit, 0)))
	}
	return NewGrid(shape, cells)
}

// namesBoard tells a box, such as "3x2", or the name of a board from a rule.
func namesBoard(text string) bool {
	_, isName := board.Named(text)
	return isName || text != "" && '1' <= text[0] && text[0] <= '9'
}

// overlappingBoard returns the board of several grids that a name or else a line of cells stands for.
// Two rows with digits in the cells and dots in the holes settle it: in a single grid they would repeat a digit.
func overlappingBoard(line, name string) (board.Board, bool) {
	if name != "" {
		return board.Named(name)
	}
	for _, b := range board.Overlapping() {
		if len(line) < b.Places() || !b.HasHoles() {
			continue
		}
		places := strings.Join(strings.Fields(line), "")
		fits := utf8.RuneCountInString(places) == b.Places()
		for i := 0; fits && i < 2*b.Cols(); i++ {
			_, isCell := b.CellAt(i/b.Cols(), i%b.Cols())
			fits = isCell && '0' <= places[i] && places[i] <= '9' || !isCell && places[i] == '.'
		}
		if fits {
			return b, true
		}
	}
	return board.Board{}, false
}

// parsePlaces reads a board of several grids, in which a dot is a hole or a blank. It ignores spaces.
func parsePlaces(shape Shape, text string) (Grid, error) {
	b, places := shape.board(), []rune(strings.Join(strings.Fields(text), ""))
	if len(places) != b.Places() {
		return Grid{}, fmt.Errorf("found %d characters, but a %v has %d rows of %d, which is %d", len(places), b, b.Rows(), b.Cols(), b.Places())
	}
	cells := make([]uint8, b.Cells())
	for i, symbol := range places {
		if symbol == '.' {
			continue
		}
		at := Cell{i / b.Cols(), i % b.Cols()}
		cell, err := shape.index(at)
		if err != nil {
			return Grid{}, fmt.Errorf("%w, but holds %q", err, symbol)
		}
		if symbol < '0' || symbol > '9' {
			return Grid{}, fmt.Errorf("%v: %q is neither a blank nor a digit from 1 to 9", at, symbol)
		}
		cells[cell] = uint8(symbol - '0')
	}
	return gridOf(shape, cells), nil
}

// String returns the line that [Parse] reads. On a single grid a blank is a dot.
func (g Grid) String() string {
	line, _ := g.AppendText(make([]byte, 0, len(g.small)))
	return string(line)
}

// AppendText appends the text of [Grid.String]. It never fails.
func (g Grid) AppendText(text []byte) ([]byte, error) {
	if g.shape == (Shape{}) {
		n := len(text)
		text = slices.Grow(text, len(g.small))[:n+len(g.small)]
		geom.EncodeLine((*[81]byte)(text[n:]), &g.small)
		return text, nil
	}
	b := g.shape.board()
	if !b.IsSingle() {
		return appendPlaces(text, b, g.cells()), nil
	}
	start := len(text)
	text = append(text, g.cells()...)
	for i, digit := range text[start:] {
		text[start+i] = symbols[digit]
	}
	// Clashing digits can look like a board of several grids, and then the boxes tell them apart.
	_, looksOverlapping := overlappingBoard(unsafe.String(&text[start], b.Cells()), "")
	switch usualRows, _, _ := geom.UsualBox(b.Size()); {
	case b.BoxRows == usualRows && !looksOverlapping:
	case g.shape.IsVariant():
		text = append(text, rule.Separator+b.String()...)
	default:
		text = append(text, " "+b.String()...)
	}
	return append(text, g.shape.rulesText()...), nil
}

// appendPlaces writes what [parsePlaces] reads.
func appendPlaces(text []byte, b board.Board, cells []uint8) []byte {
	start := len(text)
	text = append(text, strings.Repeat(".", b.Places())...)
	for cell, digit := range cells {
		text[start+b.Place(cell)] = '0' + digit
	}
	if !b.HasHoles() {
		text = append(text, rule.Separator+b.String()...)
	}
	return text
}

// MarshalText returns the text of [Grid.String].
func (g Grid) MarshalText() ([]byte, error) { return g.AppendText(nil) }

// UnmarshalText reads what [Parse] reads.
func (g *Grid) UnmarshalText(text []byte) error {
	if len(text) == len(g.small) {
		// Decoding in place is faster than copying words that have just been stored.
		old := g.small
		if geom.DecodeLine(&g.small, (*[81]byte)(text)) {
			g.shape, g.large = Shape{}, ""
			return nil
		}
		g.small = old
	}
	return unmarshal(g, text, Parse)
}

// unmarshal parses text into value, and leaves value alone on an error.
func unmarshal[T any](value *T, text []byte, parse func(string) (T, error)) error {
	parsed, err := parse(string(text))
	if err == nil {
		*value = parsed
	}
	return err
}

// cutRange splits text such as "28-34", "30+" or "24" into its two ends, of which an
// open one is empty. It reports isAny for "any" and for the empty text.
func cutRange(text string) (from, to string, isAny bool) {
	plain := strings.NewReplacer("–", "-", "..", "-").Replace(strings.ToLower(strings.TrimSpace(text)))
	if start, isOpen := strings.CutSuffix(plain, "+"); isOpen {
		plain = start + "-"
	}
	from, to, isRange := strings.Cut(plain, "-")
	if !isRange {
		to = from
	}
	return from, to, plain == "" || plain == "any"
}

// enum names the values of a type that counts from 0.
type enum[T ~uint8] struct {
	kind  string // as in the type's name
	names []string
}

func (e *enum[T]) name(value T) string {
	if int(value) >= len(e.names) {
		return fmt.Sprintf("%s(%d)", e.kind, uint8(value))
	}
	return e.names[value]
}

func (e *enum[T]) parse(text string) (T, error) {
	i := slices.Index(e.names, strings.ToLower(text))
	if i < 0 {
		return 0, fmt.Errorf("%s %q is not one of %s", strings.ToLower(e.kind), text, strings.Join(e.names, ", "))
	}
	return T(i), nil
}
