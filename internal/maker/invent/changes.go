package invent

import (
	"math/bits"
	"slices"

	"sudoku.example/sudoku.git/internal/geom"
	"sudoku.example/sudoku.git/internal/rule"
)

// addFigure returns a draft with one more orbit and within a limit of cost, or nil.
func (a *attempt) addFigure(base *draft, style *rule.Style, keepsSolution bool, limit int) *draft {
	candidates := base.candidates
	if keepsSolution || a.KeepsGrids {
		candidates = candidatesOf(base.solution)
	}
	return a.extend(base, limit, figureTries, func() *draft {
		o := a.strongestOrbit(base, style, candidates)
		if o == nil {
			return nil
		}
		d := &draft{orbits: append(slices.Clip(base.orbits), o), clues: base.clues}
		if o.Holds(base.solution, a.Own.Size()) {
			d.solution = base.solution
		}
		return d
	})
}

// strongestOrbit proposes a few orbits that some candidates allow, and returns the one that rules out most by itself, or nil.
func (a *attempt) strongestOrbit(base *draft, style *rule.Style, candidates []uint32) (best *rule.Orbit) {
	room, least := style.Room(&a.sketch)-base.sizeOf(style), noLimit
	mayHold := func(o *rule.Orbit) bool {
		a.candidates = append(a.candidates[:0], candidates...)
		return o.Narrow(a.candidates)
	}
	for fits, misfits := 0, 0; fits < proposals && misfits < mostMisfits; {
		a.Spend(proposalWork)
		o := a.sketch.Propose(style, candidates, base.removed, 2*misfits < mostMisfits)
		if o == nil || o.Size() > room && base.sizeOf(style) > 0 || !mayHold(o) {
			misfits++
			continue
		}
		fits++
		if doubt := doubtOf(a.candidates); doubt < least {
			best, least = o, doubt
		}
	}
	return best
}

func candidatesOf(solution []uint8) []uint32 {
	candidates := make([]uint32, len(solution))
	for cell, digit := range solution {
		candidates[cell] = 1 << (digit - 1)
	}
	return candidates
}

// addClue returns a draft with clues in one more of some slots, and within a limit of cost, or nil.
// They are digits of the base's solution, or more often any candidates.
func (a *attempt) addClue(base *draft, slots []slot, limit int) *draft {
	room, open := a.mostClues-geom.CountClues(base.clues), []slot(nil)
	isOpen := func(cell int) bool { return bits.OnesCount32(base.candidates[cell]) > 1 }
	for _, s := range slots {
		if len(s.cells) <= room && base.clues[s.cells[0]] == 0 && (a.design.patterns != nil || slices.ContainsFunc(s.cells, isOpen)) {
			open = append(open, s)
		}
	}
	if open == nil {
		return nil
	}
	candidates := a.clueCandidates(base)
	return a.extend(base, limit, min(clueTries, 6*len(open)), func() *draft {
		for range 2 * len(open) {
			if s := open[a.Stream.IntN(len(open))]; a.suitsClues(s.cells) {
				if d := a.withClues(base, s, candidates); d != nil {
					return d
				}
			}
		}
		return nil
	})
}

// clueCandidates returns the digits that each cell could have as a clue. Setters seldom
// repeat a digit among a few clues, so that waits until there are many.
func (a *attempt) clueCandidates(d *draft) []uint32 {
	if a.KeepsGrids || a.mostClues > a.Own.Size() {
		return d.candidates
	}
	candidates, used := slices.Clone(d.candidates), uint32(0)
	for _, digit := range d.clues {
		used |= 1 << digit >> 1
	}
	for cell := range candidates {
		candidates[cell] &^= used
	}
	return candidates
}

// withClues returns a draft with clues in a slot, or nil if its candidates do not suit.
func (a *attempt) withClues(base *draft, s slot, candidates []uint32) *draft {
	d, digits := base.withSolved(s.cells), make([]int, len(s.cells))
	isOut := func(cell int) bool { return candidates[cell]>>(base.solution[cell]-1)&1 == 0 }
	pick := a.sketch.PickDigits
	if s.isRun {
		pick = a.sketch.PickRun
	} else if (a.KeepsGrids || a.Stream.IntN(4) == 0) && !slices.ContainsFunc(s.cells, isOut) {
		return d
	}
	if !pick(s.cells, candidates, digits) {
		return nil
	}
	for i, cell := range s.cells {
		if digits[i] != int(d.clues[cell]) {
			d.clues[cell], d.solution = uint8(digits[i]), nil
		}
	}
	return d
}

// withoutFigure returns a draft less a random orbit, if it has any.
func (a *attempt) withoutFigure(d *draft) *draft {
	if len(d.orbits) == 0 {
		return d
	}
	i := a.Stream.IntN(len(d.orbits))
	return a.lessOne(d, i, func(rest *draft) {
		rest.orbits, rest.removed = slices.Concat(d.orbits[:i], d.orbits[i+1:]), d.orbits[i]
	})
}

// withoutClue returns a draft less the clues of a random slot, if it has any.
func (a *attempt) withoutClue(d *draft) *draft {
	var filled []int
	for i, s := range a.design.slots {
		if d.clues[s.cells[0]] != 0 {
			filled = append(filled, i)
		}
	}
	if filled == nil {
		return d
	}
	i := filled[a.Stream.IntN(len(filled))]
	return a.lessOne(d, len(d.orbits)+i, func(rest *draft) {
		rest.clues = slices.Clone(d.clues)
		for _, cell := range a.design.slots[i].cells {
			rest.clues[cell] = 0
		}
	})
}

// lessOne returns a draft less one of its parts. Most moves are refused, so the same few are asked for again and again.
func (a *attempt) lessOne(d *draft, part int, remove func(rest *draft)) *draft {
	if d.lessOne == nil {
		d.lessOne = map[int]*draft{}
	}
	if d.lessOne[part] == nil {
		rest := &draft{orbits: d.orbits, clues: d.clues, solution: d.solution}
		remove(rest)
		a.judge(rest, nil, noLimit)
		d.lessOne[part] = rest
	}
	return d.lessOne[part]
}
