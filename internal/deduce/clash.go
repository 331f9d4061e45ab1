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

// A waySet has a bit for each way of a piece, up to maxWays.
type waySet [4]uint64

func (a waySet) or(b waySet) waySet {
	for i := range a {
		a[i] |= b[i]
	}
	return a
}

func (a waySet) and(b waySet) waySet {
	for i := range a {
		a[i] &= b[i]
	}
	return a
}

func (a waySet) without(b waySet) waySet {
	for i := range a {
		a[i] &^= b[i]
	}
	return a
}

func (a waySet) isEmpty() bool { return a[0]|a[1]|a[2]|a[3] == 0 }

func (a waySet) count() (n int) {
	for _, word := range a {
		n += bits.OnesCount64(word)
	}
	return n
}

// A victim is what some ways of a piece would leave impossible: a cell, a digit of a house, or another piece.
type victim struct {
	ways         waySet
	cells        []int
	house        int
	digit        uint32
	isOtherPiece *piece
}

// clashing is the memory of a search for clashes.
type clashing struct {
	every    waySet
	rulesOut []waySet // for each digit of each cell: the ways that rule it out
	touched  []uint32 // for each cell: the digits that some way rules out
	victims  []victim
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
			s.listVictimPieces(p)
		}
		var dead waySet
		for _, v := range c.victims {
			dead = dead.or(v.ways)
		}
		if s.ruleOutBy(c.every.without(dead)); s.shouldRecord() {
			s.recordClash(p)
		}
	}
}

// spreadWays notes which ways of a piece rule out each candidate of the board.
func (s *Solver) spreadWays(p *piece) {
	c := &s.clashing
	if len(c.rulesOut) != len(s.candidates)*s.size {
		c.rulesOut = zeroed(c.rulesOut, len(s.candidates)*s.size)
	}
	c.every, c.touched = waySet{}, zeroed(c.touched, len(s.candidates))
	for n := range p.ways {
		add(c.every[:], n)
	}
	for i, cell := range p.Cells {
		if !s.IsBlank(cell) {
			continue
		}
		var holding [maxSize]waySet
		for n := range p.ways {
			add(holding[p.ways[n][i]][:], n)
		}
		for digits := s.candidates[cell]; digits != 0; digits &= digits - 1 {
			ways := holding[bits.TrailingZeros32(digits)]
			s.lost = s.appendLosses(s.lost[:0], cell, digits&-digits)
			for _, m := range s.lost {
				for lost := m.Digits; lost != 0 && !ways.isEmpty(); lost &= lost - 1 {
					*c.at(s, m.Cell, lost) = c.of(s, m.Cell, lost).or(ways)
					c.touched[m.Cell] |= lost & -lost
				}
			}
			s.work += int64(4*len(s.lost) + s.size)
		}
	}
}

// at and of give the ways that rule the least of some digits out of a cell.
func (c *clashing) at(s *Solver, cell int, digits uint32) *waySet {
	return &c.rulesOut[cell*s.size+bits.TrailingZeros32(digits)]
}

func (c *clashing) of(s *Solver, cell int, digits uint32) waySet {
	if c.touched[cell]&digits&-digits == 0 {
		return waySet{}
	}
	return *c.at(s, cell, digits)
}

// listVictims lists the cells that some way leaves no digit, and the digits that it leaves no place in a house.
func (s *Solver) listVictims() {
	c := &s.clashing
	c.victims = c.victims[:0]
	for cell, digits := range s.candidates {
		if digits&^c.touched[cell] != 0 {
			continue
		}
		ways := c.every
		for ; digits != 0; digits &= digits - 1 {
			ways = ways.and(c.of(s, cell, digits))
		}
		if !ways.isEmpty() {
			c.victims = append(c.victims, victim{ways: ways, cells: s.index(eachCell).units[cell].Cells})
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
				ways = ways.and(c.of(s, cell, digits))
			}
			if !ways.isEmpty() {
				c.victims = append(c.victims, victim{ways: ways, cells: h.Cells, house: house, digit: digits & -digits})
			}
		}
	}
	s.work += int64(2 * len(s.candidates))
}

// listVictimPieces adds the other pieces that some way leaves none of their own.
func (s *Solver) listVictimPieces(p *piece) {
	c := &s.clashing
	alive := c.every
	for i := range s.pieces {
		other := &s.pieces[i]
		s.work += 2
		if other == p || !slices.ContainsFunc(other.Cells, func(cell int) bool { return c.touched[cell] != 0 }) || !s.listWays(other, maxWays) {
			continue
		}
		ways := alive
		for n := 0; n < len(other.ways) && !ways.isEmpty(); n++ {
			const stride = 7919 // a prime above maxWays. Neighbouring ways are alike, so leaps meet one that fits sooner.
			w := &other.ways[n*stride%len(other.ways)]
			var a0, a1, a2, a3 uint64 // the ways against it, as words so that they stay in registers
			for j, cell := range other.Cells {
				if digit := uint32(1) << w[j]; c.touched[cell]&digit != 0 {
					against := c.at(s, cell, digit)
					a0, a1, a2, a3 = a0|against[0], a1|against[1], a2|against[2], a3|against[3]
				}
			}
			ways = waySet{ways[0] & a0, ways[1] & a1, ways[2] & a2, ways[3] & a3}
			s.work += int64(len(other.Cells))
		}
		if !ways.isEmpty() {
			c.victims = append(c.victims, victim{ways: ways, cells: other.Cells, isOtherPiece: other})
		}
		if !s.recording { // only an explanation needs all the victims of a way
			alive = alive.without(ways)
		}
	}
}

// ruleOutBy concludes what all of some ways rule out.
func (s *Solver) ruleOutBy(ways waySet) {
	c := &s.clashing
	for cell, touched := range c.touched {
		var lost uint32
		for ; touched != 0; touched &= touched - 1 {
			if ways.without(c.of(s, cell, touched)).isEmpty() {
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
			if few := c.fewestVictims(c.every.without(c.of(s, to.cell, lost))); len(few) < len(victims) || i == 0 && victims == nil {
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
		if has(left[:], n) {
			kept = append(kept, w)
		} else {
			dropped = append(dropped, w)
		}
	}
	s.found = s.found[:0]
	s.ruleOutBy(left)
	// A step says what the piece itself loses, or else a few cells around it.
	if isOutside := func(c conclusion) bool { return !slices.Contains(p.Cells, c.cell) }; slices.ContainsFunc(s.found, func(c conclusion) bool { return !isOutside(c) }) {
		s.found = slices.DeleteFunc(s.found, isOutside)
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
		case v.isOtherPiece != nil:
			return t.say("no way to fill %s", t.rules(v.isOtherPiece.rules))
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
