package logic

// Naked subsets, hidden subsets and fish are one search: choose k members, each of
// which has a set, so that the union of their sets has only k elements.
//
//	pattern  a member is           its set is
//	naked    a cell of a house     its candidates
//	hidden   a digit               its places in a house
//	fish     a row, or a column    one digit's places in it
//
// The members then use up those elements, and no other member can have one.

// A subset is some members, as a bit mask, and the union of their sets.
type subset struct{ members, union uint32 }

// A pool holds n members to choose from, each as a subset of one.
type pool struct {
	n       int
	entries [32]subset
}

// put writes a member at index n. It returns n+1 if the set has from two to limit
// elements, or else n, so that the next member overwrites it. That is faster than an if.
func (p *pool) put(n, member int, set uint32, limit int) int {
	p.entries[n&31] = subset{bit(member), set}
	size := count(set)
	// Both differences are negative just when 1 < size <= limit, and >>31 reads the sign.
	return n + int(uint32((1-size)&(size-limit-1))>>31)
}

// choose lists each way to pick k members of the pool so that their sets, together
// with the set base, have exactly span elements. The list ascends by largest member,
// then by next largest, as the scale requires. It is valid until the next call.
func (s *solver) choose(p *pool, k, span int, base uint32) []subset {
	s.sets = s.sets[:0]
	s.spend(2)
	switch {
	case k == 0 && count(base) == span:
		s.sets = append(s.sets, subset{union: base})
	case k > 0 && p.n >= k:
		s.extend(p.entries[:p.n], k, span, subset{union: base})
	}
	return s.sets
}

// extend adds k more of the entries to chosen: one, and then the rest from those before it.
func (s *solver) extend(entries []subset, k, span int, chosen subset) {
	if k == 2 {
		s.extendByTwo(entries, span, chosen)
		return
	}
	s.spend(1)
	for i := k - 1; i < len(entries); i++ {
		next := subset{chosen.members | entries[i].members, chosen.union | entries[i].union}
		switch size := count(next.union); {
		case size > span: // more members cannot shrink the union
		case k > 1:
			s.extend(entries[:i], k-1, span, next)
		case size == span:
			s.sets = append(s.sets, next)
		}
	}
}

// extendByTwo is the last two levels of extend, where it spends most of its time.
func (s *solver) extendByTwo(entries []subset, span int, chosen subset) {
	work := 1
	for i := 1; i < len(entries); i++ {
		union := chosen.union | entries[i].union
		if count(union) > span {
			continue
		}
		work++
		for _, other := range entries[:i] {
			if count(union|other.union) == span {
				s.sets = append(s.sets, subset{chosen.members | entries[i].members | other.members, union | other.union})
			}
		}
	}
	s.spend(work)
}

// poolCells fills the pool with the cells at some positions of a house. The cells
// at other positions are given an empty set, which put rejects.
func (b *board) poolCells(p *pool, house int, positions uint32, limit int) {
	n := 0
	for pos, cell := range b.Houses[house] {
		n = p.put(n, pos, keepIf(b.candidates[cell], positions&1), limit)
		positions >>= 1
	}
	p.n = n
}

// poolDigits fills the pool with some digits and their places in a house, in the same way.
func (b *board) poolDigits(p *pool, house int, digits uint32, limit int) {
	n := 0
	for digit, places := range b.places[house][:b.Size] {
		n = p.put(n, digit, keepIf(places, digits&1), limit)
		digits >>= 1
	}
	p.n = n
}

// digitsAt returns the candidates of the cells at some positions of a house.
func (b *board) digitsAt(house int, positions uint32) (digits uint32) {
	for ; positions != 0; positions &= positions - 1 {
		digits |= b.candidates[b.cellAt(house, lowest(positions))]
	}
	return digits
}

// nakedSet finds k cells of a house with only k digits between them. In a house
// with fewer than 2k blanks, the other cells form a smaller hidden set.
func (s *solver) nakedSet(technique Technique, k int) bool {
	var p pool
	s.spend(s.Size)
	for _, house := range s.scanOrder {
		if !s.beginSearch(int(technique), house) || !s.worthSearching(s.blanksIn[house], 2*k) {
			continue
		}
		s.poolCells(&p, house, s.blanksIn[house], k)
		for _, set := range s.choose(&p, k, k, 0) {
			others := s.blanksIn[house] &^ set.members
			if s.digitsAt(house, others)&set.union == 0 {
				continue
			}
			s.beginSet(technique, house, set.members, set.union)
			s.willRemoveIn(house, others, set.union)
			if s.offer() {
				s.searched[house] = 0 // the search ended early
				return true
			}
		}
	}
	return false
}

// hiddenSet finds k digits with only k places in a house. The direct form
// places a digit that this leaves one place, and removes nothing.
func (s *solver) hiddenSet(technique Technique, k int) bool {
	plain := [...]Technique{2: HiddenPair, 3: HiddenTriplet, 4: HiddenQuad}[k]
	direct := technique.isDirect()
	// In a house with fewer blanks, the other cells form an easier naked set.
	fewestBlanks := 2*k + 1
	if direct {
		fewestBlanks = 2*k - 1
	}
	var p pool
	s.spend(s.Size)
	for _, house := range s.scanOrder {
		if !s.beginSearch(int(technique), house) || !s.worthSearching(s.blanksIn[house], fewestBlanks) {
			continue
		}
		s.searched[house] |= bit(int(plain)) // if a direct search meets no set, neither will the plain one
		s.poolDigits(&p, house, s.missing[house], k)
		for _, set := range s.choose(&p, k, k, 0) {
			others := s.digitsAt(house, set.union) &^ set.members
			if others == 0 {
				continue
			}
			s.beginSet(technique, house, set.union, set.members)
			if direct {
				s.searched[house] &^= bit(int(plain)) // the plain form has removals to find here
				s.willPlaceOutside(house, set.union, others)
			} else {
				s.willRemoveIn(house, set.union, others)
			}
			if s.offer() {
				s.searched[house] = 0 // the search ended early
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

// beginSet starts a deduction whose pattern is some digits at some positions of a house.
func (s *solver) beginSet(technique Technique, house int, positions, digits uint32) {
	d := s.begin(technique)
	d.Digits, d.Houses = digits, append(d.Houses, house)
	d.Cells = s.appendCells(d.Cells, house, positions)
}
