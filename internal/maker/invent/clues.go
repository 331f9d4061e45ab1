package invent

import (
	"slices"

	"sudoku.example/sudoku.git/internal/maker/dig"
	"sudoku.example/sudoku.git/internal/maker/spec"
	"sudoku.example/sudoku.git/internal/rng"
	"sudoku.example/sudoku.git/internal/rule"
)

// spareClues is how many more clues than it needs a 9×9 puzzle of each level gets,
// since beginners find a sparse puzzle hard whatever its rating. Frozen.
var spareClues = [spec.Extreme + 1]int{spec.Easy: 10, spec.Medium: 4}

// chooseClues chooses the clues, and the figures that stay.
func (a *attempt) chooseClues() (fault string) {
	groups, spare, asked := a.orderGroups(), len(a.Puzzle)*spareClues[a.level]/81, a.AskedClues
	triesCagesAlone := a.standalone >= 0 && (a.level > spec.Easy || asked.Max != 0)
	hasFigures := a.inventors > 0 && a.standalone < 0
	anyCount := asked == spec.ClueRange{} && !a.HasSetter() // so clues need not be as few as can be
	switch {
	case triesCagesAlone && a.reinventToLevel():
		spare = 0
	case triesCagesAlone && asked.Max <= 0:
		return "missed the level without clues"
	case anyCount && !hasFigures && a.level <= spec.Medium: // the clues that the steps need, and none is taken out
		if a.standalone >= 0 {
			a.Pad(a.padding(groups, spare))
		}
		a.addClues(groups)
		spare = 0
	case anyCount && !hasFigures && a.Ratings.Min > dig.MediumSteps: // clues are taken out only until the level is reached
		a.addClues(groups)
		if !a.takeOutClues(groups, a.dropUntilLevel) {
			return wereTooEasy
		}
	case a.anneals: // the clues came with the figures
		if a.level > spec.Easy || !anyCount {
			a.takeOutClues(a.annealedGroups(groups), dropIfSolvedBy(a.Ratings.Max))
		}
		a.takeOutFigures(a.Ratings.Max)
		spare = 0
	default: // enough clues are given, and then all that is spare is taken out
		if !a.addOpeningClues(groups) {
			return hadAPlainStart
		}
		// Harder steps are slow, so they are asked only about what hard ones cannot spare.
		if hasFigures && a.Ratings.Min > dig.HardSteps {
			a.takeOutClues(groups, dropIfSolvedBy(dig.HardSteps))
			a.takeOutFigures(dig.HardSteps)
		}
		a.takeOutClues(groups, dropIfSolvedBy(a.Ratings.Max))
		if anyCount && 4*len(a.orbits) > len(a.Puzzle) { // with so many figures, a clue added later would leave one spare
			a.padWhile(a.padding(groups, a.CountClues()+min(2*spare, a.Own.Size())), func() bool { return a.fault() == "" })
			spare = 0
		}
		if a.CountClues() <= a.mostClues {
			a.takeOutFigures(a.Ratings.Max)
		}
	}
	if a.CountClues() > a.mostClues {
		return "needed too many clues"
	}
	if anyCount && a.isSparse() {
		a.finished = nil // since going on from it would take more out
		return "needed too few lines or marks"
	}
	if fault := a.fault(); fault != "" {
		return fault
	}
	return a.padClues(groups, spare)
}

// orderGroups returns the groups of cells that may be clues together, in a random order.
// Those under a line or mark come last, since a clue there is harder to read.
func (a *attempt) orderGroups() [][]int {
	groups := a.Shuffled(a.groups)
	bare, marked := groups[:0], [][]int(nil)
	for _, group := range groups {
		switch {
		case a.isGiven(group):
		case slices.ContainsFunc(group, a.sketch.IsTaken):
			marked = append(marked, group)
		default:
			bare = append(bare, group)
		}
	}
	return append(bare, marked...)
}

// annealedGroups returns the groups that the annealed clues may go in: whole patterns, if they lie in any.
func (a *attempt) annealedGroups(groups [][]int) [][]int {
	if a.design.patterns != nil {
		groups = nil
	}
	for _, p := range a.design.patterns {
		groups = append(groups, p.Cells())
	}
	return groups
}

// figures returns the invented rules that may be taken out, each with its images, in a random order.
// Cages come first, since they give way to other figures, which would otherwise all go.
func (a *attempt) figures() (figures [][]rule.Rule) {
	var cages [][]rule.Rule
	for i, v := range a.Mixture {
		if v.Reinvent != nil && a.standalone < 0 {
			cages = rule.WithImages(a.ruleOf[i], a.images)
		}
	}
	for _, o := range a.orbits {
		figures = append(figures, o.Rules)
	}
	rng.Shuffle(&a.Stream, cages)
	rng.Shuffle(&a.Stream, figures)
	return slices.DeleteFunc(append(cages, figures...), func(rules []rule.Rule) bool { return !a.rules.Has(rules[0].Cells, rules[0].Kind) })
}

// addClues gives each group in turn, unless steps up to medium fill it from the clues so far.
func (a *attempt) addClues(groups [][]int) {
	if a.KeepsUnique && a.countSolutions(a.compiled()) == 1 || a.HasSetter() && a.position().Finish(a.Ratings.Max) {
		return
	}
	logic, _ := a.Steps(a.compiled(), min(a.Ratings.Max, dig.MediumSteps))
	logic.Start()
	for i, group := range groups {
		if alone := groups[i : i+1]; !logic.Recovers(alone) {
			a.Give(group)
			logic.Add(alone)
		}
	}
}

// addOpeningClues is addClues, but if the first digit must need a figure, it skips the groups that would
// give a digit without one. It then tries several orders, and reports whether one was enough.
func (a *attempt) addOpeningClues(groups [][]int) bool {
	const orders = 32
	if !a.opensWithRule {
		a.addClues(groups)
		return true
	}
	for order := range orders {
		logic, at := a.Steps(a.compiled(), a.Ratings.Max)
		clear(a.Puzzle)
		logic.Start()
		for _, group := range a.orderGroups() {
			if alone := [][]int{group}; !logic.Recovers(alone) && (2*order >= orders || a.suitsClues(group)) {
				if a.Give(group); a.opensWithoutRule() {
					a.Take(group)
				}
				logic.Add(alone)
			}
		}
		if a.spendPerCell(attemptWork); at.Advance(a.Ratings.Max) {
			return true
		}
	}
	return false
}

// suitsClues reports whether clues in a group would spoil no figure.
func (a *attempt) suitsClues(group []int) bool {
	return !slices.ContainsFunc(group, func(cell int) bool { return !a.sketch.SuitsClue(cell) })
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
	if len(a.orbits) > 0 { // so that those on figures go first
		groups = slices.Clone(groups)
		slices.Reverse(groups)
	}
	logic, at := a.Steps(a.compiled(), min(a.Ratings.Max, dig.MediumSteps))
	return a.Dig(dig.Pass{Groups: groups, Logic: logic, Judge: func(group []int) dig.Verdict {
		if a.Ratings.Max <= dig.MediumSteps || a.findsOtherDigit(at, group) {
			return dig.Keep
		}
		return judge(at)
	}})
}

// takeOutFigures takes out each figure in turn that the steps up to a rating can do without.
func (a *attempt) takeOutFigures(rating int) {
	for _, figure := range a.figures() {
		if a.Err() == nil && a.isSpare(figure, rating) {
			a.setRules(a.rules.Without(figure...))
		}
	}
}

func (a *attempt) isSpare(figure []rule.Rule, rating int) bool {
	a.spendPerCell(compileWork)
	return dropIfSolvedBy(rating)(a.Position(a.rules.Without(figure...).Compile())) == dig.Drop
}

// padClues brings the clues up to the number asked for, or else adds some spare ones.
// Those leave no figure spare, and if a number that was asked for does, the figure goes.
func (a *attempt) padClues(groups [][]int, spare int) (fault string) {
	figures := a.figures()
	keepsFigures := func() bool {
		return !slices.ContainsFunc(figures, func(figure []rule.Rule) bool { return a.isSpare(figure, a.Ratings.Max) }) && a.fault() == ""
	}
	if a.AskedClues.Min != 0 {
		padding := a.padding(groups, a.PickClueAim(&a.Stream))
		if a.padWhile(padding, keepsFigures); a.CountClues() < a.Clues.Min && len(figures) > 0 {
			a.padWhile(a.padding(groups, a.Clues.Min), func() bool { return a.fault() == "" })
			a.takeOutFigures(a.Ratings.Max)
			fault = a.fault()
		}
	} else if a.AskedClues.Max == 0 && spare > 0 && len(a.Mixture) > 0 {
		groups = slices.DeleteFunc(groups, func(group []int) bool { return slices.ContainsFunc(group, a.sketch.IsTaken) })
		a.padWhile(a.padding(groups, a.CountClues()+spare), keepsFigures)
	}
	switch count := a.CountClues(); {
	case count < a.Clues.Min || fault != "":
		return "were too easy, or did not need their rules, with so many clues"
	case count == len(a.Puzzle):
		return "left nothing to solve"
	}
	return ""
}

func (a *attempt) padding(groups [][]int, aim int) dig.Padding {
	return dig.Padding{Groups: groups, Aim: aim, Most: a.mostClues}
}

// padWhile pads, but skips any group that would leave the puzzle unsound.
func (a *attempt) padWhile(p dig.Padding, isSound func() bool) {
	// More clues never cure a fault, so if all of them bring none, none of them does.
	before := slices.Clone(a.Puzzle)
	if a.Pad(p); !slices.Equal(before, a.Puzzle) && !isSound() {
		copy(a.Puzzle, before)
		p.Accepts = isSound
		a.Pad(p)
	}
}
