package targeted

import "sudoku.example/sudoku.git/internal/geom"

// simplify applies singles, locked candidates and pairs until they give no more.
func (b *bitboard) simplify() {
	var before bitboard
	for before != *b && !b.blanks.Empty() {
		b.placeAllSingles()
		before = *b
		b.applyLockedCandidates()
		if before == *b {
			b.applyPairs()
		}
	}
}

// applyLockedCandidates applies pointing and claiming: where a box and a line
// cross, and one of them has a digit only in the crossing, so has the other.
func (b *bitboard) applyLockedCandidates() {
	for d := range b.allowed {
		places := b.places(d)
		for _, box := range boxes {
			if !places.Meets(box) {
				continue
			}
			for _, line := range lines {
				if !places.And(box).Meets(line) {
					continue
				}
				restOfBox, restOfLine := box.Without(line), line.Without(box)
				if !places.Meets(restOfBox) || !places.Meets(restOfLine) {
					places = places.Without(restOfBox.Or(restOfLine))
				}
			}
		}
		b.allowed[d] = b.allowed[d].Without(b.blanks.Without(places))
	}
}

// applyPairs applies naked and hidden pairs, for each two digits d and e.
func (b *bitboard) applyPairs() {
	var places [9]geom.CellSet
	var one, two, three geom.CellSet // the cells with at least that many candidates
	for d := range places {
		places[d] = b.places(d)
		one, two, three = one.Or(places[d]), two.Or(one.And(places[d])), three.Or(two.And(places[d]))
	}
	hasTwo := func(cells geom.CellSet) bool { return !cells.Rest().Empty() }
	for d := range places {
		for e := range d {
			both, either := places[d].And(places[e]), places[d].Or(places[e])
			if !hasTwo(both) {
				continue
			}
			for _, house := range &geom.HouseCells {
				if !hasTwo(both.And(house)) {
					continue
				}
				naked, hidden := both.And(house).Without(three), either.And(house)
				if naked.Len() == 2 {
					others := house.Without(naked)
					b.allowed[d], b.allowed[e] = b.allowed[d].Without(others), b.allowed[e].Without(others)
				} else if hidden.Len() == 2 {
					for other := range b.allowed {
						if other != d && other != e {
							b.allowed[other] = b.allowed[other].Without(hidden)
						}
					}
				}
			}
		}
	}
}
