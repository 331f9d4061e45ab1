package invent

import (
	"cmp"
	"slices"

	"sudoku.example/sudoku.git/internal/maker/dig"
	"sudoku.example/sudoku.git/internal/maker/spec"
	"sudoku.example/sudoku.git/internal/rng"
	"sudoku.example/sudoku.git/internal/rule"
)

// spareClues is how many more clues than it needs a 9×9 puzzle of each level gets,
// since beginners find a sparse puzzle hard whatever its rating. Frozen.
var spareClues = [spec.Extreme + 1]int{spec.Easy: 10, spec.Medium: 4}

// chooseClues chooses the clues, and the marks that stay.
func (a *attempt) chooseClues() (fault string) {
	groups, spare, asked := a.orderGroups(), len(a.Puzzle)*spareClues[a.level]/81, a.AskedClues
	for _, group := range groups {
		if slices.ContainsFunc(group, func(cell int) bool { return a.Givens[cell] != 0 }) {
			a.Give(group) // the symmetry asks for it
		}
	}
	noClues := a.standalone >= 0 && (a.level > spec.Easy || asked.Max != 0)
	hasMarks := a.sharers > 0 && a.standalone < 0
	anyCount := asked == spec.ClueRange{} && !a.HasSetter() // so clues need not be as few as can be
	hasTooMany := func() bool { return asked.Max != 0 && a.CountClues() > asked.Max }
	switch {
	case noClues && a.reinventToLevel():
		spare = 0
	case noClues && asked.Max == 0:
		return "missed the level without clues"
	case anyCount && !hasMarks && a.level <= spec.Medium:
		if a.standalone >= 0 {
			a.Pad(a.padding(groups, spare))
		}
		a.addClues(groups)
		spare = 0
	case anyCount && !hasMarks && a.Ratings.Min > dig.MediumSteps:
		if !a.takeOutClues(a.addClues(groups), a.dropUntilLevel) {
			return wereTooEasy
		}
	case anyCount && a.Ratings.Min > dig.HardSteps:
		// Harder steps are slow, so they are asked only about what hard ones cannot spare.
		given := a.addClues(groups)
		a.takeOutClues(given, dropIfSolvedBy(dig.HardSteps))
		marks, _ := a.takeOutMarks(a.orderMarks(), dropIfSolvedBy(dig.HardSteps))
		if !a.takeOutClues(given, a.dropUntilLevel) {
			if _, reached := a.takeOutMarks(marks, a.dropUntilLevel); !reached {
				return wereTooEasy
			}
		}
	default:
		a.takeOutClues(a.addClues(groups), dropIfSolvedBy(a.Ratings.Max))
		if !hasTooMany() {
			a.takeOutMarks(a.orderMarks(), dropIfSolvedBy(a.Ratings.Max))
		}
	}
	if hasTooMany() {
		return "needed too many clues"
	}
	if fault := a.fault(); fault != "" {
		return fault
	}
	return a.padClues(groups, spare)
}

// orderGroups returns the groups of cells that are clues together, in a random order.
// Those under a line or mark come last, since a clue there is harder to read.
func (a *attempt) orderGroups() [][]int {
	groups := a.Shuffled(a.Groups[a.symmetry])
	bare, marked := groups[:0], [][]int(nil)
	for _, group := range groups {
		if slices.ContainsFunc(group, a.sketch.HasMark) {
			marked = append(marked, group)
		} else {
			bare = append(bare, group)
		}
	}
	return append(bare, marked...)
}

// orderMarks returns the invented rules that may be taken out one by one, in a random order.
func (a *attempt) orderMarks() (ordered []rule.Rule) {
	var marks []rule.Rule
	for _, i := range a.inventors {
		// Cages give way to other marks, which would otherwise all go.
		if v := a.Mixture[i]; !v.Covers || v.Reinvent != nil && a.standalone < 0 {
			marks = append(marks, a.ruleOf[i]...)
		}
	}
	for _, i := range rng.Order(&a.Stream, len(marks)) {
		ordered = append(ordered, marks[i])
	}
	return ordered
}

// addClues gives each group in turn, unless steps up to medium fill it from the clues so far.
// It returns those that it gave.
func (a *attempt) addClues(groups [][]int) (given [][]int) {
	if a.KeepsUnique && a.countSolutions(a.compiled()) == 1 || a.HasSetter() && a.position().Finish(a.Ratings.Max) {
		return nil
	}
	logic, _ := a.Steps(a.compiled(), min(a.Ratings.Max, dig.MediumSteps))
	logic.Start()
	for i, group := range groups {
		if alone := groups[i : i+1]; !logic.Recovers(alone) {
			a.Give(group)
			logic.Add(alone)
			given = append(given, group)
		}
	}
	return given
}

// A judge decides about a clue or mark that has just gone, from a position of the puzzle without it.
type judge func(at *dig.Position) dig.Verdict

// dropIfSolvedBy drops whatever the steps up to a rating can do without.
func dropIfSolvedBy(rating int) judge {
	return func(at *dig.Position) dig.Verdict {
		return dig.DropIf(at.Finish(rating) && (rating <= dig.HardSteps || at.IsFair()))
	}
}

// dropUntilLevel drops whatever leaves the puzzle no harder than asked, until it has its level.
func (a *attempt) dropUntilLevel(at *dig.Position) dig.Verdict {
	return [...]dig.Verdict{tooEasy: dig.Drop, atLevel: dig.DropAndStop, tooHard: dig.Keep}[a.grade(at)]
}

// takeOutClues takes out each group in turn that medium steps fill again, or that the
// judge drops. It reports whether the judge stopped it.
func (a *attempt) takeOutClues(groups [][]int, judge judge) (stopped bool) {
	logic, at := a.Steps(a.compiled(), min(a.Ratings.Max, dig.MediumSteps))
	return a.Dig(dig.Pass{Groups: groups, Logic: logic, Judge: func(group []int) dig.Verdict {
		if a.Ratings.Max <= dig.MediumSteps || a.findsOtherDigit(at, group) {
			return dig.Keep
		}
		return judge(at)
	}})
}

// takeOutMarks takes out each mark in turn that the judge drops. It returns those
// that were kept, and whether the judge stopped it.
func (a *attempt) takeOutMarks(marks []rule.Rule, judge judge) (kept []rule.Rule, stopped bool) {
	for _, mark := range marks {
		if a.Err() != nil || stopped {
			break
		}
		rules, model := a.rules, a.model
		a.setRules(rules.Without(mark))
		verdict := judge(a.position())
		if stopped = verdict == dig.DropAndStop; verdict == dig.Keep {
			a.rules, a.model, kept = rules, model, append(kept, mark)
		}
	}
	return kept, stopped
}

// padClues brings the clues up to the number asked for, or else adds some spare ones.
func (a *attempt) padClues(groups [][]int, spare int) (fault string) {
	if a.AskedClues.Min != 0 {
		a.padWithoutFault(a.padding(groups, a.PickClueAim(&a.Stream)))
	} else if a.AskedClues.Max == 0 && spare > 0 && len(a.Mixture) > 0 {
		a.padWithoutFault(a.padding(groups, a.CountClues()+spare))
	}
	switch count := a.CountClues(); {
	case count < a.Clues.Min:
		return "were too easy, or did not need their rules, with so many clues"
	case count == len(a.Puzzle):
		return "left nothing to solve"
	}
	return ""
}

func (a *attempt) padding(groups [][]int, aim int) dig.Padding {
	return dig.Padding{Groups: groups, Aim: aim, Most: cmp.Or(a.AskedClues.Max, a.Clues.Max)}
}

// padWithoutFault pads, but skips any group that would bring a fault.
func (a *attempt) padWithoutFault(p dig.Padding) {
	// More clues never cure a fault, so if all of them bring none, none of them does.
	before := slices.Clone(a.Puzzle)
	if a.Pad(p); !slices.Equal(before, a.Puzzle) && a.fault() != "" {
		copy(a.Puzzle, before)
		p.Accepts = func() bool { return a.fault() == "" }
		a.Pad(p)
	}
}
