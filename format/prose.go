package format

import (
	"iter"
	"regexp"
	"slices"
	"strings"
	"sync"

	"sudoku.example/sudoku.git/internal/rule"
)

// This file tells prose that only restates a puzzle's known rules from prose that may add one.
// A sentence counts only if it matches as a whole, since one more word can change a rule.

// unknownSentence returns the first sentence that may say more than the rules of the set, or "".
func unknownSentence(prose string, set rule.Set) string {
	var own []string
	for _, kind := range set.Kinds() {
		for sentence := range sentences(kind.About + set.Sentence(kind).String()) {
			own = append(own, plainWords(sentence))
		}
	}
	for sentence := range sentences(prose) {
		words := plainWords(sentence)
		if words != "" && !slices.Contains(own, words) && !isUsual(words, set) {
			return strings.TrimSpace(sentence)
		}
	}
	return ""
}

// listedDigits are some in brackets, as in "a low digit (1, 2, 3)", which belong to their sentence.
var listedDigits = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\(([0-9][-0-9, ]*)\)`) })

func sentences(text string) iter.Seq[string] {
	text = listedDigits().ReplaceAllString(text, " $1 ")
	return strings.FieldsFuncSeq(text, func(c rune) bool { return strings.ContainsRune(".;!()\n", c) })
}

var punctuation = strings.NewReplacer(",", " ", "'", "", "’", "", "*", " ", "×", "x")

// plainWords returns a sentence in lower case, with single spaces and no commas, apostrophes or bullet.
func plainWords(sentence string) string {
	return strings.TrimLeft(strings.Join(strings.Fields(punctuation.Replace(strings.ToLower(sentence))), " "), "-• ")
}

func isUsual(words string, set rule.Set) bool {
	// A label such as "Killer:" must itself be borne out.
	if label, rest, found := strings.Cut(words, ": "); found {
		return isUsual(label, set) && isUsual(rest, set)
	}
	words = strings.TrimSuffix(strings.TrimPrefix(strings.TrimPrefix(words, "also "), "additionally "), ":")
	all, patterns := wordings()
	for i, expr := range patterns {
		if match := expr.FindStringSubmatch(words); match != nil && all[i].Holds(set, match[1:]) {
			return true
		}
	}
	return false
}

var wordings = sync.OnceValues(func() (all []rule.Wording, patterns []*regexp.Regexp) {
	all = rule.Wordings()
	for _, w := range all {
		patterns = append(patterns, regexp.MustCompile(w.Pattern))
	}
	return all, patterns
})
