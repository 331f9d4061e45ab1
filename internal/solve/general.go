package solve

import (
	"sudoku.example/sudoku.git/internal/geom"
	"sudoku.example/sudoku.git/internal/rule"
)

// general propagates any constraint by its own narrowing. Since that looks at nothing but
// its cells, their lost digits explain what it does: see blamePropagator.
type general struct {
	rule.Constraint
	cells []uint16
}

func (g *general) propagate(s *solver) bool {
	digits := s.candidatesOf(g.cells)
	s.work += int64(len(digits))
	return g.Narrow(digits) && s.narrowEach(g.cells, digits)
}

// contains also takes each digit that its cells must hold from the cells that see all its places there.
type contains struct {
	*rule.Contains
	group
	required digitSet
}

func (c *contains) propagate(s *solver) bool {
	digits := s.candidatesOf(c.cells)
	s.work++
	return c.Narrow(digits) && s.narrowEach(c.cells, digits) && (c.required == 0 || c.confine(s, c.required&^s.placedIn(c.cells)))
}

// A prefixSum narrows more than its constraint does, by treating the cells that are counted, and the rest, as cages.
type prefixSum struct {
	*rule.PrefixSum
	cells []uint16
}

func (p *prefixSum) propagate(s *solver) bool {
	digits := s.candidatesOf(p.cells)
	return p.Lengths(digits, s.openDigits[:], func(cells []digitSet, total int) (digitSet, bool) {
		s.work++
		return s.fitTotal(cells, unionOf(cells), 0, total)
	}) && s.narrowEach(p.cells, digits)
}

// A sandwich narrows more than its constraint does, by treating the cells between the ends as a cage.
type sandwich struct {
	*rule.SandwichSum
	cells []uint16
}

func (w *sandwich) propagate(s *solver) bool {
	candidates, fillings := s.candidatesOf(w.cells), w.Fillings()
	var supported, digits [geom.MaxSize]digitSet
	w.Placings(candidates, supported[:], func(first, last int) (inside, outside digitSet, ok bool) {
		for i, d := range candidates {
			if digits[i] = d & fillings; digits[i] == 0 && i != first && i != last {
				return 0, 0, false
			}
		}
		between := digits[first+1 : last]
		s.work++
		required, ok := s.fitTotal(between, unionOf(between), 0, w.Total)
		for i := first + 1; ok && i < last; i++ {
			supported[i] |= digits[i] // each has its own digits, so none are returned for the inside
		}
		return 0, fillings &^ required, ok
	})
	return s.narrowEach(w.cells, supported[:])
}

// candidatesOf copies the candidates of some cells to the solver's scratch.
func (s *solver) candidatesOf(cells []uint16) []digitSet {
	s.copied = s.copied[:0]
	for _, cell := range cells {
		s.copied = append(s.copied, s.candidates[cell])
	}
	return s.copied
}

// narrowEach leaves each cell only its own digits, and reports whether each has some.
func (s *solver) narrowEach(cells []uint16, digits []digitSet) bool {
	for i, cell := range cells {
		if !s.narrow(cell, digits[i]) {
			return false
		}
	}
	return true
}
