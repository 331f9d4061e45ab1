package deduce

import "sudoku.example/sudoku.git/internal/rule"

// These split the digits in two, and follow the halves along bonds and through sums.
var alternationRungs = []rung{
	{rating: 33, technique: "parity", units: eachSum, find: (*Solver).sumParity},
	{rating: 43, technique: "alternation", units: wholeBoard, find: (*Solver).alternation, cite: citeHouse, needsRules: true},
	{rating: 53, technique: "parity", units: eachCombinedSum, find: (*Solver).combinedParity},
}

const oddDigits = 0x55555555

func (s *Solver) sumParity(unit, _ int)      { s.parity(&s.sums[unit]) }
func (s *Solver) combinedParity(unit, _ int) { s.parity(&s.combined[unit]) }

// parity settles whether the last cell of a sum that could be either is odd or even.
func (s *Solver) parity(u *sum) {
	open, rest := -1, u.Total
	for i, cell := range u.Cells {
		switch digits := s.Candidates(cell); {
		case u.Weights[i]%2 == 0 || digits&oddDigits == 0:
		case digits&^oddDigits == 0:
			rest--
		case open >= 0:
			return
		default:
			open = cell
		}
	}
	switch {
	case open < 0:
	case rest%2 == 0:
		s.restrict(open, ^uint32(oddDigits))
	default:
		s.restrict(open, oddDigits)
	}
	if s.shouldRecord() {
		s.record(explainParity, u.Cells, anything)
	}
}

func explainParity(t *tutor, d *deduction) string {
	c := d.conclusions[0]
	return t.sentences(t.stateSum(t.sumOf(d)),
		t.say("Each other cell is known to be odd or even, so %s must be %s.", t.cell(c.cell), t.half(c.keep)))
}

// half names the odd, even, low or high digits.
func (t *tutor) half(digits uint32) string {
	switch digits &= t.all; {
	case digits == t.all&oddDigits:
		return t.say("odd")
	case digits == t.all&^oddDigits:
		return t.say("even")
	case digits&1 != 0:
		return t.say("low (%s)", t.briefly(digits))
	}
	return t.say("high (%s)", t.briefly(digits))
}

// A colouring gives two colours to each network of bonds that keep or change the half of
// the digits. Cells of one colour are in one half, and those of its opposite in the other.
type colouring struct {
	colour []int // of each cell: 0 for none, or 2n and 2n+1 in network n
	order  []int // the coloured cells, a network at a time
	tally  []int // of each colour, in one house
}

// alternation settles a network if one of its two ways round would not fit in some house.
func (s *Solver) alternation(_, _ int) {
	if len(s.pairs) == 0 || !s.listBonds() {
		return
	}
	s.alternate(s.all & oddDigits)
	s.alternate(rule.AllDigits(s.size / 2))
	if s.size%2 == 1 {
		s.alternate(rule.AllDigits(s.size/2 + 1))
	}
}

func (s *Solver) alternate(half uint32) {
	c := &s.colouring
	c.colour, c.order = zeroed(c.colour, len(s.candidates)), c.order[:0]
	next := 2
	for cell, bonds := range s.bonds {
		if len(bonds) > 0 && c.colour[cell] == 0 && s.spread(cell, next, half) {
			next += 2
		}
	}
	if next == 2 {
		return
	}
	c.tally = zeroed(c.tally, next)
	for house, h := range s.model.Houses {
		for _, cell := range h.Cells {
			c.tally[c.colour[cell]]++
		}
		for _, cell := range h.Cells {
			if colour := c.colour[cell]; colour != 0 {
				s.tryColour(house, colour, half)
				s.tryColour(house, colour, s.all&^half)
			}
		}
		clear(c.tally)
	}
}

// spread colours the network of a cell, and reports whether it has other cells.
func (s *Solver) spread(start, colour int, half uint32) bool {
	c, first := &s.colouring, len(s.colouring.order)
	c.colour[start], c.order = colour, append(c.order, start)
	for i := first; i < len(c.order); i++ {
		cell := c.order[i]
		for j := range s.bonds[cell] {
			b := &s.bonds[cell][j]
			s.work += 4
			if c.colour[b.to] != 0 {
				continue
			}
			with := b.partnersOf(s.candidates[cell]&half) & s.candidates[b.to]
			without := b.partnersOf(s.candidates[cell]&^half) & s.candidates[b.to]
			switch {
			case with == 0 || without == 0:
			case with&^half == 0 && without&half == 0:
				c.colour[b.to], c.order = c.colour[cell], append(c.order, b.to)
			case with&half == 0 && without&^half == 0:
				c.colour[b.to], c.order = c.colour[cell]^1, append(c.order, b.to)
			}
		}
	}
	if len(c.order) == first+1 {
		c.colour[start], c.order = 0, c.order[:first]
	}
	return len(c.order) > first
}

// tryColour rules a half out of a colour if a house would then have too many cells in that half, or too few.
func (s *Solver) tryColour(house, colour int, half uint32) {
	c, cells := &s.colouring, s.model.Houses[house].Cells
	var inHalf, fewest int
	var held, anywhere uint32
	for _, cell := range cells {
		digits := s.Candidates(cell)
		switch own := c.colour[cell]; {
		case own == colour:
			digits &= half
		case own == colour^1:
			digits &^= half
		case own != 0 && (c.tally[own] < c.tally[own^1] || c.tally[own] == c.tally[own^1] && own%2 == 0):
			fewest++ // another network puts one of its colours in the half
		}
		if anywhere |= digits; digits&^half == 0 {
			inHalf, held = inHalf+1, held|digits
		}
	}
	s.work += int64(len(cells))
	missing := s.all &^ anywhere
	if inHalf+fewest <= count(half) && inHalf <= count(held) && missing == 0 {
		return
	}
	for _, cell := range c.order {
		switch c.colour[cell] {
		case colour:
			s.restrict(cell, ^half)
		case colour ^ 1:
			s.restrict(cell, half)
		}
	}
	if s.shouldRecord() {
		s.recordAlternation(house, colour, half, missing&-missing)
	}
}

func (s *Solver) recordAlternation(house, colour int, half, missing uint32) {
	var sets [2][]Marks
	var network, inHouse []int
	for _, cell := range s.colouring.order {
		if side := s.colouring.colour[cell] ^ colour; side < 2 {
			sets[side], network = append(sets[side], Marks{cell, s.candidates[cell] &^ [2]uint32{half, ^half}[side]}), append(network, cell)
			if side == 0 && has(s.membersOf(house), cell) {
				inHouse = append(inHouse, cell)
			}
		}
	}
	d := s.recordBonded(func(t *tutor, d *deduction) string {
		t.listBonds()
		fault := t.say("%s would have too many such digits", t.house(house))
		if missing != 0 {
			fault = t.say("%s would have no place for %s", t.house(house), t.aDigit(missing))
		}
		return t.sentences(
			t.say("Along %s, one cell settles which are %s and which %s.", t.rules(t.bondRules(network, network)), t.half(half), t.half(^half)),
			t.say("With %s %s, %s.", t.cells(inHouse), t.half(half), fault),
			t.say("So it is the other way round, all along."))
	}, network)
	d.restOn(s.model.Houses[house].Cells, anything)
	d.restOn(s.bondCells(s.colouring.order...), anything)
	d.houses, d.sets = []int{house}, sets[:]
}
