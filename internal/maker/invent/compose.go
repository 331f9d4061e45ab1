package invent

import (
	"math/bits"
	"slices"

	"sudoku.example/sudoku.git/internal/geom"
	"sudoku.example/sudoku.git/internal/rule"
)

// Frozen: these steer seeds.
const (
	temperature = 24  // a move may cost this much more with half the chance
	patience    = 100 // moves with no new best, before annealing gives up
	additions   = 4   // that the steps judge in one move
	proposals   = 3   // that may hold, of which an addition is the strongest
	mostMisfits = 60  // proposals that may fail for one addition
)

// compose lays out the figures. Where they must do with few clues, it anneals them, and reports whether they then can.
func (a *attempt) compose() bool {
	a.sketch.Set, a.sketch.MixesTwins = a.rules, a.mostClues == 0 || a.KeepsGrids
	a.sketch.PickManner()
	// Digging seldom leaves under a fifth of the cells, so only a tighter limit is worth annealing for at once.
	isTight := 5*a.mostClues < len(a.Puzzle) || a.attempts > 3 && 2*a.mostClues < len(a.Puzzle)
	gains := func(st *rule.Style) bool { return st.Clues > 0 || !st.IsSmall() } // weak marks do better on a fresh solution
	a.anneals = isTight && !a.onlyGrids && !a.covers && slices.ContainsFunc(a.styles, gains)
	var d *draft
	switch {
	case !a.anneals:
		d, a.finished = a.layOut(100), nil
	case a.finished == nil || geom.CountClues(a.finished.clues) > a.mostClues:
		d = a.anneal(a.layOut(70))
	default:
		d = a.anneal(a.withoutFigure(a.finished))
	}
	if a.anneals {
		a.finished = d
	}
	if d == nil {
		return false
	}
	a.load(d)
	a.sketch.Solution = d.solution
	for i, v := range a.Mixture {
		if v.Style != nil {
			a.ruleOf[i] = rule.Set{}.With(d.rulesOf(v.Style)...).Rules
		}
	}
	return true
}

// layOut returns a draft with no clue of its own, whose figures fill a share of their room, in percent.
func (a *attempt) layOut(share int) *draft {
	const mostFailures = 5 // in a row
	d := &draft{clues: slices.Clone(a.Puzzle), solution: slices.Clone(a.Solution)}
	a.judge(d, nil, noLimit)
	for failures := 0; failures < mostFailures && a.MayContinue(); failures++ {
		style := a.pickStyle(d, share)
		if style == nil || d.doubt == 0 && len(a.styles) == 1 {
			break
		}
		keepsSolution := failures > 1 && style.IsSmall() // which needs no search
		if next := a.extend(d, noLimit, func() *draft { return a.withFigure(d, style, keepsSolution) }); next != nil {
			d, failures = next, -1
		}
	}
	return d
}

// anneal changes a draft until the steps solve it, or returns nil if it stops coming nearer.
func (a *attempt) anneal(d *draft) *draft {
	for best, idle := d.cost, 0; idle < patience && a.MayContinue(); idle++ {
		next := a.move(d, d.cost+temperature*bits.TrailingZeros64(a.Stream.Uint64()))
		if next == nil {
			continue
		}
		if d = next; a.isFinished(d) {
			return d
		}
		if d.cost < best {
			best, idle = d.cost, 0
		}
	}
	a.setbacks += failedAnnealing
	return nil
}

// move returns a neighbour of a draft within a limit of cost, or nil. It adds an orbit or a
// group of clues, or puts one in the place of another, or takes an orbit out.
func (a *attempt) move(d *draft, limit int) *draft {
	base := d
	if a.mostClues > 0 && a.Stream.IntN(2) == 0 {
		if geom.CountClues(d.clues)+len(a.images) > a.mostClues {
			base = a.withoutClue(d)
		}
		return a.extend(base, limit, func() *draft { return a.withClue(base) })
	}
	if a.pickStyle(d, 95) == nil || a.Stream.IntN(2) == 0 {
		base = a.withoutFigure(d)
	}
	if style := a.pickStyle(base, 100); style != nil {
		if next := a.extend(base, limit, func() *draft { return a.withFigure(base, style, false) }); next != nil {
			return next
		}
	}
	if base != d && base.cost <= limit {
		return base
	}
	return nil
}

// pickStyle returns a random style whose figures fill less than a share of their room, or nil.
func (a *attempt) pickStyle(d *draft, share int) *rule.Style {
	first := a.Stream.IntN(len(a.styles))
	for i := range a.styles {
		if style := a.styles[(first+i)%len(a.styles)]; 100*d.sizeOf(style) < share*style.Room(&a.sketch) {
			return style
		}
	}
	return nil
}

// extend returns the first of a few additions to a base that is within a limit of cost and has a solution, or nil.
func (a *attempt) extend(base *draft, limit int, add func() *draft) *draft {
	a.sketch.Solution = base.solution
	a.sketch.Occupy(a.Own.Rules, base.orbits, base.clues)
	for range additions {
		d := add()
		if d == nil {
			break
		}
		at := a.judge(d, base, limit)
		if at == nil {
			continue
		}
		if d.solution == nil {
			copy(a.Solution, base.solution)
			d.solution = at.FindNear(16 + d.doubt/doubts[12]) // about twice the guesses of a search that never goes back
		}
		if d.solution != nil {
			return d
		}
	}
	return nil
}
