package rule

import (
	"slices"
	"strconv"
	"strings"
)

// Wording is a usual way to state a rule in a setter's prose.
type Wording struct {
	// Pattern is a regular expression for a whole sentence, in lower case and with no commas or
	// apostrophes. A word in capitals stands for one of the phrases below, and # for a number.
	Pattern string
	// Holds reports whether a set bears the sentence out, given its numbers. By default the set needs only a rule of the kind.
	Holds condition
}

type condition = func(s Set, numbers []string) bool

var phrases = strings.NewReplacer(
	"DIGITS", `(the )?(digits|numbers|cells)( in cells)?`,
	"ON", `(along|on|in|within|inside)( an?| the| each)?`,
	"UNIQUE", `(cannot|can not|may not|must not|do not|dont|cant) repeat`,
	"SUM", `(must )?(sum|add|add up) to`,
	"JOINED", `(separated|joined|connected|directly connected) by`,
	"DIFFERENT", `(cannot|can not|may not|must not) (be|contain|have|hold) the same( digit| number)?`,
	"ALL", `all( possible)?`,
	"GIVEN", `(given|shown|marked)`,
	"OUTSIDE", `((clues|numbers) outside( of)? the grid (give|show|indicate|are|tell you)|(a|each) (clue|number) outside the grid (gives|shows|indicates|is))`,
	"THREE", `(any|every|each)( set of| group of)? (three|3) (adjacent|adjoining|consecutive|sequential|successive) (cells|digits)`,
	"HOLD", `(must (contain|include|have)|contains?|includes?|has|have)`,
	"THIRDS", `((a|one) low( digit)? (a|one) (medium|middle|mid)( digit)? and (a|one) high digit`+
		`|(a|one) low( digit)? 1( ?2 ?|-)3 (a|one) (medium|middle|mid)( digit)? 4( ?5 ?|-)6 and (a|one) high( digit)? 7( ?8 ?|-)#( digit)?)`,
	"ALIKE", `(must )?(contain|have)( exactly)? the same (digits|numbers) in the same( relative)? (positions?|places)`,
	"NORMAL", `((normal|standard) )?`,
	"APPLY", `(( sudoku)? rules apply)?`,
	"GREY", `gr[ae]y`,
)

// basicWordings state the rules of classic Sudoku, or none.
var basicWordings = []Wording{
	{`(normal|standard|classic|regular|usual)( #x#)?( sudoku)?( rules( apply)?)?`, hasSize},
	{`DIGITS (may|can) repeat ON lines? if allowed by other rules`, lacks(renban, nabner)},
	{`(and )?thats it|good luck|have fun|enjoy|rules|no rules provided`, lacks()},
	{`(place|fill the grid with|fill in) the (digits|numbers) (from )?1( to |-| through )#( once each| exactly once)?` +
		` (in|into|so that they appear once in) (each|every) row column and (3x3 )?(box|region)`, hasSize},
	{`(each|every) row column and (3x3 )?(box|region) (must contain|contains) the (digits|numbers) (from )?1( to |-| through )#( once each| exactly once)?`, hasSize},
}

// Wordings lists the wordings of every kind, and those of the basic rules. Each has
// its Holds, and a plain regular expression that captures only the numbers.
func Wordings() []Wording {
	all := slices.Clone(basicWordings)
	for _, kind := range Kinds() {
		for _, w := range kind.Wordings {
			if w.Holds == nil {
				w.Holds = func(s Set, _ []string) bool { return s.Uses(kind.Name) }
			}
			all = append(all, w)
		}
	}
	groups := strings.NewReplacer("(?:", "(?:", "(", "(?:", "#", `(\d+)`)
	for i, w := range all {
		all[i].Pattern = "^(?:" + groups.Replace(phrases.Replace(w.Pattern)) + ")$"
	}
	return all
}

func lacks(kinds ...string) condition {
	return func(s Set, _ []string) bool { return !s.Uses(kinds...) }
}

// hasValue asks for rules of a kind, which all have one value.
func hasValue(kind string, value int) condition {
	return func(s Set, _ []string) bool {
		return s.Uses(kind) && !slices.ContainsFunc(s.Of(kind), func(r Rule) bool { return r.Value != value })
	}
}

// hasStatedValue is [hasValue] for the sentence's one number.
func hasStatedValue(kind string) condition {
	return func(s Set, numbers []string) bool {
		value, err := strconv.Atoi(numbers[0])
		return err == nil && hasValue(kind, value)(s, nil)
	}
}

// hasSize asks that each of the sentence's numbers be the size.
func hasSize(s Set, numbers []string) bool {
	return !slices.ContainsFunc(numbers, func(n string) bool { return n != "" && n != strconv.Itoa(s.Size()) })
}
