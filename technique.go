package sudoku

import (
	"fmt"
	"strings"
	"unicode"

	"sudoku.example/sudoku.git/internal/logic"
)

// Technique names a way of reasoning, such as "x-wing". [Techniques] lists them.
type Technique string

// Techniques returns the techniques of the scale, in the scale's order.
func Techniques() []Technique {
	var all []Technique
	for t := logic.FullHouse; t < logic.Guess; t++ {
		all = append(all, Technique(t.String()))
	}
	return all
}

// otherNames maps the other names that players use, in letters only.
var otherNames = map[string]logic.Technique{
	"lastcell": logic.FullHouse, "lastdigit": logic.FullHouse,
	"pointingpair": logic.Pointing, "boxlinereduction": logic.Claiming,
	"ywing": logic.XYWing, "ur": logic.UniqueRectangle, "bivalueuniversalgrave": logic.BUG,
	"ape": logic.AlignedPair, "alignedpair": logic.AlignedPair,
	"ate": logic.AlignedTriplet, "alignedtriplet": logic.AlignedTriplet,
	"turbotfish": logic.XChain, "aic": logic.MixedChain, "forcingchain": logic.MixedChain,
}

// ParseTechnique reads a technique's name. It ignores case, spaces, hyphens and
// a plural, and knows common other names, such as "naked triple" and "Y-Wing".
// The empty text is no technique.
func ParseTechnique(text string) (Technique, error) {
	if strings.TrimSpace(text) == "" {
		return "", nil
	}
	letters := techniqueLetters(text)
	var names []string
	for _, t := range Techniques() {
		if techniqueLetters(string(t)) == letters {
			return t, nil
		}
		names = append(names, string(t))
	}
	for name, t := range otherNames {
		if techniqueLetters(name) == letters {
			return Technique(t.String()), nil
		}
	}
	return "", fmt.Errorf("technique %q is not one of %s", text, strings.Join(names, ", "))
}

// techniqueLetters reduces a name to what its spellings share.
func techniqueLetters(name string) string {
	words := strings.FieldsFunc(strings.ToLower(name), func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && r != '+'
	})
	spelling := strings.NewReplacer("triplet", "triple", "quadruple", "quad", "+", "plus")
	return strings.TrimSuffix(spelling.Replace(strings.Join(words, "")), "s")
}

// Difficulty returns the range of ratings that the technique's steps can have.
// It is zero for a name that is not on the scale.
func (t Technique) Difficulty() Difficulty {
	lowest, highest := logic.Named(string(t)).Ratings()
	return Difficulty{Rating(lowest), Rating(highest)}
}

// String returns the technique's name.
func (t Technique) String() string { return string(t) }

// MarshalText returns the technique's name.
func (t Technique) MarshalText() ([]byte, error) { return []byte(t), nil }

// UnmarshalText reads what [ParseTechnique] reads, and the names that only a
// [Grade] or a [Step] has.
func (t *Technique) UnmarshalText(text []byte) error {
	switch name := Technique(text); name {
	case Guess, WrongEntry, MissingMark:
		*t = name
		return nil
	}
	return unmarshal(t, text, ParseTechnique)
}

// Names that a [Grade] or a [Step] can have beside those of [Techniques].
const (
	Guess       Technique = "guess"        // no technique of the scale applies
	WrongEntry  Technique = "wrong-entry"  // the player entered a wrong digit
	MissingMark Technique = "missing-mark" // the player rubbed out a true candidate
)
