package sudoku

import (
	"fmt"
	"slices"

	"sudoku.example/sudoku.git/internal/rule"
)

// Rule is one cage, line, dot or other rule of a variant. [Shape.With] adds it to a board.
// The table of rules in docs/variants.md lists the kinds, and says what the cells and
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
	return Rule{Kind: r.Kind, Cells: s.cellsAt(r.Cells), Value: r.Value, Values: slices.Clone(r.Values)}
}
