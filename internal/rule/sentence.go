package rule

import (
	"fmt"
	"slices"
	"strconv"
)

// Sentence states the rules of one kind for a player.
type Sentence struct {
	// Text is in English, and is the key of its translations. It has a %s if there is a Detail.
	Text   string
	Detail string
}

// Args returns what fills the text, or a translation of it.
func (s Sentence) Args() []any {
	if s.Detail == "" {
		return nil
	}
	return []any{s.Detail}
}

// String returns the sentence in English.
func (s Sentence) String() string {
	if s.Detail == "" {
		return s.Text
	}
	return fmt.Sprintf(s.Text, s.Detail)
}

// Phrasing is a plainer sentence than a kind's About, for the puzzles that it fits.
type Phrasing struct {
	Text string
	Fits fit
}

// A fit is given a set and its rules of one kind, of which there are some. It returns the [Sentence.Detail].
type fit = func(s Set, rules []Rule) (detail string, ok bool)

// Sentence states the set's rules of one kind, with no clause that does not apply to them.
func (s Set) Sentence(kind *Kind) Sentence {
	if rules := s.Of(kind.Name); len(rules) > 0 {
		for _, p := range kind.Phrasings {
			if detail, ok := p.Fits(s, rules); ok {
				return Sentence{p.Text, detail}
			}
		}
	}
	return Sentence{Text: kind.About}
}

// every fits rules that all pass a test.
func every(test func(b Board, r Rule) bool) fit {
	return func(s Set, rules []Rule) (string, bool) {
		return "", !slices.ContainsFunc(rules, func(r Rule) bool { return !test(s.Board, r) })
	}
}

// everyValueIs fits rules that all have a value.
func everyValueIs(value int) fit {
	return every(func(_ Board, r Rule) bool { return r.Value == value })
}

// oneValue fits rules that share a value, which is the detail.
func oneValue(s Set, rules []Rule) (string, bool) {
	_, ok := everyValueIs(rules[0].Value)(s, rules)
	return strconv.Itoa(rules[0].Value), ok
}

// withNo fits a set that has no rule of some kinds.
func withNo(kinds ...string) fit {
	return func(s Set, _ []Rule) (string, bool) { return "", !s.Uses(kinds...) }
}
