package logic

// bug finds a bivalue universal grave: but for a few extra candidates, every
// cell has two digits and every digit two places. That cannot have exactly one
// solution, so some extra candidate is true.
func (s *solver) bug() bool {
	d := s.begin(BUG)
	if !s.findExtras() || len(d.Cells) == 0 {
		return false
	}
	if len(d.Cells) == 1 {
		d.Form = Type1
		s.willRemove(d.Cells[0], ^d.Digits)
		return s.offer()
	}
	d.Rating++
	if single(d.Digits) {
		d.Form = Type2
		s.willRemoveSeeing(d.Cells, lowest(d.Digits))
		if s.offer() {
			return true
		}
	}
	return s.bugType4() || several(d.Digits) && s.bugType3()
}

// findExtras notes the extra candidates in the deduction, and reports whether the rest is a grave.
func (s *solver) findExtras() bool {
	s.spend(s.Size)
	d := &s.found
	for cell, digits := range s.candidates[:s.Cells] {
		if count(digits) <= 2 {
			continue
		}
		extras := uint32(0)
		for _, house := range s.locations[cell].house {
			others := uint32(0) // the digits of the house's other cells with three or more
			for _, other := range s.Houses[house] {
				if int(other) != cell && count(s.candidates[other]) > 2 {
					others |= s.candidates[other]
				}
			}
			for rest := digits &^ others; rest != 0; rest &= rest - 1 {
				if count(s.places[house][lowest(rest)]) > 2 {
					extras |= bit(lowest(rest))
				}
			}
		}
		if count(digits&^extras) != 2 {
			return false
		}
		d.Digits, d.Cells, d.Extras = d.Digits|extras, append(d.Cells, cell), append(d.Extras, Marks{cell, extras})
	}
	for house := range s.Houses {
		for rest := s.missing[house]; rest != 0; rest &= rest - 1 {
			places := count(s.places[house][lowest(rest)])
			for _, extra := range d.Extras {
				if extra.Digits&bit(lowest(rest)) != 0 && int(s.locations[extra.Cell].house[house/s.Size]) == house {
					places--
				}
			}
			if places != 2 {
				return false
			}
		}
	}
	return true
}

// bugType4 takes two cells with extras that see each other and share one other digit. Whichever
// holds an extra leaves that digit to the other, so both lose the rest.
func (s *solver) bugType4() bool {
	d := &s.found
	if len(d.Cells) != 2 || !s.sees(d.Cells[0], d.Cells[1]) {
		return false
	}
	common := s.candidates[d.Cells[0]] & s.candidates[d.Cells[1]] &^ d.Digits
	if !single(common) {
		return false
	}
	d.Form, d.Subset, d.Remove = Type4, common, d.Remove[:0]
	for kind := 0; len(d.Houses) == 0; kind++ {
		if house, both := s.sharedHouse(kind, d.Cells); both != 0 {
			d.Houses = append(d.Houses, house)
		}
	}
	for _, extra := range d.Extras {
		s.willRemove(extra.Cell, ^(common | extra.Digits)) // each has one other candidate
	}
	return s.offer()
}

// bugType3 treats extras that lie in one house as one cell of a naked subset.
func (s *solver) bugType3() bool {
	const maxSubset = 6 // frozen
	d := &s.found
	rating := d.Rating
	var p pool
	for kind := range 3 {
		house, extras := s.sharedHouse(kind, d.Cells)
		others := s.blanksIn[house] &^ extras
		for k := 2; extras != 0 && k <= maxSubset; k++ {
			s.poolCells(&p, house, others, k)
			for _, set := range s.choose(&p, k-1, k, 0) {
				if d.Digits&^set.union != 0 {
					continue
				}
				d.Form, d.Rating = Type3, rating+k-1
				d.Remove, d.Houses, d.Helpers = d.Remove[:0], d.Houses[:0], d.Helpers[:0]
				s.noteSubset(d, house, set.members, set.union)
				s.willRemoveIn(house, others&^set.members, set.union)
				if s.offer() {
					return true
				}
			}
		}
	}
	return false
}
