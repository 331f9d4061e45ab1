package constraint

// NewWith is New with the choice of search.
var NewWith = build

var DerivedSums = derivedSums

// Conflicts counts those of the last call of Solutions.
func (s *Solver) Conflicts() int { return s.conflicts }
