// Package fpuzzles reads and writes the JSON of f-puzzles, which SudokuPad and
// most tools for variants also take. Each kind of rule declares its own keys, as a [rule.Key].
package fpuzzles

import (
	"cmp"
	"slices"
	"sync"

	"sudoku.example/sudoku.git/internal/board"
	"sudoku.example/sudoku.git/internal/rule"
	"sudoku.example/sudoku.git/internal/rule/fjson"
)

// allKeys returns the keys of every kind: those that hold a list, and the flags in the order of writing.
var allKeys = sync.OnceValues(func() (lists, flags []rule.Key) {
	for _, kind := range rule.Kinds() {
		for _, key := range kind.FPuzzles {
			if key.Flag == nil {
				lists = append(lists, key)
			} else {
				flags = append(flags, key)
			}
		}
	}
	slices.SortStableFunc(flags, func(p, q rule.Key) int { return p.Rank - q.Rank })
	return lists, flags
})

// listNamed returns the key of a list of rules, unless the name is another's, such as that of a cosmetic figure.
func listNamed(name string) (rule.Key, bool) {
	lists, _ := allKeys()
	i := slices.IndexFunc(lists, func(key rule.Key) bool { return key.Name == name })
	return lists[max(i, 0)], i >= 0
}

// FlagNamed returns the rule that a key of true stands for.
func FlagNamed(b board.Board, name string) (rule.Rule, bool) {
	_, flags := allKeys()
	for _, f := range flags {
		if f.Name == name && !f.Negative {
			return rule.Rule{Kind: f.Kind.Name, Cells: f.Flag(b)}, true
		}
	}
	return rule.Rule{}, false
}

// keysIn returns the keys of the kinds that a set has.
func keysIn(s rule.Set) (keys []rule.Key) {
	for _, kind := range s.Kinds() {
		keys = append(keys, kind.FPuzzles...)
	}
	return keys
}

// keyOf returns the key that holds a rule, or the zero Key if none does.
func (w writer) keyOf(r rule.Rule) rule.Key {
	kind, _ := rule.KindNamed(r.Kind) // the set is checked
	for _, key := range kind.FPuzzles {
		if key.Takes == nil || key.Takes(w.Board, r, w.asLink) {
			return key
		}
	}
	return rule.Key{}
}

// readItem returns the rules of one item in a key's list.
func readItem(b board.Board, key rule.Key, it fjson.Item) ([]rule.Rule, error) {
	rules, err := key.Form.Read(b, it)
	for i := range rules {
		rules[i].Kind = key.Kind.Name
	}
	return rules, err
}

// checkMeaning refuses a puzzle that would change its meaning on the way in or out.
func checkMeaning(s rule.Set) (err error) {
	for _, key := range keysIn(s) {
		if key.Check != nil {
			err = cmp.Or(err, key.Check(s))
		}
	}
	return err
}
