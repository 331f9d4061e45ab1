// Package rule holds the rules of variant Sudoku. Each kind of rule is one file,
// which says how it is checked, what it means to an engine, how it is drawn and
// how a generator invents it.
//
// Cells are numbered from 0 in reading order. A set of digits is a bit mask,
// with bit d-1 for digit d.
package rule

import (
	"fmt"
	"maps"
	"slices"
	"strings"
)

// Rule is one cage, line, dot or other rule. Its kind says what Cells and Value mean.
type Rule struct {
	Kind  string
	Cells []int
	Value int
}

// Kind is a kind of rule.
type Kind struct {
	Name string
	// Noun is what a message calls one such rule, as in "cage".
	Noun string
	// About states the rule for a player, in a sentence.
	About string

	// Normalize checks a rule whose cells are on the board, and returns its one
	// canonical spelling, which may be several rules. It may reorder r.Cells.
	Normalize func(b Board, r Rule) ([]Rule, error)
	// CheckAll, if set, checks all the rules of this kind together.
	CheckAll func(b Board, rules []Rule) error
	// Compile states the rule in the primitives that engines know.
	Compile func(r Rule, b *Builder)
	// Draw adds the rule's figures, which must be clear in black and white. It is
	// nil for a rule that only words can state.
	Draw  func(r Rule, d *Drawing)
	Depth Depth

	// Relabel returns the rule once each digit d has become digits[d-1]. It is
	// nil where the digits' values matter.
	Relabel func(r Rule, digits []int) Rule
	// OneCell means that the rule concerns its cell alone, wherever that moves.
	OneCell bool
}

var kinds = map[string]*Kind{}

func register(k Kind) { kinds[k.Name] = &k }

// KindNames lists the kinds of rule, in alphabetical order.
func KindNames() []string { return slices.Sorted(maps.Keys(kinds)) }

// KindNamed returns a kind of rule, or an error that lists the kinds.
func KindNamed(name string) (*Kind, error) {
	if k := kinds[name]; k != nil {
		return k, nil
	}
	return nil, fmt.Errorf("the rule %.40q is not one of %s", name, strings.Join(KindNames(), ", "))
}

// anyLabels is the Relabel of a rule that only asks which digits are equal.
func anyLabels(r Rule, _ []int) Rule { return r }
