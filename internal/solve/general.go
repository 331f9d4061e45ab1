package solve

import "sudoku.example/sudoku.git/internal/rule"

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
