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

// A share is the blanks that a piece has in a house.
type share struct {
	piece  *piece
	places uint16
	// most has, for each subset of the house's missing digits, the most of them that a way holds there.
	most           [1 << mostShared]int8
	fewest, widest int // of the digits that are being counted: what it needs, and how many more it may take
}

// listShares lists the shares of a house, and returns its other blanks, until the next call.
func (s *Solver) listShares(house int, missing uint32) (loose []int) {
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
		h.piece, h.places = p, places
		h.tabulate(missing)
		s.work += int64(4*len(p.ways) + 1<<count(missing))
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

// tabulate fills most, in which bit i of a subset's number stands for the ith missing digit.
func (h *share) tabulate(missing uint32) {
	most := h.most[:1<<count(missing)]
	for i := range most {
		most[i] = -maxSize
	}
	for i := range h.piece.ways {
		number := 0
		for set := h.piece.ways[i].digitsAt(h.places); set != 0; set &= set - 1 {
			number |= 1 << count(missing&(set&-set-1))
		}
		most[number] = 0
	}
	// One bit at a time changes its meaning, from a digit that a way holds to one that is counted.
	for bit := 1; bit < len(most); bit *= 2 {
		for i := bit; i < len(most); i = (i + 1) | bit {
			without, with := most[i-bit], most[i]
			most[i-bit], most[i] = max(without, with), max(without, with+1)
		}
	}
}

// digitCounts finds some digits of which the shares and cells of a house need so many that there
// are few or none to spare. Four white dots in a row, for one, take all its even digits.
func (s *Solver) digitCounts(_, _ int) {
	if len(s.index(eachPiece).units) == 0 {
		return
	}
	houses, pieces := s.changedUnits(eachHouse), s.changedUnits(eachPiece)
	for house, h := range s.model.Houses {
		hasChanged := has(houses, house) || slices.ContainsFunc(s.networks[house], func(number int) bool { return has(pieces, number) })
		missing := s.all &^ s.placed(h.Cells)
		if !hasChanged || count(missing) > mostShared || s.exhausted() {
			continue
		}
		loose, all := s.listShares(house, missing), 1<<count(missing)-1
		for digits, number := (missing-1)&missing, all-1; digits != 0 && len(s.shares) > 0; digits, number = (digits-1)&missing, number-1 {
			spare, widest := count(digits), 0
			for i := range s.shares {
				h := &s.shares[i]
				h.fewest = int(h.most[all] - h.most[all-number])
				h.widest = int(h.most[number]) - h.fewest
				spare, widest = spare-h.fewest, max(widest, h.widest)
			}
			for _, cell := range loose {
				if s.candidates[cell]&^digits == 0 {
					spare--
				}
			}
			if s.work += 2; spare <= 0 || widest > spare {
				s.useCount(house, digits, loose, spare)
			}
		}
	}
}

// useCount concludes what follows from a house having only so many of some digits to spare.
func (s *Solver) useCount(house int, digits uint32, loose []int, spare int) {
	for _, cell := range loose {
		if spare == 0 && s.candidates[cell]&^digits != 0 {
			s.restrict(cell, ^digits)
		}
	}
	for i := range s.shares {
		if h := &s.shares[i]; h.widest > spare {
			s.keepWays(h.piece, func(w *way) bool { return count(w.digitsAt(h.places)&digits) <= h.fewest+spare })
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
	for i := range s.shares {
		h := &s.shares[i]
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
	for i := range s.shares {
		d.restOn(s.shares[i].piece.Cells, anything)
	}
	d.houses, d.digits, d.length = []int{house}, digits, count(digits)+maxSize*spare
}
