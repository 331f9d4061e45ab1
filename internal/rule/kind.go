package rule

import (
	"maps"
	"slices"
	"strings"
)

// Kind is a kind of rule. It needs a Name, a Noun, About, Normalize and Compile; the rest may be left out.
type Kind struct {
	// Name stands in a puzzle's line and in the public API. It is in lower case, with hyphens.
	Name string
	// Noun is what a message or a hint calls one such rule, as in "cage".
	Noun string
	// NamedAt returns the cell by which a hint names one, if that is not its first.
	NamedAt func(r Rule) int
	// Inscription returns what is written in one, if a hint should quote that with its name.
	Inscription func(r Rule) string
	// About states any such rule for a player. [Set.Sentence] prefers the first of the Phrasings that fits a puzzle.
	About     string
	Phrasings []Phrasing
	// Listed states it in a [Set.Prompt], if About needs the picture. There a rule is its cells in order, its Value
	// as "number" and its Values as "list". ListedValue follows if some rule has a Value. ListedAs respells a rule for the list.
	Listed, ListedValue string
	ListedAs            func(b Board, r Rule) Rule

	// Normalize checks a rule whose cells are on the board, and returns its one
	// canonical spelling, which may be several rules. It may reorder r.Cells.
	Normalize func(b Board, r Rule) ([]Rule, error)
	// UsualValue returns the value that goes without saying, for a line that has one.
	UsualValue func(b Board) int
	// TakesValues means that its rules may have Values, which Normalize checks and may reorder.
	TakesValues bool
	// ValuesInTwos means that they are read in twos, as pairs of digits are.
	ValuesInTwos bool
	// CheckAll checks all the rules of this kind together.
	CheckAll func(b Board, rules []Rule) error
	// Compile states the rule as constraints. It is nil only for a shorthand, which
	// Normalize turns into rules of other kinds.
	Compile func(r Rule, b *Builder)

	// Draw adds the rule's figures, which must be clear in black and white. Without it, About becomes a caption.
	Draw  func(r Rule, d *Drawing)
	Depth Depth
	// Tag is a letter or two on each of its lines, which tell it from other kinds in black and white.
	Tag string
	// InCage means that it is drawn as a dashed cage, which pencil marks must keep clear of.
	InCage bool
	// Outside means that its clue is outside the grid, and its cells run straight from there.
	Outside bool

	// Relabel returns the rule once each digit d has become digits[d-1]. It is
	// nil where the digits' values matter. Every rule must allow turns and reflections.
	Relabel func(r Rule, digits []int) Rule
	// OneCell means that the rule concerns its cell alone, wherever that moves.
	OneCell bool
	// SameAs returns a rule of another kind that says the same, if there is one, so that repeats are found.
	SameAs func(b Board, r Rule) (Rule, bool)

	// Title heads its part of a book. By default it is the name with a capital.
	Title string
	// Family names the variant that it makes with other kinds, as "kropki" does for dots of both colours.
	Family string
	// AllGivenUnder is the kind of rule that makes a missing mark a clue. Without one, a book says that marks may be left out.
	AllGivenUnder string
	// Legend lists one rule under a terminal's grid. By default that is its cells and any value.
	Legend func(b Board, r Rule) string
	// Wordings are the usual ways in which setters state it. Any other sentence may be a rule that we don't know.
	Wordings []Wording
	// Colors are those in which setters draw its lines, the usual one first.
	Colors []string
	// Aliases are its other names, as in a file's "variant" column. Case, hyphens and a plural are ignored.
	Aliases []string
	// Columns are the keys of JSON and columns of CSV in which other programs list such rules, besides its
	// names and FPuzzles. LooseColumns may also mean something else. A puzzle that has one is refused, not misread.
	Columns, LooseColumns []string

	// FPuzzles lists the keys that hold it in f-puzzles' JSON and SudokuPad's links.
	// Without one, writing those fails with an error.
	FPuzzles []Key
	// ISS and SudokuMaker list the names and types that hold it in those programs, whose puzzles are only read.
	ISS         []ISSKey
	SudokuMaker []MakerKey
	// Drawn lists the figures and words by which it is inferred, in a link that holds only those.
	Drawn []Drawn
}

var kinds = map[string]*Kind{}

func register(k Kind) {
	for i := range k.FPuzzles {
		k.FPuzzles[i].Kind = &k
	}
	kinds[k.Name] = &k
}

// Kinds lists the kinds of rule, in alphabetical order.
func Kinds() []*Kind {
	return slices.SortedFunc(maps.Values(kinds), func(p, q *Kind) int { return strings.Compare(p.Name, q.Name) })
}

// KindNames lists their names.
func KindNames() []string { return slices.Sorted(maps.Keys(kinds)) }

// KindNamed returns a kind of rule, or an error that lists the kinds.
func KindNamed(name string) (*Kind, error) {
	if k := kinds[name]; k != nil {
		return k, nil
	}
	return nil, unknownKind(name)
}

// anyLabels is the Relabel of a rule that only asks which digits are equal.
func anyLabels(r Rule, _ []int) Rule { return r }

// Uses reports whether the set has a rule of one of some kinds.
func (s Set) Uses(kinds ...string) bool {
	return slices.ContainsFunc(kinds, func(kind string) bool { return len(s.Of(kind)) > 0 })
}

// DrawsCages reports whether some rule is drawn as a cage.
func (s Set) DrawsCages() bool {
	return slices.ContainsFunc(s.Kinds(), func(k *Kind) bool { return k.InCage })
}

// DrawsCorners reports whether some rule is drawn as a circle on the corner of four cells.
func (s Set) DrawsCorners() bool { return s.Uses(quadruple, mathrax) }

// Respelled returns the rules with each replaced by what it is the SameAs, and whether any was.
func (s Set) Respelled() (rules []Rule, changed bool) {
	rules = slices.Clone(s.Rules)
	for i, r := range rules {
		if sameAs := kinds[r.Kind].SameAs; sameAs != nil {
			if other, ok := sameAs(s.Board, r); ok {
				rules[i], changed = other, true
			}
		}
	}
	return rules, changed
}
