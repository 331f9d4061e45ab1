// Package fpuzzles reads and writes the JSON of f-puzzles, which SudokuPad and
// most tools for variants also take.
package fpuzzles

import (
	"fmt"

	"sudoku.example/sudoku.git/internal/rule"
)

// listKey is a key that holds a list of items, for one kind of rule.
type listKey struct {
	name, kind string
	form       form
	// twin is the color of a cosmetic line that shows the rule in SudokuPad, if it needs one.
	twin string
}

// These keys are our own, and other programs see only their twins.
const (
	signKey        = "greaterthan" // f-puzzles has none
	smallRegionKey = "smallregion" // SudokuPad takes an "extraregion" of n cells to add to 1+2+…+n
)

var listKeys = []listKey{
	{signKey, rule.GreaterThan, area, ""},
	{smallRegionKey, rule.ExtraRegion, area, ""},
	{"extraregion", rule.ExtraRegion, area, ""},
	{"odd", rule.Odd, oneCell, ""},
	{"even", rule.Even, oneCell, ""},
	{"minimum", rule.Minimum, oneCell, ""},
	{"maximum", rule.Maximum, oneCell, ""},
	{"killercage", rule.Killer, cage, ""},
	{"difference", rule.WhiteDot, dot(1), ""},
	{"ratio", rule.BlackDot, dot(2), ""},
	{"xv", rule.XV, letter, ""},
	{"thermometer", rule.Thermo, lines, ""},
	{"arrow", rule.Arrow, arrow, ""},
	{"sandwichsum", rule.Sandwich, sandwich, ""},
	{"littlekillersum", rule.LittleKiller, littleKiller, ""},
	{"whispers", rule.Whispers, lines, "green"},
	{"renban", rule.Renban, lines, "pink"},
	{"palindrome", rule.Palindrome, lines, "blue"},
}

// flag is a rule that a key of true stands for, or a word in the list "negative".
type flag struct {
	name       string
	isNegative bool
	rule       rule.Rule
}

func flags(b rule.Board) []flag {
	return []flag{
		{"diagonal+", false, rule.Rule{Kind: rule.Diagonal, Cells: []int{b.Size() - 1}}},
		{"diagonal-", false, rule.Rule{Kind: rule.Diagonal, Cells: []int{0}}},
		{"antiknight", false, rule.Rule{Kind: rule.AntiKnight}},
		{"antiking", false, rule.Rule{Kind: rule.AntiKing}},
		{"nonconsecutive", false, rule.Rule{Kind: rule.NonConsecutive}},
		{"ratio", true, rule.Rule{Kind: rule.NegativeRatio}},
		{"xv", true, rule.Rule{Kind: rule.NegativeXV}},
	}
}

// checkNegativeRatio refuses a puzzle that would change its meaning on the way in or out. Other
// solvers take the negative rule to forbid every ratio that some dot has, and not just 2.
func checkNegativeRatio(s rule.Set) error {
	for _, dot := range s.Of(rule.BlackDot) {
		if dot.Value != 2 && s.Has(nil, rule.NegativeRatio) {
			return fmt.Errorf(`the negative rule "ratio" is supported only where every ratio is 2, and %s has %d`, s.Describe(dot), dot.Value)
		}
	}
	return nil
}
