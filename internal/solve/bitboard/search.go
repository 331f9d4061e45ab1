package bitboard

import (
	"context"
	"math/bits"
)

// search is the state of one call of [Solver.Count].
type search struct {
	solution  [maxCells]uint8
	first     [maxCells]uint8 // the first solution
	scratch   [maxSize]uint32
	found     int
	limit     int
	ctx       context.Context
	work      int64
	narrowing int   // the work of constraints that is not yet a whole unit
	patience  int64 // the most work from one solution to the next
	giveUpAt  int64
}

// Work returns the work done since Compile: one unit for each look at the whole grid.
func (s *Solver) Work() int64 { return s.work }

// Count returns the number of solutions of the loaded clues, up to a limit, and one of them, which lasts until
// the next call. It reports false if it gave up: after that much work with no new solution, or since ctx is done.
func (s *Solver) Count(ctx context.Context, limit int, patience int64) (n int, solution []uint8, ok bool) {
	s.solution, s.found, s.limit, s.narrowing = s.clues, 0, limit, 0
	s.ctx, s.patience, s.giveUpAt = ctx, patience, s.work+patience
	p := s.loaded
	ok = s.explore(&p, nil) || s.found == limit
	s.ctx = nil
	return s.found, s.first[:s.cells], ok
}

// noteSolution reports whether the search goes on.
func (s *Solver) noteSolution() bool {
	if s.found++; s.found == 1 {
		s.first = s.solution
	}
	s.giveUpAt = s.work + s.patience
	return s.found < s.limit && s.ctx.Err() == nil
}

// explore visits every solution of a position, which it spoils. It returns false to stop.
// Earlier is what the constraints have seen of it, or nil.
func (s *Solver) explore(p *position, earlier *rowCandidates) bool {
	var seen *rowCandidates
	if len(s.constraints) > 0 {
		if seen = new(rowCandidates); earlier != nil {
			*seen = *earlier
		}
	}
	for s.placeSingles(p) {
		if s.work > s.giveUpAt {
			return false
		}
		if seen != nil {
			if narrowed, ok := s.applyConstraints(p, seen); !ok {
				break
			} else if narrowed {
				continue
			}
		}
		if s.isFull(p) {
			return s.noteSolution()
		}
		if s.size == maxSize && s.removeLocked(p) { // on smaller grids a guess costs less
			continue
		}
		cell, digit := s.chooseGuess(p)
		if !s.guess(*p, cell, digit, seen) {
			return false
		}
		p.digits[digit].remove(&s.bitsOf[cell])
	}
	return true
}

// guess explores a copy of a position, with one more digit.
func (s *Solver) guess(p position, cell, digit int, seen *rowCandidates) bool {
	s.place(&p, cell, digit)
	return s.explore(&p, seen)
}

// place fills a cell. Digits count from 0 here. It is too long for Go to inline, so the hottest loops repeat it.
func (s *Solver) place(p *position, cell, digit int) {
	s.solution[cell] = uint8(digit + 1)
	p.digits[digit].remove(&s.peers[cell])
	p.open.remove(&s.bitsOf[cell])
}

// placeSingles places naked and hidden singles until none is left. It reports false at a contradiction.
func (s *Solver) placeSingles(p *position) bool {
	for {
		s.work++
		first, second := p.open[0], p.open[1]
		if !s.placeNaked(p, 0) || s.rows[1] != 0 && !s.placeNaked(p, 1) {
			return false
		}
		if s.isFull(p) {
			return true
		}
		if first != p.open[0] || second != p.open[1] {
			continue // naked singles are the cheaper to find
		}
		if !s.placeHidden(p) {
			return false
		}
		if first == p.open[0] && second == p.open[1] {
			return true
		}
	}
}

// placeNaked fills the cells with one candidate, among the rows of one word.
func (s *Solver) placeNaked(p *position, word int) bool {
	word %= rowWords
	open, d := p.open[word]&s.rows[word], &p.digits
	if open == 0 {
		return true
	}
	var once, twice uint64
	count := func(x uint64) { twice, once = twice|once&x, once|x }
	count(d[0][word])
	count(d[1][word])
	count(d[2][word])
	count(d[3][word])
	count(d[4][word])
	count(d[5][word])
	count(d[6][word])
	count(d[7][word])
	count(d[8][word])
	if open&^once != 0 {
		return false
	}
	singles := open &^ twice
	if singles == 0 {
		return true
	}
	// These spell the digit of each single in binary.
	b0 := d[1][word] | d[3][word] | d[5][word] | d[7][word]
	b1 := d[2][word] | d[3][word] | d[6][word] | d[7][word]
	b2 := d[4][word] | d[5][word] | d[6][word] | d[7][word]
	b3 := d[8][word]
	for ; singles != 0; singles &= singles - 1 {
		at := bits.TrailingZeros64(singles) & 63
		digit := int(b0>>at&1 | b1>>at&1<<1 | b2>>at&1<<2 | b3>>at&1<<3)
		if d[digit][word]>>at&1 == 0 {
			return false
		}
		cell := s.cellAt[word*64+at]
		s.solution[cell] = uint8(digit + 1)
		d[digit].remove(&s.peers[cell])
		p.open.remove(&s.bitsOf[cell])
	}
	return true
}

// placeHidden fills each cell that is a digit's only place in a house.
func (s *Solver) placeHidden(p *position) bool {
	ones, flags := s.ones, s.flags
	loneIn := func(x uint64) uint64 { return x & flags &^ butLowest(butLowest(x, ones, flags), ones, flags) }
	for digit := range p.digits[:s.size] {
		places, open := &p.digits[digit], &p.open
		lone := loneIn(places[0]&open[0]) | loneIn(places[1]&open[1])>>1
		if s.words > 2 {
			lone |= loneIn(places[2]&open[2])>>2 | loneIn(places[3]&open[3])>>3 | loneIn(places[4]&open[4])>>4
		}
		if s.words > 5 {
			lone |= loneIn(places[5]&open[5]) >> 5
		}
		for lone != 0 {
			f := &s.fields[bits.TrailingZeros64(lone)%64]
			place := places[f.word] & open[f.word] & f.cells
			if place == 0 {
				return false
			}
			cell := s.cellAt[f.word*64+bits.TrailingZeros64(place)]
			s.solution[cell] = uint8(digit + 1)
			places.remove(&s.peers[cell])
			open.remove(&s.bitsOf[cell])
			lone &^= s.housesOf[cell]
		}
	}
	return true
}

// butLowest takes the lowest cell out of each field, and sets the flags of just those that had one.
func butLowest(x, ones, flags uint64) uint64 {
	x |= flags
	return x & (x - ones)
}

// removeLocked finds each digit with two places in a house, and takes it from the cells that see both. It
// reports whether any lost it. Three places count too where that pays: early on, and among distinct groups.
func (s *Solver) removeLocked(p *position) bool {
	const manyBlanks = 40
	s.work++
	ones, flags := s.ones, s.flags
	orThree := s.hasGroups && s.blanks(p) > manyBlanks
	twoIn := func(x uint64) uint64 {
		x = butLowest(butLowest(x, ones, flags), ones, flags)
		return flags & x &^ (x | flags - ones)
	}
	threeIn := func(x uint64) uint64 { return twoIn(butLowest(x, ones, flags)) }
	var lost uint64
	for digit := range p.digits[:s.size] {
		places, open := &p.digits[digit], &p.open
		x := plane{places[0] & open[0], places[1] & open[1], places[2] & open[2], places[3] & open[3], places[4] & open[4], places[5] & open[5]}
		two := twoIn(x[0]) | twoIn(x[1])>>1 | twoIn(x[2])>>2 | twoIn(x[3])>>3 | twoIn(x[4])>>4
		if s.words > 5 {
			two |= twoIn(x[5]) >> 5
		}
		var three houseSet
		if orThree { // the first five words have every row, column and box
			three = threeIn(x[0]) | threeIn(x[1])>>1 | threeIn(x[2])>>2 | threeIn(x[3])>>3 | threeIn(x[4])>>4
		}
		houses := two&^p.doneTwo[digit] | three&^p.doneThree[digit]
		p.doneTwo[digit], p.doneThree[digit] = two, three
		for ; houses != 0; houses &= houses - 1 {
			f := &s.fields[bits.TrailingZeros64(houses)%64]
			cells, cellAt := x[f.word]&f.cells, s.cellAt[f.word*64:]
			// The first place, the second and the last.
			a, b := &s.sees[cellAt[bits.TrailingZeros64(cells)]], &s.sees[cellAt[bits.TrailingZeros64(cells&(cells-1))]]
			c := &s.sees[cellAt[bits.Len64(cells)-1]]
			places[0] &^= a[0] & b[0] & c[0]
			places[1] &^= a[1] & b[1] & c[1]
			places[2] &^= a[2] & b[2] & c[2]
			places[3] &^= a[3] & b[3] & c[3]
			places[4] &^= a[4] & b[4] & c[4]
			places[5] &^= a[5] & b[5] & c[5]
		}
		lost |= x[0]&^places[0] | x[1]&^places[1]
	}
	return lost != 0
}

func (s *Solver) blanks(p *position) int {
	return bits.OnesCount64(p.open[0]&s.rows[0]) + bits.OnesCount64(p.open[1]&s.rows[1])
}

func (s *Solver) isFull(p *position) bool { return p.open[0]&s.rows[0]|p.open[1]&s.rows[1] == 0 }

// chooseGuess returns a cell with the fewest candidates, and one of them. Of those it takes
// the one that sees the most cells with few, since filling it forces the most.
func (s *Solver) chooseGuess(p *position) (cell, digit int) {
	var fewest, threes [rowWords]uint64 // the cells with up to two candidates, and up to three
	for word := range fewest {
		var once, twice, thrice, more uint64
		for digit := range p.digits[:s.size] {
			x := p.digits[digit][word]
			more |= thrice & x
			thrice |= twice & x
			twice |= once & x
			once |= x
		}
		open := p.open[word] & s.rows[word]
		fewest[word], threes[word] = open&^thrice, open&^more
	}
	if fewest[0]|fewest[1] == 0 {
		if fewest = threes; fewest[0]|fewest[1] == 0 {
			fewest = [rowWords]uint64{p.open[0] & s.rows[0], p.open[1] & s.rows[1]}
		}
	}
	best := 0
	for word, cells := range fewest {
		for ; cells != 0; cells &= cells - 1 {
			cell := s.cellAt[word*64+bits.TrailingZeros64(cells)]
			peers := &s.peers[cell]
			score := bits.OnesCount64(peers[0]&threes[0]) + bits.OnesCount64(peers[1]&threes[1]) + 1
			best = max(best, score<<8|int(cell))
		}
	}
	cell = best & 0xff
	for !s.has(&p.digits[digit], cell) {
		digit++
	}
	return cell, digit
}
