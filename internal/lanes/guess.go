package lanes

import "math/bits"

// guess is a step on a lane's path from its question to its node. From the top,
// it holds the untried digits (bit 16 is digit 1), the cell's name, and the cell's
// byte of the node as it was before.
type guess uint32

const untried guess = 511 << 16

func (g guess) spot() *spot { return &namedSpots[uint8(g>>8)] }

// tryNext gives a node the guess's lowest untried digit, and returns what is left.
func (g guess) tryNext(n *node) guess {
	n.set(g.spot(), lowestDigit[g>>16&511])
	return g & (g - 1<<16)
}

// undo takes back a node's latest guess.
func (g guess) undo(n *node) { n[g.spot().byte] = uint8(g) }

var lowestDigit = func() (table [512]uint8) {
	for digits := range table {
		table[digits] = uint8(bits.TrailingZeros(uint(digits)) + 1)
	}
	return table
}()

// split has some lanes of word w try the lowest digit of their chosen cells.
func (e *engine) split(w int, lanes uint64) {
	for ; lanes != 0; lanes &= lanes - 1 {
		i := lowestLane(w, lanes)
		n, at := &e.nodes[i], e.byteOf[i]&(maxLanes-1)
		g := guess(e.choices[0][at])<<8 | guess(e.choices[1][at])<<16 | guess(e.choices[2][at])<<24
		g |= guess(n[g.spot().byte])
		depth := e.depths[i]
		e.guesses[depth][i], e.depths[i] = g.tryNext(n), depth+1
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
