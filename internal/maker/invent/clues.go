package invent

import (
	"cmp"
	"slices"

	"sudoku.example/sudoku.git/internal/constraint"
	"sudoku.example/sudoku.git/internal/geom"
	"sudoku.example/sudoku.git/internal/rng"
)

// drawGroups returns the groups of cells that are clues together, in a drawn order.
// Those under a line or mark come last, since a clue there is harder to read.
func (a *attempt) drawGroups() [][]int {
	groups := slices.Clone(a.symmetry.groups)
	rng.Shuffle(a.Stream, groups)
	bare, marked := groups[:0], [][]int(nil)
	for _, group := range groups {
		if slices.ContainsFunc(group, a.HasMark) {
			marked = append(marked, group)
		} else {
			bare = append(bare, group)
		}
	}
	return append(bare, marked...)
}

// addClues gives each group in turn, unless steps up to medium fill it from the clues so far.
// It returns those that it gave.
func (a *attempt) addClues(groups [][]int) (given [][]int) {
	for _, group := range groups {
		if slices.ContainsFunc(group, func(cell int) bool { return a.Givens[cell] != 0 }) {
			a.give(group) // the symmetry asks for it
		}
	}
	if a.KeepsUnique && a.count(constraint.New(a.compiled()), a.clues, 2) == 1 || a.hasSetter() && a.solves(a.Ratings.Max) {
		return nil
	}
	a.solves(min(a.Ratings.Max, mediumSteps))
	for i, group := range groups {
		if slices.ContainsFunc(group, a.steps.IsBlank) {
			a.give(group)
			a.goOnWith(groups[i : i+1])
			given = append(given, group)
		}
	}
	return given
}

func (a *attempt) give(group []int) {
	for _, cell := range group {
		a.clues[cell] = a.Solution[cell]
	}
}

func (a *attempt) blank(groups ...[]int) {
	for _, group := range groups {
		for _, cell := range group {
			a.clues[cell] = 0
		}
	}
}

// goOnWith tells the steps up to medium of those groups that are clues, and lets them go on.
func (a *attempt) goOnWith(groups [][]int) {
	for _, group := range groups {
		for _, cell := range group {
			if a.clues[cell] != 0 {
				a.steps.Add(cell, a.clues[cell])
			}
		}
	}
	a.resume(min(a.Ratings.Max, mediumSteps))
}

// takeOutClues takes out each group in turn, if the steps up to a rating still
// solve the puzzle. It returns those that stay.
func (a *attempt) takeOutClues(groups [][]int, limit int) (left [][]int) {
	a.siftClues(groups, func(group []int) bool {
		if limit <= mediumSteps || a.findsOtherDigit(group) || !a.solvesFromHere(limit) {
			a.give(group)
			left = append(left, group)
		}
		return false
	})
	return left
}

// takeOutCluesUntilRight takes out each group in turn, unless that makes the puzzle
// too hard. It stops as soon as the puzzle has its level, and reports whether it has.
func (a *attempt) takeOutCluesUntilRight(groups [][]int) bool {
	return a.siftClues(groups, func(group []int) bool {
		grade := tooHard
		if !a.findsOtherDigit(group) {
			grade = a.gradeFromHere()
		}
		if grade == tooHard {
			a.give(group)
		}
		return grade == atLevel
	})
}

// siftClues takes out each group in turn. If steps up to medium do not fill it again, it calls
// judge with those steps stuck, which may put it back. It stops if judge says so, and reports that.
func (a *attempt) siftClues(groups [][]int, judge func(group []int) (stop bool)) (done bool) {
	a.blank(groups...)
	a.solves(min(a.Ratings.Max, mediumSteps))
	for _, group := range groups {
		a.give(group)
	}
	// The steps have all the clues but these groups. By halving them, what
	// follows from one half is worked out once for all of the other.
	var sift func(groups [][]int, depth int)
	sift = func(groups [][]int, depth int) {
		switch half := len(groups) / 2; {
		case a.err != nil:
			done = true
		case !slices.ContainsFunc(groups, func(group []int) bool { return slices.ContainsFunc(group, a.steps.IsBlank) }):
			a.blank(groups...)
		case half == 0:
			a.blank(groups[0])
			done = judge(groups[0])
		default:
			a.steps.Save(&a.bookmarks[depth])
			a.goOnWith(groups[half:])
			if sift(groups[:half], depth+1); done {
				return
			}
			a.steps.Restore(&a.bookmarks[depth])
			a.goOnWith(groups[:half])
			sift(groups[half:], depth+1)
		}
	}
	sift(groups, 0)
	return done
}

// addSpareClues gives further groups in turn, up to a number of clues. It skips any that would bring a fault.
func (a *attempt) addSpareClues(groups [][]int, aim int) {
	// More clues never cure a fault, so if all of them bring none, none of them does.
	before := slices.Clone(a.clues)
	if a.giveUpTo(groups, aim, nil); !slices.Equal(before, a.clues) && a.fault() != "" {
		a.clues = before
		a.giveUpTo(groups, aim, a.fault)
	}
}

// giveUpTo gives groups in turn until there are some number of clues. Unless fault is nil, it skips any that brings one.
func (a *attempt) giveUpTo(groups [][]int, aim int, fault func() string) {
	count, most := geom.CountClues(a.clues), cmp.Or(a.Clues.Max, a.Cells()-1)
	for _, group := range groups {
		if a.err != nil || count >= aim || count+len(group) > most || a.clues[group[0]] != 0 {
			continue
		}
		if a.give(group); fault == nil || fault() == "" {
			count += len(group)
		} else {
			a.blank(group)
		}
	}
}
