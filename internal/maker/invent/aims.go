package invent

import (
	"slices"

	"sudoku.example/sudoku.git/internal/geom"
	"sudoku.example/sudoku.git/internal/maker/spec"
	"sudoku.example/sudoku.git/internal/rule"
)

// A puzzle starts out aiming at good looks that nobody asked for, and lets them go one by one as attempts fail.
// Frozen: all of this file steers seeds.

// Each failed attempt is one setback, and annealing that gives up adds this many. So many setbacks make one failure.
const failedAnnealing = 24

// A patience is a number of failures.
const (
	noCluePatience = 2  // before a style that often has no clue gets some
	orderPatience  = 12 // before the figures become a degree less regular, unless the clues must be few
	sparsePatience = 16 // before a few figures will do
)

func (w *worker) failures() int { return w.setbacks / failedAnnealing }

// patternPatience returns how many failures there may be before the clues may go anywhere.
func (w *worker) patternPatience() int {
	switch {
	case w.Own.Size() != 9 || w.HasSetter() || w.KeepsGrids:
		return 0
	case w.level == spec.Easy && !w.isStrong:
		return 4
	case w.level <= spec.Medium:
		return 8
	case w.isStrong || slices.ContainsFunc(w.styles, func(st *rule.Style) bool { return st.Clues > rule.FewClues }):
		return 3
	}
	return 0
}

func (w *worker) wantsPatterns() bool { return w.failures() < w.patternPatience() }

// wantsFourfold reports whether a fourfold symmetry is still worth trying. It is given up a little before the patterns.
func (w *worker) wantsFourfold() bool { return w.failures() < max(2, w.patternPatience()*2/3) }

// order returns how regular the figures should be. Few clues leave little freedom for that.
func (a *attempt) order() rule.Order {
	switch {
	case a.KeepsGrids:
		return rule.Free
	case a.failures() >= 2*orderPatience: // a rare puzzle may need curves, or may need freedom
		return rule.Order(a.Stream.IntN(int(rule.Strict)))
	case a.Own.Size() > 9:
		return rule.Guided
	case !a.anneals || a.mostClues > rule.FewClues && (a.level <= spec.Medium || a.wantsPatterns()):
		return rule.Strict - rule.Order(a.failures()/orderPatience)
	case a.failures() > a.patternPatience():
		return rule.Free
	}
	return rule.Guided
}

// limitClues returns the most clues that the next attempt may have.
//
// Unless a number was asked for, the styles set the limit from hard up, and easier puzzles have more. That is sure
// to be within reach only at 9×9, from hard up, with no setter's rules. Elsewhere the limit rises with the attempts.
func (w *worker) limitClues() int {
	most, size, images := 0, w.Own.Size(), len(w.images)
	isSure := size == 9 && (images <= 2 || w.fourfold != nil) && !w.HasSetter()
	for _, v := range w.Mixture {
		if v.ShowsAll {
			most = max(most, rule.FewClues)
		} else if v.Style != nil {
			most, isSure = max(most, v.Style.Clues), isSure && v.Style.Clues > 0
		}
	}
	switch {
	case w.AskedClues != (spec.ClueRange{}) || most == 0 || size > 9 || w.KeepsGrids:
		return w.Clues.Max
	case w.level == spec.Easy && (w.covers || !w.wantsPatterns()):
		return w.Clues.Max
	case w.level == spec.Easy:
		most = 21 + most/3
	case w.level == spec.Medium && w.isStrong:
		most = firstClues
	case w.level == spec.Medium:
		most = 16 + most/3
	}
	if isSure && w.level > spec.Medium {
		if len(w.styles) == 1 && w.styles[0].OftenHasNoClue && w.Index%2 == 0 && w.failures() < noCluePatience {
			return 0
		}
		return most
	}
	return min(geom.CountClues(w.Givens)*images+most*size/9+w.attempts/2, w.Clues.Max)
}
