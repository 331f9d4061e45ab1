package rule

import (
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
	// Invent returns rules that hold in the sketch's solution.
	Invent func(s *Sketch) []Rule
	// Small marks are invented last, in the room that lines leave.
	Small bool
	// Covers means that the rules divide up the whole board, so none is taken out alone.
	Covers bool
	// Reinvent returns the rules with those around a cell invented afresh. A variant
	// that has it is meant to need no clues.
	Reinvent func(s *Sketch, rules []Rule, cell int) []Rule
}

var variants = map[string]*Variant{}

func registerVariant(v Variant) { variants[v.Name] = &v }

// registerFixed registers a variant that is the one rule of its name.
func registerFixed(name string) { registerVariant(Variant{Name: name, Fixed: []Rule{{Kind: name}}}) }

// VariantNames lists the variants, in alphabetical order.
func VariantNames() []string { return slices.Sorted(maps.Keys(variants)) }

// Mixture is some variants, each once and in alphabetical order.
type Mixture []*Variant

// classic is the name of the empty mixture.
const classic = "classic"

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
	slices.Sort(names)
	for _, name := range slices.Compact(names) {
		if variants[name] == nil {
			return nil, fmt.Errorf("the variant %.40q is not one of %s", name, strings.Join(VariantNames(), ", "))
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
