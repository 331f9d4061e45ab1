package constraint

// linear says that variables, each times its weight, add to a total.
type linear struct {
	variables []uint16
	weights   []int
	total     int
}

// maxExactTerms bounds the open terms of a sum that is filtered value by value.
const maxExactTerms = 16

func (l *linear) propagate(s *Solver) bool {
	var open [maxExactTerms]int
	terms, low, high := 0, 0, 0
	for i, variable := range l.variables {
		d, weight := s.domains[variable], l.weights[i]
		x, y := weight*least(d), weight*greatest(d)
		low, high = low+min(x, y), high+max(x, y)
		if x != y {
			open[terms%maxExactTerms] = i
			terms++
		}
	}
	switch {
	case l.total < low || l.total > high:
		return false
	case terms <= maxExactTerms && l.total-low < 64:
		return l.filter(s, open[:terms], l.total-low, 1)
	case terms <= maxExactTerms && high-l.total < 64:
		return l.filter(s, open[:terms], high-l.total, -1)
	}
	return l.bound(s, l.total-low, high-l.total)
}

// bound stops any one term from using more than all the slack, up or down.
func (l *linear) bound(s *Solver, up, down int) bool {
	for i, variable := range l.variables {
		d, weight, rise, fall := s.domains[variable], l.weights[i], up, down
		if weight < 0 {
			weight, rise, fall = -weight, down, up
		}
		top, bottom := min(least(d)+rise/weight, 63), max(greatest(d)-fall/weight, 0)
		if !s.narrow(variable, domain(2)<<top-domain(1)<<bottom) {
			return false
		}
	}
	return true
}

// filter keeps the values that are part of some exact sum. Each term starts at its
// low end, or for a sign of -1 at its high end, and together they must cover the gap.
func (l *linear) filter(s *Solver, open []int, gap, sign int) bool {
	// Bit g of reach[i] says that the terms before i can cover g.
	var reach [maxExactTerms + 1]uint64
	reach[0] = 1
	for i, term := range open {
		d, weight := s.domains[l.variables[term]], sign*l.weights[term]
		base := min(weight*least(d), weight*greatest(d))
		var next uint64
		for before := reach[i]; d != 0; d &= d - 1 {
			next |= before << uint(weight*least(d)-base)
		}
		reach[i+1] = next
	}
	needed := reach[len(open)] & (1 << gap)
	if needed == 0 {
		return false
	}
	for i := len(open) - 1; i >= 0; i-- {
		variable, weight := l.variables[open[i]], sign*l.weights[open[i]]
		d := s.domains[variable]
		base := min(weight*least(d), weight*greatest(d))
		var keep, earlier uint64
		for before := reach[i]; d != 0; d &= d - 1 {
			from := needed >> uint(weight*least(d)-base) & before
			earlier |= from
			if from != 0 {
				keep |= d & -d
			}
		}
		s.narrow(variable, keep)
		needed = earlier
	}
	s.settled()
	return true
}
