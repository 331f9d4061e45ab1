package sudoku

import (
	"encoding/binary"
	"fmt"
	"math"
	"slices"
	"strings"
	"unicode/utf8"

	"sudoku.example/sudoku.git/internal/rule"
)

// symbols gives each digit's character.
const symbols = ".123456789ABCDEFGHIJKLMNOP"

// Parse reads a grid from one line: a character for each cell in reading order,
// with 1-9 and then A-P for digits, and . or 0 for a blank. The length gives the
// size. Boxes other than the usual ones follow after a space, as in " 3x2".
//
// A variant's rules follow the cells, with no space, each as ~KIND=VALUE@CELLS in
// the terms of [Rule]: "~anti-king~killer=10@r1c1r1c2". Unusual boxes then come first, as "~3x2".
// Any ~ at the end is ignored.
//
// Package format reads the many other ways of writing a grid.
func Parse(line string) (Grid, error) {
	var g Grid
	if len(line) == len(g.small) && decodeClassic(&g.small, (*[81]byte)([]byte(line))) {
		return g, nil
	}
	// Stored lines may be padded with separators.
	line, rules := cutRules(strings.TrimRight(strings.TrimSpace(line), rule.Separator))
	line, boxes, hasBoxes := strings.Cut(line, " ")
	if len(rules) > 1 && '1' <= rules[1] && rules[1] <= '9' && !hasBoxes {
		hasBoxes = true
		boxes, rules = cutRules(rules[1:])
	}
	length := utf8.RuneCountInString(line)
	size := int(math.Sqrt(float64(length)))
	shape, ok := usualShape(size)
	if isBoxless(size) && (rules != "" || hasBoxes) {
		shape, ok = boxShape(1, size), true
	}
	if !ok || shape.cellCount() != length {
		return Grid{}, fmt.Errorf("the line has %d cells, which fits no grid: 9×9 has 81", length)
	}
	if hasBoxes {
		named, err := ParseShape(boxes)
		if err != nil {
			return Grid{}, fmt.Errorf("after the cells: %w", err)
		}
		shape = named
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

// The 9×9 text routines take eight cells at a time, as the bytes of one word,
// because reading a puzzle must cost much less than solving it. They rest on two
// facts: adding 0x7f to an ASCII byte sets its top bit unless the byte is 0, and
// '.' is '0' less 2.

// eachByte, times a byte, repeats that byte across a word.
const eachByte = 0x0101010101010101

// decodeClassic reads 81 characters and reports whether each is 0-9 or a dot.
func decodeClassic(cells *[81]uint8, text *[81]byte) bool {
	var bad uint64 // the top bit of a byte marks a bad character
	decode := func(i int) {
		word := binary.LittleEndian.Uint64(text[i:])
		dots := ^((word ^ '.'*eachByte) + 0x7f*eachByte) >> 7 & eachByte // 1 in each byte that is a dot
		digits := (word + 2*dots) ^ '0'*eachByte                         // dots become '0', and then '0' to '9' become 0 to 9
		bad |= word | (digits + 0x76*eachByte)                           // not ASCII, or above 9, since 10 + 0x76 is 0x80
		binary.LittleEndian.PutUint64(cells[i:], digits)
	}
	// Constant offsets need no bounds checks. The last two words overlap.
	decode(0)
	decode(8)
	decode(16)
	decode(24)
	decode(32)
	decode(40)
	decode(48)
	decode(56)
	decode(64)
	decode(72)
	decode(73)
	return bad&(0x80*eachByte) == 0
}

// encodeClassic writes 81 cells as digits and dots.
func encodeClassic(text *[81]byte, cells *[81]uint8) {
	encode := func(i int) {
		digits := binary.LittleEndian.Uint64(cells[i:])
		filled := (digits + 0x7f*eachByte) >> 7 & eachByte // 1 in each byte that is not a blank
		binary.LittleEndian.PutUint64(text[i:], digits+'.'*eachByte+2*filled)
	}
	encode(0)
	encode(8)
	encode(16)
	encode(24)
	encode(32)
	encode(40)
	encode(48)
	encode(56)
	encode(64)
	encode(72)
	encode(73)
}

// String returns the line that [Parse] reads, with . for a blank.
func (g Grid) String() string {
	line, _ := g.AppendText(make([]byte, 0, len(g.small)))
	return string(line)
}

// AppendText appends the text of [Grid.String]. It never fails.
func (g Grid) AppendText(text []byte) ([]byte, error) {
	if g.shape == (Shape{}) {
		n := len(text)
		text = slices.Grow(text, len(g.small))[:n+len(g.small)]
		encodeClassic((*[81]byte)(text[n:]), &g.small)
		return text, nil
	}
	for _, digit := range g.cells() {
		text = append(text, symbols[digit])
	}
	switch usual, _ := usualShape(g.Size()); {
	case g.shape.board() == usual.board():
	case g.shape.IsVariant():
		text = append(text, rule.Separator+g.shape.boxesText()...)
	default:
		text = append(text, " "+g.shape.boxesText()...)
	}
	return append(text, g.shape.rulesText()...), nil
}

// MarshalText returns the text of [Grid.String].
func (g Grid) MarshalText() ([]byte, error) { return g.AppendText(nil) }

// UnmarshalText reads what [Parse] reads.
func (g *Grid) UnmarshalText(text []byte) error {
	if len(text) == len(g.small) {
		// Decoding in place is faster than copying words that have just been stored.
		old := g.small
		if decodeClassic(&g.small, (*[81]byte)(text)) {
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
