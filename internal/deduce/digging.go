package deduce

// This file holds what only a generator asks.

// IsBlank reports whether the last call left a cell blank.
func (s *Solver) IsBlank(cell int) bool { return s.candidates[cell] < filled }
