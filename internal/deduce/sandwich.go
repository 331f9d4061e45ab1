package deduce

// sandwich leaves each cell of a sandwich's house the digits that it has in some layout, if
// there are few enough. A layout is a pair of places for the least and the greatest digit.
func (s *Solver) sandwich(unit, mostLayouts int) {
	var support [maxSize]uint32
	if s.layouts(unit, mostLayouts, &support, nil) <= mostLayouts {
		s.allowInSandwich(unit, &support)
	}
}

// sandwichEnds concludes only where the least and the greatest digit are.
func (s *Solver) sandwichEnds(unit, _ int) {
	var support [maxSize]uint32
	s.layouts(unit, unlimited, &support, nil)
	for i, digits := range support[:s.size] {
		if digits&s.fillings() != 0 {
			support[i] |= s.fillings()
		}
	}
	s.allowInSandwich(unit, &support)
}

// fillings returns the digits but the least and the greatest.
func (s *Solver) fillings() uint32 { return s.all >> 1 &^ 1 }

func (s *Solver) allowInSandwich(unit int, support *[maxSize]uint32) {
	cells := s.sandwiches[unit].Cells
	for i, cell := range cells {
		s.allow(cell, support[i])
	}
	if s.hasNews() {
		s.record(explainSandwich, cells, anything)
	}
}

// layouts counts a sandwich's layouts, until there are more than most, and adds to
// support the digits that each allows. If visit is set, it gets each layout's places.
func (s *Solver) layouts(unit, most int, support *[maxSize]uint32, visit func(first, last int)) (n int) {
	cells, total := s.sandwiches[unit].Cells, s.sandwiches[unit].Total
	ends := s.all &^ s.fillings()
	for first := range cells {
		for last := first + 1; last < len(cells) && s.candidates[cells[first]]&ends != 0; last++ {
			atFirst := s.candidates[cells[first]] & s.otherEnds(s.candidates[cells[last]])
			if atFirst == 0 {
				continue
			}
			inside, outside, ok := s.fill(cells, first, last, total)
			if !ok {
				continue
			}
			for i := range cells {
				switch {
				case i == first:
					support[i] |= atFirst
				case i == last:
					support[i] |= s.otherEnds(atFirst)
				case first < i && i < last:
					support[i] |= inside
				default:
					support[i] |= outside
				}
			}
			if visit != nil {
				visit(first, last)
			}
			if n++; n > most {
				return n
			}
		}
	}
	return n
}

// otherEnds returns the greatest digit if a set has the least, and the least if it has the greatest.
func (s *Solver) otherEnds(digits uint32) uint32 { return digits&1<<(s.size-1) | digits>>(s.size-1)&1 }

// fill returns the digits that may lie inside a layout and outside it, if any way suits the candidates.
func (s *Solver) fill(cells []int, first, last, total int) (inside, outside uint32, ok bool) {
	before, between, after, fillings := cells[:first], cells[first+1:last], cells[last+1:], s.fillings()
	n := len(between)
	if total < n*(n+3)/2 || total > n*(2*s.size-n-1)/2 {
		return 0, 0, false
	}
	if !s.combinations.knows(n) {
		low, high := 0, 0
		for _, cell := range between {
			low, high = low+least(s.Candidates(cell)&fillings), high+greatest(s.Candidates(cell)&fillings)
		}
		return fillings, fillings, low <= total && total <= high
	}
	within, around := s.union(between)&fillings, s.union(before)|s.union(after)
	sets := s.combinations.of(n, total)
	s.work += int64(len(cells) + len(sets))
	for _, set := range sets {
		if rest := fillings &^ set; s.suits(set, within, between) && s.suits(rest, around, before) && s.suits(rest, around, after) {
			inside, outside, ok = inside|set, outside|rest, true
		}
	}
	return inside, outside, ok
}
