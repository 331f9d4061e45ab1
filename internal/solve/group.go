package solve

import (
	"math/bits"

	"sudoku.example/sudoku.git/internal/rule"
)

// A house holds each digit once.
type house struct {
	cells  []uint16
	open   []uint16 // those that the search has to look at
	placed digitSet // the digits of the others
}

func (h *house) propagate(s *solver) bool {
	var twice, open digitSet
	candidates, once := s.candidates, h.placed
	for _, cell := range h.open {
		d := candidates[cell]
		twice |= once & d
		once |= d
		open |= d & allIf(!isSingle(d))
	}
	if once != s.allDigits {
		return false
	}
	if hidden := open &^ twice; hidden != 0 {
		s.cause = byHouse.with(s.running)
		for _, cell := range h.open {
			// A cell that two digits need keeps one, and the next run finds the other missing.
			if d := candidates[cell] & hidden; d != 0 {
				s.shrink(cell, d&-d)
			}
		}
	}
	return true
}

// A group is distinct cells, and how they lie among the others.
type group struct {
	cells   []uint16
	outside []uint16   // the other cells that see two or more of them
	sees    []uint64   // of each cell: a bit for each of outside that it sees
	rests   [][]uint16 // what is left of each house that has much of the group
}

// needed returns the digits that a house has no other place for.
func (g *group) needed(s *solver) (digits digitSet) {
	for _, rest := range g.rests {
		digits |= s.allDigits &^ s.union(rest)
	}
	return digits
}

// confine takes each digit that the group must hold from the cells that see all its places there.
func (g *group) confine(s *solver, required digitSet) bool {
	candidates := s.candidates
	for ; required != 0; required &= required - 1 {
		digit, seeing := required&-required, uint64(1)<<len(g.outside)-1
		for i, sees := range g.sees {
			seeing &= sees | -uint64(oneIf(candidates[g.cells[i]]&digit == 0))
		}
		for ; seeing != 0; seeing &= seeing - 1 {
			if !s.narrow(g.outside[bits.TrailingZeros64(seeing)], ^digit) {
				return false
			}
		}
	}
	return true
}

// gather lists the open cells and their candidates in the solver's scratch.
func (g *group) gather(s *solver) (open int, union, placed digitSet) {
	candidates := s.candidates
	for _, cell := range g.cells {
		d := candidates[cell]
		s.openCells[open&31], s.openDigits[open&31] = cell, d
		union |= d
		placed |= d & allIf(isSingle(d))
		open += oneIf(!isSingle(d))
	}
	return open, union &^ placed, placed
}

// fill narrows the open cells of a group, which gather has listed, to those that can give a total.
func (g *group) fill(s *solver, open int, union, placed digitSet, total int) bool {
	if open == 0 {
		return total == 0
	}
	var needed digitSet
	if open > 2 {
		needed = g.needed(s) &^ placed
	}
	required, ok := s.fitTotal(s.openDigits[:open], union, needed, total)
	return ok && g.keep(s, open, required)
}

// keep applies what a fit has left of the open cells' candidates.
func (g *group) keep(s *solver, open int, required digitSet) bool {
	var placed digitSet
	for i, cell := range s.openCells[:open] {
		d := s.openDigits[i]
		s.narrow(cell, d)
		placed |= d & allIf(isSingle(d))
	}
	if s.size <= smallSize && (open <= exactCells || placed == 0) {
		s.settled()
	}
	return g.confine(s, required&^placed)
}

// A cage is distinct cells with a total.
type cage struct {
	group
	total int
}

func (c *cage) propagate(s *solver) bool {
	open, union, placed := c.gather(s)
	return c.fill(s, open, union, placed, c.total-totalOf(placed))
}

// A run is distinct cells whose digits form an unbroken range.
type run struct {
	*rule.Run
	group
	ranges family // up to 9×9
}

func (r *run) propagate(s *solver) bool {
	if s.size > smallSize {
		possible, required := r.Ranges(s.candidatesOf(r.cells))
		s.work++
		return s.restrict(r.cells, possible, required) && r.confine(s, required)
	}
	open, union, placed := r.gather(s)
	if open == 0 {
		return isSingle(placed + placed&-placed)
	}
	rests := r.ranges
	for i, sets := range rests {
		lanes := uint64(placed) * laneOnes
		rests[i] = sets &^ lanes &^ whole(occupied(lanes&^sets))
	}
	required, ok := rests.fit(s.openDigits[:open], union, r.needed(s)&^placed)
	return ok && r.keep(s, open, required)
}

// restrict leaves cells the possible digits, and places each required digit that has one place.
func (s *solver) restrict(cells []uint16, possible, required digitSet) bool {
	var once, twice digitSet
	for _, cell := range cells {
		if !s.narrow(cell, possible) {
			return false
		}
		twice |= once & s.candidates[cell]
		once |= s.candidates[cell]
	}
	for _, cell := range cells {
		if d := s.candidates[cell] & required &^ twice; d != 0 && (!isSingle(d) || !s.narrow(cell, d)) {
			return false
		}
	}
	return required&^once == 0
}

// leftovers are two sets of cells that hold the same digits.
type leftovers struct{ innies, outies []uint16 }

func (l *leftovers) propagate(s *solver) bool {
	shared := s.union(l.innies) & s.union(l.outies)
	return s.restrict(l.innies, shared, s.placedIn(l.outies)) && s.restrict(l.outies, shared, s.placedIn(l.innies))
}

func (s *solver) placedIn(cells []uint16) (placed digitSet) {
	for _, cell := range cells {
		placed |= s.candidates[cell] & allIf(isSingle(s.candidates[cell]))
	}
	return placed
}
