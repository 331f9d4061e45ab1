package logic

import "sudoku.example/sudoku.git/internal/geom"

// A loopSearch walks through cells that all hold one pair of digits, looking
// for a loop in which the two could swap: a puzzle with one solution has none.
//
//	12   .  | 12      If the 3 went, the 1s and 2s could trade places in these four
//	12   .  | 123     cells, and every row, column and box would still be right.
//
// So some cell of the loop must take an extra: a candidate beyond the pair. The
// types of deduction that follow are listed under [Form].
type loopSearch struct {
	pair       uint32
	cells      []int
	withExtras []int // the cells with extra candidates
	// visited has the houses that hold a cell of the loop: for its even and its odd
	// cells, and by kind. The loop is closed when the even and the odd agree.
	visited [2][3]uint32
	best    Deduction
}

// uniqueLoop finds the easiest unique rectangle or longer loop.
func (s *solver) uniqueLoop() bool {
	l := &s.loop
	l.best.reset(None, MaxRating)
	if s.shortcuts {
		s.walkFromClassicPairs()
	} else {
		for cell := range s.Cells {
			l.pair = s.candidates[cell]
			if count(l.pair) == 2 {
				s.walk(cell, 0)
			}
		}
	}
	s.found, l.best = l.best, s.found
	return s.offer()
}

// walkFromClassicPairs walks from the pairs of a 9×9 board that may be on a loop. No cell of a
// loop is the only one in a house to have both digits, once those that are have gone.
func (s *solver) walkFromClassicPairs() {
	places := s.placeSets()
	pairs, triples := places.smallCells()
	for cell := range pairs.All() {
		pair := s.candidates[cell]
		holders := places[lowest(pair)].And(places[lowest(pair&(pair-1))])
		for holders.Has(cell) {
			if holders.And(pairs).Len() == 1 {
				holders = holders.And(pairs.Or(triples)) // three cells with extras must have just one
			}
			alone := holders.Alone(true)
			if alone.Empty() {
				s.loop.pair = pair
				s.walk(cell, 0)
				break
			}
			holders = holders.Without(alone)
		}
	}
}

// walk adds a cell to the loop, if it may join, and goes on from there. Extras is
// the digits beyond the pair that the loop has so far.
func (s *solver) walk(cell int, extras uint32) {
	l, at := &s.loop, &s.locations[cell]
	a, b := lowest(l.pair), lowest(l.pair&(l.pair-1))
	box, row, col := &s.places[at.house[0]], &s.places[at.house[1]], &s.places[at.house[2]]
	// In each of the cell's houses, the positions that have both digits.
	holders := [3]uint32{box[a] & box[b], row[a] & row[b], col[a] & col[b]}
	s.spend(1)
	if oneIfAtMostOne(holders[0])|oneIfAtMostOne(holders[1])|oneIfAtMostOne(holders[2]) != 0 {
		return // each house needs a second cell
	}
	parity, own := len(l.cells)&1, s.candidates[cell]&^l.pair
	houses := [3]uint32{bit(int(at.house[0])), bit(int(at.house[1]) - s.Size), bit(int(at.house[2]) - 2*s.Size)}
	same, opposite, withExtras := &l.visited[parity], &l.visited[1-parity], len(l.withExtras)
	extras |= own
	switch {
	case same[0]&houses[0]|same[1]&houses[1]|same[2]&houses[2] != 0, // a house takes one cell of each parity
		s.exhausted():
		return
	case own != 0:
		l.withExtras = append(l.withExtras, cell)
	}
	s.spend(3)
	l.cells = append(l.cells, cell)
	same[0], same[1], same[2] = same[0]^houses[0], same[1]^houses[1], same[2]^houses[2]
	if same[0]^opposite[0]|(same[1]^opposite[1])|(same[2]^opposite[2]) == 0 && s.sees(cell, l.cells[0]) {
		s.deduceFromLoop(extras)
	}
	for kind := range 3 {
		// Leave by a house that has no second cell of the loop yet.
		// A loop that starts down a column has been walked the other way round.
		if opposite[kind]&houses[kind] != 0 || len(l.cells) == 1 && kind == int(geom.Column) {
			continue
		}
		for next := holders[kind] &^ bit(int(at.pos[kind])); next != 0; next &= next - 1 {
			other := s.cellAt(int(at.house[kind]), lowest(next))
			switch more := s.candidates[other] &^ l.pair; {
			case more == 0 && other < l.cells[0]: // it has had its turn as the start
			case more == 0 || len(l.withExtras) < 2 || !several(extras|more):
				// No type uses more than two cells with extras, unless those are all one digit.
				s.walk(other, extras)
			}
		}
	}
	same[0], same[1], same[2] = same[0]^houses[0], same[1]^houses[1], same[2]^houses[2]
	l.cells, l.withExtras = l.cells[:len(l.cells)-1], l.withExtras[:withExtras]
}

// deduceFromLoop tries each type of deduction on a closed loop.
func (s *solver) deduceFromLoop(extras uint32) {
	l := &s.loop
	switch {
	case len(l.withExtras) == 0:
		return
	case len(l.withExtras) == 1:
		s.beginLoop(Type1, 0)
		s.willRemove(l.withExtras[0], l.pair)
		s.keepIfEasiest()
	case single(extras):
		s.beginLoop(Type2, 0)
		s.willRemoveSeeing(l.withExtras, lowest(extras))
		s.keepIfEasiest()
	}
	if len(l.withExtras) != 2 {
		return
	}
	for k := count(extras); k >= 2 && k <= maxLoopSubset; k++ {
		for kind := range 3 {
			if house, both := s.sharedHouse(kind, l.withExtras); both != 0 {
				s.loopNakedSet(house, both, extras, k)
				s.loopHiddenSet(house, both, extras, k)
			}
		}
	}
	for kind := range 3 {
		house, both := s.sharedHouse(kind, l.withExtras)
		for rest := l.pair; rest != 0 && both != 0; rest &= rest - 1 {
			if locked := lowest(rest); s.places[house][locked] == both {
				d := s.beginLoop(Type4, 0)
				d.Houses, d.Subset = append(d.Houses, house), bit(locked)
				s.willRemoveIn(house, both, l.pair&^bit(locked))
				s.keepIfEasiest()
			}
		}
	}
}

// maxLoopSubset is the largest subset that 9×9 has room for. It holds at every
// size, and is frozen.
const maxLoopSubset = 4

// loopNakedSet treats the extras of two cells as one cell of a naked set of k
// digits, and looks for its other k-1 cells. Both is the two cells' positions in the house.
func (s *solver) loopNakedSet(house int, both, extras uint32, k int) {
	if !s.worthSearching(s.blanksIn[house], 2*k) {
		return
	}
	l, others := &s.loop, s.blanksIn[house]&^both
	var p pool
	s.poolCells(&p, house, others, k)
	for _, set := range s.choose(&p, k-1, k, s.candidates[l.withExtras[0]]&s.candidates[l.withExtras[1]]&extras) {
		if extras&^set.union == 0 {
			s.noteSubset(s.beginLoop(Type3, k-1), house, set.members, set.union)
			s.willRemoveIn(house, others&^set.members, set.union)
			s.keepIfEasiest()
		}
	}
}

// loopHiddenSet uses that the two cells with extras hold at most one digit of the pair.
// So they count as one place in a hidden set of k digits: the pair and k-2 others, which
// have just k-1 further places.
func (s *solver) loopHiddenSet(house int, both, extras uint32, k int) {
	if !s.worthSearching(s.blanksIn[house], 2*k+1) {
		return
	}
	pair := s.loop.pair
	var p pool
	s.poolDigits(&p, house, s.missing[house]&^pair&^extras, k)
	base := (s.places[house][lowest(pair)] | s.places[house][lowest(pair&(pair-1))]) &^ both
	for _, set := range s.choose(&p, k-2, k-1, base) {
		s.noteSubset(s.beginLoop(Type3Hidden, k-2), house, set.union, set.members|pair)
		s.willRemoveIn(house, set.union, ^(set.members | pair))
		s.keepIfEasiest()
	}
}

func (s *solver) noteSubset(d *Deduction, house int, positions, digits uint32) {
	d.Houses, d.Helpers, d.Subset = append(d.Houses, house), s.appendCells(d.Helpers, house, positions), digits
}

// beginLoop starts a deduction. The scale's ratings, which are frozen, rise with the
// length of the loop and by the penalty for a subset.
func (s *solver) beginLoop(form Form, penalty int) *Deduction {
	l, d := &s.loop, &s.found
	switch n := len(l.cells); {
	case n == 4:
		d.reset(UniqueRectangle, 45+penalty)
	case n < 10:
		d.reset(UniqueLoop, 43+n/2+penalty) // 4.6 for six cells, 4.7 for eight
	default:
		d.reset(UniqueLoop, 50+penalty)
	}
	d.Form, d.Digits, d.Cells = form, l.pair, append(d.Cells, l.cells...)
	for _, cell := range l.withExtras {
		d.Extras = append(d.Extras, Marks{cell, s.candidates[cell] &^ l.pair})
	}
	return d
}

// keepIfEasiest keeps the deduction if it has the lowest rating so far, or else the
// lowest type. When every deduction is wanted, it offers it at once instead.
func (s *solver) keepIfEasiest() {
	if s.unwanted.has(s.found.Technique) {
		return
	}
	if s.each != nil {
		s.offer()
		return
	}
	rank := func(d *Deduction) int {
		if d.Form == Type3Hidden {
			return d.Rating<<8 | int(Type3)
		}
		return d.Rating<<8 | int(d.Form)
	}
	if len(s.found.Remove) > 0 && rank(&s.found) < rank(&s.loop.best) {
		s.found, s.loop.best = s.loop.best, s.found
	}
}
