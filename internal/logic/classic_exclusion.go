package logic

import "sudoku.example/sudoku.git/internal/geom"

// Aligned exclusion seldom applies, and trying every base costs much. These screens
// start from the other end: from the one or two cells that a candidate would leave
// with no way to be filled. Where they find none, the search need not run.

// mayExclude reports false only if a 9×9 board has no aligned exclusion with n base cells.
func (s *solver) mayExclude(n int) bool {
	p := s.placeSets()
	var blanks geom.CellSet
	for _, places := range &p {
		blanks = blanks.Or(places)
	}
	if n == 2 {
		if p != s.exclusion.noPair && p.emptying(blanks, geom.CellSet{}) != (placeSets{}) {
			return true
		}
		s.exclusion.noPair = p
		return false
	}
	pairs, triples := p.smallCells()
	small, e := pairs.Or(triples), &s.exclusion
	// While the board only loses candidates, two cells need another look only if they or an excluder changed.
	changed := p.changedSince(&e.noTriplet).Or(e.unaligned)
	if !p.isWithin(&e.noTriplet) {
		changed = geom.EveryCell
	}
	e.noTriplet, e.unaligned = placeSets{}, geom.CellSet{}
	for rest := blanks; !rest.Empty(); rest = rest.Rest() {
		first := rest.First()
		near := small.And(peersOf(first))
		seconds := changed
		if changed.Has(first) {
			seconds = geom.EveryCell
		}
		for excluder := range near.And(changed).All() {
			seconds = seconds.Or(peersOf(excluder))
		}
		var once, twice geom.CellSet // the cells that see that many of those
		for excluder := range near.All() {
			once, twice = once.Or(peersOf(excluder)), twice.Or(once.And(peersOf(excluder)))
		}
		for second := range twice.And(seconds).And(rest.Rest()).All() {
			if s.mayExcludeWith(&p, small, first, second, near.And(peersOf(second))) {
				return true
			}
		}
	}
	e.noTriplet = p
	return false
}

// mayExcludeWith looks for a candidate of a third cell that rules out every way to
// fill the two, given their common excluders.
func (s *solver) mayExcludeWith(p *placeSets, small geom.CellSet, first, second int, common geom.CellSet) bool {
	b := &s.board
	var cells [16]int // two cells have at most 13 peers in common
	var digitsOf [16]uint32
	xs, ys, n := b.candidates[first], b.candidates[second], 0
	for cell := range common.All() {
		cells[n&15], digitsOf[n&15] = cell, b.candidates[cell]
		n += int(oneIfAtMostOne(b.candidates[cell] &^ (xs | ys)))
	}
	if n < 2 {
		return false // with one excluder it would be a wing or a subset
	}
	clash := b.clashMask(first, second)
	// First find the digits that could do it, wherever they lie.
	suspects := b.all
	for restX := xs; restX != 0; restX &= restX - 1 {
		x := restX & -restX
		for restY := ys &^ (x & clash); restY != 0; restY &= restY - 1 {
			xy := x | restY&-restY
			rulingOut := xy
			for _, digits := range digitsOf[:n] {
				left := digits &^ xy
				rulingOut |= keepIf(left, oneIfAtMostOne(left)) | -oneIfEmpty(left)
			}
			if suspects &= rulingOut; suspects == 0 {
				return false
			}
		}
	}
	for z := range Members(suspects) {
		for third := range b.rulingOut(p, z, first, second, cells[:n]).All() {
			if common.And(peersOf(third)).Len() < 2 {
				continue
			}
			if isAligned(small, first, second, third) {
				return true
			}
			s.exclusion.unaligned = s.exclusion.unaligned.Or(geom.Only(first))
		}
	}
	return false
}

// rulingOut returns the other cells in which digit z rules out every way to fill the two.
func (b *board) rulingOut(p *placeSets, z, first, second int, excluders []int) geom.CellSet {
	thirds := p[z].Without(geom.Only(first)).Without(geom.Only(second))
	clash := b.clashMask(first, second)
	for xs := b.candidates[first]; xs != 0; xs &= xs - 1 {
		x := xs & -xs
		for ys := b.candidates[second] &^ (x & clash); ys != 0 && !thirds.Empty(); ys &= ys - 1 {
			y := ys & -ys
			var seeing geom.CellSet
			if x == bit(z) {
				seeing = peersOf(first)
			}
			if y == bit(z) {
				seeing = seeing.Or(peersOf(second))
			}
			for _, cell := range excluders {
				if b.candidates[cell]&^(x|y|bit(z)) == 0 {
					seeing = seeing.Or(peersOf(cell))
				}
			}
			thirds = thirds.And(seeing)
		}
	}
	return thirds
}

// isAligned reports whether one of three base cells is small and sees another, as the scale requires.
func isAligned(small geom.CellSet, a, b, c int) bool {
	base := geom.Only(a).Or(geom.Only(b)).Or(geom.Only(c))
	return base.And(small).Meets(peersOf(a).Or(peersOf(b)).Or(peersOf(c)))
}
