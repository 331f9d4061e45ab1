package deduce

import "math/bits"

// The limit is the number of a pivot's candidates.
var wingRungs = []rung{
	{rating: 42, technique: "xy-wing", units: wholeBoard, find: (*Solver).wing, limit: 2, cite: citeWing, marksAll: true},
	{rating: 44, technique: "xyz-wing", units: wholeBoard, find: (*Solver).wing, limit: 3, cite: citeWing, marksAll: true},
}

// wing finds a pivot with some number of candidates that sees two pincers with two. Unless
// the pivot holds the digit that the pincers share, it forces that digit into one of them.
func (s *Solver) wing(_, size int) {
	candidates, pairs := s.candidates, s.common
	clear(pairs)
	for cell, digits := range candidates {
		if digits < filled && count(digits) == 2 {
			add(pairs, cell)
		}
	}
	s.work += int64(2 * len(candidates))
	for pivot, digits := range candidates {
		if digits >= filled || count(digits) != size {
			continue
		}
		pincers := s.places[:0]
		for w, word := range s.peersOf(pivot) {
			for word &= pairs[w]; word != 0; word &= word - 1 {
				if cell := w*64 + bits.TrailingZeros64(word); count(candidates[cell]&digits) == size-1 {
					pincers = append(pincers, cell)
				}
			}
		}
		s.places = pincers
		for i, p := range pincers {
			for _, q := range pincers[:i] {
				shared := candidates[p] & candidates[q]
				if count(shared) != 1 || candidates[p]|candidates[q] != digits|shared || size == 2 && shared&digits != 0 {
					continue
				}
				cells := [...]int{pivot, q, p}
				s.clearPeers(shared, cells[3-size:], nil)
				if s.shouldRecord() {
					s.record(explainWing, cells[:], s.all).digits = shared
				}
			}
		}
	}
}

func explainWing(t *tutor, d *deduction) string {
	pivot, shared := d.cells[0], t.digits(d.digits)
	text := []string{t.say("Cell %s is %s.", t.cell(pivot), t.anyDigit(t.Candidates(pivot)))}
	for _, pincer := range d.cells[1:] {
		text = append(text, t.say("If it is %s, then %s is %s.", t.digits(t.Candidates(pincer)&^d.digits), t.cell(pincer), shared))
	}
	holders := d.cells[3-d.rung.limit:]
	return t.sentences(append(text, t.say("So %s is %s.", t.anyCell(holders), shared), t.soSeen(d, holders))...)
}

func citeWing(t *tutor, d *deduction) string { return t.say("a wing around %s", t.cell(d.cells[0])) }
