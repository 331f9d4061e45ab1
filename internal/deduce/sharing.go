package deduce

import (
	"math/bits"
	"slices"
)

// These share the digits of a house among the networks of rules in it, and its other cells.
var sharingRungs = []rung{
	{rating: 55, technique: "digit-count", units: wholeBoard, find: (*Solver).digitCounts, cite: citeHouse, needsRules: true},
}

// mostShared is the most missing digits of a house whose subsets are all tried. Frozen.
const mostShared = 9

// A share is the blanks that a piece has in a house, and the sets of digits that they may hold.
type share struct {
	piece  *piece
	places uint16
	sets   []uint32
	fewest int // of the digits that are being counted
}

// listShares lists those of a house, and returns its other blanks, until the next call.
func (s *Solver) listShares(house int) (loose []int) {
	s.shares = s.shares[:0]
	inShare := s.common
	clear(inShare)
	for _, number := range s.networks[house] {
		p, places := &s.pieces[number], uint16(0)
		for i, cell := range p.Cells {
			if s.IsBlank(cell) && has(s.membersOf(house), cell) {
				places |= 1 << i
			}
		}
		if places&(places-1) == 0 || !s.listWays(p, maxWays) || len(p.ways) == 0 {
			continue
		}
		s.shares = slices.Grow(s.shares, 1)[:len(s.shares)+1]
		h := &s.shares[len(s.shares)-1]
		h.piece, h.places, h.sets = p, places, h.sets[:0]
		for i := range p.ways {
			if set := p.ways[i].digitsAt(places); !slices.Contains(h.sets, set) {
				h.sets = append(h.sets, set)
			}
		}
		s.work += int64(4 * len(p.ways))
		for _, cell := range p.Cells {
			add(inShare, cell)
		}
	}
	s.places = s.places[:0]
	for _, cell := range s.model.Houses[house].Cells {
		if s.IsBlank(cell) && !has(inShare, cell) {
			s.places = append(s.places, cell)
		}
	}
	return s.places
}

// digitCounts finds some digits of which the shares and cells of a house need so many that there
// are few or none to spare. Four white dots in a row, for one, take all its even digits.
func (s *Solver) digitCounts(_, _ int) {
	if len(s.index(eachPiece).units) == 0 {
		return
	}
	for house, h := range s.model.Houses {
		missing := s.all &^ s.placed(h.Cells)
		if count(missing) > mostShared || s.exhausted() {
			continue
		}
		loose := s.listShares(house)
		for digits := (missing - 1) & missing; digits != 0 && len(s.shares) > 0; digits = (digits - 1) & missing {
			s.countDigits(house, digits, loose)
		}
	}
}

func (s *Solver) countDigits(house int, digits uint32, loose []int) {
	spare, widest := count(digits), 0
	for _, cell := range loose {
		if s.candidates[cell]&^digits == 0 {
			spare--
		}
	}
	for i := range s.shares {
		h, most := &s.shares[i], 0
		h.fewest = maxSize
		for _, set := range h.sets {
			h.fewest, most = min(h.fewest, count(set&digits)), max(most, count(set&digits))
		}
		spare, widest = spare-h.fewest, max(widest, most-h.fewest)
		s.work += int64(len(h.sets))
	}
	if spare > 0 && widest <= spare {
		return
	}
	for _, cell := range loose {
		if spare == 0 && s.candidates[cell]&^digits != 0 {
			s.restrict(cell, ^digits)
		}
	}
	for i := range s.shares {
		h := &s.shares[i]
		if fits := func(set uint32) bool { return count(set&digits) <= h.fewest+spare }; slices.ContainsFunc(h.sets, func(set uint32) bool { return !fits(set) }) {
			s.keepWays(h.piece, func(w *way) bool { return fits(w.digitsAt(h.places)) })
		}
	}
	if s.shouldRecord() {
		s.recordCount(house, digits, loose, spare)
	}
}

func (s *Solver) recordCount(house int, digits uint32, loose []int, spare int) {
	type need struct {
		cells []int
		n     int
	}
	var needs []need
	var cells []int
	for _, h := range s.shares {
		var own []int
		for rest := h.places; rest != 0; rest &= rest - 1 {
			own = append(own, h.piece.Cells[bits.TrailingZeros16(rest)])
		}
		if h.fewest > 0 {
			needs, cells = append(needs, need{own, h.fewest}), append(cells, own...)
		}
	}
	if only := slices.DeleteFunc(slices.Clone(loose), func(cell int) bool { return s.candidates[cell]&^digits != 0 }); len(only) > 0 {
		needs, cells = append(needs, need{only, len(only)}), append(cells, only...)
	}
	d := s.record(func(t *tutor, d *deduction) string {
		list := t.names.Words.Join("%s; %s", each(needs, func(n need) string { return t.say("%s in %s", t.counted(n.n), t.cells(n.cells)) }))
		if t.brevity > 1 {
			list = t.say("%s in %s", t.counted(count(digits)-spare), t.cells(cells))
		}
		rest := t.say("There is none to spare, so %s.", t.outcome(d))
		if spare > 0 {
			rest = t.say("That leaves only %s to spare, so %s.", t.counted(spare), t.outcome(d))
		}
		return t.sentences(t.say("Of the digits %s in %s, the rules need at least %s.", t.digits(digits), t.house(house), list), rest)
	}, cells, anything)
	d.restOn(s.model.Houses[house].Cells, anything)
	for _, h := range s.shares {
		d.restOn(h.piece.Cells, anything)
	}
	d.houses, d.digits, d.length = []int{house}, digits, count(digits)+maxSize*spare
}
