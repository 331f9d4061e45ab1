package request

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"
	"sync"

	"sudoku.example/sudoku.git"
	"sudoku.example/sudoku.git/internal/board"
	"sudoku.example/sudoku.git/internal/rule"
)

// flags is the table of the flags that say what to make.
func (g *Generation) flags() []Flag {
	const both = Generate | Grid
	levels, symmetries := namesOf(sudoku.Easy, sudoku.Extreme), namesOf(0, sudoku.RandomSymmetry)
	variants, boards := sudoku.Variants(), BoardNames()
	return []Flag{
		{Name: "n", For: both, Value: "N", Usage: "how many to make (default 1)", Set: setWhole(&g.N)},
		{Name: "seed", For: both, Value: "TEXT",
			Usage: "any text, such as a date; the same seed gives the same items (default a fresh one)", Set: g.setSeed},
		{Name: "start", For: both, Value: "I", Usage: "the index of the first item, counted from 0", Set: setWhole(&g.Start)},
		{Name: "variant", For: both, Value: "NAME", Choices: slices.Concat(variants, boards),
			Usage:    "the variant to make, alone or joined by +: " + strings.Join(variants, ", ") + "; or, alone, " + strings.Join(boards, ", "),
			APIUsage: "the variant to make, such as killer, diagonal+thermo or samurai", Set: g.setVariant},
		{Name: "size", For: both, Value: "SIZE", Choices: []string{"4", "6", "8", "9", "10", "12", "16", "25"},
			Usage: "the number of digits, such as 6 or 16, or a box's rows and columns, such as 2x3 (default 9)", Set: g.setSize},
		{Name: KnownRules, For: Generate, Usage: KnownRulesUsage, // before the flags that read puzzles
			Set: g.setKnownRules},
		{Name: "rules", For: Generate, Value: "FILE", Usage: "keep this puzzle's own rules and clues, and add the clues that it needs",
			Set: g.setRules},
		{Name: "difficulty", For: Generate, Value: "LEVEL", Choices: levels,
			Usage:    strings.Join(levels, ", ") + ", or a range of ratings, such as 4.2-4.4 or 9.0-",
			APIUsage: "a level, or a range of ratings such as 4.2-4.4 or 9.0-", Set: SetParsed(&g.Options.Difficulty)},
		{Name: "needs", For: Generate, Value: "TECHNIQUE", Choices: techniqueNames(),
			Usage: "the technique of the hardest step, such as x-wing", Set: SetParsed(&g.Options.Needs)},
		techniquesFlag(Generate, &g.Options.Techniques),
		{Name: "effort", For: Generate, Value: "RANGE", Usage: "the time that a casual player needs, such as 5m-8m, 20m+ or, in seconds, 300-480",
			Set: SetParsed(&g.Options.Effort)},
		{Name: "clues", For: Generate, Value: "RANGE", Usage: "the number of clues, such as 24 or 28-32, or 0 for some variants", Set: SetParsed(&g.Options.Clues)},
		{Name: "symmetry", For: Generate, Value: "NAME", Choices: symmetries, Closed: true,
			Usage: "the symmetry of the clues, and of a variant's figures, which by default have a half turn or more: " + strings.Join(symmetries, ", "), Set: g.setSymmetry},
		{Name: "mask", For: Generate, Value: "FILE", Usage: "put the clues exactly on a pattern: a grid, or rows of x and .", Set: g.setMask},
		{Name: "minimal", For: Generate, Usage: "only puzzles from which no clue can go", Set: SetSwitch(&g.Options.Minimal)},
		{Name: "near", For: Generate, Value: "FILE", Usage: "search outward from these 9×9 puzzles, and give no disguise of them or of each other",
			Set: g.setNear},
		{Name: "budget", For: Generate, Value: "N",
			Usage: fmt.Sprintf("the most work for one puzzle, in millions of units (default %d, about half a minute)", sudoku.DefaultBudget),
			Set:   SetPositive(&g.Options.Budget)},
		{Name: "from", For: Generate, Value: "FILE", Usage: "dig from these solved grids in turn (default one puzzle from each)", Set: g.setFrom},
		{Name: "method", For: both, Value: "METHOD", Choices: []string{"uniform", "shift"}, Closed: true,
			Usage: "how solved grids are made: uniform (the default) or shift", Set: SetParsed(&g.Options.Method)},
		{Name: "pattern", For: both, Value: "PATTERN", Choices: []string{"wrap", "carry"}, Closed: true,
			Usage: "for shift: wrap (the default) or carry", Set: SetParsed(&g.Options.Shift.Pattern)},
		{Name: "digits", For: both, Value: "ORDER", Usage: "for shift: the order of the digits, such as 738145692 (default random)",
			Set: g.setDigits},
		{Name: "swaps", For: both, Value: "N",
			Usage: "for shift: the number of random row and column swaps, 0 for none (default enough to mix them)", Set: g.setSwaps},
		{Name: "all", For: Grid, Usage: "for shift: every unswapped grid, in lexicographic order of its digits", Set: SetSwitch(&g.All)},
		{Name: "number", For: Grid, Value: "N",
			Usage: "the grid with this number, counted from 0: of all grids, or for shift of the unswapped ones", Set: g.setNumber},
		{Name: "steps", For: Grid, Usage: "for shift: draw the board after each digit and each swap",
			APIUsage: "for shift: an item for the board after each digit and each swap", Set: SetSwitch(&g.Steps)},
	}
}

// BoardNames lists the boards of several grids, which the flag variant takes too.
func BoardNames() (names []string) {
	for _, b := range board.Overlapping() {
		names = append(names, b.String())
	}
	return names
}

func namesOf[T sudoku.Level | sudoku.Symmetry](first, last T) (names []string) {
	for value := first; value <= last; value++ {
		names = append(names, fmt.Sprint(value))
	}
	return names
}

var techniqueNames = sync.OnceValue(func() (names []string) {
	for _, technique := range append(sudoku.Techniques(), sudoku.Everyday.Techniques()...) {
		if !slices.Contains(names, string(technique)) {
			names = append(names, string(technique))
		}
	}
	return names
})

func (g *Generation) setSeed(text string) error {
	if text == "" { // most likely an unset variable in a script that expects the same items each time
		return errors.New("the seed is empty: leave it out for a fresh one")
	}
	g.Options.Seed = text
	return nil
}

func (g *Generation) setVariant(text string) error {
	if b, found := board.Named(text); found {
		g.Options.Variant = b.String()
		return nil
	}
	for _, name := range BoardNames() {
		if strings.Contains(strings.ToLower(text), name) {
			return fmt.Errorf("%s stands alone, and joins no other variant", name)
		}
	}
	mixture, err := rule.ParseMixture(text)
	if len(mixture) > 0 {
		g.Options.Variant = mixture.String()
	}
	return err
}

// setSymmetry tells "none" from no flag at all, which leaves a variant its usual symmetry.
func (g *Generation) setSymmetry(text string) error {
	err := g.Options.Symmetry.UnmarshalText([]byte(text))
	g.Options.Asymmetric = g.Options.Symmetry == sudoku.NoSymmetry
	return err
}

// setSize lets a jigsaw have the sizes that have no boxes.
func (g *Generation) setSize(text string) error {
	mixture, _ := rule.ParseMixture(g.Options.Variant) // its own flag reports any fault
	if (text == "5" || text == "7") && (mixture.InventsRegions() || g.given("rules")) {
		text = "1x" + text
	}
	return g.Options.Shape.UnmarshalText([]byte(text))
}

func (g *Generation) setKnownRules(text string) error {
	wanted, err := parseSwitch(text)
	g.front.useKnownRules(wanted)
	return err
}

func (g *Generation) setRules(text string) error {
	if g.front.ReadPosition == nil {
		return errors.New("rules of your own are not available here")
	}
	position, err := g.front.ReadPosition(text, g.knownShape())
	if err != nil {
		return err
	}
	g.Options.Rules, g.Options.Shape = position.Clues, position.Clues.Shape()
	return nil
}

func (g *Generation) setMask(text string) error {
	if g.front.ReadMask == nil {
		return errors.New("masks are not available here")
	}
	mask, err := g.front.ReadMask(text, g.knownShape())
	if err != nil {
		return err
	}
	if mask.Clues() == 0 {
		return errors.New("the mask marks no cells")
	}
	g.Options.Mask, g.Options.Shape = mask, mask.Shape()
	return nil
}

func (g *Generation) setFrom(text string) error {
	if g.front.ReadGrids == nil {
		return errors.New("digging from given grids is not available here")
	}
	needed := uint64(math.MaxUint64)
	if g.given("n") && g.N < needed-g.Start {
		needed = max(1, g.Start+g.N)
	}
	grids, err := g.front.ReadGrids(text, g.knownShape(), needed)
	if err != nil {
		return err
	}
	if len(grids) == 0 {
		return errors.New("there are no grids in it")
	}
	g.Options.From, g.Options.Shape = grids, grids[0].Shape()
	if !g.given("n") {
		count := uint64(len(grids))
		g.N = count - min(count, g.Start)
	}
	return nil
}

func (g *Generation) setNear(text string) (err error) {
	if g.front.ReadGrids == nil {
		return errors.New("searching near given puzzles is not available here")
	}
	g.Options.Near, err = g.front.ReadGrids(text, nil, KeepClues)
	if err == nil && len(g.Options.Near) == 0 {
		err = errors.New("there are no puzzles in it")
	}
	return err
}

// KeepClues, as the number of grids that are needed, asks a [FrontEnd] for them all, and not for their solutions.
const KeepClues = 0

func (g *Generation) setDigits(text string) (err error) {
	g.Options.Shift.Digits, err = ParseDigits(text)
	return err
}

func (g *Generation) setSwaps(text string) error {
	n, err := parseWhole(text, 0, math.MaxInt32)
	g.Options.Shift.Swaps = int(n)
	if n == 0 {
		g.Options.Shift.Swaps = sudoku.NoSwaps
	}
	return err
}
