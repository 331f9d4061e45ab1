package sudoku

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"sudoku.example/sudoku.git/internal/board"
	"sudoku.example/sudoku.git/internal/geom"
	"sudoku.example/sudoku.git/internal/rule"
)

// Shape is a board, with any [Rule] of a variant. The board is one grid, or several
// that overlap. The zero value is the usual 9×9. == compares two shapes, rules and all.
type Shape rule.Handle

// shapeOf returns the shape of a checked set.
func shapeOf(set rule.Set) Shape { return Shape(set.Handle()) }

func boxShape(rows, cols int) Shape {
	return shapeOf(rule.Set{Board: board.Board{BoxRows: rows, BoxCols: cols}})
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
//
// It also reads the name of a board of several grids, such as "samurai" or "butterfly".
func ParseShape(text string) (Shape, error) {
	boxes, rules := cutRules(text)
	shape, err := parseBoard(boxes)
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

func parseBoard(text string) (Shape, error) {
	if b, ok := board.Named(text); ok {
		return shapeOf(rule.Set{Board: b}), nil
	}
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

// Rule is one cage, line, dot or other rule of a variant. [Shape.With] adds it to a board.
// The tables in docs/rules.md list the kinds, and say what the cells and
// the value mean for each. This is a cage of two cells that add to 10:
//
//	Rule{Kind: "killer", Cells: []Cell{{0, 0}, {0, 1}}, Value: 10}
type Rule struct {
	Kind  string
	Cells []Cell
	Value int
	// Values is for a kind that takes a list of numbers. Every other kind refuses one.
	Values []int
}

// String spells the rule as our line does, less its ~, as in "killer=10@r1c1r1c2".
func (r Rule) String() string {
	wide := rule.Set{Board: board.Board{BoxRows: 1, BoxCols: geom.MaxSize}, Rules: []rule.Rule{{Kind: r.Kind, Value: r.Value, Values: r.Values}}}
	for _, cell := range r.Cells {
		wide.Rules[0].Cells = append(wide.Rules[0].Cells, cell.Row*geom.MaxSize+cell.Col)
	}
	return strings.TrimPrefix(wide.String(), rule.Separator)
}

// With returns the shape with more rules. The order in which rules come makes no
// difference: shapes with the same rules are equal. A board has at most 4,096, with
// 16,384 cells between them. Jigsaw regions must come in one call, and cover the board.
// A board of several grids takes none.
//
// On an error, which names the rule and its cells, it returns the shape unchanged.
func (s Shape) With(rules ...Rule) (Shape, error) {
	if err := s.refuseSeveralGrids("takes rules"); err != nil && len(rules) > 0 {
		return s, err
	}
	all := slices.Clone(s.ruleSet().Rules)
	for _, r := range rules {
		cells := make([]int, len(r.Cells))
		for i, cell := range r.Cells {
			index, err := s.index(cell)
			if err != nil {
				return s, fmt.Errorf("the rule %.40q: %w", r.Kind, err)
			}
			cells[i] = index
		}
		all = append(all, rule.Rule{Kind: r.Kind, Cells: cells, Value: r.Value, Values: r.Values})
	}
	set, err := rule.NewSet(s.board(), all)
	if err != nil {
		return s, err
	}
	return shapeOf(set), nil
}

// Rules returns a copy of the shape's rules, in canonical form and order.
func (s Shape) Rules() []Rule { return s.rules(s.ruleSet().Rules) }

func (s Shape) rules(inner []rule.Rule) (rules []Rule) {
	for _, r := range inner {
		rules = append(rules, s.rule(r))
	}
	return rules
}

// withRulesText returns a shape that has no rules with those of a text.
func (s Shape) withRulesText(text string) (Shape, error) {
	if text == "" {
		return s, nil
	}
	if err := s.refuseSeveralGrids("takes rules"); err != nil {
		return Shape{}, err
	}
	handle, err := rule.ParseHandle(s.board(), text)
	return Shape(handle), err
}

func (s Shape) rule(r rule.Rule) Rule {
	return Rule{Kind: r.Kind, Cells: s.cellsAt(r.Cells), Value: r.Value, Values: slices.Clone(r.Values)}
}

// BoxRows returns the height of a box.
func (s Shape) BoxRows() int { return s.board().BoxRows }

// BoxCols returns the width of a box.
func (s Shape) BoxCols() int { return s.board().BoxCols }

// Size returns the number of digits, which is also the side of each grid.
func (s Shape) Size() int { return s.board().Size() }

// Rows returns the board's height. It is above Size only where grids overlap.
func (s Shape) Rows() int { return s.board().Rows() }

// Cols returns the board's width.
func (s Shape) Cols() int { return s.board().Cols() }

// Has reports whether the board has a cell in a row and column. A board of several
// grids has holes between them.
func (s Shape) Has(row, col int) bool {
	_, ok := s.board().CellAt(row, col)
	return ok
}

// IsVariant reports whether the shape differs from classic Sudoku: it has rules, no
// boxes, or several grids.
func (s Shape) IsVariant() bool {
	return rule.Linked && !s.isClassic()
}

func (s Shape) isClassic() bool {
	return s.rulesText() == "" && s.BoxRows() != 1 && s.board().IsSingle()
}

// String returns the box's rows and columns, such as "2x3", and then any rules. A
// board of several grids has its name instead.
func (s Shape) String() string { return s.board().String() + s.rulesText() }

// MarshalText returns the text of [Shape.String].
func (s Shape) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// UnmarshalText reads what [ParseShape] reads.
func (s *Shape) UnmarshalText(text []byte) error { return unmarshal(s, text, ParseShape) }

func (s Shape) board() board.Board { return rule.Handle(s).Board() }

func (s Shape) ruleSet() rule.Set { return rule.Handle(s).Set() }

func (s Shape) rulesText() string { return rule.Handle(s).Text() }

func (s Shape) model() *rule.Model { return rule.Handle(s).Model() }

// geometry is for classic shapes only.
func (s Shape) geometry() *geom.Geometry { return geom.Of(s.BoxRows(), s.BoxCols()) }

// cell says where the cell with an index lies. Indexes skip the holes.
func (s Shape) cell(index int) Cell {
	row, col := s.board().RowCol(index)
	return Cell{row, col}
}

func (s Shape) cellsAt(indexes []int) (cells []Cell) {
	for _, index := range indexes {
		cells = append(cells, s.cell(index))
	}
	return cells
}

// index undoes [Shape.cell].
func (s Shape) index(at Cell) (int, error) {
	b := s.board()
	switch index, ok := b.CellAt(at.Row, at.Col); {
	case ok:
		return index, nil
	case b.IsSingle():
		return 0, fmt.Errorf("%v is outside the %d×%[2]d grid", at, b.Size())
	}
	return 0, fmt.Errorf("%v lies outside a %v's grids", at, b)
}

// gather returns the items of a shape's cells, given one for each place. A hole's must be 0.
func gather[T uint8 | uint32](s Shape, ofPlaces []T, what string) ([]T, error) {
	b := s.board()
	if b.IsSingle() {
		return ofPlaces, nil
	}
	for place, item := range ofPlaces {
		if row, col := place/b.Cols(), place%b.Cols(); item != 0 && !s.Has(row, col) {
			_, err := s.index(Cell{row, col})
			return nil, fmt.Errorf("%w, but has %s", err, what)
		}
	}
	return board.Gather(b, ofPlaces), nil
}

// refuseVariant is the error of a job that only classic Sudoku allows.
func (s Shape) refuseVariant(job string) error {
	if s.IsVariant() {
		return rule.ClassicOnly{Job: job}
	}
	return nil
}

// refuseSeveralGrids is the error for something that only a single grid has.
func (s Shape) refuseSeveralGrids(what string) error {
	if b := s.board(); !b.IsSingle() {
		return unsupportedf("only a single grid %s, and a %v is %d grids", what, b, len(b.Grids()))
	}
	return nil
}

// unsupportedf returns an error that matches [errors.ErrUnsupported], but has only its own words.
func unsupportedf(format string, args ...any) error {
	return fmt.Errorf("%s%.0w", fmt.Sprintf(format, args...), errors.ErrUnsupported)
}
