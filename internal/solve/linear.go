package solve

// linear says that digits, each times its weight, add to a total.
type linear struct {
	parts []part
	total int
	terms []term // scratch
}

// A part is some distinct cells of a sum that have one weight.
type part struct {
	group
	weight int
	// Scratch: the least digits that the open cells can hold together, and the greatest, mirrored.
	lowest, highest digitSet
}

// A term is an open cell of a sum.
type term struct {
	cell, part uint16
	digits     digitSet
}

func (l *linear) propagate(s *solver) bool {
	candidates, terms := s.candidates, l.terms
	n, total, low, high, widest := 0, l.total, 0, 0, 0
	for i := range l.parts {
		p := &l.parts[i]
		var lowest, highest, placed digitSet
		for _, cell := range p.cells {
			d := candidates[cell]
			lowest |= firstFree(lowest, d)
			highest |= firstFree(highest, s.mirror(d))
			placed |= d & allIf(isSingle(d))
			terms[n] = term{cell, uint16(i), d}
			n += oneIf(!isSingle(d))
		}
		if lowest|highest > s.allDigits {
			return false
		}
		p.lowest, p.highest = lowest, highest
		x, y := p.weight*totalOf(lowest), p.weight*(len(p.cells)*(s.size+1)-totalOf(highest))
		low, high = low+min(x, y), high+max(x, y)
		total -= p.weight * totalOf(placed)
		widest = max(widest, abs(p.weight))
	}
	s.work += int64(len(terms) / 4)
	up, down := l.total-low, high-l.total
	switch {
	case up|down < 0:
		return false
	case n == 0:
		return true
	case terms[0].part == terms[n-1].part && abs(l.parts[terms[0].part].weight) == 1 && s.size <= smallSize:
		p := &l.parts[terms[0].part]
		open, union, placed := p.gather(s)
		return p.fill(s, open, union, placed, total*p.weight)
	case n == 2:
		return l.fillTwo(s, terms[0], terms[1], total)
	case n == 3 && widest == 1:
		return l.fillThree(s, terms[0], terms[1], terms[2], total)
	case min(up, down) >= widest*(s.size-1):
		return true
	}
	return l.bound(s, terms[:n], up, down)
}

// bound stops any one term from using more than all the slack, up or down.
func (l *linear) bound(s *solver, terms []term, up, down int) bool {
	for _, t := range terms {
		p := &l.parts[t.part]
		rise, fall := p.slack(up, down)
		if !s.narrow(t.cell, reach(p.lowest, t.digits, rise)&s.mirror(reach(p.highest, s.mirror(t.digits), fall)&s.allDigits)) {
			return false
		}
	}
	const littleSlack = 2
	if min(up, down) > littleSlack {
		return true
	}
	for i := range l.parts {
		p := &l.parts[i]
		rise, fall := p.slack(up, down)
		if len(p.outside) > 0 && !p.confine(s, stuck(p.lowest, rise)|s.mirror(stuck(p.highest, fall))) {
			return false
		}
	}
	return true
}

// slack says how far a part's digits can rise and fall, given how far the sum can.
func (p *part) slack(up, down int) (rise, fall int) {
	if p.weight < 0 {
		up, down = down, up
	}
	if weight := abs(p.weight); weight > 1 {
		return up / weight, down / weight
	}
	return up, down
}

// reach returns the digits up to the greatest that a cell can take. By leaving the
// lowest digits of its part, it saves at most the last of the unbroken range that it is in.
func reach(lowest, d digitSet, slack int) digitSet {
	return digitSet(uint64(firstFree(lowest, d))<<(min(slack, 32)&63) - 1)
}

// stuck returns those of a part's lowest digits that are more than slack below the next free one.
func stuck(lowest digitSet, slack int) digitSet {
	for ; slack > 0 && lowest != 0; slack-- {
		lowest &= lowest >> 1
	}
	return lowest
}

// fillTwo is exact for two terms.
func (l *linear) fillTwo(s *solver, a, b term, total int) bool {
	wa, wb := l.parts[a.part].weight, l.parts[b.part].weight
	differ := s.sees.has(int(a.cell), int(b.cell))
	var keepA, keepB digitSet
	switch {
	case wa == wb && abs(wa) == 1:
		total *= wa
		keepA = a.digits & shift(s.mirror(b.digits), total-s.size-1)
		if differ && total%2 == 0 {
			keepA &^= shift(1, total/2-1)
		}
		keepB = shift(s.mirror(keepA), total-s.size-1)
	case wa == -wb && abs(wa) == 1:
		if differ && total == 0 {
			return false
		}
		keepA = a.digits & shift(b.digits, total*wa)
		keepB = shift(keepA, -total*wa)
	default:
		for rest := a.digits; rest != 0; rest &= rest - 1 {
			left := total - wa*least(rest)
			if d := shift(1, left/wb-1) & b.digits; d != 0 && left%wb == 0 && (!differ || d != rest&-rest) {
				keepA, keepB = keepA|rest&-rest, keepB|d
			}
		}
	}
	ok := s.narrow(a.cell, keepA) && s.narrow(b.cell, keepB)
	s.settled()
	return ok
}

// fillThree is exact for three terms of weight 1 or -1.
func (l *linear) fillThree(s *solver, a, b, c term, total int) bool {
	// Let b and c have the same weight, and make that 1.
	wa, wb, wc := l.parts[a.part].weight, l.parts[b.part].weight, l.parts[c.part].weight
	if wb != wc {
		if wa == wb {
			a, c, wa = c, a, wc
		} else {
			a, b, wa, wb = b, a, wb, wa
		}
	}
	wa, total = wa*wb, total*wb
	differ := func(x, y term) digitSet { return allIf(s.sees.has(int(x.cell), int(y.cell))) }
	ab, ac, bc := differ(a, b), differ(a, c), differ(b, c)
	var keepA, keepB, keepC digitSet
	mirroredC := s.mirror(c.digits)
	for rest := a.digits; rest != 0; rest &= rest - 1 {
		digit := rest & -rest
		left := total - wa*least(rest)
		half := shift(digitSet(^left&1), left>>1-1)
		fits := b.digits &^ (digit&ab | half&bc) & shift(mirroredC&^(s.mirror(digit)&ac), left-s.size-1)
		keepA |= digit & allIf(fits != 0)
		keepB |= fits
		keepC |= shift(fits, s.size+1-left)
	}
	ok := s.narrow(a.cell, keepA) && s.narrow(b.cell, keepB) && s.narrow(c.cell, s.mirror(keepC))
	s.settled()
	return ok
}
