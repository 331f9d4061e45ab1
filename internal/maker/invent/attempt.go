package invent

import (
	"cmp"
	"math"
	"slices"

	"sudoku.example/sudoku.git/internal/geom"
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

// spareClues is how many more clues than it needs a 9×9 puzzle of each level gets,
// since beginners find a sparse puzzle hard whatever its rating. Frozen.
var spareClues = [spec.Extreme + 1]int{spec.Easy: 10, spec.Medium: 4}

// attempt is one try at a puzzle. A method that returns a fault says what is wrong
// with it, in words that can follow "most attempts", or "" for nothing.
type attempt struct {
	*worker
	rule.Sketch
	ruleOf [][]rule.Rule // of each variant, in canonical form
	clues  []uint8

	rules rule.Set    // all of them, so far
	model *rule.Model // theirs, or nil until it is needed

	// These are the last puzzle that was found not to be too easy, which is slow to find again.
	hardModel *rule.Model
	hardClues []uint8
}

// start returns the base of some attempts: any layout, and a solution, which is nil if none was found.
func (w *worker) start() attempt {
	a := attempt{worker: w, ruleOf: slices.Clone(w.fixedBy), rules: w.fixed, model: w.fixedModel}
	a.Sketch = rule.Sketch{
		Set: w.fixed, Stream: &w.stream, Images: w.symmetry.images, Level: int(w.level - spec.Easy), Sharers: w.sharers,
	}
	for i, v := range w.Mixture {
		if v.Layout != nil && (w.misses < layoutPatience || w.Grids == nil) {
			a.replace(i, v.Layout(&a.Sketch))
		}
	}
	if a.Solution = a.drawSolution(); a.Solution == nil {
		w.misses++
	}
	return a
}

// invent has each variant invent its rules for the solution.
func (a *attempt) invent() (fault string) {
	a.spend(attemptWork)
	if a.Solution == nil {
		return "found no grid that keeps all the rules"
	}
	a.ruleOf, a.clues = slices.Clone(a.ruleOf), slices.Clone(a.Givens)
	a.Avoid(a.Own.Rules)
	for _, i := range a.inventors {
		if len(a.ruleOf[i]) > 0 { // it has its layout
			continue
		}
		a.Set = a.rules
		if a.replace(i, a.Mixture[i].Invent(&a.Sketch)); len(a.ruleOf[i]) == 0 {
			return "had no room for " + a.Mixture[i].Name
		}
	}
	return ""
}

// replace gives a variant new rules.
func (a *attempt) replace(variant int, rules []rule.Rule) {
	invented, err := rule.NewSet(a.Board, rules)
	a.err = cmp.Or(a.err, err)
	others := a.rules.Without(a.ruleOf[variant]...)
	a.ruleOf[variant] = invented.Without(a.Own.Rules...).Rules
	a.setRules(others.With(a.ruleOf[variant]...))
}

// finish chooses the clues and the marks.
func (a *attempt) finish() (fault string) {
	groups, spare := a.drawGroups(), a.Cells()*spareClues[a.level]/81
	noClues := a.standalone >= 0 && (a.level > spec.Easy || a.Clues.Max != 0)
	hasMarks := a.sharers > 0 && a.standalone < 0
	anyCount := a.Clues == spec.ClueRange{} && !a.hasSetter() // so clues need not be as few as can be
	switch {
	case noClues && a.redrawUntilRight():
		spare = 0
	case noClues && a.Clues.Max == 0:
		return "missed the level without clues"
	case anyCount && !hasMarks && a.level <= spec.Medium:
		if a.standalone >= 0 {
			a.giveUpTo(groups, spare, nil)
		}
		a.addClues(groups)
		spare = 0
	case anyCount && !hasMarks && a.Ratings.Min > mediumSteps:
		if !a.takeOutCluesUntilRight(a.addClues(groups)) {
			return wereTooEasy
		}
	case anyCount && a.Ratings.Min > hardSteps:
		// Harder steps are slow, so they are asked only about what hard ones cannot spare.
		clues := a.takeOutClues(a.addClues(groups), hardSteps)
		marks := a.takeOutMarks(hardSteps)
		if !a.takeOutCluesUntilRight(clues) && !a.takeOutMarksUntilRight(marks) {
			return wereTooEasy
		}
	default:
		a.takeOutClues(a.addClues(groups), a.Ratings.Max)
		if a.Clues.Max != 0 && geom.CountClues(a.clues) > a.Clues.Max {
			return "needed too many clues"
		}
		a.takeOutMarks(a.Ratings.Max)
	}
	if fault := a.fault(); fault != "" {
		return fault
	}
	return a.padClues(groups, spare)
}

// padClues brings the clues up to the number asked for, or else adds some spare ones.
func (a *attempt) padClues(groups [][]int, spare int) (fault string) {
	if a.Clues.Min != 0 {
		a.addSpareClues(groups, a.Clues.Min+a.Stream.IntN(max(a.Clues.Max-a.Clues.Min, 0)+1))
	} else if a.Clues.Max == 0 && spare > 0 && len(a.Mixture) > 0 {
		a.addSpareClues(groups, geom.CountClues(a.clues)+spare)
	}
	switch count := geom.CountClues(a.clues); {
	case count < a.Clues.Min:
		return "were too easy, or did not need their rules, with so many clues"
	case count == a.Cells():
		return "left nothing to solve"
	}
	return ""
}

const wereTooEasy = "were too easy"

// fault checks what a further clue could spoil.
func (a *attempt) fault() string {
	if a.isTooEasy() {
		return wereTooEasy
	}
	for i, v := range a.Mixture {
		if !a.needs(i) {
			return "had one solution even without " + v.Name
		}
	}
	return ""
}

// redrawUntilRight redraws a variant's rules until the puzzle has its level with no clues.
// It goes by how many candidates hard steps leave. While the puzzle is too hard, it draws easier
// rules where those steps stick, and takes back a change that leaves more. Once it is too easy, it
// draws harder ones around any cell, and takes back a change that leaves many fewer, or is too hard.
func (a *attempt) redrawUntilRight() bool {
	var kept []rule.Rule
	var around []int
	wasTooEasy, least, most := false, 0, math.MaxInt
	for range a.Cells() {
		grade, blanks, candidates := a.gradeIfLeft(least)
		switch {
		case a.err != nil || grade == atLevel:
			return true
		case grade == tooEasy && candidates >= least:
			kept, around, a.Level = a.ruleOf[a.standalone], rng.Order(a.Stream, a.Cells()), rule.HardestLevel
			wasTooEasy, least = true, candidates-a.Cells()/3
		case !wasTooEasy && candidates <= most:
			kept, around, a.Level = a.ruleOf[a.standalone], blanks, int(max(a.level, spec.Hard)-spec.Hard)
			most = candidates
		}
		a.spend(attemptWork * len(a.Images))
		a.replace(a.standalone, a.Mixture[a.standalone].Redraw(&a.Sketch, kept, around[a.Stream.IntN(len(around))]))
	}
	a.replace(a.standalone, kept)
	return false
}

// takeOutMarks takes out each invented rule, in a drawn order, if the steps up to a rating
// still solve the puzzle. It returns those that stay, in that order.
func (a *attempt) takeOutMarks(limit int) (left []rule.Rule) {
	var marks []rule.Rule
	for _, i := range a.inventors {
		// Cages give way to other marks, which would otherwise all go.
		if v := a.Mixture[i]; !v.Covers || v.Redraw != nil && a.standalone < 0 {
			marks = append(marks, a.ruleOf[i]...)
		}
	}
	for _, i := range rng.Order(a.Stream, len(marks)) {
		if a.err != nil {
			break
		}
		kept := a.rules
		if a.setRules(kept.Without(marks[i])); !a.solves(limit) {
			a.setRules(kept)
			left = append(left, marks[i])
		}
	}
	return left
}

// takeOutMarksUntilRight takes out each mark in turn, unless that makes the puzzle
// too hard. It stops as soon as the puzzle has its level, and reports whether it has.
func (a *attempt) takeOutMarksUntilRight(marks []rule.Rule) bool {
	for _, mark := range marks {
		if a.err != nil {
			break
		}
		kept := a.rules
		a.setRules(kept.Without(mark))
		a.solves(hardSteps)
		switch a.gradeFromHere() {
		case atLevel:
			return true
		case tooHard:
			a.setRules(kept)
		case tooEasy:
		}
	}
	return false
}
