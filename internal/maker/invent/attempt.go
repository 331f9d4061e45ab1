package invent

import (
	"cmp"
	"slices"

	"sudoku.example/sudoku.git/internal/constraint"
	"sudoku.example/sudoku.git/internal/geom"
	"sudoku.example/sudoku.git/internal/maker/spec"
	"sudoku.example/sudoku.git/internal/rng"
	"sudoku.example/sudoku.git/internal/rule"
)

// attempt is one try at a puzzle. A method that returns a fault says what is wrong
// with it, in words that can follow "most attempts", or "" for nothing.
type attempt struct {
	*worker
	rule.Sketch
	ruleOf [][]rule.Rule // of each variant, in canonical form
	clues  []uint8

	// The rules so far, and their forms for the two solvers.
	rules  rule.Set
	model  *rule.Model
	solver *constraint.Solver // nil until it is needed
}

func (w *worker) newAttempt() *attempt {
	w.spend(attemptWork)
	sketch := rule.Sketch{
		Set: w.fixed, Stream: &w.stream, Images: w.symmetry.Images(w.fixed.Size()),
		Level: int(spec.LevelOf(w.Ratings.Max) - spec.Easy), Sharers: w.sharers,
	}
	sketch.Avoid(w.Own.Rules)
	return &attempt{worker: w, Sketch: sketch, ruleOf: slices.Clone(w.fixedBy), clues: slices.Clone(w.Givens), rules: w.fixed}
}

// layoutPatience is how many searches for a solution may fail before the solution
// comes first, and the layout is fitted to it. Frozen.
const layoutPatience = 128

// invent draws a solution, and the rules of each variant.
func (a *attempt) invent() (fault string) {
	for i, v := range a.Mixture {
		if v.Layout != nil && (a.misses < layoutPatience || a.Grids == nil) {
			a.rules = a.replace(i, v.Layout(&a.Sketch))
		}
	}
	if a.Solution = a.drawSolution(a.rules); a.Solution == nil {
		a.misses++
		return "found no grid that keeps all the rules"
	}
	for _, small := range []bool{false, true} {
		for i, v := range a.Mixture {
			if v.Invent != nil && v.Small == small && len(a.ruleOf[i]) == 0 {
				a.Set = a.rules
				a.rules = a.replace(i, v.Invent(&a.Sketch))
			}
			if v.Invent != nil && v.Small == small && len(a.ruleOf[i]) == 0 {
				return "had no room for " + v.Name
			}
		}
	}
	return ""
}

// replace gives a variant new rules, and returns the whole set with them.
func (a *attempt) replace(variant int, rules []rule.Rule) rule.Set {
	invented, err := rule.NewSet(a.Board, rules)
	a.err = cmp.Or(a.err, err)
	all := a.rules.Without(a.ruleOf[variant]...)
	a.ruleOf[variant] = invented.Without(a.Own.Rules...).Rules
	return all.With(a.ruleOf[variant]...)
}

// finish chooses the clues and the marks.
func (a *attempt) finish() (fault string) {
	a.load(a.rules)
	level := spec.LevelOf(a.Ratings.Max)
	noClues := a.clueless >= 0 && (level > spec.Easy || a.Clues.Max != 0)
	if noClues && !a.redrawUntilSolved() && a.Clues.Max == 0 {
		return "were too hard without clues"
	}
	groups := a.drawGroups()
	a.takeOutClues(a.addClues(groups))
	if a.Clues.Max != 0 && geom.CountClues(a.clues) > a.Clues.Max {
		return "needed too many clues"
	}
	a.takeOutMarks()
	if fault := a.fault(); fault != "" {
		return fault
	}
	switch count := geom.CountClues(a.clues); {
	case a.Clues.Min != 0:
		a.addSpareClues(groups, a.Clues.Min+a.Stream.IntN(max(a.Clues.Max-a.Clues.Min, 0)+1))
	case a.Clues.Max == 0 && !noClues && len(a.Mixture) > 0:
		a.addSpareClues(groups, count+a.Cells()*spareClues[level]/81)
	}
	switch count := geom.CountClues(a.clues); {
	case count < a.Clues.Min:
		return "were too easy, or did not need their rules, with so many clues"
	case count == a.Cells():
		return "left nothing to solve"
	}
	return ""
}

// drawGroups returns the groups of cells that are clues together, in a drawn order.
// Those under a line or mark come last, since a clue there is harder to read.
func (a *attempt) drawGroups() [][]int {
	groups := a.symmetry.Groups(a.Size())
	rng.Shuffle(a.Stream, groups)
	var bare, marked [][]int
	for _, group := range groups {
		if slices.ContainsFunc(group, a.HasMark) {
			marked = append(marked, group)
		} else {
			bare = append(bare, group)
		}
	}
	return append(bare, marked...)
}

// spareClues is how many more clues than it needs a 9×9 puzzle of each level gets,
// since beginners find a sparse puzzle hard whatever its rating. Frozen.
var spareClues = [spec.Extreme + 1]int{spec.Easy: 10, spec.Medium: 4}

// fault checks what a further clue could spoil.
func (a *attempt) fault() string {
	if a.Ratings.Min > spec.Easy.Ratings().Min && a.solves(a.Ratings.Min-1) {
		return "were too easy"
	}
	if name := a.needlessVariant(); name != "" {
		return "had one solution even without " + name
	}
	return ""
}

// redrawUntilSolved redraws rules around a cell where the quick steps stick, and keeps
// the change unless it leaves more blanks. It stops once the puzzle needs no clue.
func (a *attempt) redrawUntilSolved() bool {
	redraw := a.Mixture[a.clueless].Redraw
	var stuck []int
	var kept []rule.Rule
	for range a.Cells() / 2 {
		if a.ask(func() bool { return a.steps.Solves(a.clues, min(a.Ratings.Max, hardest)) }) {
			return true
		}
		blanks := a.blanks()
		if a.err != nil || a.Ratings.Max > hardest && a.solves(a.Ratings.Max) {
			return true
		}
		if stuck == nil || len(blanks) <= len(stuck) {
			stuck, kept = blanks, a.ruleOf[a.clueless]
		}
		a.load(a.replace(a.clueless, redraw(&a.Sketch, kept, stuck[a.Stream.IntN(len(stuck))])))
	}
	a.load(a.replace(a.clueless, kept))
	return false
}

// blanks lists the cells that the steps have left open.
func (a *attempt) blanks() (cells []int) {
	for cell := range a.clues {
		if a.steps.IsBlank(cell) {
			cells = append(cells, cell)
		}
	}
	return cells
}

// addClues gives each group in turn, unless the quick steps fill it from the clues so far.
// It returns those that it gave.
func (a *attempt) addClues(groups [][]int) (given [][]int) {
	limit := min(a.Ratings.Max, hardest)
	for _, group := range groups {
		if slices.ContainsFunc(group, func(cell int) bool { return a.Givens[cell] != 0 }) {
			a.give(group) // the symmetry asks for it
		}
	}
	if a.Ratings.Max > hardest && a.solves(a.Ratings.Max) {
		return nil
	}
	a.ask(func() bool {
		solved := a.steps.Solves(a.clues, limit)
		for _, group := range groups {
			if solved || !slices.ContainsFunc(group, a.steps.IsBlank) {
				continue
			}
			a.give(group)
			for _, cell := range group {
				a.steps.Add(cell, a.Solution[cell])
			}
			given, solved = append(given, group), a.steps.Resume(limit)
		}
		return solved
	})
	return given
}

func (a *attempt) give(group []int) {
	for _, cell := range group {
		a.clues[cell] = a.Solution[cell]
	}
}

func (a *attempt) blank(group []int) {
	for _, cell := range group {
		a.clues[cell] = 0
	}
}

// takeOutClues takes out each group in turn, if the steps still solve the puzzle.
func (a *attempt) takeOutClues(groups [][]int) {
	for _, group := range groups {
		if a.blank(group); !a.solves(a.Ratings.Max) {
			a.give(group)
		}
	}
}

// takeOutMarks does the same for the invented rules, in a drawn order.
func (a *attempt) takeOutMarks() {
	var marks []rule.Rule
	for i, v := range a.Mixture {
		// Cages give way to other marks, which would otherwise all go.
		if v.Invent != nil && (!v.Covers || v.Redraw != nil && a.clueless < 0) {
			marks = append(marks, a.ruleOf[i]...)
		}
	}
	if marks == nil {
		return
	}
	kept := a.rules
	for _, i := range rng.Order(a.Stream, len(marks)) {
		if a.load(kept.Without(marks[i])); a.solves(a.Ratings.Max) {
			kept = a.rules
		}
	}
	a.load(kept)
}

// addSpareClues gives further groups in turn, up to a number of clues. It skips any that would bring a fault.
func (a *attempt) addSpareClues(groups [][]int, aim int) {
	most := cmp.Or(a.Clues.Max, a.Cells()-1)
	add := func(allowed func() bool) {
		for _, group := range groups {
			if count := geom.CountClues(a.clues); count < aim && count+len(group) <= most && a.clues[group[0]] == 0 {
				if a.give(group); !allowed() {
					a.blank(group)
				}
			}
		}
	}
	// A fault never goes with more clues, so if all of them bring none, none of them does.
	before := slices.Clone(a.clues)
	if add(func() bool { return true }); !slices.Equal(before, a.clues) && a.fault() != "" {
		a.clues = before
		add(func() bool { return a.fault() == "" })
	}
}
