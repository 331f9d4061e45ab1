package sudoku

import (
	"fmt"
	"strconv"
	"strings"
	"unique"

	"sudoku.example/sudoku.git/internal/geom"
	"sudoku.example/sudoku.git/internal/rule"
)

// Shape is the layout of a board, with any [Rule] of a variant. The zero value is
// the usual 9×9. == compares two shapes, rules and all.
type Shape struct {
	extraRows, extraCols int8                  // of a box, beyond three, so that the zero value is 9×9
	rules                unique.Handle[string] // their canonical text, or the zero handle for none
}

func boxShape(rows, cols int) Shape {
	return Shape{extraRows: int8(rows - 3), extraCols: int8(cols - 3)}
}

// NewShape returns the shape whose boxes have the given rows and columns. A box
// is at least 2×2 and has at most 25 cells.
func NewShape(boxRows, boxCols int) (Shape, error) {
	if min(boxRows, boxCols) < 2 || boxRows > geom.MaxSize/boxCols {
		return Shape{}, fmt.Errorf("a box of %d×%d is not possible: it must be at least 2×2 and have at most %d cells",
			boxRows, boxCols, geom.MaxSize)
	}
	return boxShape(boxRows, boxCols), nil
}

// ParseShape reads a number of digits, such as "6", or a box's rows and columns,
// such as "2x3". A number gives the squarest box that is no taller than it is wide.
// "1x5" and "1x7" are the boards with no boxes, for a jigsaw of that size. Rules
// may follow, in the form that [Parse] describes.
func ParseShape(text string) (Shape, error) {
	boxes, rules := cutRules(text)
	shape, err := parseBoxes(boxes)
	if err != nil {
		return Shape{}, err
	}
	return shape.withRulesText(rules)
}

// cutRules parts a text before its first rule.
func cutRules(text string) (before, rules string) {
	before, _, _ = strings.Cut(text, rule.Separator)
	return before, text[len(before):]
}

func parseBoxes(text string) (Shape, error) {
	first, second, isBox := strings.Cut(strings.Replace(strings.ToLower(text), "×", "x", 1), "x")
	rows, rowsErr := strconv.Atoi(first)
	cols, colsErr := strconv.Atoi(second)
	switch {
	case rowsErr != nil || isBox && colsErr != nil:
		return Shape{}, fmt.Errorf("size %q is neither a number of digits, such as 6, nor a box, such as 2x3", text)
	case !isBox && rows > geom.MaxSize:
		return Shape{}, fmt.Errorf("size %d is too large: the largest is %d", rows, geom.MaxSize)
	case isBox && rows == 1 && isBoxless(cols):
		return boxShape(1, cols), nil
	case isBox:
		shape, err := NewShape(rows, cols)
		if _, isSize := usualShape(rows); err != nil && isSize && rows == cols {
			err = fmt.Errorf("%w; for a %[2]d×%[2]d grid, the size is %[2]d", err, rows)
		}
		return shape, err
	}
	if shape, ok := usualShape(rows); ok {
		return shape, nil
	}
	return Shape{}, fmt.Errorf("size %d has no boxes: use one from 4 to %d that is not prime, such as 4, 6, 9 or 16",
		rows, geom.MaxSize)
}

// isBoxless reports whether a size is one of the primes that come with no boxes.
func isBoxless(size int) bool { return size == 5 || size == 7 }

// usualShape returns the shape that a number of digits has unless told otherwise.
func usualShape(size int) (Shape, bool) {
	rows, cols, ok := geom.UsualBox(size)
	if !ok {
		return Shape{}, false
	}
	return boxShape(rows, cols), true
}

// BoxRows returns the height of a box.
func (s Shape) BoxRows() int { return 3 + int(s.extraRows) }

// BoxCols returns the width of a box.
func (s Shape) BoxCols() int { return 3 + int(s.extraCols) }

// Size returns the number of digits, which is also the number of rows and of columns.
func (s Shape) Size() int { return s.BoxRows() * s.BoxCols() }

// String returns the box's rows and columns, such as "2x3", and then any rules.
func (s Shape) String() string { return s.boxesText() + s.rulesText() }

func (s Shape) boxesText() string { return strconv.Itoa(s.BoxRows()) + "x" + strconv.Itoa(s.BoxCols()) }

// MarshalText returns the text of [Shape.String].
func (s Shape) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// UnmarshalText reads what [ParseShape] reads.
func (s *Shape) UnmarshalText(text []byte) error { return unmarshal(s, text, ParseShape) }

func (s Shape) cellCount() int { return s.Size() * s.Size() }

func (s Shape) geometry() *geom.Geometry { return geom.Of(s.BoxRows(), s.BoxCols()) }

func (s Shape) cell(index int) Cell { return Cell{index / s.Size(), index % s.Size()} }
