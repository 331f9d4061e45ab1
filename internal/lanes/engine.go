package lanes

import (
	"math/bits"

	"sudoku.example/sudoku.git/internal/lanes/layout"
)

// engine runs a depth-first search in each lane of a block. A round evicts the engine's own
// data from the nearest cache, so that data is kept small, in an array for each field.
type engine struct {
	block
	busy   laneSet
	depths [maxLanes]uint8
	// guesses holds each lane's path, a level at a time. A guess settles a cell, so 81 levels do.
	guesses [81][maxLanes]guess
	listed  [maxLanes]uint16 // room for list
}

// verdicts sorts the busy lanes after a round. A lane may be in none of the sets.
type verdicts struct {
	dead, solved laneSet
	open         laneSet // there is a cell to split on
	stuck        laneSet // and the last pass settled nothing
}

func (e *engine) verdicts() (v verdicts) {
	for w, busy := range e.busy[:e.words] {
		plane := func(i int) uint64 { return e.planes[i*e.words+w] }
		v.dead[w] = busy & plane(layout.Dead)
		v.solved[w] = busy &^ v.dead[w] &^ plane(layout.Unsolved)
		v.open[w] = busy &^ v.dead[w] & plane(layout.CanSplit)
		v.stuck[w] = v.open[w] &^ plane(layout.Moved)
	}
	return v
}

// markFresh has the next round start some lanes over from their nodes. Any change
// to a node needs that, except a further guess.
func (e *engine) markFresh(lanes laneSet) {
	for w := range e.words {
		e.planes[layout.Fresh*e.words+w] |= lanes[w]
	}
}

// idle returns the lanes that are not busy.
func (e *engine) idle() (lanes laneSet) {
	for w := range e.words {
		lanes[w] = ^e.busy[w]
	}
	return lanes
}

// guess is a step on a lane's path from its question to its node. From the top,
// it holds the untried digits (bit 16 is digit 1), the cell's name, and the cell's
// byte of the node as it was before.
type guess uint32

const untried guess = 511 << 16

func (g guess) slot() *slot { return &slotsByName[uint8(g>>8)] }

// tryNext gives a node the guess's lowest untried digit, and returns what is left.
func (g guess) tryNext(n *node) guess {
	n.set(g.slot(), lowestDigit[g>>16&511])
	return g & (g - 1<<16)
}

// undo takes back a node's latest guess.
func (g guess) undo(n *node) { n[g.slot().byte] = uint8(g) }

var lowestDigit = func() (table [512]uint8) {
	for digits := range table {
		table[digits] = uint8(bits.TrailingZeros(uint(digits)) + 1)
	}
	return table
}()

// split has some lanes try the lowest digit of their chosen cells.
func (e *engine) split(lanes laneSet) {
	names, digits, nines := e.choices[0][:], e.choices[1][:], e.choices[2][:]
	for _, lane := range e.list(lanes) {
		i := inBlock(lane)
		depth, from := e.depths[i], inBlock(e.byteOf[i])
		name := names[from]
		g := guess(digits[from])<<16 | guess(nines[from])<<24
		at := &slotsByName[name]
		shared := &e.nodes[i][at.byte]
		e.guesses[depth][i], e.depths[i] = g&(g-1<<16)|guess(name)<<8|guess(*shared), depth+1
		*shared = at.with(*shared, lowestDigit[g>>16&511])
	}
}

// backtrack moves a lane to its next untried branch, and reports whether it had one.
func (e *engine) backtrack(i int) bool {
	n := &e.nodes[i]
	for depth := e.depths[i]; depth > 0; depth-- {
		g := &e.guesses[depth-1][i]
		if *g&untried != 0 {
			*g, e.depths[i] = g.tryNext(n), depth
			return true
		}
		g.undo(n)
	}
	e.depths[i] = 0
	return false
}

// giveBranch takes the oldest untried branch from a lane, which is likely to be
// the largest, and reports whether it had one.
func (e *engine) giveBranch(i int, to *node) bool {
	path := e.guesses[:e.depths[i]]
	for depth := range path {
		if g := &path[depth][i]; *g&untried != 0 {
			*to = e.nodes[i]
			for later := len(path) - 1; later > depth; later-- {
				path[later][i].undo(to)
			}
			*g = g.tryNext(to)
			return true
		}
	}
	return false
}
