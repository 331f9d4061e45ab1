package solve

import "sudoku.example/sudoku.git/internal/rule"

// OpenWith is Open with the choice of search.
func OpenWith(m *rule.Model, learns bool) *Session {
	return &Session{model: m, solver: compile(m, learns)}
}

var DerivedSums = derivedSums

// Conflicts counts those of the last search.
func (s *Session) Conflicts() int { return s.solver.conflicts }
