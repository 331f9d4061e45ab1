package invent

import (
	"cmp"
	"math/bits"
	"slices"

	"sudoku.example/sudoku.git/internal/geom"
	"sudoku.example/sudoku.git/internal/rule"
)

// Frozen: these steer seeds.
const (
	temperature = 96 // a move may cost this much more with half the chance
	figureTries = 4  // the most new figures that one move tries
	clueTries   = 12 // the most new clues, which are cheaper to try
	proposals   = 3  // a new figure is the strongest of so many that could hold
	mostMisfits = 48 // and the search for those ends after so many that could not
	mostLayouts = 4  // the most designs that are tried for one whose figures fill half their room

	// These count the moves since the cost last reached a new low.
	patternWait     = 16  // before annealing adds a pattern of clues
	patience        = 40  // before it gives up
	patienceWithFew = 100 // the same, where the clues must be few
)

// compose lays out the figures. Where the clues have a limit, it anneals both, and reports whether they keep to it.
func (a *attempt) compose() bool {
	// Digging seldom leaves under a fifth of the cells, so only a tighter limit of the user's is worth annealing for at once.
	isTight := a.mostClues < a.Clues.Max || 5*a.mostClues < len(a.Puzzle) || a.attempts > 3 && 2*a.mostClues < len(a.Puzzle)
	gains := func(st *rule.Style) bool { return st.Clues > 0 || !st.HasMarks() } // weak marks do better on a fresh solution
	a.anneals = isTight && !a.onlyGrids && !a.covers && slices.ContainsFunc(a.styles, gains)
	a.sketch.Set, a.sketch.ImagesVary = a.rules, a.mostClues <= 2 || a.KeepsGrids

	// If the last attempt annealed a draft that then had a fault, this one goes on from it.
	var d *draft
	if a.finished != nil && a.anneals && geom.CountClues(a.finished.clues) <= a.mostClues {
		a.sketch.Manner = a.design.manner
		d = a.anneal(a.withoutFigure(a.finished))
	} else if d = a.firstDraft(); a.anneals {
		d = a.anneal(d)
	}
	if a.finished = nil; a.anneals {
		a.finished, a.design.manner = d, a.sketch.Manner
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

// firstDraft picks a design and lays it out. Some guides leave little room for some figures, so it tries a few.
func (a *attempt) firstDraft() (d *draft) {
	clues, solution := slices.Clone(a.Puzzle), slices.Clone(a.Solution)
	isThin := func(st *rule.Style) bool { return 2*d.sizeOf(st) < st.Room(&a.sketch) }
	for range mostLayouts {
		copy(a.Puzzle, clues)
		a.pickDesign()
		if d = a.layOut(solution); d.doubt == 0 || a.sketch.Order < rule.Strict || !slices.ContainsFunc(a.styles, isThin) {
			break
		}
	}
	return d
}

// layOut returns a draft whose figures nearly fill their room. The only clues that it adds are runs such as 4, 5, 6.
func (a *attempt) layOut(solution []uint8) *draft {
	const mostFailures = 5 // in a row
	d := &draft{clues: slices.Clone(a.Puzzle), solution: slices.Clone(solution)}
	a.judge(d, nil, noLimit)
	for _, s := range a.design.slots {
		if s.isRun { // a run is easy to place only on an empty board
			d = cmp.Or(a.addClue(d, []slot{s}, noLimit), d)
		}
	}
	for failures := 0; failures < mostFailures && a.MayContinue(); failures++ {
		style := a.pickStyle(d, 90)
		if style == nil || d.doubt == 0 && len(a.styles) == 1 {
			break
		}
		keepsSolution := failures > 1 && style.HasMarks() // which needs no search
		if next := a.addFigure(d, style, keepsSolution, noLimit); next != nil {
			d, failures = next, -1
		}
	}
	return d
}

// anneal changes a draft until the steps solve it, or returns nil if it stops coming nearer.
func (a *attempt) anneal(d *draft) *draft {
	mostIdle := patience
	if a.mostClues <= rule.FewClues {
		mostIdle = patienceWithFew
	}
	for best, idle := d.cost, 0; idle < mostIdle && a.MayContinue(); idle++ {
		var next *draft
		if idle == patternWait {
			next = a.withPattern(d)
		}
		if next == nil {
			next = a.move(d, d.cost+temperature*bits.TrailingZeros64(a.Stream.Uint64()))
		}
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

// move returns a neighbour of a draft within a limit of cost, or nil. It adds an orbit or the
// clues of a slot, or puts one in the place of another, or takes an orbit out.
func (a *attempt) move(d *draft, limit int) *draft {
	clueShare := 7                     // in ten moves
	if a.sketch.Order == rule.Strict { // whose figures have few places to go
		clueShare = 9
	}
	if slots := a.design.slots; len(slots) > 0 && a.Stream.IntN(10) < clueShare {
		if next := a.addClue(d, slots, limit); next != nil {
			return next
		}
		return a.addClue(a.withoutClue(d), slots, limit)
	}
	base := d
	if a.pickStyle(d, 95) == nil || a.Stream.IntN(2) == 0 {
		base = a.withoutFigure(d)
	}
	if style := a.pickStyle(base, 100); style != nil {
		if next := a.addFigure(base, style, false, limit); next != nil {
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

// extend returns the first of some additions to a base that is within a limit of cost and has a solution, or nil.
func (a *attempt) extend(base *draft, limit, tries int, add func() *draft) *draft {
	a.sketch.Solution = base.solution
	a.sketch.Occupy(a.Own.Rules, base.orbits, base.clues)
	for range tries {
		d := add()
		if d == nil {
			break
		}
		if slices.ContainsFunc(base.deadEnds, d.isSame) {
			continue
		}
		at := a.judge(d, base, limit)
		if at == nil {
			continue
		}
		if d.solution == nil {
			copy(a.Solution, base.solution)
			d.solution = at.FindNear(12 + d.doubt/80) // somewhat more than the guesses of a search that never goes back
		}
		if d.solution != nil {
			return d
		}
		base.deadEnds = append(base.deadEnds, d)
	}
	return nil
}
