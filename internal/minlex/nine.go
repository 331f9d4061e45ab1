package minlex

import (
	"encoding/binary"
	"math/bits"
	"sync"
)

// The search for a 9×9 puzzle goes breadth first: it keeps every arrangement of the top rows
// that ties with the best, and so never follows one that a later one beats. A table orders the
// columns. It gives up where too many tie, or where several give the smallest grid.

// mostTies bounds the arrangements that are kept. Few puzzles of under 30 clues come near it.
const mostTies = 256

// A partial is the top rows of an arrangement, and what they settle.
type partial struct {
	labels     uint64   // four bits for each digit
	rows       uint64   // four bits each, with the latest lowest
	columns    [4]order // of each stack of the grid, and one to spare a bounds check
	stacks     order
	transposed uint8  // 1 or 0
	unused     uint16 // the set of rows that are left
}

// A choice is a next row for a partial.
type choice struct {
	key          key
	steps        [3]step // of each stack of the grid
	partial, row uint8
}

// nineSearch is the memory of the search. No store goes to an address that is slow to work out,
// since on many CPUs all later loads would wait for it.
type nineSearch struct {
	rows    [2][16]row   // as given, and transposed, with each digit times 4: its place in partial.labels
	blank   [2][4]uint16 // by stack, the set of rows with no clue in it
	levels  [2][mostTies]partial
	choices [mostTies]choice
	ties    [mostTies]uint8 // the best choices
}

var spareSearches = sync.Pool{New: func() any {
	fillSteps()
	return new(nineSearch)
}}

// findNine finds the arrangement that makes a 9×9 grid smallest, and reports false if it gives up.
func findNine(cells *[MaxSize * MaxSize]uint8, a *Arrangement) bool {
	s := spareSearches.Get().(*nineSearch)
	s.load(cells)
	found := s.search(a)
	spareSearches.Put(s)
	return found
}

func (s *nineSearch) load(cells *[MaxSize * MaxSize]uint8) {
	for r := range MaxSize {
		from, to := (*[MaxSize]uint8)(cells[MaxSize*r:]), &s.rows[1]
		binary.LittleEndian.PutUint64(s.rows[0][r][:], 4*binary.LittleEndian.Uint64(from[:]))
		s.rows[0][r][8] = 4 * from[8]
		to[0][r], to[1][r], to[2][r], to[3][r], to[4][r] = 4*from[0], 4*from[1], 4*from[2], 4*from[3], 4*from[4]
		to[5][r], to[6][r], to[7][r], to[8][r] = 4*from[5], 4*from[6], 4*from[7], 4*from[8]
	}
	for transposed := range s.rows {
		for band := range 3 {
			s.blank[1-transposed][band] = blankColumns((*[3]row)(s.rows[transposed][3*band:]))
		}
	}
}

// blankColumns returns the set of columns in which a band has no clue.
func blankColumns(band *[3]row) uint16 {
	const eachByte, gatherBits = 0x0101010101010101, 0x0102040810204080
	le := binary.LittleEndian
	firstEight := le.Uint64(band[0][:]) | le.Uint64(band[1][:]) | le.Uint64(band[2][:])
	blanks := (0x40*eachByte - firstEight) >> 6 & eachByte // 1 in each byte that was 0
	return uint16(blanks*gatherBits>>56) | (uint16(band[0][8]|band[1][8]|band[2][8])-1)&(1<<8)
}

func (s *nineSearch) search(a *Arrangement) bool {
	level, labelled := s.levels[0][:2], uint8(0)
	for i := range level {
		level[i] = partial{labels: newDigit * 0x1111111110, columns: [4]order{allFree, allFree, allFree}, stacks: allFree, transposed: uint8(i), unused: 1<<MaxSize - 1}
	}
	for depth := 0; depth < MaxSize; depth++ {
		if len(level) == 1 && level[0].isSettled() {
			if depth, labelled = s.finish(&level[0], depth, labelled, &a.Cols); depth == MaxSize {
				break
			}
		}
		best, ties := s.nextRows(level, depth)
		fresh := newDigits(best)
		labelled += uint8(fresh >> 3 * 0x111111111 >> 32 & 15)
		if level = s.extend(level, ties, fresh, labelled); len(level) == 0 {
			return false
		}
	}
	if len(level) > 1 || !level[0].isSettled() {
		return false
	}
	level[0].write(a, labelled)
	return true
}

// newDigits has a bit in each place of a row that holds newDigit, the only label with both 8 and 2 set.
func newDigits(row key) key { return row & (row << 2) & 0x888888888 }

func (p *partial) isSettled() bool {
	return max(p.columns[0], p.columns[1], p.columns[2], p.stacks) < twoFree
}

// open returns the set of rows that can come at a depth.
func (p *partial) open(depth int) uint16 {
	if inStack[depth&15] == 0 {
		return p.unused
	}
	return p.unused & bandOf[p.rows&15]
}

// finish adds rows to the only partial left, which has no free columns, until two rows tie. It
// returns the depth and the number of labels that it has reached.
func (s *nineSearch) finish(p *partial, depth int, labelled uint8, cols *[MaxSize]uint8) (int, uint8) {
	p.listColumns(cols)
	for rows, labels := &s.rows[p.transposed&1], p.labels; depth < MaxSize; depth++ {
		best, second := noKey, noKey // each with its row's number below it
		for open := p.open(depth); open != 0; open &= open - 1 {
			r := bits.TrailingZeros16(open) & 15
			label := func(place int) key { return key(labels>>(rows[r][cols[place]&15]&63)&15) << (4 * (MaxSize - place)) }
			k := label(0) | label(1) | label(2) | label(3) | label(4) | label(5) | label(6) | label(7) | label(8) | key(r)
			best, second = min(best, k), min(second, max(best, k))
		}
		if best>>4 == second>>4 {
			break
		}
		for fresh := newDigits(best >> 4); fresh != 0; {
			last := bits.Len64(uint64(fresh)) - 1
			labelled++
			labels ^= uint64(newDigit^labelled) << (rows[best&15][cols[MaxSize-1-last/4]&15] & 63)
			fresh &^= 1 << (last & 63)
		}
		p.labels, p.unused, p.rows = labels, p.unused&^(1<<(best&15)), p.rows<<4|uint64(best&15)
	}
	return depth, labelled
}

// nextRows finds the smallest row that any partial can have next, and the choices that give it.
func (s *nineSearch) nextRows(level []partial, depth int) (best key, ties []uint8) {
	// Listing the choices first leaves the loop that weighs them no branch to mispredict.
	n, mostBlank := 0, 0
	for i := range level {
		p := &level[i]
		rows, blank := s.emptiest(p, p.open(depth))
		if blank > mostBlank {
			n, mostBlank = 0, blank
		}
		if blank < mostBlank {
			rows = 0
		}
		for ; rows != 0; rows, n = rows&(rows-1), n+1 {
			s.choices[n%mostTies].partial, s.choices[n%mostTies].row = uint8(i), uint8(bits.TrailingZeros16(rows))
		}
		if n > mostTies {
			return noKey, nil
		}
	}
	best, choices := noKey, s.choices[:n]
	for i := range choices {
		c := &choices[i]
		p := &level[c.partial]
		cells, labels := &s.rows[p.transposed&1][c.row&15], p.labels
		label := func(col int) uint64 { return labels >> (cells[col] & 63) & 15 }
		c.steps[0] = p.columns[0].step(label(0)<<8 | label(1)<<4 | label(2))
		c.steps[1] = p.columns[1].step(label(3)<<8 | label(4)<<4 | label(5))
		c.steps[2] = p.columns[2].step(label(6)<<8 | label(7)<<4 | label(8))
		stacks := &orders[p.stacks&15]
		x, y, z := c.steps[stacks[0]].key(), c.steps[stacks[1]].key(), c.steps[stacks[2]].key()
		if p.stacks >= twoFree {
			x, y = min(x, y), max(x, y)
			if p.stacks == allFree {
				x, y, z = min(x, z), max(x, min(y, z)), max(y, z)
			}
		}
		c.key = x<<24 | y<<12 | z
		best = min(best, c.key)
	}
	n = 0
	for i := range choices {
		s.ties[uint8(n)] = uint8(i)
		n += int((choices[i].key - best - 1) >> 63) // 1 if they are equal
	}
	return best, s.ties[:n]
}

var bandOf = [16]uint16{0o7, 0o7, 0o7, 0o70, 0o70, 0o70, 0o700, 0o700, 0o700}

// emptiest keeps those of some rows that can start with the most blank stacks, and counts those stacks.
func (s *nineSearch) emptiest(p *partial, rows uint16) (_ uint16, blankStacks int) {
	blank, stacks := &s.blank[p.transposed&1], &orders[p.stacks&15]
	a, b, c := rows&blank[stacks[0]&3], rows&blank[stacks[1]&3], rows&blank[stacks[2]&3]
	one, two, three := a, a&b, a&b&c
	if p.stacks >= twoFree {
		one = a | b
	}
	if p.stacks == allFree {
		one, two = a|b|c, two|(a|b)&c
	}
	if one != 0 {
		rows, blankStacks = one, 1
	}
	if two != 0 {
		rows, blankStacks = two, 2
	}
	if three != 0 {
		rows, blankStacks = three, 3
	}
	return rows, blankStacks
}

// extend makes a partial of each order of each tie, or returns none if they are too many. Fresh
// has a bit in each place of the row that holds a new digit, and the last of those gets lastLabel.
func (s *nineSearch) extend(level []partial, ties []uint8, fresh key, lastLabel uint8) []partial {
	n, next := 0, &s.levels[0]
	if &level[0] == &next[0] {
		next = &s.levels[1]
	}
	for _, tie := range ties {
		c := &s.choices[tie]
		parent := &level[c.partial]
		left, middle, right, stacks := c.steps[0].next(), c.steps[1].next(), c.steps[2].next(), orderSet(1)<<(parent.stacks&15)
		if parent.stacks >= twoFree {
			x, y, z := c.steps[0].key(), c.steps[1].key(), c.steps[2].key()
			stacks = parent.stacks.step(rank(x, y, z)<<8 | rank(y, x, z)<<4 | rank(z, x, y)).next()
		}
		cells := &s.rows[parent.transposed&1][c.row&15]
		for {
			if n == mostTies {
				return nil
			}
			p := &next[n]
			n++
			p.transposed, p.unused, p.rows = parent.transposed, parent.unused&^(1<<(c.row&15)), parent.rows<<4|uint64(c.row)
			p.columns[0], p.columns[1], p.columns[2], p.stacks = left.first(), middle.first(), right.first(), stacks.first()
			labels := parent.labels
			for rest, label := fresh, uint64(lastLabel); rest != 0; rest, label = rest&(rest-1), label-1 {
				labels ^= (newDigit ^ label) << (cells[p.column(MaxSize-1-uint(bits.TrailingZeros64(uint64(rest)))/4)&15] & 63)
			}
			p.labels = labels
			if left.rest()|middle.rest()|right.rest()|stacks.rest() == 0 {
				break
			}
			// The four sets count like the wheels of an odometer.
			if left = left.rest(); left == 0 {
				if left, middle = c.steps[0].next(), middle.rest(); middle == 0 {
					if middle, right = c.steps[1].next(), right.rest(); right == 0 {
						right, stacks = c.steps[2].next(), stacks.rest()
					}
				}
			}
		}
	}
	return next[:n]
}

// column returns the grid's column that goes in a place.
func (p *partial) column(place uint) uint8 {
	stack := orders[p.stacks&15][stackOf[place&15]&3]
	return 3*stack + orders[p.columns[stack&3]&15][inStack[place&15]&3]
}

var inStack = [16]uint8{0, 1, 2, 0, 1, 2, 0, 1, 2}

func (p *partial) listColumns(cols *[MaxSize]uint8) {
	for i := range 3 {
		stack := orders[p.stacks&15][i]
		lines := &orders[p.columns[stack&3]&15]
		cols[3*i], cols[3*i+1], cols[3*i+2] = 3*stack+lines[0], 3*stack+lines[1], 3*stack+lines[2]
	}
}

// write completes an arrangement.
func (p *partial) write(a *Arrangement, labelled uint8) {
	a.Transpose = p.transposed == 1
	p.listColumns(&a.Cols)
	for i, rows, labels := 0, p.rows, p.labels>>4; i < MaxSize; i, rows, labels = i+1, rows>>4, labels>>4 {
		a.Rows[MaxSize-1-i], a.Labels[i+1] = uint8(rows&15), uint8(labels&15)
	}
	for digit := 1; labelled < MaxSize; digit++ { // absent digits take the last labels
		if a.Labels[digit] == newDigit {
			labelled++
			a.Labels[digit] = labelled
		}
	}
}
