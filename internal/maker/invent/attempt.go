package invent

import (
	"math"
	"slices"

	"sudoku.example/sudoku.git/internal/maker/spec"
	"sudoku.example/sudoku.git/internal/rng"
	"sudoku.example/sudoku.git/internal/rule"
)

// Frozen: these steer seeds.
const (
	// attemptsPerSolution is how many attempts share a solution that took a search.
	attemptsPerSolution = 16
	// layoutPatience is how many searches for a solution may fail before the solution
	// comes first, and the layout is fitted to it.
	layoutPatience = 128
)

// What each kind of work takes from the budget, for each cell of the board. These
// decide only when a search gives up.
const (
	attemptWork     = 100
	compileWork     = 40
	newSolverWork   = 200
	briefSearchWork = 30
	fillWork        = 2 // for one try
)

const proposalWork = 100 // for one, on any board

func (w *worker) spendPerCell(work int) { w.Spend(int64(work * len(w.Puzzle))) }

// attempt is one try at a puzzle. A method that returns a fault says what is wrong
// with it, in words that can follow "most attempts", or "" for nothing.
type attempt struct {
	*worker
	sketch rule.Sketch
	ruleOf [][]rule.Rule // of each variant, in canonical form

	orbits []*rule.Orbit // of the figures in hand

	mostClues int
	anneals   bool // so its figures come with the clues that they need

	rules rule.Set    // all of them, so far
	model *rule.Model // theirs, or nil until it is needed

	// The last puzzle that was found hard enough, which spares asking that slow question again.
	hardModel *rule.Model
	hardClues []uint8
}

// start returns what several attempts may share: any jigsaw regions, and a solution. The sketch's solution is nil if none was found.
func (w *worker) start() attempt {
	a := attempt{worker: w, ruleOf: slices.Clone(w.fixedBy), rules: w.fixed, model: w.fixedModel}
	a.sketch = rule.Sketch{
		Set: w.fixed, Stream: &w.Stream, Images: w.images, Level: int(w.level - spec.Easy), Inventors: w.inventors,
	}
	for i, v := range w.Mixture {
		if v.Layout != nil && (w.misses < layoutPatience || w.Grids == nil) {
			a.replace(i, v.Layout(&a.sketch))
		}
	}
	if a.sketch.Solution = a.pickSolution(); a.sketch.Solution == nil {
		w.misses++
	}
	return a
}

// run makes the attempt. No variant is trusted to keep the rules: the solution is checked
// before any step is asked about it, and again if the rules have changed since.
func (a *attempt) run() (fault string) {
	const brokeRules = "had a solution that breaks their rules"
	if fault := a.invent(); fault != "" {
		return fault
	}
	checked := a.compiled()
	if checked.Breaches(a.Solution) != nil {
		return brokeRules
	}
	if a.onlyGrids {
		return ""
	}
	if fault := a.chooseClues(); fault != "" {
		return fault
	}
	if a.model != checked && a.compiled().Breaches(a.Solution) != nil {
		return brokeRules
	}
	return ""
}

// invent gives the attempt its rules, and the clues that come with them.
func (a *attempt) invent() (fault string) {
	a.spendPerCell(attemptWork)
	if a.sketch.Solution == nil {
		return "found no grid that keeps all the rules"
	}
	a.ruleOf, a.mostClues = slices.Clone(a.ruleOf), a.limitClues()
	copy(a.Solution, a.sketch.Solution)
	clear(a.Puzzle)
	for _, group := range a.groups {
		if a.isGiven(group) {
			a.Give(group)
		}
	}
	if a.inventFor(hasLayout); a.opensWithRule {
		a.plain.Load(a.compiled())
	}
	if len(a.styles) > 0 && !a.compose() {
		return "needed too many clues"
	}
	a.sketch.Occupy(a.Own.Rules, a.orbits, a.Puzzle)
	a.inventFor(func(v *rule.Variant) bool { return v.Invent != nil })
	for i, v := range a.Mixture {
		if len(a.ruleOf[i]) == 0 {
			return "had no room for " + v.Name
		}
		for _, o := range a.orbits {
			if v.ShowsAll && o.Hides(a.ruleOf[i]) {
				a.setRules(a.rules.Without(o.Rules...))
			}
		}
	}
	return ""
}

// inventFor has some of the variants invent their rules for the solution, unless they have them.
func (a *attempt) inventFor(chosen func(*rule.Variant) bool) {
	for i, v := range a.Mixture {
		if a.sketch.Set = a.rules; chosen(v) && len(a.ruleOf[i]) == 0 {
			a.replace(i, v.Invent(&a.sketch))
		}
	}
}

// replace gives a variant new rules.
func (a *attempt) replace(variant int, rules []rule.Rule) {
	invented, err := rule.NewSet(a.Own.Board, rules)
	a.Fail(err)
	others := a.rules.Without(a.ruleOf[variant]...)
	a.ruleOf[variant] = invented.Without(others.Rules...).Rules
	a.setRules(others.With(a.ruleOf[variant]...))
}

func (a *attempt) setRules(rules rule.Set) { a.rules, a.model = rules, nil }

func (a *attempt) compiled() *rule.Model {
	if a.model == nil {
		a.spendPerCell(compileWork)
		a.model = a.rules.Compile()
	}
	return a.model
}

// reinventToLevel reinvents parts of the standalone variant until the puzzle has its level with no clues.
// It goes by how many candidates hard steps leave. While the puzzle is too hard, it invents easier
// rules where those steps stick, and takes back a change that leaves more. Once it is too easy, it
// invents harder ones around any cell, and takes back a change that leaves many fewer, or is too hard.
func (a *attempt) reinventToLevel() bool {
	var kept []rule.Rule
	var around []int
	cells, wasTooEasy, least, most := len(a.Puzzle), false, 0, math.MaxInt
	for range cells {
		grade, blanks, candidates := a.gradeAndMeasure(least)
		switch {
		case a.Err() != nil || grade == atLevel:
			return true
		case grade == tooEasy && candidates >= least:
			kept, around, a.sketch.Level = a.ruleOf[a.standalone], rng.Order(&a.Stream, cells), rule.HardestLevel
			wasTooEasy, least = true, candidates-cells/3
		case !wasTooEasy && candidates <= most:
			kept, around, a.sketch.Level = a.ruleOf[a.standalone], blanks, int(max(a.level, spec.Hard)-spec.Hard)
			most = candidates
		}
		a.spendPerCell(attemptWork * len(a.sketch.Images))
		a.replace(a.standalone, a.Mixture[a.standalone].Reinvent(&a.sketch, kept, around[a.Stream.IntN(len(around))]))
	}
	a.replace(a.standalone, kept)
	return false
}
