package rule

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
)

// Variant is a name that a generator takes, with the way to invent its rules. It
// is registered in the file of those rules. A change to what it invents
// changes the puzzles of a seed.
type Variant struct {
	Name string
	// Fixed are the rules that all its puzzles have.
	Fixed []Rule
	// Layout returns rules that a solution is then found for. If it returns none, Invent follows.
	Layout func(s *Sketch) []Rule
	// Style is that of its lines, marks or outside clues, which the composer lays out.
	Style *Style
	// Invent returns rules for the whole board, which hold in the sketch's solution.
	Invent func(s *Sketch) []Rule
	// ShowsAll means that those are every mark that the solution has.
	ShowsAll bool
	// Reinvent returns the rules with those around a cell invented afresh. A variant
	// that has it is meant to need no clues.
	Reinvent func(s *Sketch, rules []Rule, cell int) []Rule

	title    string   // its heading, unless that follows from its name
	excludes []string // the variants that it cannot be mixed with
	survives relabellings
}

// relabellings is a set of ways to rename the digits. Rules that survive one cannot do without a clue.
type relabellings uint8

const (
	reversing        relabellings = 1 << iota // the least digit becomes the greatest, and so on
	swappingOdds                              // 1 and 3 trade places
	swappingPartners                          // 2 and 3 trade places, and so do 8 and 7
	anyRelabelling   = reversing | swappingOdds | swappingPartners
)

// WhyItNeedsAClue says how any solution of the mixture's rules gives a second one, or returns "".
func (m Mixture) WhyItNeedsAClue(size int) string {
	survived := anyRelabelling
	for _, v := range m {
		survived &= v.survives
	}
	switch {
	case survived&swappingOdds != 0:
		return "1 and 3 could trade places"
	case survived&reversing != 0:
		return fmt.Sprintf("each digit d could trade places with %d−d", size+1)
	case survived&swappingPartners != 0 && size < 7:
		return "2 and 3 could trade places"
	case survived&swappingPartners != 0 && size > 7:
		return "2 and 3 could trade places, if 8 and 7 did too"
	}
	return ""
}

var variants = map[string]*Variant{}

func registerVariant(v Variant) { variants[v.Name] = &v }

// registerFixed registers a variant that is the one rule of its name.
func registerFixed(name string, survives relabellings) {
	registerVariant(Variant{Name: name, Fixed: []Rule{{Kind: name}}, survives: survives})
}

// registerLines registers a variant whose figures are lines of the kind of its name.
func registerLines(name string, survives relabellings, style Style) {
	style.kind, style.place = name, &onLines
	registerVariant(Variant{Name: name, Style: &style, survives: survives})
}

// VariantNames lists the variants, in alphabetical order.
func VariantNames() []string { return slices.Sorted(maps.Keys(variants)) }

// Mixture is some variants, each once and in alphabetical order.
type Mixture []*Variant

// classic is the name of the empty mixture.
const classic = "classic"

// ClassicOnly is the error of a job that no variant allows.
type ClassicOnly struct{ Job string }

// Error names the job.
func (e ClassicOnly) Error() string {
	return "only classic Sudoku can " + e.Job + ", and this is a variant"
}

// Unwrap returns [errors.ErrUnsupported].
func (ClassicOnly) Unwrap() error { return errors.ErrUnsupported }

// ParseMixture reads names joined by "+", in any order and case. A space joins
// them too, since that is what a + in a URL's query stands for.
func ParseMixture(text string) (m Mixture, _ error) {
	names := strings.Fields(strings.ReplaceAll(strings.ToLower(text), "+", " "))
	if text == "" || slices.Equal(names, []string{classic}) {
		return nil, nil
	}
	if len(names) <= strings.Count(text, "+") || len(names) == 0 {
		return nil, fmt.Errorf("the variant %.60q lacks a name: join names by +, as in diagonal+thermo", text)
	}
	if strings.Contains(text, ",") {
		return nil, fmt.Errorf("the variant %.60q has a comma: join names by +, as in diagonal+thermo", text)
	}
	slices.Sort(names)
	for _, name := range slices.Compact(names) {
		if variants[name] == nil {
			return nil, unknownName("variant", name, VariantNames())
		}
		for _, other := range variants[name].excludes {
			if slices.Contains(names, other) {
				return nil, fmt.Errorf("%s shows every mark of its own, so it cannot be mixed with %s", name, other)
			}
		}
		m = append(m, variants[name])
	}
	return m, nil
}

// String returns the names joined by "+", or "classic" for none.
func (m Mixture) String() string {
	if len(m) == 0 {
		return classic
	}
	names := make([]string, len(m))
	for i, v := range m {
		names[i] = v.Name
	}
	return strings.Join(names, "+")
}
