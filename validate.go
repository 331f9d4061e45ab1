package sudoku

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"sudoku.example/sudoku.git/internal/rule"
)

// ClashError reports two cells of one house that hold the same digit.
type ClashError struct {
	Digit int
	Cells [2]Cell // in reading order
}

// Error names the cells and the digit.
func (e *ClashError) Error() string {
	house := "box"
	switch a, b := e.Cells[0], e.Cells[1]; {
	case a.Row == b.Row:
		house = "row"
	case a.Col == b.Col:
		house = "column"
	}
	digit := fmt.Sprint(e.Digit)
	if e.Digit > 9 && e.Digit < len(symbols) {
		digit = symbols[e.Digit : e.Digit+1]
	}
	return fmt.Sprintf("%v and %v clash: both hold %s in one %s", e.Cells[0], e.Cells[1], digit, house)
}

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

// Validate returns a [*ClashError] if a house holds a digit twice, or a
// [*RuleError] if the digits break a rule of a variant.
func (g Grid) Validate() error {
	if !g.shape.IsVariant() {
		cells := g.cells()
		if earlier, later, found := g.shape.geometry().Clash(cells); found {
			return &ClashError{Digit: int(cells[later]), Cells: [2]Cell{g.shape.cell(earlier), g.shape.cell(later)}}
		}
		return nil
	}
	switch clashes, broken := g.breaches(); {
	case clashes != nil:
		return &clashes[0]
	case broken != nil:
		return &broken[0]
	}
	return nil
}

// breaches returns the Clashes and the Broken rules of [Findings].
func (g *Grid) breaches() (clashes []ClashError, broken []RuleError) {
	digits := slices.Clone(g.cells()) // lending them to the constraints would move every Grid to the heap
	repeats := map[int]int{}          // from a cell to the first that it repeats
	for _, breach := range g.shape.model().Breaches(digits) {
		if breach.Rule != rule.Basic {
			broken = append(broken, RuleError{g.shape.rule(g.shape.ruleSet().Rules[breach.Rule]), g.shape.cellsAt(breach.Cells)})
		} else if first, found := repeats[breach.Cells[1]]; !found || breach.Cells[0] < first {
			repeats[breach.Cells[1]] = breach.Cells[0]
		}
	}
	for _, cell := range slices.Sorted(maps.Keys(repeats)) {
		clashes = append(clashes, ClashError{Digit: int(digits[cell]), Cells: [2]Cell{g.shape.cell(repeats[cell]), g.shape.cell(cell)}})
	}
	return clashes, broken
}
