package fpuzzles

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"sudoku.example/sudoku.git/internal/lzstring"
	"sudoku.example/sudoku.git/internal/rule"
)

// Encode returns a puzzle as JSON on one line, or as a link that opens it in SudokuPad.
// The error names a rule that has no key.
func Encode(p Puzzle, asLink bool) (string, error) {
	object, err := encode(p, asLink)
	if err != nil || !asLink {
		return string(object), err
	}
	return "https://sudokupad.app/fpuzzles" + lzstring.Compress(string(object)), nil
}

// encode with twins gives cosmetic lines to the rules that SudokuPad does not draw.
func encode(p Puzzle, twins bool) ([]byte, error) {
	squares, err := p.squares()
	if err != nil {
		return nil, err
	}
	set, err := withoutSigns(p.Set)
	if err := cmp.Or(err, checkNegativeRatio(p.Set)); err != nil {
		return nil, err
	}
	// Readers know a link by its start, which comes from the size as the first key.
	text := appendKey([]byte("{"), "size", p.Size())
	ruleset := strings.TrimSpace(inWords(set) + "\n\n" + p.Prose)
	for _, words := range [][2]string{{"title", p.Title}, {"author", p.Author}, {"ruleset", ruleset}} {
		if words[1] != "" {
			text = appendKey(text, words[0], words[1])
		}
	}
	text = appendLists(appendFlags(appendKey(text, "grid", squares), set), set, twins)
	if p.Solution != nil {
		digits := make([]int, len(p.Solution)) // bytes would go as base 64
		for cell, digit := range p.Solution {
			digits[cell] = int(digit)
		}
		text = appendKey(text, "solution", digits)
	}
	text[len(text)-1] = '}'
	return text, nil
}

func appendKey[T any](text []byte, key string, value T) []byte {
	encoded, _ := json.Marshal(value) // none of our types can fail
	return fmt.Appendf(text, "%q:%s,", key, encoded)
}

// withoutSigns turns greater-than signs into thermometers, and refuses any other rule with no key.
func withoutSigns(s rule.Set) (rule.Set, error) {
	rules := slices.Clone(s.Rules)
	for i, r := range rules {
		switch {
		case r.Kind == rule.GreaterThan:
			rules[i] = rule.Rule{Kind: rule.Thermo, Cells: []int{r.Cells[1], r.Cells[0]}}
		case r.Kind == rule.Jigsaw, r.Kind == rule.Candidates:
		case slices.ContainsFunc(listKeys, func(key listKey) bool { return key.kind == r.Kind }):
		case !slices.ContainsFunc(flags(s.Board), func(f flag) bool { return f.rule.Kind == r.Kind }):
			return s, fmt.Errorf("there is no key for %s", s.Describe(r))
		}
	}
	return rule.NewSet(s.Board, rules)
}

func appendFlags(text []byte, s rule.Set) []byte {
	var negatives []string
	for _, f := range flags(s.Board) {
		switch {
		case !s.Has(f.rule.Cells, f.rule.Kind):
		case f.isNegative:
			negatives = append(negatives, f.name)
		default:
			text = appendKey(text, f.name, true)
		}
	}
	if negatives != nil {
		text = appendKey(text, "negative", negatives)
	}
	return text
}

func appendLists(text []byte, s rule.Set, twins bool) []byte {
	var cosmetic []item
	for _, key := range listKeys {
		var items []item
		for _, r := range s.Of(key.kind) {
			it := key.form.write(s.Board, r)
			items = append(items, it)
			if twins && key.twin != "" {
				cosmetic = append(cosmetic, item{Lines: it.Lines, Color: key.twin, Width: 0.3})
			}
		}
		if items != nil {
			text = appendKey(text, key.name, items)
		}
	}
	if cosmetic != nil {
		text = appendKey(text, "line", cosmetic)
	}
	return text
}

const normalRules = "Normal sudoku rules apply."

// inWords states a variant's rules for a player, who cannot see those that have no figure.
func inWords(s rule.Set) string {
	if len(s.Rules) == 0 {
		return ""
	}
	sentences := []string{"Each row and column holds every digit once."}
	if s.BoxRows > 1 && len(s.Of(rule.Jigsaw)) == 0 {
		sentences[0] = normalRules
	}
	for _, kind := range s.Kinds() {
		sentences = append(sentences, kind.About)
	}
	if len(s.Of(rule.Whispers)) > 0 && len(s.Of(rule.Renban)) > 0 {
		sentences = append(sentences, "Whisper lines are green, and renban lines are pink.")
	}
	for _, r := range s.Of(rule.Whispers) {
		if r.Value != s.WhisperGap() {
			sentences = append(sentences, fmt.Sprintf("The whisper line from %s has the number %d.", s.Name(r.Cells[0]), r.Value))
		}
	}
	return strings.Join(sentences, "\n")
}
