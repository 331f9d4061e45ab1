package lanes

import (
	"context"
	"math/bits"
)

// scalar searches one node at a time, depth first. It has no set-up cost, so
// it serves single puzzles and the last few of a batch.
type scalar struct {
	ctx     context.Context
	err     error
	guesses uint
	found   int
	limit   int
	last    candidates       // the latest solution
	yield   func(Cells) bool // if set, is given every solution
}

const (
	// Most puzzles end before the triad rule would repay its cost.
	guessesBeforeTriadRule = 256
	guessesBetweenChecks   = 1024
)

// position is a node with what the scalar search remembers about it.
type position struct {
	places candidates
	owned  candidates // the places that are certain
	taken  cellSet    // the cells that some digit owns
}

// unsettled is a bit outside every band. In a digit's first owned word it asks
// for that digit to be settled again.
const unsettled = 1 << 31

// search adds the solutions of a node, and reports whether more are wanted.
func (s *scalar) search(c *candidates) bool {
	p := position{places: *c}
	for d := range p.owned {
		p.owned[d][0] = unsettled
	}
	return s.descend(&p)
}

func (s *scalar) descend(p *position) bool {
	for {
		var bivalue cellSet
		if !p.propagate(&bivalue) {
			return true
		}
		if p.taken[0]&p.taken[1]&p.taken[2] == wholeBand {
			return s.record(&p.places)
		}
		if s.guesses >= guessesBeforeTriadRule && p.applyTriadRule() {
			continue
		}
		if s.guesses++; s.guesses%guessesBetweenChecks == 0 {
			if s.err = s.ctx.Err(); s.err != nil {
				return false
			}
		}
		band, cell := p.bestCell(&bivalue)
		d := 0
		for p.places[d][band]&cell == 0 {
			d++
		}
		if !s.guess(*p, d, band, cell) {
			return false
		}
		p.places[d][band] &^= cell
		p.owned[d][0] |= unsettled
	}
}

// guess searches a copy of a position with one more digit placed. Made in
// descend's loop, the copy would escape to the heap.
//
//go:noinline
func (s *scalar) guess(p position, d, band int, cell uint32) bool {
	p.place(d, band, cell)
	return s.descend(&p)
}

func (s *scalar) record(solution *candidates) bool {
	s.found++
	s.last = *solution
	if s.yield != nil {
		var cells Cells
		solution.write(&cells)
		return s.yield(cells)
	}
	return s.found < s.limit
}

// place leaves a digit only the given cells in their rows. Settling does the rest.
func (p *position) place(d, band int, cells uint32) {
	p.places[d][band] &= cells | ^rowsOf(cells)
	p.owned[d][0] |= unsettled
}

// propagate applies singles and locked candidates until they give nothing more,
// and lists the cells with two candidates. It reports false at a contradiction.
func (p *position) propagate(bivalue *cellSet) bool {
	for {
		if !p.settleDigits() {
			return false
		}
		placed := false
		for band := range 3 {
			var one, two, three uint32
			for d := range p.places {
				x := p.places[d][band]
				three |= two & x
				two |= one & x
				one |= x
			}
			if one != wholeBand {
				return false
			}
			bivalue[band] = two &^ three
			singles := one &^ two &^ p.taken[band]
			if singles == 0 {
				continue
			}
			placed = true
			for d := range p.places {
				if cells := p.places[d][band] & singles; cells != 0 {
					p.place(d, band, cells&-cells)
				}
			}
		}
		if !placed {
			return true
		}
	}
}

// settleDigits applies the matching rule to every digit that has lost a place,
// until none has. It reports false at a contradiction.
func (p *position) settleDigits() bool {
	t0, t1, t2 := p.taken[0], p.taken[1], p.taken[2]
	for d, quiet := 0, 0; quiet < 9; d = int(nextDigit[d&15]) {
		places, owned := &p.places[d], &p.owned[d]
		lost0, lost1, lost2 := places[0]&t0^owned[0], places[1]&t1^owned[1], places[2]&t2^owned[2]
		if quiet++; lost0|lost1|lost2 == 0 {
			continue
		}
		x, y, z := places[0]&^lost0, places[1]&^lost1, places[2]&^lost2
		for {
			x, y, z = matchBand(x), matchBand(y), matchBand(z)
			if x == 0 || y == 0 || z == 0 {
				return false
			}
			a, b, c := rotated[columnsOf(x)], rotated[columnsOf(y)], rotated[columnsOf(z)]
			keepX, keepY, keepZ := matchStacks(b, c), matchStacks(a, c), matchStacks(a, b)
			if x&^keepX|y&^keepY|z&^keepZ == 0 {
				break
			}
			x, y, z = x&keepX, y&keepY, z&keepZ
		}
		places[0], places[1], places[2] = x, y, z
		x, y, z = aloneInRow(x), aloneInRow(y), aloneInRow(z)
		owned[0], owned[1], owned[2] = x, y, z
		t0, t1, t2 = t0|x, t1|y, t2|z
		quiet = 1
	}
	p.taken = cellSet{t0, t1, t2}
	return true
}

var nextDigit = [16]uint8{1, 2, 3, 4, 5, 6, 7, 8, 0}

// bestCell picks the open cell with the most open peers, among those with two
// candidates if there are any. It returns the cell's band and bit.
func (p *position) bestCell(choices *cellSet) (bestBand int, bestBit uint32) {
	open := cellSet{wholeBand &^ p.taken[0], wholeBand &^ p.taken[1], wholeBand &^ p.taken[2]}
	if choices[0]|choices[1]|choices[2] == 0 {
		p.fewestCandidates(choices)
	}
	best := 0
	for band, rest := range choices {
		for ; rest != 0; rest &= rest - 1 {
			bit := bits.TrailingZeros32(rest)
			sees := &peers[27*band+bit]
			score := bits.OnesCount64(uint64(sees[0]&open[0])<<32|uint64(sees[1]&open[1])) + bits.OnesCount32(sees[2]&open[2])
			best = max(best, score<<8|band<<5|bit)
		}
	}
	return best >> 5 & 3, 1 << (best & 31)
}

// fewestCandidates lists the cells with three candidates, or else all open cells.
func (p *position) fewestCandidates(choices *cellSet) {
	var open cellSet
	for band := range 3 {
		var one, two, three, four uint32
		for d := range p.places {
			x := p.places[d][band]
			four |= three & x
			three |= two & x
			two |= one & x
			one |= x
		}
		open[band], choices[band] = two, three&^four
	}
	if *choices == (cellSet{}) {
		*choices = open
	}
}

// applyTriadRule gives a triad to three digits that must lie in it, and reports
// whether another digit lost a place.
func (p *position) applyTriadRule() (changed bool) {
	for band := range 3 {
		// Bits 0 to 26 mark the triads of rows, and bits 32 to 58 those of columns.
		var bound [9]uint64
		var one, two, three uint64
		for d := range bound {
			x := p.places[d][band]
			inRows := aloneInRow((x|x>>1|x>>2)&triadStart) * 7
			columns := rotated[columnsOf(x)]
			inColumns := (firstRow &^ (columns | columns>>16)) * rowStarts
			bound[d] = uint64(inColumns)<<32 | uint64(inRows)
			three |= two & bound[d]
			two |= one & bound[d]
			one |= bound[d]
		}
		for d := range bound {
			barred := three &^ bound[d]
			if lost := p.places[d][band] & uint32(barred|barred>>32); lost != 0 {
				p.places[d][band] ^= lost
				p.owned[d][0] |= unsettled
				changed = true
			}
		}
	}
	return changed
}
