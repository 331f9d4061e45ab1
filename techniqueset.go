package sudoku

import (
	"fmt"
	"slices"
	"strings"

	"sudoku.example/sudoku.git/internal/logic"
	"sudoku.example/sudoku.git/internal/logic/everyday"
	"sudoku.example/sudoku.git/internal/maker"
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

// Tutor returns the tutor whose grades meet the options' Difficulty and Needs.
func (o Options) Tutor() Tutor {
	needs, _ := ParseTechnique(string(o.Needs))
	if o.Techniques == "" && needs != "" && logic.Named(string(needs)) == logic.None {
		return Tutor{Techniques: Everyday}
	}
	return Tutor{Techniques: o.Techniques}
}

// chooseTechniques puts the options' Needs and Techniques in a request.
func (o *Options) chooseTechniques(r *maker.Request) error {
	needs, err := ParseTechnique(string(o.Needs))
	if err != nil {
		return err
	}
	if set := o.Tutor().Techniques; !set.isScale() {
		r.NeedsName = string(needs)
		r.Techniques, err = set.entries()
		return err
	}
	r.Needs = logic.Named(string(needs))
	if needs != "" && r.Needs == logic.None {
		return fmt.Errorf("%s is needed, but is not on the scale: allow the everyday techniques", needs)
	}
	return nil
}
