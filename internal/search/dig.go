package search

import (
	"math/bits"

	"sudoku.example/sudoku.git/internal/geom"
)

// A Digger takes clues out of the puzzles of one shape.
type Digger struct {
	reasoner
	boards []board // one for each depth of dig
	known  []uint8 // the memory behind what CanGo is given

	Dig       // the pass in hand
	clues int // how many it has left
}

// Dig is one pass over a puzzle. Each group of clues, in turn, goes if that
// leaves enough clues, and either the logic solves what is left or CanGo agrees.
type Dig struct {
	Solution []uint8
	Cells    []uint8 // the puzzle, which the pass changes
	Groups   [][]int // of cells that hold clues
	Fewest   int     // clues
	Logic    Logic
	// CanGo is asked about a group that logic cannot do without. The group is
	// out of Cells, and known adds to Cells what logic found. Nil always refuses.
	CanGo func(group []int, known []uint8) bool
}

// NewDigger returns a Digger, which one goroutine may use again and again.
func NewDigger(g *geom.Geometry) *Digger {
	d := &Digger{boards: make([]board, bits.Len(uint(g.Cells))+1), known: make([]uint8, g.Cells)}
	d.init(g)
	return d
}

// Work returns the units of work done so far, each very roughly 10 ns.
func (d *Digger) Work() int64 { return 2 * d.work }

// Undecided returns the number of candidates that a logic leaves undecided. If it
// is 0, the clues make a puzzle.
func (d *Digger) Undecided(logic Logic, clues, solution []uint8) (n int) {
	for _, digits := range d.start(logic, clues, solution).digits {
		n += bits.OnesCount32(digits)
	}
	return n
}

// start sets the first board to what follows from some clues.
func (d *Digger) start(logic Logic, clues, solution []uint8) *board {
	d.logic, d.solution = logic, solution
	b := &d.boards[0]
	b.copyFrom(&d.empty)
	for cell, digit := range clues {
		if digit != 0 {
			d.reveal(b, cell)
		}
	}
	d.deduce(b)
	return b
}

// Run makes a pass, and returns the number of clues left.
func (d *Digger) Run(pass Dig) int {
	d.Dig, d.clues = pass, geom.CountClues(pass.Cells)
	// The clues that are in no group stay, so every question starts from them.
	fixed := append(d.known[:0], d.Cells...)
	for _, group := range d.Groups {
		for _, cell := range group {
			fixed[cell] = 0
		}
	}
	d.start(d.Logic, fixed, d.Solution)
	d.dig(d.Groups, 0)
	return d.clues
}

// dig decides a run of groups. The board at its depth holds what follows from
// all the other clues, which every question about this run shares. Halving the
// run thus reveals each clue about log n times, where asking afresh takes n.
func (d *Digger) dig(groups [][]int, depth int) {
	b := &d.boards[depth]
	switch {
	case d.clues <= d.Fewest: // no more may go
	case b.unknown == 0 || len(groups) <= 1: // the board serves each group as it is
		for _, group := range groups {
			d.decide(group, b)
		}
	default:
		// The early half is decided with all of the late half still in place, and
		// the late half with what the early half has kept.
		early, late := groups[:len(groups)/2], groups[len(groups)/2:]
		d.boards[depth+1].copyFrom(b)
		d.revealClues(&d.boards[depth+1], late)
		d.dig(early, depth+1)
		d.revealClues(b, early)
		d.dig(late, depth)
	}
}

// revealClues adds to a board those clues of the groups that have not been taken out.
func (d *Digger) revealClues(b *board, groups [][]int) {
	for _, group := range groups {
		for _, cell := range group {
			if d.Cells[cell] != 0 {
				d.reveal(b, cell)
			}
		}
	}
	d.deduce(b)
}

// decide takes a group out if it can go. The board is what follows without it.
func (d *Digger) decide(group []int, b *board) {
	if d.clues-len(group) < d.Fewest {
		return
	}
	for _, cell := range group {
		d.Cells[cell] = 0
	}
	if b.unknown == 0 || d.CanGo != nil && d.CanGo(group, d.knownCells(b)) {
		d.clues -= len(group)
		return
	}
	for _, cell := range group {
		d.Cells[cell] = d.Solution[cell]
	}
}

func (d *Digger) knownCells(b *board) []uint8 {
	for cell, digits := range b.digits {
		d.known[cell] = 0
		if digits == 0 {
			d.known[cell] = d.Solution[cell]
		}
	}
	return d.known
}
