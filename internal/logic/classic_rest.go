package logic

import "sudoku.example/sudoku.git/internal/geom"

// Which step comes next matters only while a later one may raise the rating. A plain chain
// that holds now still holds after any other step, unless singles have done its work. So if
// chains within the rating so far, made all at once, solve the puzzle, then one of them is
// there to be found at every turn, and the ladder never needs a harder step.

// restIsNoHarder reports true only if no further step of a 9×9 puzzle can raise the rating. It
// works on r.classic, which keeps its removals from one call to the next.
func (r *Rater) restIsNoHarder() bool {
	c, m, rating := &r.classic, r.solver.chains.classic, r.result.ER
	now, changed := r.solver.placeSets(), rating != r.triedRest
	var blanks geom.CellSet
	for digit, places := range &now {
		blanks = blanks.Or(places)
		changed = c.remove(digit, c.blanks.Without(places)) || changed
	}
	c.blanks, r.triedRest = c.blanks.And(blanks), rating
	// A chain of n hops has 2n+4 statements.
	for hops := min(lengthLimit(rating-MixedChain.rating())/2-2, 5); changed; {
		for again := true; again; again = c.pointing() || c.claiming() {
			c.fill(nakedSingleRating)
			for digit := range c.places {
				c.places[digit] = c.places[digit].And(c.blanks)
			}
		}
		if c.blanks.Empty() {
			return true
		}
		m.number(&c.places)
		r.meter.spend(len(m.candidates))
		if m.link(linkRules{}, r.solver.all); !m.assume() {
			return false
		}
		for moved := true; moved && m.hops < hops; moved = m.hop() {
			m.falsify(m.linked)
		}
		refuted := m.refuted()
		for _, cand := range refuted {
			at := m.candidate(int(cand))
			c.remove(at.Digit, geom.Only(at.Cell))
		}
		changed = len(refuted) > 0
	}
	return false
}
