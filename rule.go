package sudoku

import (
	"fmt"
	"slices"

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

// withRulesText returns a shape that has no rules with those of a text.
func (s Shape) withRulesText(text string) (Shape, error) {
	if text == "" {
		return s, nil
	}
	if err := s.refuseSeveralGrids("takes rules"); err != nil {
		return Shape{}, err
	}
	set, err := rule.Parse(s.board(), text)
	if err != nil {
		return Shape{}, err
	}
	return shapeOf(set), nil
}

func (s Shape) rule(r rule.Rule) Rule {
	return Rule{Kind: r.Kind, Cells: s.cellsAt(r.Cells), Value: r.Value}
}
