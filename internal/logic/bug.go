package logic

// bug finds a bivalue universal grave: but for a few surplus candidates, every
// cell has two digits and every digit two places. That cannot have exactly one
// solution, so some surplus candidate is true.
func (s *solver) bug() bool {
	d := s.begin(BUG)
	if !s.findSurplus() || len(d.Cells) == 0 {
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
		if s.willRemoveSeeing(d.Cells, lowest(d.Digits)); s.offer() {
			return true
		}
	}
	return s.bugType4() || several(d.Digits) && s.bugType3()
}

// findSurplus notes the surplus in the deduction, and reports whether the rest is a grave.
func (s *solver) findSurplus() bool {
	s.spend(s.Size)
	d := &s.found
	for cell, digits := range s.cands[:s.Cells] {
		if count(digits) <= 2 {
			continue
		}
		surplus := uint32(0)
		for _, house := range s.spots[cell].house {
			rivals := uint32(0) // the digits of the house's other cells with three or more
			for _, other := range s.Houses[house] {
				if int(other) != cell && count(s.cands[other]) > 2 {
					rivals |= s.cands[other]
				}
			}
			for rest := digits &^ rivals; rest != 0; rest &= rest - 1 {
				if count(s.places[house][lowest(rest)]) > 2 {
					surplus |= bit(lowest(rest))
				}
			}
		}
		if count(digits&^surplus) != 2 {
			return false
		}
		d.Digits, d.Cells, d.Extras = d.Digits|surplus, append(d.Cells, cell), append(d.Extras, Marks{cell, surplus})
	}
	for house := range s.Houses {
		for rest := s.missing[house]; rest != 0; rest &= rest - 1 {
			places := count(s.places[house][lowest(rest)])
			for _, extra := range d.Extras {
				if extra.Digits&bit(lowest(rest)) != 0 && int(s.spots[extra.Cell].house[house/s.Size]) == house {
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

func (s *solver) bugType4() bool {
	d := &s.found
	if len(d.Cells) != 2 || !s.sees(d.Cells[0], d.Cells[1]) {
		return false
	}
	common := s.cands[d.Cells[0]] & s.cands[d.Cells[1]] &^ d.Digits
	if !single(common) {
		return false
	}
	d.Form, d.Subset = Type4, common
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

func (s *solver) bugType3() bool {
	const maxSubset = 6
	d := &s.found
	var p pool
	for kind := range 3 {
		house, surplus := s.sharedHouse(kind, d.Cells)
		others := s.open[house] &^ surplus
		for k := 2; surplus != 0 && k <= maxSubset; k++ {
			s.poolCells(&p, house, others, k)
			for _, set := range s.choose(&p, k-1, k, 0) {
				if d.Digits&^set.union != 0 {
					continue
				}
				if s.willRemoveIn(house, others&^set.members, set.union); len(d.Remove) > 0 {
					d.Form, d.Rating = Type3, d.Rating+k-1
					s.noteHelpers(d, house, set.members, set.union)
					return s.offer()
				}
			}
		}
	}
	return false
}
