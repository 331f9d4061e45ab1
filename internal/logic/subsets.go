package logic

// A subset is some members, such as cells, and the union of their sets.
type subset struct{ members, union uint32 }

// A pool holds the sets from which to choose subsets.
type pool struct {
	n       int
	entries [32]subset
}

// add takes a set that has from two to limit elements, and ignores any other.
func (p *pool) add(member int, set uint32, limit int) {
	p.entries[p.n&31] = subset{bit(member), set}
	if uint(count(set)-2) <= uint(limit-2) {
		p.n++
	}
}

// choose lists each way to add k sets of the pool to base so that the union has
// exactly span elements. They ascend by largest member, then by next largest.
func (s *solver) choose(p *pool, k, span int, base uint32) []subset {
	s.sets = s.sets[:0]
	if p.n >= k {
		s.extend(p.entries[:p.n], k, span, subset{union: base})
	}
	return s.sets
}

func (s *solver) extend(entries []subset, k, span int, chosen subset) {
	if k == 0 {
		if count(chosen.union) == span {
			s.sets = append(s.sets, chosen)
		}
		return
	}
	s.spend(1 + len(entries)/4)
	for i := k - 1; i < len(entries); i++ {
		if union := chosen.union | entries[i].union; count(union) <= span {
			s.extend(entries[:i], k-1, span, subset{chosen.members | entries[i].members, union})
		}
	}
}

// poolCells offers the candidates of the cells at some positions of a house.
func (b *board) poolCells(p *pool, house int, positions uint32, limit int) {
	cells := b.Houses[house]
	for p.n = 0; positions != 0; positions &= positions - 1 {
		p.add(lowest(positions), b.cands[cells[lowest(positions)]], limit)
	}
}

// poolDigits offers the places of some digits in a house.
func (b *board) poolDigits(p *pool, house int, digits uint32, limit int) {
	places := &b.places[house]
	for p.n = 0; digits != 0; digits &= digits - 1 {
		p.add(lowest(digits), places[lowest(digits)], limit)
	}
}

// digitsAt returns the candidates of the cells at some positions of a house.
func (b *board) digitsAt(house int, positions uint32) (digits uint32) {
	for ; positions != 0; positions &= positions - 1 {
		digits |= b.cands[b.cellAt(house, lowest(positions))]
	}
	return digits
}

// nakedSet finds k cells of a house with only k digits between them. In a house
// with fewer than 2k blanks, the other cells form a smaller hidden set.
func (s *solver) nakedSet(technique Technique, k int) bool {
	var p pool
	s.spend(s.blanks)
	for i := range s.Houses {
		house := s.scanHouse(i)
		if count(s.open[house]) < 2*k {
			continue
		}
		s.poolCells(&p, house, s.open[house], k)
		for _, set := range s.choose(&p, k, k, 0) {
			others := s.open[house] &^ set.members
			if s.digitsAt(house, others)&set.union == 0 {
				continue
			}
			s.beginSet(technique, house, set.members, set.union)
			s.willRemoveIn(house, others, set.union)
			if s.offer() {
				return true
			}
		}
	}
	return false
}

// hiddenSet finds k digits with only k places in a house. The direct form
// places a digit that this leaves one place, and removes nothing.
func (s *solver) hiddenSet(technique Technique, k int) bool {
	direct := technique == DirectHiddenPair || technique == DirectHiddenTriplet
	var p pool
	s.spend(s.blanks)
	for i := range s.Houses {
		house := s.scanHouse(i)
		if blanks := count(s.open[house]); blanks <= k || !direct && blanks <= 2*k {
			continue
		}
		s.poolDigits(&p, house, s.missing[house], k)
		for _, set := range s.choose(&p, k, k, 0) {
			others := s.digitsAt(house, set.union) &^ set.members
			if others == 0 {
				continue
			}
			s.beginSet(technique, house, set.union, set.members)
			if direct {
				s.willPlaceOutside(house, set.union, others)
			} else {
				s.willRemoveIn(house, set.union, others)
			}
			if s.offer() {
				return true
			}
		}
	}
	return false
}

// willPlaceOutside places the first of the digits with one place outside the positions.
func (s *solver) willPlaceOutside(house int, positions, digits uint32) {
	for ; digits != 0; digits &= digits - 1 {
		if left := s.places[house][lowest(digits)] &^ positions; single(left) {
			s.willPlace(s.cellAt(house, lowest(left)), lowest(digits))
			return
		}
	}
}

func (s *solver) beginSet(technique Technique, house int, positions, digits uint32) {
	d := s.begin(technique)
	d.Digits, d.Houses = digits, append(d.Houses, house)
	d.Cells = s.appendCells(d.Cells, house, positions)
}
