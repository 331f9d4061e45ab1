package sudoku

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"
	"unicode"

	"sudoku.example/sudoku.git/internal/deduce"
	"sudoku.example/sudoku.git/internal/logic"
	"sudoku.example/sudoku.git/internal/logic/everyday"
)

// Technique names a way of reasoning, such as "x-wing". [Techniques] lists those of
// the scale, and [TechniqueSet.Techniques] those of any set.
type Technique string

// Techniques returns the techniques of the scale, in the scale's order.
func Techniques() []Technique {
	var all []Technique
	for t := logic.FullHouse; t < logic.Guess; t++ {
		all = append(all, Technique(t.String()))
	}
	return all
}

// otherNames maps the other names that players use, as techniqueLetters gives them.
var otherNames = map[string]Technique{
	"lastcell": "full-house", "lastdigit": "full-house",
	"pointingpair": "pointing", "pointingtriple": "pointing", "boxlinereduction": "claiming",
	"lockedcandidate": "pointing", "lockedcandidatestype1": "pointing", "lockedcandidatestype2": "claiming",
	"lockedpair": "naked-pair", "lockedtriple": "naked-triplet",
	"ywing": "xy-wing", "ur": "unique-rectangle", "uniquenesstest": "unique-rectangle",
	"bivalueuniversalgrave": "bug", "bugplus1": "bug", "bug1": "bug", "bivalueuniversalgraveplus1": "bug",
	"ape": "aligned-pair-exclusion", "alignedpair": "aligned-pair-exclusion",
	"ate": "aligned-triplet-exclusion", "alignedtriple": "aligned-triplet-exclusion",
	"turbotfish": "x-chain", "aic": "mixed-chain", "forcingchain": "mixed-chain",

	"kite": "two-string-kite", "2stringkite": "two-string-kite", "er": "empty-rectangle",
	"hiddenuniquerectangle": "hidden-rectangle", "hiddenur": "hidden-rectangle",
	"coloring": "simple-coloring", "simplecolor": "simple-coloring", "singleschain": "simple-coloring",
	"multicolor": "multi-coloring", "sdc": "sue-de-coq",
	"frankenxwing": "franken-fish", "frankenswordfish": "franken-fish", "frankenjellyfish": "franken-fish",
	"alternatinginferencechain": "alternating-chain", "niceloop": "alternating-chain",
	"groupedaic": "grouped-chain", "groupedniceloop": "grouped-chain", "alsxychain": "als-chain",
}

// ParseTechnique reads a technique's name. It ignores case, spaces, hyphens and
// a plural, and knows common other names, such as "naked triple" and "Y-Wing".
// The empty text is no technique.
func ParseTechnique(text string) (Technique, error) {
	if strings.TrimSpace(text) == "" {
		return "", nil
	}
	letters := techniqueLetters(text)
	if t, ok := techniquesByLetters()[letters]; ok {
		return t, nil
	}
	return "", fmt.Errorf("technique %q is not one of %s", text, strings.Join(techniqueNames(), ", "))
}

// techniqueNames returns the names of the scale, and then the rest.
func techniqueNames() []string {
	table := logic.Table()
	slices.SortStableFunc(table, func(a, b *logic.Entry) int {
		return int(cmp.Or(logic.Named(a.Name), logic.Guess)) - int(cmp.Or(logic.Named(b.Name), logic.Guess))
	})
	return everyday.Names(table)
}

var techniquesByLetters = sync.OnceValue(func() map[string]Technique {
	all := maps.Clone(otherNames)
	for _, name := range techniqueNames() {
		all[techniqueLetters(name)] = Technique(name)
	}
	return all
})

var spellings = strings.NewReplacer("triplet", "triple", "quadruple", "quad", "+", "plus", "colour", "color")

// techniqueLetters reduces a name to what its spellings share.
func techniqueLetters(name string) string {
	words := strings.FieldsFunc(strings.ToLower(name), func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && r != '+'
	})
	return strings.TrimSuffix(spellings.Replace(strings.Join(words, "")), "s")
}

// Difficulty returns the range of ratings that the technique's steps can have, in classic
// puzzles and in variants. It is zero for a name that is no technique's, as a mistake's is.
func (t Technique) Difficulty() Difficulty {
	lowest, highest := logic.Named(string(t)).Ratings()
	if lowest == 0 {
		lowest, highest = everyday.Ratings(string(t))
	}
	if low, high := deduce.Standard().Ratings(string(t)); low != 0 {
		lowest, highest = min(cmp.Or(lowest, low), low), max(highest, high)
	}
	return Difficulty{Rating(lowest), Rating(highest)}
}

// String returns the technique's name.
func (t Technique) String() string { return string(t) }

// MarshalText returns the technique's name.
func (t Technique) MarshalText() ([]byte, error) { return []byte(t), nil }

// UnmarshalText reads what [ParseTechnique] reads, and the names that only a
// [Grade] or a [Step] has.
func (t *Technique) UnmarshalText(text []byte) error {
	name := Technique(text)
	if lowest, _ := deduce.Standard().Ratings(string(name)); lowest != 0 || name == Guess || name == WrongEntry || name == MissingMark {
		*t = name
		return nil
	}
	return unmarshal(t, text, ParseTechnique)
}

// Names that a [Grade] or a [Step] can have beside those of [Techniques].
const (
	Guess       Technique = "guess"        // none of the techniques applies
	WrongEntry  Technique = "wrong-entry"  // the player entered a wrong digit
	MissingMark Technique = "missing-mark" // the player rubbed out a true candidate
)

// TechniqueSet says which techniques may be used: [Scale], [Everyday], or names with
// commas between them, such as "pointing,naked-pair,skyscraper". Names always bring
// the singles with them, except in [Tutor.List]. The empty set stands for Scale.
type TechniqueSet string

// The sets that have names.
const (
	// Scale is the techniques of Sudoku Explainer 1.2.1, which [Rate] and [Hint] use.
	Scale TechniqueSet = "scale"
	// Everyday is the techniques that players know by name, from the easiest up, and
	// then the scale's forcing chains.
	Everyday TechniqueSet = "everyday"
)

// namedSets has the words that stand for several techniques, in letters only.
var namedSets = map[string][]string{
	"scale": everyday.Names(logic.Scale()), "everyday": everyday.Names(everyday.List()),
	"single": everyday.Names(everyday.Singles()), "lockedcandidate": {"pointing", "claiming"},
}

// ParseTechniqueSet reads "scale", "everyday", or a list of the names that
// [ParseTechnique] reads. In a list, those two words, "singles" and "locked-candidates"
// each stand for several. Two lists of the same techniques give the same set.
func ParseTechniqueSet(text string) (TechniqueSet, error) {
	switch whole := TechniqueSet(strings.ToLower(strings.TrimSpace(text))); whole {
	case "", Scale, Everyday:
		return whole, nil
	}
	var names []string
	for name := range strings.SplitSeq(text, ",") {
		if several, ok := namedSets[techniqueLetters(name)]; ok {
			names = append(names, several...)
			continue
		}
		t, err := ParseTechnique(name)
		if err != nil {
			return "", err
		}
		if t != "" {
			names = append(names, string(t))
		}
	}
	if names == nil {
		return "", fmt.Errorf("%q names no technique: give scale, everyday, or names such as pointing,x-wing", text)
	}
	return TechniqueSet(strings.Join(everyday.Names(everyday.Select(names)), ",")), nil
}

// Techniques returns the techniques that the set names, in the order in which they
// are tried. It is nil for a set that [ParseTechniqueSet] refuses.
func (s TechniqueSet) Techniques() (all []Technique) {
	entries, _ := s.named()
	for _, name := range everyday.Names(entries) {
		all = append(all, Technique(name))
	}
	return all
}

// String returns the set as it was written.
func (s TechniqueSet) String() string { return string(s) }

// MarshalText returns the set as it was written.
func (s TechniqueSet) MarshalText() ([]byte, error) { return []byte(s), nil }

// UnmarshalText reads what [ParseTechniqueSet] reads.
func (s *TechniqueSet) UnmarshalText(text []byte) error { return unmarshal(s, text, ParseTechniqueSet) }

func (s TechniqueSet) isScale() bool {
	parsed, err := ParseTechniqueSet(string(s))
	return err == nil && (parsed == "" || parsed == Scale)
}

// named returns the entries of just the techniques that the set names.
func (s TechniqueSet) named() ([]*logic.Entry, error) {
	parsed, err := ParseTechniqueSet(string(s))
	switch {
	case err != nil:
		return nil, err
	case parsed == "" || parsed == Scale:
		return logic.Scale(), nil
	case parsed == Everyday:
		return everyday.List(), nil
	}
	return everyday.Select(strings.Split(string(parsed), ",")), nil
}

// entries returns the entries to solve with, which include the singles.
func (s TechniqueSet) entries() ([]*logic.Entry, error) {
	named, err := s.named()
	singles := everyday.Singles()
	if err != nil || slices.Equal(named[:min(len(named), len(singles))], singles) {
		return named, err
	}
	return everyday.Select(everyday.Names(append(singles, named...))), nil
}
