package rule

import (
	"cmp"
	"fmt"
	"slices"

	"sudoku.example/sudoku.git/internal/board"
)

// The most rules on one board, and the most cells that they list between them. A 25×25 with a sign
// on every edge has 1,200 and 2,400. Setting up a solver cannot be cancelled, and these keep it short.
const (
	maxRules     = 4096
	maxRuleCells = 4 * maxRules
)

// Board is what rules lie on.
type Board = board.Board

// Rule is one cage, line, dot or other rule. Its kind says what Cells, Value and Values mean.
type Rule struct {
	Kind   string
	Cells  []int
	Value  int
	Values []int
}

// Set is a board with its rules, checked and in canonical order. It never changes.
type Set struct {
	Board
	Rules []Rule
}

// NewSet checks rules, and sorts copies of them, so that two spellings of one
// puzzle give equal sets. An error names the rule and its cells.
func NewSet(b Board, rules []Rule) (Set, error) {
	if err := checkLimits(rules); err != nil {
		return Set{}, err
	}
	s := Set{Board: b, Rules: make([]Rule, 0, len(rules))}
	for _, r := range rules {
		kind, err := KindNamed(r.Kind)
		if err != nil {
			return Set{}, err
		}
		if slices.ContainsFunc(r.Cells, func(cell int) bool { return cell < 0 || cell >= b.Cells() }) {
			return Set{}, fmt.Errorf("a cell of the %s is outside the %d×%[2]d grid", kind.Noun, b.Size())
		}
		if len(r.Values) > 0 && !kind.TakesValues {
			return Set{}, fmt.Errorf("%s: it takes no list of values, but has %d", s.Describe(r), len(r.Values))
		}
		normal, err := kind.Normalize(b, Rule{r.Kind, slices.Clone(r.Cells), r.Value, slices.Clone(r.Values)})
		if err != nil {
			return Set{}, fmt.Errorf("%s: %w", s.Describe(r), err)
		}
		s.Rules = append(s.Rules, normal...)
	}
	slices.SortFunc(s.Rules, compare)
	s.Rules = slices.CompactFunc(s.Rules, func(p, q Rule) bool { return compare(p, q) == 0 })
	if err := checkLimits(s.Rules); err != nil { // again, since one rule may stand for several
		return Set{}, err
	}
	for _, kind := range s.Kinds() {
		if kind.CheckAll == nil {
			continue
		}
		if err := kind.CheckAll(b, s.Of(kind.Name)); err != nil {
			return Set{}, err
		}
	}
	if _, err := s.compile(true); err != nil { // only that shows whether its automata are within the limits
		return Set{}, err
	}
	return s, nil
}

// IsHalfFull reports whether the set is past half of either limit. The other half holds all that variants invent.
func (s Set) IsHalfFull() bool {
	return 2*len(s.Rules) > maxRules || 2*countCells(s.Rules) > maxRuleCells
}

// countCells counts each of the Values as a cell.
func countCells(rules []Rule) (cells int) {
	for _, r := range rules {
		cells += len(r.Cells) + len(r.Values)
	}
	return cells
}

func checkLimits(rules []Rule) error {
	if cells := countCells(rules); cells > maxRuleCells {
		return fmt.Errorf("the rules list %d cells between them, and the most is %d", cells, maxRuleCells)
	}
	return checkRuleCount(len(rules))
}

func checkRuleCount(n int) error {
	if n > maxRules {
		return fmt.Errorf("there are %d rules, and the most is %d", n, maxRules)
	}
	return nil
}

func compare(p, q Rule) int {
	if p.Kind != q.Kind {
		return cmp.Compare(p.Kind, q.Kind)
	}
	return cmp.Or(slices.Compare(p.Cells, q.Cells), cmp.Compare(p.Value, q.Value), slices.Compare(p.Values, q.Values))
}

// Of returns the rules of one kind.
func (s Set) Of(kind string) []Rule {
	first, _ := slices.BinarySearchFunc(s.Rules, kind, func(r Rule, kind string) int { return cmp.Compare(r.Kind, kind) })
	end := first
	for end < len(s.Rules) && s.Rules[end].Kind == kind {
		end++
	}
	return s.Rules[first:end:end]
}

// Has reports whether a rule of one of some kinds is on exactly these cells.
func (s Set) Has(cells []int, kinds ...string) bool {
	return slices.ContainsFunc(kinds, func(kind string) bool {
		_, found := slices.BinarySearchFunc(s.Rules, cells, func(r Rule, cells []int) int {
			return cmp.Or(cmp.Compare(r.Kind, kind), slices.Compare(r.Cells, cells))
		})
		return found
	})
}

// With returns the set with more rules, which are in canonical form and new to it.
func (s Set) With(rules ...Rule) Set {
	s.Rules = slices.Concat(s.Rules, rules)
	slices.SortFunc(s.Rules, compare)
	return s
}

// Without returns the set less some rules, which are in canonical form and order.
func (s Set) Without(rules ...Rule) Set {
	s.Rules = slices.DeleteFunc(slices.Clone(s.Rules), func(p Rule) bool {
		_, found := slices.BinarySearchFunc(rules, p, compare)
		return found
	})
	return s
}

// Kinds returns the kinds that are in use, in alphabetical order.
func (s Set) Kinds() (used []*Kind) {
	for i, r := range s.Rules {
		if i == 0 || r.Kind != s.Rules[i-1].Kind {
			used = append(used, kinds[r.Kind])
		}
	}
	return used
}

// Describe names a rule of a known kind, as in "the cage at r1c1 r1c2".
func (s Set) Describe(r Rule) string {
	const mostCells = 25
	switch name := "the " + kinds[r.Kind].Noun; {
	case len(r.Cells) == 0:
		return name
	case len(r.Cells) > mostCells:
		return name + " at " + s.Name(r.Cells[:mostCells]...) + " …"
	default:
		return name + " at " + s.Name(r.Cells...)
	}
}
