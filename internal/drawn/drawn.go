// Package drawn infers the rules that a link holds only as figures and prose. For the figures of each look
// and color it tries the kinds that the prose names, and takes a reading only if that gives one solution.
package drawn

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"sudoku.example/sudoku.git"
	"sudoku.example/sudoku.git/internal/fpuzzles"
	"sudoku.example/sudoku.git/internal/rule"
	"sudoku.example/sudoku.git/internal/variant"
)

// These bound the work on one puzzle.
const (
	maxFigures  = 1000
	maxGroups   = 32
	maxProse    = 8 << 10 // bytes that are searched
	maxNumbers  = 4       // that are tried for one kind, such as the gaps of whispers
	maxReadings = 16
	maxBudget   = 160 // of a [sudoku.Solver], shared among the readings
)

// ErrNoReading means that the prose names no rule for the figures, or none that gives one solution.
var ErrNoReading = errors.New("no reading of the figures gives one solution")

// meaning is what one group of figures may stand for.
type meaning struct {
	rules []rule.Rule
	words string // as in "green lines: whispers"
}

// Infer returns the grid with the rules that a puzzle's figures show, and says what those are. The
// solution may be nil, and the budget 0. The error says why there is no such reading, or is the context's.
func Infer(ctx context.Context, known sudoku.Grid, solution []uint8, p *fpuzzles.Puzzle, budget int) (sudoku.Grid, string, error) {
	if len(p.Figures) > maxFigures {
		return known, "", fmt.Errorf("more than %d figures are too many to infer rules from", maxFigures)
	}
	r := reader{set: variant.SetOf(known.Shape()), solution: solution}
	r.sentences = strings.FieldsFunc(strings.ToLower(p.Prose[:min(len(p.Prose), maxProse)]), func(c rune) bool { return strings.ContainsRune(".;!\n", c) })
	if r.groups = groupsOf(r.set.Board, p); len(r.groups) > maxGroups {
		return known, "", fmt.Errorf("more than %d sorts of figure are too many to infer rules from", maxGroups)
	}
	stated := r.statedRules()
	readings := [][]meaning{stated}
	for _, g := range r.groups {
		if readings = extend(readings, r.meanings(g)); len(readings) > maxReadings {
			return known, "", fmt.Errorf("its figures have more than %d readings", maxReadings)
		}
	}
	if len(readings[0]) == len(stated) { // prose alone is never read
		return known, "", ErrNoReading
	}
	return r.choose(ctx, known.Digits(), readings, min(cmp.Or(budget, maxBudget), maxBudget))
}

// extend returns each reading with each of a group's meanings. A group with none is left unread.
func extend(readings [][]meaning, meanings []meaning) (longer [][]meaning) {
	if len(meanings) == 0 {
		return readings
	}
	for _, reading := range readings {
		for _, m := range meanings {
			longer = append(longer, append(slices.Clip(reading), m))
		}
	}
	return longer
}

type reader struct {
	set       rule.Set
	solution  []uint8
	sentences []string
	groups    []*group
}

// choose solves every reading, and returns the first that has one solution, unless another has a different one.
func (r *reader) choose(ctx context.Context, clues []uint8, readings [][]meaning, budget int) (best sudoku.Grid, said string, _ error) {
	solver, answer := sudoku.Solver{Budget: max(1, budget/len(readings))}, r.solution
	for _, reading := range readings {
		var rules []rule.Rule
		var words []string
		for _, m := range reading {
			if rules = append(rules, m.rules...); !slices.Contains(words, m.words) {
				words = append(words, m.words)
			}
		}
		g, err := r.gridWith(rules, clues)
		if err != nil {
			continue
		}
		switch solved, err := solver.Solve(ctx, g); {
		case ctx.Err() != nil:
			return best, "", ctx.Err()
		case errors.Is(err, sudoku.ErrGaveUp) && r.solution == nil:
			return best, "", errors.New("a reading of its figures could not be solved within the work budget")
		case err != nil:
		case answer != nil && !slices.Equal(solved.Digits(), answer):
			if r.solution == nil {
				return best, "", errors.New("two readings of its figures give different solutions")
			}
		case said == "":
			best, said, answer = g, strings.Join(words, "; "), solved.Digits()
		}
	}
	if said == "" {
		return best, "", ErrNoReading
	}
	return best, said, nil
}

// gridWith returns some digits under the known rules and more.
func (r *reader) gridWith(rules []rule.Rule, digits []uint8) (sudoku.Grid, error) {
	shape, err := variant.ShapeOf(rule.Set{Board: r.set.Board, Rules: slices.Concat(r.set.Rules, rules)})
	if err != nil {
		return sudoku.Grid{}, err
	}
	return sudoku.NewGrid(shape, digits)
}

// way is one of a kind's [rule.Drawn], ready for use.
type way struct {
	rule.Drawn
	kind  *rule.Kind
	words *regexp.Regexp
}

var allWays = sync.OnceValue(func() (ways []way) {
	spell := strings.NewReplacer("(", "(?:", "#", `(\d+)`)
	for _, kind := range rule.Kinds() {
		for _, d := range kind.Drawn {
			ways = append(ways, way{d, kind, regexp.MustCompile(spell.Replace(d.Words))})
		}
	}
	return ways
})

// statedRules returns the rules with no figure that the prose names. Prose may as well deny
// such a rule, so they are taken only where a stated solution bears them out.
func (r *reader) statedRules() []meaning {
	if r.solution == nil {
		return nil
	}
	return r.meaningsIn(r.sentences, &group{look: rule.NoFigure}, rule.NoFigure)
}

// meanings returns what a group may stand for: by the sentences that name its color, or else by those that name no group's.
func (r *reader) meanings(g *group) []meaning {
	var own, general []string
	for _, sentence := range r.sentences {
		colors := colorsIn(sentence)
		isNamed := func(other *group) bool { return shareAny(colors, colorNames(other.color)) }
		if isNamed(g) {
			own = append(own, sentence)
		} else if !slices.ContainsFunc(r.groups, func(other *group) bool { return other.look == g.look && isNamed(other) }) {
			general = append(general, sentence)
		}
	}
	if own != nil { // so a sentence that names another color is not about it
		general = slices.DeleteFunc(general, func(sentence string) bool { return colorsIn(sentence) != nil })
	}
	looks := []rule.Look{g.look}
	if g.look == rule.BulbLine || g.look == rule.EndedLine { // the marks may be another rule's
		looks = append(looks, rule.PlainLine)
	}
	for _, sentences := range [][]string{own, general} {
		for _, look := range looks {
			if found := r.meaningsIn(sentences, g, look); found != nil {
				return found
			}
		}
	}
	return nil
}

// meaningsIn returns the rules that some sentences name, that the figures can show, and that any stated solution keeps.
func (r *reader) meaningsIn(sentences []string, g *group, look rule.Look) (found []meaning) {
	var tried []string
	for _, w := range allWays() {
		if w.Look != look {
			continue
		}
		for _, number := range w.numbersIn(sentences) {
			rules := w.kind.OwnRules(w.Read(r.set.Board, g.figures, number))
			set, err := rule.NewSet(r.set.Board, rules)
			if len(set.Rules) == 0 || err != nil || slices.Contains(tried, set.String()) {
				continue
			}
			tried = append(tried, set.String())
			if solved, err := r.gridWith(rules, r.solution); err == nil && solved.Validate() == nil {
				found = append(found, meaning{rules, g.String() + ": " + set.Rules[0].Kind})
			}
		}
	}
	return found
}

// numbersIn lists the different numbers in the sentences that have the words, with 0 for one that has none.
func (w way) numbersIn(sentences []string) (numbers []int) {
	for _, sentence := range sentences {
		if match := w.words.FindStringSubmatch(sentence); match != nil && len(numbers) < maxNumbers {
			if number, _ := strconv.Atoi(strings.Join(match[1:], "")); !slices.Contains(numbers, number) {
				numbers = append(numbers, number)
			}
		}
	}
	return numbers
}
