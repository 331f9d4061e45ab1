package format

import (
	"iter"
	"regexp"
	"slices"
	"strconv"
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
		for sentence := range sentences(kind.About) {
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

func sentences(text string) iter.Seq[string] {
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
	for i, expr := range wordingPatterns() {
		if match := expr.FindStringSubmatch(words); match != nil && wordings[i].holds(set, match[1:]) {
			return true
		}
	}
	return false
}

// wording is a usual way to state a rule. Its pattern has # for a number.
type wording struct {
	pattern string
	holds   condition
}

// The phrases that patterns share.
var phrases = strings.NewReplacer(
	"DIGITS", `(?:the )?(?:digits|numbers|cells)(?: in cells)?`,
	"ON", `(?:along|on|in|within|inside)(?: an?| the| each)?`,
	"UNIQUE", `(?:cannot|can not|may not|must not|do not|dont|cant) repeat`,
	"SUM", `(?:must )?(?:sum|add|add up) to`,
	"JOINED", `(?:separated|joined|connected|directly connected) by`,
	"DIFFERENT", `(?:cannot|can not|may not|must not) (?:be|contain|have|hold) the same(?: digit| number)?`,
	"ALL", `all(?: possible)?`,
	"GIVEN", `(?:given|shown|marked)`,
	"GREY", `gr[ae]y`,
)

var wordingPatterns = sync.OnceValue(func() (patterns []*regexp.Regexp) {
	for _, w := range wordings {
		// Only a number, written #, is captured.
		expr := strings.NewReplacer("(?:", "(?:", "(", "(?:", "#", `(\d+)`).Replace(phrases.Replace(w.pattern))
		patterns = append(patterns, regexp.MustCompile("^(?:"+expr+")$"))
	}
	return patterns
})

var wordings = []wording{
	{`(normal|standard|classic|regular|usual)( #x#)?( sudoku)?( rules( apply)?)?`, hasSize},
	{`(and )?thats it|good luck|have fun|enjoy|rules|no rules provided`, has()},
	{`(place|fill the grid with|fill in) the (digits|numbers) (from )?1( to |-| through )#( once each| exactly once)?` +
		` (in|into|so that they appear once in) (each|every) row column and (3x3 )?(box|region)`, hasSize},
	{`(each|every) row column and (3x3 )?(box|region) (must contain|contains) the (digits|numbers) (from )?1( to |-| through )#( once each| exactly once)?`, hasSize},
	{`(normal |standard )?(irregular|jigsaw)( sudoku)?( rules apply)?`, has(rule.Jigsaw)},

	{`killer( cages?)?|(normal |standard )?killer( sudoku| cage)? rules apply|DIGITS ON cages? UNIQUE|DIGITS UNIQUE ON cages?`, has(rule.Killer)},
	{`DIGITS ON cages? (UNIQUE and )?SUM the (given |indicated |small )?(total|number|clue|sum|value)` +
		`( given| shown| indicated| in (the|its) (top left |top-left )?corner( of the cage)?)?( and UNIQUE)?`, has(rule.Killer)},
	{`thermo(meter)?s?|(normal |standard )?thermo(meter)?( sudoku)? rules apply|` +
		`DIGITS ON (GREY )?thermo(meter)?s? (must )?(strictly )?increase (starting )?from (the )?(round )?bulb( end)?( to (the )?(tip|end))?`, has(rule.Thermo)},
	{`arrows?|(normal |standard )?arrow( sudoku)? rules apply|` +
		`DIGITS ON arrows? SUM the (circled (total|digit|number)|(digit|number|value) in (the|its|that arrows)( attached| connected| corresponding)? circle)`, has(rule.Arrow)},
	{`DIGITS (may|can) repeat (ON arrows? )?if allowed by other rules`, has(rule.Arrow)},

	{`kropki( pairs| dots)?`, hasAny(rule.WhiteDot, rule.BlackDot)},
	{`consecutive pairs|DIGITS (JOINED|on either side of) a white dot (are|must be) consecutive|have a difference of 1`, hasValue(rule.WhiteDot, 1)},
	{`DIGITS (JOINED|on either side of) a black dot (are|must be|have|must have)( in)? a (ratio of (1:2|2:1)|(1:2|2:1) ratio)`, hasValue(rule.BlackDot, 2)},
	{`not ALL dots are (necessarily )?GIVEN`, lacks(rule.NonConsecutive, rule.NegativeRatio)},
	{`ALL dots are GIVEN`, has(rule.NonConsecutive, rule.NegativeRatio)},
	{`(there is )?no negative constraint`, lacks(rule.NonConsecutive, rule.NegativeRatio, rule.NegativeXV)},
	{`xv( pairs)?|DIGITS JOINED (an x SUM 10|a v SUM 5)`, has(rule.XV)},
	{`not ALL xs (and|or) vs are (necessarily )?GIVEN`, lacks(rule.NegativeXV)},
	{`ALL xs and vs are GIVEN`, has(rule.NegativeXV)},
	{`non-?consecutive|orthogonally adjacent (cells|digits) (cannot|may not|must not) (be|contain) consecutive( digits)?`, isNonConsecutive},

	{`anti-?knight|DIGITS (JOINED a( chess)? knights move|(that are )?a( chess)? knights move apart) DIFFERENT`, has(rule.AntiKnight)},
	{`anti-?king|DIGITS (JOINED a( chess)? kings move|(that are )?a( chess)? kings move apart) DIFFERENT`, has(rule.AntiKing)},
	{`diagonal|DIGITS ON (marked|indicated) diagonals? UNIQUE|DIGITS UNIQUE ON (marked|indicated) diagonals?`, has(rule.Diagonal)},
	{`DIGITS (in|with|on)( a)? GREY circles? (are|must be) odd`, has(rule.Odd)},
	{`DIGITS (in|with|on)( a)? GREY squares? (are|must be) even`, has(rule.Even)},

	{`german whispers?( lines?)?`, func(s rule.Set, _ []string) bool { return hasValue(rule.Whispers, s.WhisperGap())(s, nil) }},
	{`((adjacent|neighbou?ring) digits ON|DIGITS JOINED a) (green|german whispers?) lines? (must )?differ by at least #`, hasGap},
	{`renban( lines?)?|DIGITS ON (purple|pink|(purple |pink )?renban) lines? (must )?(form|be|are) a` +
		` (set of (non-repeating )?consecutive digits|(non-repeating )?consecutive set)( in any order)?`, has(rule.Renban)},
	{`palindromes?|DIGITS ON (GREY|palindrome) lines? (must )?(form a palindrome|read the same (forwards and backwards|in both directions|from either direction))`, has(rule.Palindrome)},
	{`sandwich( sums?)?|(normal |standard )?sandwich( sudoku)? rules apply|(clues|numbers) outside the grid (give|show|indicate|are) the sum of the digits` +
		` (sandwiched )?between the 1 and (the )?# in (that|the) row or column`, func(s rule.Set, n []string) bool { return has(rule.Sandwich)(s, n) && hasSize(s, n) }},
	{`little killers?|(clues|numbers) outside the grid (give|show|indicate|are) the sum of the digits (along|on) the indicated diagonal`, has(rule.LittleKiller)},
}

// condition reports whether a set bears out a sentence.
type condition = func(set rule.Set, numbers []string) bool

func hasAny(kinds ...string) condition {
	return func(s rule.Set, _ []string) bool {
		return slices.ContainsFunc(s.Rules, func(r rule.Rule) bool { return slices.Contains(kinds, r.Kind) })
	}
}

func has(kinds ...string) condition {
	return func(s rule.Set, _ []string) bool {
		return !slices.ContainsFunc(kinds, func(kind string) bool { return !hasAny(kind)(s, nil) })
	}
}

func lacks(kinds ...string) condition {
	return func(s rule.Set, _ []string) bool { return !hasAny(kinds...)(s, nil) }
}

// hasValue asks for rules of a kind, which all have one value.
func hasValue(kind string, value int) condition {
	return func(s rule.Set, _ []string) bool {
		return has(kind)(s, nil) && !slices.ContainsFunc(s.Rules, func(r rule.Rule) bool { return r.Kind == kind && r.Value != value })
	}
}

func hasGap(s rule.Set, numbers []string) bool {
	gap, err := strconv.Atoi(numbers[0])
	return err == nil && hasValue(rule.Whispers, gap)(s, nil)
}

func hasSize(s rule.Set, numbers []string) bool {
	return !slices.ContainsFunc(numbers, func(n string) bool { return n != "" && n != strconv.Itoa(s.Size()) })
}

// isNonConsecutive asks for the rule with no dot to lift it.
func isNonConsecutive(s rule.Set, _ []string) bool {
	return has(rule.NonConsecutive)(s, nil) && lacks(rule.WhiteDot, rule.BlackDot)(s, nil)
}
