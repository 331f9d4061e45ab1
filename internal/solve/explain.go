package solve

import "slices"

// This file says which lost candidates made a propagator act. The fewer it blames,
// the shorter the clause.

// An explainer is given candidates for its cells that its constraint rules out. It adds what
// digits it can while that stays so, but none to the target cell. Any other propagator
// takes the blame for every digit that its cells have lost.
type explainer interface {
	explain(s *solver, digits []digitSet, target int)
}

// noTarget stands for the target of a propagator that has failed outright.
const noTarget = -1

// blameNarrowing blames what made a propagator take some digits from a cell.
func (s *solver) blameNarrowing(i int, c *change, digits digitSet) {
	if !slices.Contains(s.scopes[i], c.cell) { // it has confined them
		for ; digits != 0; digits &= digits - 1 {
			s.blamePropagator(i, int(c.cell), 0, digits&-digits)
		}
		return
	}
	// Digits that are too low and too high for a sum have different reasons.
	if low := digits & (c.after&-c.after - 1); low != 0 && low != digits {
		s.blamePropagator(i, int(c.cell), low, 0)
		digits &^= low
	}
	s.blamePropagator(i, int(c.cell), digits, 0)
}

// blamePropagator blames what makes a propagator fail if the target, one of its cells,
// has only some digits, or if the target is outside and takes a digit from the cells that it sees.
func (s *solver) blamePropagator(i, target int, digits, taken digitSet) {
	takenFrom := func(cell uint16) digitSet { return taken & allIf(taken != 0 && s.sees.has(target, int(cell))) }
	s.widened = s.widened[:0]
	for _, cell := range s.scopes[i] {
		d := s.candidates[cell] &^ takenFrom(cell)
		if int(cell) == target {
			d = digits
		}
		s.widened = append(s.widened, d)
	}
	if e, ok := s.propagators[i].(explainer); ok {
		e.explain(s, s.widened, target)
	}
	s.work += int64(len(s.widened))
	for j, cell := range s.scopes[i] {
		if int(cell) != target {
			s.blame(cell, ^(s.widened[j] | s.candidates[cell] | takenFrom(cell)))
		}
	}
}

func (*house) explain(s *solver, digits []digitSet, _ int) {
	if missing := s.allDigits &^ unionOf(digits); missing != 0 {
		for i := range digits {
			digits[i] = s.allDigits &^ (missing & -missing)
		}
	}
}

// explain gives back to each cell the digits of one need at a time, and then the others, if it still fails with them.
func (c *contains) explain(s *solver, digits []digitSet, target int) {
	giveBack := func(i int, some digitSet) {
		if some&^digits[i] == 0 {
			return
		}
		s.copied = append(s.copied[:0], digits...)
		s.copied[i] |= some
		if s.work += int64(len(digits)); !slices.Contains(s.copied, 0) && !c.Narrow(s.copied) {
			digits[i] |= some
		}
	}
	for i, cell := range c.cells {
		others := s.atRoot(cell) & allIf(int(cell) != target)
		for _, n := range c.Needs {
			giveBack(i, others&n.Digits)
			others &^= n.Digits
		}
		giveBack(i, others)
	}
}

func (c *cage) explain(s *solver, digits []digitSet, target int) {
	if s.size <= smallSize {
		s.widen(combinationsOf(len(digits), c.total), c.cells, digits, target)
	}
}

func (r *run) explain(s *solver, digits []digitSet, target int) {
	if s.size <= smallSize {
		s.widen(&r.ranges, r.cells, digits, target)
	}
}

// widen gives each cell in turn all the digits that fit no set beside the other cells.
func (s *solver) widen(f *family, cells []uint16, digits []digitSet, target int) {
	trial := s.openDigits[:len(digits)]
	for i, cell := range cells {
		if absent := s.atRoot(cell) &^ digits[i]; absent != 0 && int(cell) != target {
			copy(trial, digits)
			trial[i] = absent
			f.fit(trial, unionOf(trial), 0)
			digits[i] |= absent &^ trial[i]
		}
	}
}

// explain looks for a least sum that is too great, or a greatest that is too small.
// Then only the cells' bounds on that side matter.
func (l *linear) explain(s *solver, digits []digitSet, target int) {
	for _, sign := range [...]int{1, -1} {
		if spare := l.leastSum(s, digits, sign) - sign*l.total - 1; spare >= 0 {
			for i := range l.parts {
				p := &l.parts[i]
				spare = p.loosen(s, digits[:len(p.cells)], sign*p.weight, spare, target)
				digits = digits[len(p.cells):]
			}
			return
		}
	}
}

// upright mirrors the digits of a term with a negative weight, so that the least digit gives the least sum.
func (s *solver) upright(d digitSet, weight int) digitSet {
	if weight < 0 {
		return s.mirror(d)
	}
	return d
}

// leastSum bounds the sum, times a sign, from below. It says no more than that its total
// is possible if the cells of some part cannot even be distinct.
func (l *linear) leastSum(s *solver, digits []digitSet, sign int) (sum int) {
	for i := range l.parts {
		weight, n := sign*l.parts[i].weight, len(l.parts[i].cells)
		var lowest digitSet
		for _, d := range digits[:n] {
			lowest |= firstFree(lowest, s.upright(d, weight))
		}
		if count(lowest) != n {
			return sign * l.total
		}
		sum += abs(weight)*totalOf(lowest) + min(weight, 0)*n*(s.size+1)
		digits = digits[n:]
	}
	return sum
}

// loosen gives each cell of a part all digits above its least, and lowers that while the
// least sum falls by no more than spare. It returns what is left of that.
func (p *part) loosen(s *solver, digits []digitSet, weight, spare, target int) int {
	for i, cell := range p.cells {
		var others digitSet
		for j, d := range digits {
			others |= firstFree(others, s.upright(d, weight)) & allIf(j != i)
		}
		d, spent := s.upright(digits[i], weight), 0
		was, bound := least(firstFree(others, d)), d&-d
		for lower := s.upright(s.atRoot(cell), weight) & (bound - 1); lower != 0 && int(cell) != target; lower &^= bound {
			cost := abs(weight) * (was - least(firstFree(others, top(lower))))
			if cost > spare {
				break
			}
			bound, spent = top(lower), cost
		}
		digits[i], spare = s.upright(-bound&s.allDigits, weight), spare-spent
	}
	return spare
}
