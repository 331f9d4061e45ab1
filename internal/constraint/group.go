package constraint

// A house holds each digit once.
type house struct{ cells []uint16 }

func (h *house) propagate(s *Solver) bool {
	var once, twice, placed domain
	for _, cell := range h.cells {
		d := s.domains[cell]
		twice |= once & d
		once |= d
		if isSingle(d) {
			placed |= d
		}
	}
	if once != s.allDigits {
		return false
	}
	lone := once &^ twice &^ placed
	if lone == 0 {
		return true
	}
	for _, cell := range h.cells {
		if d := s.domains[cell] & lone; d != 0 && (!isSingle(d) || !s.narrow(cell, d)) {
			return false
		}
	}
	return true
}

// A crossing is some cells outside a group that see all of it but its unseen
// cells. A digit that the group needs, and the unseen cells lack, is not in them.
type crossing struct{ unseen, outside []uint16 }

func (s *Solver) confine(crossings []crossing, required domain) bool {
	if required == 0 {
		return true
	}
	for i := range crossings {
		c := &crossings[i]
		confined := required &^ s.union(c.unseen)
		if confined == 0 {
			continue
		}
		for _, cell := range c.outside {
			if !s.narrow(cell, ^confined) {
				return false
			}
		}
	}
	return true
}

// A cage is distinct cells with a total, which is a number or a variable.
type cage struct {
	cells     []uint16
	crossings []crossing
	total     int
	variable  uint16 // that holds the total, or 0 if it is the number
}

func (c *cage) propagate(s *Solver) bool {
	var open [32]uint16
	var packed, union, placed domain
	blanks, placedTotal := 0, 0
	for _, cell := range c.cells {
		d := s.domains[cell]
		if isSingle(d) {
			placed |= d
			placedTotal += least(d)
			continue
		}
		open[blanks&31] = cell
		packed = packed<<9 | d>>1
		union |= d
		blanks++
	}
	if s.size > maxExactSize || blanks > maxExactCells {
		return c.propagateRoughly(s, open[:blanks], union, c.total-placedTotal)
	}
	totals := domain(1) << c.total
	if c.variable != 0 {
		totals = s.domains[c.variable]
	}
	totals >>= placedTotal
	f := filling{totals: totals & 1}
	if blanks > 0 && totals != 0 {
		f = s.cache.fill(packed, totals)
	}
	if f.totals == 0 || c.variable != 0 && !s.narrow(c.variable, f.totals<<placedTotal) {
		return false
	}
	if f.candidates != packed {
		for i := blanks - 1; i >= 0; i-- {
			s.narrow(open[i&31], f.candidates&511<<1)
			f.candidates >>= 9
		}
	}
	s.settled()
	return s.confine(c.crossings, f.required)
}

func (c *cage) propagateRoughly(s *Solver, open []uint16, union domain, total int) bool {
	if len(open) == 0 || c.variable != 0 {
		return total == 0 || c.variable != 0
	}
	possible, required := digitSets(union, len(open), total)
	return s.restrict(open, possible, required) && s.confine(c.crossings, required)
}

// restrict leaves distinct cells the possible digits, and places each required digit that has one place.
func (s *Solver) restrict(cells []uint16, possible, required domain) bool {
	var once, twice domain
	for _, cell := range cells {
		if !s.narrow(cell, possible) {
			return false
		}
		twice |= once & s.domains[cell]
		once |= s.domains[cell]
	}
	for _, cell := range cells {
		if d := s.domains[cell] & required &^ twice; d != 0 && (!isSingle(d) || !s.narrow(cell, d)) {
			return false
		}
	}
	return true
}

// A run is distinct cells whose digits form an unbroken range.
type run struct {
	cells     []uint16
	crossings []crossing
}

func (r *run) propagate(s *Solver) bool {
	exact := s.size <= maxExactSize && len(r.cells) <= maxExactCells
	var supported, possible domain
	required := s.allDigits
	for digits := domain(1)<<(len(r.cells)+1) - 2; digits <= s.allDigits; digits <<= 1 {
		packed, ok := r.within(s, digits)
		if ok && exact {
			f := s.cache.fill(packed, 1<<totalOf[digits>>1])
			supported, ok = supported|f.candidates, f.totals != 0
		}
		if ok {
			possible, required = possible|digits, required&digits
		}
	}
	if possible == 0 {
		return false
	}
	if !exact {
		return s.restrict(r.cells, possible, required) && s.confine(r.crossings, required)
	}
	for i := len(r.cells) - 1; i >= 0; i-- {
		s.narrow(r.cells[i], supported&511<<1)
		supported >>= 9
	}
	s.settled()
	return s.confine(r.crossings, required)
}

// within packs the candidates that are among some digits, and reports whether every cell and digit has one.
func (r *run) within(s *Solver, digits domain) (packed uint64, ok bool) {
	var union domain
	for _, cell := range r.cells {
		d := s.domains[cell] & digits
		if d == 0 {
			return 0, false
		}
		packed, union = packed<<9|d>>1, union|d
	}
	return packed, union == digits
}

// leftovers are two sets of cells that hold the same digits.
type leftovers struct{ innies, outies []uint16 }

func (l *leftovers) propagate(s *Solver) bool {
	shared := s.union(l.innies) & s.union(l.outies)
	return s.cover(l.innies, l.outies, shared) && s.cover(l.outies, l.innies, shared)
}

// cover leaves cells the shared digits, and finds a place among them for each digit that the others have placed.
func (s *Solver) cover(cells, others []uint16, shared domain) bool {
	var placed domain
	for _, cell := range others {
		if isSingle(s.domains[cell]) {
			placed |= s.domains[cell]
		}
	}
	return s.restrict(cells, shared, placed)
}
