package sudoku

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unique"

	"sudoku.example/sudoku.git/internal/rule"
)

// Rule is one cage, line, dot or other rule of a variant. [Shape.With] adds it to a board.
//
//	Kind             Cells                          Value
//	anti-king        none
//	anti-knight      none
//	arrow            the circle, then the shaft     2 or 3 if that many cells are a pill
//	black-dot        two adjacent cells             the ratio; 0 is 2
//	candidates       one                            the digits allowed, with bit d-1 for digit d
//	diagonal         a corner on it; none is both
//	even, odd        one
//	extra-region     its cells
//	greater-than     the greater, then the lesser
//	jigsaw           one of the regions
//	killer           the cage                       the sum; 0 is none
//	little-killer    a diagonal, from the clue      the sum
//	maximum, minimum one cell of a fortress
//	negative-ratio   none: all black dots are given
//	negative-xv      none: every X and V is given
//	non-consecutive  none: all white dots are given
//	palindrome       the line
//	renban           the line
//	sandwich         a row or column                the sum
//	thermo           the line, from the bulb
//	whispers         the line                       the least difference; 0 is half the size
//	white-dot        two adjacent cells             the difference; 0 is 1
//	windoku          none: it adds extra regions
//	xv               two adjacent cells             10 or 5
type Rule struct {
	Kind  string
	Cells []Cell
	Value int
}

// With returns the shape with more rules. The order in which rules come makes no
// difference: shapes with the same rules are equal. A board has at most 4,096, with
// 16,384 cells between them. Jigsaw regions must come in one call, and cover the board.
//
// On an error, which names the rule and its cells, it returns the shape unchanged.
func (s Shape) With(rules ...Rule) (Shape, error) {
	all := s.ruleSet().Rules
	for _, r := range rules {
		cells := make([]int, len(r.Cells))
		for i, cell := range r.Cells {
			index, err := cellIndex(cell.Row, cell.Col, s.Size(), s.Size(), "grid")
			if err != nil {
				return s, fmt.Errorf("the rule %.40q: %w", r.Kind, err)
			}
			cells[i] = index
		}
		all = append(all, rule.Rule{Kind: r.Kind, Cells: cells, Value: r.Value})
	}
	set, err := rule.NewSet(s.board(), all)
	if err != nil {
		return s, err
	}
	return shapeOf(set), nil
}

// Rules returns a copy of the shape's rules, in canonical form and order.
func (s Shape) Rules() (rules []Rule) {
	for _, r := range s.ruleSet().Rules {
		rules = append(rules, s.rule(r))
	}
	return rules
}

// IsVariant reports whether the shape differs from classic Sudoku: it has rules, or no boxes.
func (s Shape) IsVariant() bool { return s.rules != noRules || s.BoxRows() == 1 }

// RuleError reports filled cells that break a rule of a variant.
type RuleError struct {
	Rule  Rule
	Cells []Cell
}

// Error names the cells and the rule.
func (e *RuleError) Error() string {
	name := e.Rule.Kind
	if kind, err := rule.KindNamed(name); err == nil {
		name = kind.Noun
	}
	if len(e.Rule.Cells) > 0 {
		name += " at " + joinCells(e.Rule.Cells)
	}
	return fmt.Sprintf("the %s is broken by %s", name, joinCells(e.Cells))
}

func joinCells(cells []Cell) string { return strings.Trim(fmt.Sprint(cells), "[]") }

var noRules unique.Handle[string]

// shapeOf returns the shape of a checked set. A jigsaw gets the usual boxes, since it ignores them.
func shapeOf(set rule.Set) Shape {
	s := boxShape(set.BoxRows, set.BoxCols)
	if usual, ok := usualShape(s.Size()); ok && len(set.Of(rule.Jigsaw)) > 0 {
		s = usual
	}
	if len(set.Rules) > 0 {
		s.rules = unique.Make(set.String())
	}
	return s
}

func (s Shape) board() rule.Board { return rule.Board{BoxRows: s.BoxRows(), BoxCols: s.BoxCols()} }

func (s Shape) rulesText() string {
	if s.rules == noRules {
		return ""
	}
	return s.rules.Value()
}

func (s Shape) ruleSet() rule.Set {
	set, _ := rule.Parse(s.board(), s.rulesText()) // the text is that of a checked set
	return set
}

// withRulesText returns a shape that has no rules with those of a text.
func (s Shape) withRulesText(text string) (Shape, error) {
	set, err := rule.Parse(s.board(), text)
	if err != nil {
		return Shape{}, err
	}
	return shapeOf(set), nil
}

func (s Shape) rule(r rule.Rule) Rule { return Rule{r.Kind, s.cellsAt(r.Cells), r.Value} }

func (s Shape) cellsAt(indexes []int) (cells []Cell) {
	for _, index := range indexes {
		cells = append(cells, s.cell(index))
	}
	return cells
}

// breaches lists what a variant's digits break: its rows, columns and boxes, and its rules.
func (g *Grid) breaches() (clashes []ClashError, broken []RuleError) {
	set, digits := g.shape.ruleSet(), g.cells()
	for _, breach := range set.Breaches(digits) {
		cells := g.shape.cellsAt(breach.Cells)
		if breach.Rule != rule.Basic {
			broken = append(broken, RuleError{g.shape.rule(set.Rules[breach.Rule]), cells})
			continue
		}
		// Two cells may share both a line and a box.
		if clash := (ClashError{int(digits[breach.Cells[0]]), [2]Cell(cells)}); !slices.Contains(clashes, clash) {
			clashes = append(clashes, clash)
		}
	}
	return clashes, broken
}

// refuseVariant is the error of a job that only classic Sudoku allows.
func (s Shape) refuseVariant(job string) error {
	if s.IsVariant() {
		return fmt.Errorf("%w: only classic Sudoku can %s, and this is a variant", errors.ErrUnsupported, job)
	}
	return nil
}

// allowedAndPeers returns the digits that each cell may hold, or nil for any, and the cells that it must differ from.
func (s Shape) allowedAndPeers() (allowed []uint32, peers [][]uint16) {
	if !s.IsVariant() {
		return nil, s.geometry().Peers
	}
	model := s.ruleSet().Compile()
	return model.Candidates, model.Peers()
}
