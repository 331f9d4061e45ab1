package deduce

import (
	"math/bits"
	"slices"
)

// These look at what each way to fill a piece does to the cells around it. The limit is the most ways.
var clashRungs = []rung{
	{rating: 51, technique: "clash", units: wholeBoard, find: (*Solver).clash, limit: 12, redundantFrom: 61, cite: citeClash, needsRules: true},
	{rating: 61, technique: "clash", units: wholeBoard, find: (*Solver).clash, limit: maxWays, redundantFrom: 64, cite: citeClash, needsRules: true},
	{rating: 64, technique: "clash", units: wholeBoard, find: (*Solver).clashWithPieces, limit: maxWays, cite: citeClash, needsRules: true},
}

// A waySet has a bit for each way of a piece, up to maxWays. Unlike an array, a struct stays in registers.
type waySet struct{ a, b, c, d uint64 }

func waySetOf(w *[4]uint64) waySet { return waySet{w[0], w[1], w[2], w[3]} }

func (p waySet) or(q waySet) waySet  { return waySet{p.a | q.a, p.b | q.b, p.c | q.c, p.d | q.d} }
func (p waySet) and(q waySet) waySet { return waySet{p.a & q.a, p.b & q.b, p.c & q.c, p.d & q.d} }
func (p waySet) without(q waySet) waySet {
	return waySet{p.a &^ q.a, p.b &^ q.b, p.c &^ q.c, p.d &^ q.d}
}
func (p waySet) isEmpty() bool    { return p.a|p.b|p.c|p.d == 0 }
func (p waySet) has(way int) bool { return has([]uint64{p.a, p.b, p.c, p.d}, way) }

func (p waySet) count() int {
	return bits.OnesCount64(p.a) + bits.OnesCount64(p.b) + bits.OnesCount64(p.c) + bits.OnesCount64(p.d)
}

// A victim is what some ways of a piece would leave impossible: a cell, a digit of a house, or another piece.
type victim struct {
	ways  waySet
	cells []int
	house int
	digit uint32
	piece *piece
}

// clashing is the memory of a search for clashes.
type clashing struct {
	every, alive waySet   // all the ways, and those with no victim so far
	rulesOut     []waySet // for each digit of each cell: the ways that rule it out
	touched      []uint32 // for each cell: the digits that some way rules out
	victims      []victim
}

func (s *Solver) clash(_, most int)           { s.findClashes(most, false) }
func (s *Solver) clashWithPieces(_, most int) { s.findClashes(most, true) }

// findClashes drops the ways of each piece that have a victim, and rules out what all the others do.
func (s *Solver) findClashes(most int, withPieces bool) {
	if len(s.index(eachPiece).units) == 0 {
		return
	}
	s.listBonds()
	c := &s.clashing
	for i := range s.pieces {
		p := &s.pieces[i]
		if s.countBlanks(p.Cells) < 2 || s.exhausted() || !s.listWays(p, most) || len(p.ways) == 0 {
			continue
		}
		s.spreadWays(p)
		if s.listVictims(); withPieces {
			s.listVictimPieces(p, false)
		}
		if s.ruleOutBy(c.alive); s.shouldRecord() {
			if s.listVictims(); withPieces {
				s.listVictimPieces(p, true)
			}
			s.recordClash(p)
		}
	}
}

// spreadWays notes which ways of a piece rule out each candidate of the board.
func (s *Solver) spreadWays(p *piece) {
	c := &s.clashing
	if len(c.touched) != len(s.candidates) || len(c.rulesOut) != len(s.candidates)*s.size {
		c.rulesOut, c.touched = zeroed(c.rulesOut, len(s.candidates)*s.size), zeroed(c.touched, len(s.candidates))
	}
	for cell, digits := range c.touched {
		if digits != 0 {
			clear(c.rulesOut[cell*s.size:][:s.size])
		}
	}
	clear(c.touched)
	c.every = waySet{}
	for i, cell := range p.Cells {
		if !s.IsBlank(cell) {
			continue
		}
		var holding [maxSize][4]uint64
		for n := range p.ways {
			holding[p.ways[n][i]][n>>6] |= 1 << (n & 63)
		}
		for digits := s.candidates[cell]; digits != 0; digits &= digits - 1 {
			ways := waySetOf(&holding[bits.TrailingZeros32(digits)])
			if ways.isEmpty() {
				continue
			}
			c.every, s.lost = c.every.or(ways), s.appendLosses(s.lost[:0], cell, digits&-digits)
			for _, m := range s.lost {
				c.touched[m.Cell] |= m.Digits
				for lost := m.Digits; lost != 0; lost &= lost - 1 {
					against := s.against(m.Cell, lost)
					*against = against.or(ways)
				}
			}
			s.work += int64(4*len(s.lost) + s.size)
		}
	}
}

// against gives the ways that rule the least of some digits out of a cell.
func (s *Solver) against(cell int, digits uint32) *waySet {
	return &s.clashing.rulesOut[cell*s.size+bits.TrailingZeros32(digits)]
}

func (c *clashing) add(v victim) { c.victims, c.alive = append(c.victims, v), c.alive.without(v.ways) }

// listVictims lists the cells that some way leaves no digit, and the digits that it leaves no place in a house.
func (s *Solver) listVictims() {
	c := &s.clashing
	c.victims, c.alive = c.victims[:0], c.every
	for cell, digits := range s.candidates {
		if digits&^c.touched[cell] != 0 {
			continue
		}
		ways := c.every
		for ; digits != 0; digits &= digits - 1 {
			ways = ways.and(*s.against(cell, digits))
		}
		if !ways.isEmpty() {
			c.add(victim{ways: ways, cells: s.index(eachCell).units[cell].Cells})
		}
	}
	for house, h := range s.model.Houses {
		var safe uint32
		for _, cell := range h.Cells {
			safe |= s.candidates[cell] &^ c.touched[cell]
		}
		for digits := s.all &^ safe; digits != 0; digits &= digits - 1 {
			ways := c.every
			for _, cell := range s.placesOf(digits&-digits, h.Cells) {
				ways = ways.and(*s.against(cell, digits))
			}
			if !ways.isEmpty() {
				c.add(victim{ways: ways, cells: h.Cells, house: house, digit: digits & -digits})
			}
		}
	}
	s.work += int64(2 * len(s.candidates))
}

// listVictimPieces adds the other pieces that some way leaves none of their own. Only an explanation needs all the victims of a way.
func (s *Solver) listVictimPieces(p *piece, all bool) {
	c := &s.clashing
	for i := range s.pieces {
		other := &s.pieces[i]
		var places, starts [maxPiece]int // of its cells that some way touches: in it, and in rulesOut
		n := 0
		for j, cell := range other.Cells {
			places[n], starts[n] = j, cell*s.size
			n += int(-c.touched[cell] >> 31)
		}
		if s.work += 2; other == p || n == 0 || !s.listWays(other, maxWays) {
			continue
		}
		ways := c.alive
		if all {
			ways = c.every
		}
		for k := 0; k < len(other.ways) && !ways.isEmpty(); k++ {
			const stride = 7919 // a prime above maxWays. Neighbouring ways are alike, so leaps meet one that fits sooner.
			w := &other.ways[uint32(k*stride)%uint32(len(other.ways))]
			var against waySet
			for j, place := range places[:n] {
				against = against.or(c.rulesOut[starts[j]+int(w[place])])
			}
			ways = ways.and(against)
			s.work += int64(n)
		}
		if !ways.isEmpty() {
			c.add(victim{ways: ways, cells: other.Cells, piece: other})
		}
	}
}

// ruleOutBy concludes what all of some ways rule out.
func (s *Solver) ruleOutBy(ways waySet) {
	c := &s.clashing
	for cell, touched := range c.touched {
		var lost uint32
		for ; touched != 0; touched &= touched - 1 {
			if ways.without(*s.against(cell, touched)).isEmpty() {
				lost |= touched & -touched
			}
		}
		if lost != 0 {
			s.restrict(cell, ^lost)
		}
	}
}

// fewestVictims returns a few victims that between them have all of some ways.
func (c *clashing) fewestVictims(ways waySet) (victims []victim) {
	for !ways.isEmpty() {
		best := slices.MaxFunc(c.victims, func(a, b victim) int { return a.ways.and(ways).count() - b.ways.and(ways).count() })
		victims, ways = append(victims, best), ways.without(best.ways)
	}
	return victims
}

// recordClash records those of a piece's conclusions that need the fewest victims.
func (s *Solver) recordClash(p *piece) {
	c := &s.clashing
	var victims []victim
	for i, to := range s.found {
		for lost := s.Candidates(to.cell) &^ to.keep; lost != 0; lost &= lost - 1 {
			if few := c.fewestVictims(c.every.without(*s.against(to.cell, lost))); len(few) < len(victims) || i == 0 && victims == nil {
				victims = append([]victim{}, few...)
			}
		}
	}
	left := c.every
	for _, v := range victims {
		left = left.without(v.ways)
	}
	var dropped, kept []way
	for n, w := range p.ways {
		if left.has(n) {
			kept = append(kept, w)
		} else {
			dropped = append(dropped, w)
		}
	}
	s.found = s.found[:0]
	s.ruleOutBy(left)
	// A step says what the piece itself loses, or else a few cells around it.
	isOutside := func(c conclusion) bool { return !slices.Contains(p.Cells, c.cell) }
	if own := slices.DeleteFunc(slices.Clone(s.found), isOutside); len(own) > 0 {
		s.found = own
	} else {
		s.found = s.found[:min(len(s.found), 4)]
	}
	d := s.recordBonded(func(t *tutor, d *deduction) string { return t.explainClash(d, p, victims, dropped, kept) }, p.Cells)
	for _, v := range victims {
		if d.restOn(v.cells, anything); v.digit != 0 {
			d.houses = append(d.houses, v.house)
		} else {
			d.cells = append(d.cells, v.cells...)
		}
	}
	d.length = len(victims)*maxWays + len(p.ways)
}

func citeClash(t *tutor, d *deduction) string { return t.say("a clash around %s", t.cell(d.cells[0])) }

func (t *tutor) explainClash(d *deduction, p *piece, victims []victim, dropped, kept []way) string {
	if len(victims) == 0 {
		return t.sentences(t.statePiece(p), t.say("In every case, %s.", t.outcome(d)))
	}
	harms := each(victims, func(v victim) string {
		switch {
		case v.piece != nil:
			return t.say("no way to fill %s", t.rules(v.piece.rules))
		case v.digit != 0:
			return t.say("no place for %s in %s", t.aDigit(v.digit), t.house(v.house))
		}
		return t.say("no digit for %s", t.cell(v.cells[0]))
	})
	if most := t.mostListed() - 1; t.brevity > 0 && len(harms) > most {
		harms = append(harms[:most-1], t.say("no way to fill some other cells nearby"))
	}
	cells, places := t.blankPlaces(p)
	list := t.spellWays(p, dropped)
	if len(dropped) <= t.mostListed() {
		return t.sentences(t.say("By %s, the cells %s might be %s, but that leaves %s.", t.rules(p.rules), t.cells(cells), list, t.or(harms)), t.say("In every other case, %s.", t.outcome(d)))
	}
	// A list of sets would hide that some orders of them are dropped.
	hasDroppedOrder := func(w way) bool {
		return slices.ContainsFunc(dropped, func(other way) bool { return other.digitsAt(places) == w.digitsAt(places) })
	}
	if list = t.spellWays(p, kept); list != "" && (len(kept) <= t.mostListed() || !slices.ContainsFunc(kept, hasDroppedOrder)) {
		return t.sentences(t.say("By %s, the cells %s must be %s: anything else leaves %s.", t.rules(p.rules), t.cells(cells), list, t.or(harms)), t.so(d))
	}
	return t.sentences(t.say("Some ways to fill %s leave %s.", t.rules(p.rules), t.or(harms)), t.say("In every other case, %s.", t.outcome(d)))
}
