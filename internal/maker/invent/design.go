package invent

import (
	"slices"

	"sudoku.example/sudoku.git/internal/geom"
	"sudoku.example/sudoku.git/internal/rule"
)

// A design is what is settled about a puzzle's looks before any figure is laid out.
type design struct {
	manner   rule.Manner    // as the last annealing left it, for the attempt that goes on from there
	patterns []rule.Pattern // that its clues fill, or nil if they may go anywhere
	slots    []slot         // where annealing may put clues
}

// A slot is some cells that get clues together.
type slot struct {
	cells []int
	isRun bool // its clues count up, as 4, 5, 6 do
}

// firstClues is the most clues that a design has patterns for at first. Frozen.
const firstClues = 13

func (a *attempt) pickDesign() {
	a.design = design{}
	a.sketch.Occupy(a.Own.Rules, nil, a.Puzzle)
	a.sketch.PickManner(a.order())
	switch room := a.mostClues - geom.CountClues(a.Puzzle); {
	case !a.anneals || room <= 0:
	case a.wantsPatterns():
		// Further patterns wait until they are needed, since they would be in the way of the figures.
		room, runCells := min(room, firstClues), rule.FewClues
		for try := range rule.PatternTries {
			if p := a.sketch.ProposePattern(room, try); p != nil {
				room, runCells = room-len(p.Cells()), a.adopt(p, runCells)
			}
		}
	default:
		for _, group := range a.groups {
			if !a.isGiven(group) {
				a.design.slots = append(a.design.slots, slot{cells: group})
			}
		}
	}
}

// adopt makes a pattern part of the design. Its bars become runs, up to some number of cells, and it
// returns what is left of that number. Every other cell is a slot by itself.
func (a *attempt) adopt(p rule.Pattern, runCells int) int {
	a.sketch.Reserve(p)
	a.design.patterns = append(a.design.patterns, p)
	for _, bar := range p {
		if 3 <= len(bar) && len(bar) <= runCells {
			a.design.slots, runCells = append(a.design.slots, slot{bar, true}), runCells-len(bar)
			continue
		}
		for i := range bar {
			a.design.slots = append(a.design.slots, slot{cells: bar[i : i+1]})
		}
	}
	return runCells
}

// withPattern adds a pattern to the design, and returns a draft with its solution's digits there. It returns nil if none helps.
func (a *attempt) withPattern(base *draft) *draft {
	room := a.mostClues
	for _, s := range a.design.slots {
		room -= len(s.cells)
	}
	if a.design.patterns == nil || room <= 0 {
		return nil
	}
	var p rule.Pattern
	try := 0
	d := a.extend(base, base.cost-1, rule.PatternTries, func() *draft {
		for p = nil; p == nil && try < rule.PatternTries; try++ {
			p = a.sketch.ProposePattern(room, try)
		}
		if p == nil {
			return nil
		}
		return base.withSolved(p.Cells())
	})
	if d != nil {
		a.adopt(p, 0)
	}
	return d
}

// isFilled reports whether some clues fill the patterns.
func (d *design) isFilled(clues []uint8) bool {
	return d.patterns == nil || !slices.ContainsFunc(d.slots, func(s slot) bool { return clues[s.cells[0]] == 0 })
}
