package format

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"sync"
	"unicode"

	"sudoku.example/sudoku.git"
	"sudoku.example/sudoku.git/internal/rule"
	"sudoku.example/sudoku.git/internal/variant"
)

// This file refuses keys of JSON and columns of CSV that hold rules in a form
// that we cannot read, since the puzzle would otherwise be taken for a classic one.
// Its words are in lower case, with no hyphen and no plural.

var (
	// namingKeys name a puzzle's rules, so any name that the puzzle does not bear out is refused.
	namingKeys = strings.Fields("variant rule ruleset constraint extrarule extraconstraint varianttype variantname")
	// looseKeys may name rules or something else, so only a variant's name counts.
	looseKeys = strings.Fields("type kind mode gametype puzzletype sudokutype")
	// plainKeys have everyday meanings, such as a place and pencil marks, although variants have those names too.
	plainKeys = strings.Fields("x candidate between disjoint entropy indexer indexing modular outside pair product sequence zone")

	classicWords = strings.Fields("classic standard normal regular plain vanilla basic traditional original default none")
	fillerWords  = strings.Fields("sudoku rule apply and with puzzle")
)

// ruleWords is what other programs call the kinds of rule.
type ruleWords struct {
	// kinds gives the kinds of rule, or the board, any of which bears out a variant's name.
	kinds map[string][]string
	// keys hold rules, whatever their value. looseKeys do if it is long, and otherwise perhaps a count or a place.
	keys, looseKeys []string
}

var wordsForRules = sync.OnceValue(func() ruleWords {
	w := ruleWords{kinds: map[string][]string{}, looseKeys: []string{"negative"}}
	for _, o := range overlaps() {
		w.kinds[plainWord(o.String())] = []string{o.String()}
	}
	for _, kind := range rule.Kinds() {
		for _, name := range append([]string{kind.Name, cmp.Or(kind.Family, kind.Name)}, kind.Aliases...) {
			w.kinds[plainWord(name)] = append(w.kinds[plainWord(name)], kind.Name)
		}
		for _, key := range kind.FPuzzles {
			w.keys = append(w.keys, plainWord(key.Name))
		}
		for _, column := range kind.Columns {
			w.keys = append(w.keys, plainWord(column))
		}
		for _, column := range kind.LooseColumns {
			w.looseKeys = append(w.looseKeys, plainWord(column))
		}
	}
	return w
})

func plainWord(text string) string {
	return strings.TrimSuffix(strings.Map(func(c rune) rune {
		if !unicode.IsLetter(c) {
			return -1
		}
		return unicode.ToLower(c)
	}, text), "s")
}

// keyUse is what a key may have to do with rules.
type keyUse uint8

const (
	noRules keyUse = iota
	namesRules
	mayNameRules
	statesRules
	mayListRules
)

func useOfKey(key string) keyUse {
	word := plainWord(key)
	switch _, isVariant := wordsForRules().kinds[strings.TrimPrefix(word, "is")]; {
	case slices.Contains(namingKeys, word):
		return namesRules
	case slices.Contains(looseKeys, word):
		return mayNameRules
	case slices.Contains(wordsForRules().looseKeys, word):
		return mayListRules
	case slices.Contains(wordsForRules().keys, word), isVariant && !slices.Contains(plainKeys, word):
		return statesRules
	}
	return noRules
}

// checkRuleKeys refuses a field with rules that are not in the puzzle's own text.
func (d *decoder) checkRuleKeys(fields []Field, shape sudoku.Shape) error {
	for _, field := range fields {
		use, known := d.keyUses[field.Key]
		if !known {
			use = useOfKey(field.Key)
			if d.keyUses == nil || len(d.keyUses) > maxFields {
				d.keyUses = map[string]keyUse{}
			}
			d.keyUses[strings.Clone(field.Key)] = use // a file's items mostly have the same keys
		}
		if use != noRules && statesOtherRules(use, field, shape) {
			return unsupportedf("the key %q has rules that cannot be read (%s): write the puzzle as f-puzzles JSON "+
				"or with ~rules after its cells, or remove the key if it is no rule", excerpt(field.Key), excerpt(field.Value))
		}
		if strings.Contains(field.Value, packedStart) && !shape.IsVariant() {
			if linked, _ := d.fromPackedLink(field.Value); linked.Grid.Shape().IsVariant() {
				return fmt.Errorf("the link under the key %q has rules that the puzzle lacks: give the link as the puzzle", excerpt(field.Key))
			}
		}
		// A whole line of a variant, such as an earlier form of the puzzle, is not astray.
		if err := strayRule(field.Value); err != nil && (!shape.IsVariant() || !isVariantLine(field.Value)) {
			return fmt.Errorf("under the key %q: %w", excerpt(field.Key), err)
		}
	}
	return nil
}

// checkKeysBeside does the same for the keys of an object that wraps puzzles.
func (d *decoder) checkKeysBeside(records []Record, fields []Field) {
	fields = slices.DeleteFunc(fields, func(f Field) bool { return useOfKey(f.Key) == noRules && strayRule(f.Value) == nil })
	for i := range records {
		if record := &records[i]; record.Err == nil {
			record.Err = d.checkRuleKeys(fields[:min(len(fields), maxWarnings)], record.Grid.Shape())
		}
	}
}

func statesOtherRules(use keyUse, field Field, shape sudoku.Shape) bool {
	value := strings.ToLower(strings.TrimSpace(field.Value))
	switch {
	case slices.Contains([]string{"", "[]", "{}", "0", "false", "no", "none", "null", "-"}, value):
		return false
	case use == mayListRules:
		return isNested(value) || len(value) >= 16 && strings.ContainsAny(value, decimal) && !isBare(value) && !only(value, decimal+".-e") ||
			len(value) == shape.Size()*shape.Size()
	case use == statesRules && (value == "true" || value == "yes" || value == "1"):
		return !hasKind(shape, wordsForRules().kinds[strings.TrimPrefix(plainWord(field.Key), "is")])
	case use == statesRules, use == namesRules && strings.ContainsAny(value, "{@"):
		return true
	}
	for word := range strings.FieldsFuncSeq(value, func(c rune) bool { return strings.ContainsRune(` +,;/&.[]"`, c) }) {
		plain := plainWord(word)
		switch kinds, isVariant := wordsForRules().kinds[plain]; {
		case numericTitle().MatchString(word), slices.Contains(classicWords, plain), slices.Contains(fillerWords, plain):
		case isVariant && !hasKind(shape, kinds), !isVariant && use == namesRules:
			return true
		}
	}
	return false
}

func hasKind(shape sudoku.Shape, kinds []string) bool {
	return variant.IsOverlapping(shape) && slices.Contains(kinds, shape.String()) ||
		slices.ContainsFunc(shape.Rules(), func(r sudoku.Rule) bool { return slices.Contains(kinds, r.Kind) })
}

// variantPrefix starts the line above a variant's drawing, which keeps it from being read as a classic puzzle.
const variantPrefix = "Variant: "

func variantHeading(set rule.Set) string {
	var names []string
	if !set.IsSingle() && !hasGapAtTop(set.Board) {
		names = append(names, set.Board.String())
	}
	for _, kind := range set.Kinds() {
		names = append(names, kind.Name)
	}
	if names == nil {
		return ""
	}
	return variantPrefix + strings.Join(names, ", ") + "\n"
}

// heading is a line such as "Variant: killer". It holds until the first empty line after an item.
type heading struct {
	names   string
	hasItem bool
}

func (h *heading) takeLine(line string) {
	if names, ok := strings.CutPrefix(strings.TrimLeft(line, "# \t"), variantPrefix); ok {
		*h = heading{names: strings.Clone(names)}
	}
}

// check refuses a grid that lacks the rules which the heading names.
func (h *heading) check(record *Record) {
	h.hasItem = true
	if h.names != "" && record.Err == nil && statesOtherRules(mayNameRules, Field{Value: h.names}, record.Grid.Shape()) {
		record.Err = unsupportedf("the grid is under the heading %q, but has no such rules: a drawing of a variant cannot be read, "+
			"so write it as a line or as fpuzzles", variantPrefix+excerpt(h.names))
	}
}
