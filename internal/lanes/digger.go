package lanes

import (
	"math/bits"
	"slices"
)

// digger is a dig under way outside the lanes. Its question is whether some solution differs from
// the known one in the group of cells that it has just blanked. It answers
// most such questions itself, and leaves the rest to a search.
type digger struct {
	dig      *Dig
	rest     []uint8 // of the order
	solution candidates
	blanks   cellSet
	before   cellSet // the blanks before the group in question

	// What the clues say, in three forms. Houses are rows, then columns, then boxes.
	unblocked candidates // the cells that share no house with a clue of each digit
	digitsIn  [27]uint16
	housesOf  [9]uint32
}

func (g *digger) start(dig *Dig) {
	*g = digger{dig: dig, rest: dig.Order}
	g.solution.read(&dig.Solution)
	for house := range g.digitsIn {
		g.digitsIn[house] = 1<<9 - 1
	}
	for d := range g.housesOf {
		g.housesOf[d] = 1<<27 - 1
	}
	if dig.Clues != dig.Solution {
		for cell, digit := range dig.Clues {
			if digit == 0 {
				dig.Clues[cell] = dig.Solution[cell]
				g.toggle(uint8(cell))
			}
		}
	}
}

// nextQuestion blanks groups until one needs a search, and appends its nodes. In the node
// for a cell, that cell differs from the solution and the group's later cells do
// not. With no node, the dig is over.
func (g *digger) nextQuestion(stack []candidates) []candidates {
	for len(stack) == 0 && len(g.rest) > 0 {
		g.before = g.blanks
		needed := false
		for joined := true; joined; g.rest = g.rest[1:] {
			cell := g.rest[0] &^ Joined
			joined = cell != g.rest[0]
			if needed || g.dig.Clues[cell] == 0 {
				continue
			}
			if g.toggle(cell); g.isSingle(cell) {
				continue
			}
			if needed = g.canSwap(cell); !needed {
				stack = g.appendNode(stack, cell)
			}
		}
		if needed {
			g.keepGroup()
			stack = stack[:0]
		}
	}
	return stack
}

// keepGroup puts back the group in question.
func (g *digger) keepGroup() {
	for band, before := range g.before {
		for rest := g.blanks[band] ^ before; rest != 0; rest &= rest - 1 {
			g.toggle(uint8(27*band + bits.TrailingZeros32(rest)))
		}
	}
}

// toggle blanks a clue, or puts it back.
func (g *digger) toggle(cell uint8) {
	at, d := &locations[cell], g.dig.Solution[cell]-1
	g.dig.Clues[cell] ^= d + 1
	g.blanks[at.band] ^= at.bit
	digit := uint16(1) << (d & 15)
	g.digitsIn[at.row] ^= digit
	g.digitsIn[at.col] ^= digit
	g.digitsIn[at.box] ^= digit
	h := g.housesOf[d] ^ at.houses
	g.housesOf[d] = h
	columns, u := (^h>>9&firstRow)*rowStarts, &g.unblocked[d]
	u[0] = columns & outside[h&7|h>>15&0o70]
	u[1] = columns & outside[h>>3&7|h>>18&0o70]
	u[2] = columns & outside[h>>6&7|h>>21&0o70]
}

// rivals returns the wrong digits that the clues allow in a blank cell.
func (g *digger) rivals(cell uint8) uint32 {
	at := &locations[cell]
	seen := g.digitsIn[at.row] | g.digitsIn[at.col] | g.digitsIn[at.box]
	return (1<<9 - 1) &^ (uint32(seen) | 1<<((g.dig.Solution[cell]-1)&15))
}

// isSingle reports whether a blank cell is a naked or hidden single.
func (g *digger) isSingle(cell uint8) bool {
	at, u := &locations[cell], &g.unblocked[g.dig.Solution[cell]-1]
	others := u[at.band] & g.blanks[at.band] &^ at.bit
	column := u[0]&g.blanks[0]&at.inCol + u[1]&g.blanks[1]&at.inCol + u[2]&g.blanks[2]&at.inCol - at.bit
	// Only an empty set turns negative, so one branch tests all four.
	return int32((g.rivals(cell)-1)|(others&at.inRow-1)|(others&at.inBox-1)|(column-1)) < 0
}

// canSwap reports whether a blank cell's digit and one other can trade places in
// blank cells alone, which proves a second solution with no search.
func (g *digger) canSwap(cell uint8) bool {
	d := g.dig.Solution[cell] - 1
	sees, u := &peers[cell], &g.unblocked[d]
	// The rival's three cells in this cell's houses must all be able to take the digit.
	barred := cellSet{sees[0] &^ u[0], sees[1] &^ u[1], sees[2] &^ u[2]}
	var able uint32
	for e := range g.solution {
		s := &g.solution[e]
		able = able>>1 | ((s[0]&barred[0]|s[1]&barred[1]|s[2]&barred[2])-1)>>31<<8
	}
	for rest := able & g.rivals(cell); rest != 0; rest &= rest - 1 {
		if g.reachesNoClue(cell, &g.solution[d], &g.solution[bits.TrailingZeros32(rest)]) {
			return true
		}
	}
	return false
}

// reachesNoClue follows the cells of two digits from peer to peer, and reports whether all that it
// meets are blank. The two digits can then trade places in just those cells.
func (g *digger) reachesNoClue(from uint8, a, b *cellSet) bool {
	// The first two bands share a word.
	join := func(s *cellSet) uint64 { return uint64(s[0]) | uint64(s[1])<<27 }
	unseenTop, unseenLow := join(a)|join(b), a[2]|b[2]
	blankTop, blankLow := join(&g.blanks), g.blanks[2]
	var queueTop uint64
	var queueLow uint32
	for cell := int(from); ; {
		top, low := join(&peers[cell])&unseenTop, peers[cell][2]&unseenLow
		if top&^blankTop|uint64(low&^blankLow) != 0 {
			return false
		}
		unseenTop, unseenLow, queueTop, queueLow = unseenTop^top, unseenLow^low, queueTop|top, queueLow|low
		switch {
		case queueTop != 0:
			cell, queueTop = bits.TrailingZeros64(queueTop), queueTop&(queueTop-1)
		case queueLow != 0:
			cell, queueLow = 54+bits.TrailingZeros32(queueLow), queueLow&(queueLow-1)
		default:
			return true
		}
	}
}

// appendNode appends the node in which a blank cell lacks its true digit.
func (g *digger) appendNode(stack []candidates, cell uint8) []candidates {
	stack = slices.Grow(stack, 1)[:len(stack)+1]
	c := &stack[len(stack)-1]
	x, y, z := g.blanks[0], g.blanks[1], g.blanks[2]
	for d := range c {
		s, u := &g.solution[d], &g.unblocked[d]
		c[d][0], c[d][1], c[d][2] = s[0]|u[0]&x, s[1]|u[1]&y, s[2]|u[2]&z
	}
	c[g.dig.Solution[cell]-1][locations[cell].band] &^= locations[cell].bit
	return stack
}

// location is a cell's band, houses and bits.
type location struct {
	band, row, col, box uint8  // the last three as houses
	houses              uint32 // a bit for each of those
	bit                 uint32
	inRow, inCol, inBox uint32 // as cells of a band
}

var locations = func() (table [81]location) {
	for cell := range uint8(81) {
		row, col := cell/9, cell%9
		at := location{band: row / 3, row: row, col: 9 + col, box: 18 + row/3*3 + col/3, bit: 1 << (cell % 27)}
		at.houses = 1<<at.row | 1<<at.col | 1<<at.box
		at.inRow, at.inCol, at.inBox = firstRow<<(row%3*9), rowStarts<<col, 7*rowStarts<<(col/3*3)
		table[cell] = at
	}
	return table
}()

// outside holds the cells of a band that lie outside some rows, named by the low
// three bits of the index, and outside some boxes, named by the next three.
var outside = func() (table [64]uint32) {
	for i := range table {
		table[i] = wholeBand
		for j := range 3 {
			table[i] &^= uint32(i>>j&1)*firstRow<<(9*j) | uint32(i>>(3+j)&1)*7*rowStarts<<(3*j)
		}
	}
	return table
}()
