package invent

import (
	"math/bits"
	"slices"

	"sudoku.example/sudoku.git/internal/geom"
	"sudoku.example/sudoku.git/internal/rule"
)

// withFigure returns a draft with one more orbit, or nil. Of a few that may hold, it takes the
// one that rules out most by itself. Its solution is nil if the base's does not suit it.
func (a *attempt) withFigure(base *draft, style *rule.Style, keepsSolution bool) *draft {
	var best *rule.Orbit
	candidates, room, least := base.candidates, style.Room(&a.sketch)-base.sizeOf(style), noLimit
	if keepsSolution || a.KeepsGrids {
		candidates = candidatesOf(base.solution)
	}
	// Lines that must do with few clues need every freedom, but other figures mostly continue a pattern.
	repeats := a.Stream.IntN(4) > 0 && len(base.orbits) > 0 && (style.IsSmall() || !a.anneals)
	for fits, misfits := 0, 0; fits < proposals && misfits < mostMisfits; {
		a.Spend(proposalWork)
		o := a.sketch.Propose(style, candidates, base.removed, repeats && 2*misfits < mostMisfits)
		a.candidates = append(a.candidates[:0], candidates...)
		if o == nil || o.Size() > room && base.sizeOf(style) > 0 || !o.Narrow(a.candidates) {
			misfits++
			continue
		}
		if fits++; doubtOf(a.candidates) < least {
			best, least = o, doubtOf(a.candidates)
		}
	}
	if best == nil {
		return nil
	}
	d := &draft{orbits: append(slices.Clip(base.orbits), best), clues: base.clues}
	if best.Holds(base.solution, a.Own.Size()) {
		d.solution = base.solution
	}
	return d
}

func candidatesOf(solution []uint8) []uint32 {
	candidates := make([]uint32, len(solution))
	for cell, digit := range solution {
		candidates[cell] = 1 << (digit - 1)
	}
	return candidates
}

// withClue returns a draft with one more group of clues, which spoil no figure and which the steps have not all found, or nil.
// They are digits of the base's solution, or else any candidates.
func (a *attempt) withClue(base *draft) *draft {
	groups, room := a.groups, a.mostClues-geom.CountClues(base.clues)
	isOpen := func(cell int) bool { return bits.OnesCount32(base.candidates[cell]) > 1 }
	for range mostMisfits {
		group := groups[a.Stream.IntN(len(groups))]
		if len(group) > room || base.clues[group[0]] != 0 || !a.suitsClues(group) || !slices.ContainsFunc(group, isOpen) {
			continue
		}
		d, digits := &draft{orbits: base.orbits, clues: slices.Clone(base.clues), solution: base.solution}, make([]int, len(group))
		picked := !a.KeepsGrids && a.Stream.IntN(2) == 0 && a.sketch.PickDigits(group, base.candidates, digits)
		for i, cell := range group {
			if d.clues[cell] = base.solution[cell]; picked && digits[i] != int(d.clues[cell]) {
				d.clues[cell], d.solution = uint8(digits[i]), nil
			}
		}
		return d
	}
	return nil
}

// withoutFigure returns a draft less a random orbit, if it has any.
func (a *attempt) withoutFigure(d *draft) *draft {
	if len(d.orbits) == 0 {
		return d
	}
	i := a.Stream.IntN(len(d.orbits))
	rest := &draft{orbits: slices.Concat(d.orbits[:i], d.orbits[i+1:]), clues: d.clues, solution: d.solution, removed: d.orbits[i]}
	a.judge(rest, nil, noLimit)
	return rest
}

// withoutClue returns a draft less a random group of its own clues, if it has any.
func (a *attempt) withoutClue(d *draft) *draft {
	groups := slices.DeleteFunc(slices.Clone(a.groups), func(group []int) bool { return d.clues[group[0]] == 0 || a.isGiven(group) })
	if len(groups) == 0 {
		return d
	}
	rest := &draft{orbits: d.orbits, clues: slices.Clone(d.clues), solution: d.solution}
	for _, cell := range groups[a.Stream.IntN(len(groups))] {
		rest.clues[cell] = 0
	}
	a.judge(rest, nil, noLimit)
	return rest
}
