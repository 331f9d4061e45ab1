package invent

import (
	"math/bits"
	"slices"

	"sudoku.example/sudoku.git/internal/deduce"
	"sudoku.example/sudoku.git/internal/geom"
	"sudoku.example/sudoku.git/internal/maker/dig"
	"sudoku.example/sudoku.git/internal/rule"
)

// A draft is a puzzle in the making: some figures and clues. Once it is judged, those never change.
type draft struct {
	orbits   []*rule.Orbit
	clues    []uint8
	solution []uint8     // any one, or nil until one is found
	removed  *rule.Orbit // from the draft before it, if that is all that changed

	// These are what the steps of a person leave.
	position   *deduce.Bookmark
	candidates []uint32
	doubt      int // the sum of the logarithms of each cell's number of candidates, so 0 if they solve it
	// cost adds a little for each cell of a figure, so that one which does nothing makes room for another.
	cost int

	// These spare the moves from it some work that they would repeat.
	lessOne  map[int]*draft // it without an orbit or the clues of a slot
	deadEnds []*draft       // additions to it that had no solution
}

// Frozen: these steer seeds. They are in the unit of doubt.
const (
	cellCost = 4
	// hardStepsGain is the most that hard steps are expected to gain on medium ones, after one addition.
	hardStepsGain = 48
)

// noLimit is more than any draft costs.
const noLimit = 1 << 30

// doubts has 16 times the binary logarithm of each number of candidates.
var doubts = [geom.MaxSize + 1]int{0, 0, 16, 25, 32, 37, 41, 45, 48, 51, 53, 55, 57, 59, 61, 63, 64, 65, 67, 68, 69, 70, 71, 72, 73, 74}

func doubtOf(candidates []uint32) (doubt int) {
	for _, digits := range candidates {
		doubt += doubts[bits.OnesCount32(digits)]
	}
	return doubt
}

// sizeOf returns the number of cells that the figures of a style list.
func (d *draft) sizeOf(style *rule.Style) (cells int) {
	for _, o := range d.orbits {
		if o.Style == style {
			cells += o.Size()
		}
	}
	return cells
}

// rulesOf returns the rules of the figures of some styles.
func (d *draft) rulesOf(styles ...*rule.Style) (rules []rule.Rule) {
	for _, o := range d.orbits {
		if slices.Contains(styles, o.Style) {
			rules = append(rules, o.Rules...)
		}
	}
	return rules
}

// load puts a draft in hand, and returns its position before any step.
func (a *attempt) load(d *draft) *dig.Position {
	if !slices.Equal(d.orbits, a.orbits) {
		a.orbits = d.orbits
		a.setRules(a.sketch.With(d.rulesOf(a.styles...)...))
	}
	copy(a.Puzzle, d.clues)
	copy(a.Solution, d.solution)
	return a.position()
}

// judge has the steps work on a draft, from where they left any base that it adds to. It returns
// their position, or nil if the addition costs more than a limit, or they show that it has no solution.
func (a *attempt) judge(d, base *draft, limit int) *dig.Position {
	at, price := a.load(d), 0
	if base != nil {
		if !slices.Equal(d.clues, base.clues) && a.opensWithoutRule() {
			return nil
		}
		at.Inherit(base.position)
	}
	for _, style := range a.styles {
		price += cellCost * d.sizeOf(style)
	}
	d.candidates = make([]uint32, len(d.clues))
	isWithin := func(rating, limit int) bool {
		at.Advance(min(rating, a.Ratings.Max))
		for cell := range d.candidates {
			d.candidates[cell] = at.Candidates(cell)
		}
		d.doubt = doubtOf(d.candidates)
		d.cost = d.doubt + price
		return base == nil || !at.IsBroken() && d.cost <= limit
	}
	if !isWithin(dig.MediumSteps, limit+hardStepsGain) || a.anneals && !isWithin(dig.HardSteps, limit) {
		return nil
	}
	d.position = at.Save()
	return at
}

// isFinished reports whether the steps of the level solve a draft. They start afresh, since a further figure can
// hide a step. Those above hard are slow, so they skip a draft with over four candidates to a cell.
func (a *attempt) isFinished(d *draft) bool {
	isNear := d.doubt == 0 || a.Ratings.Min > dig.HardSteps && d.doubt <= len(d.clues)*doubts[4]
	return isNear && a.design.isFilled(d.clues) && a.load(d).Finish(a.Ratings.Max)
}

// withSolved returns a draft that has the digits of its solution as clues in some more cells.
func (d *draft) withSolved(cells []int) *draft {
	next := &draft{orbits: d.orbits, clues: slices.Clone(d.clues), solution: d.solution}
	for _, cell := range cells {
		next.clues[cell] = d.solution[cell]
	}
	return next
}

// isSame reports whether two additions to one base are the same.
func (d *draft) isSame(other *draft) bool {
	return slices.Equal(d.clues, other.clues) && slices.EqualFunc(d.orbits, other.orbits, (*rule.Orbit).Equal)
}
