package deduce

import (
	"slices"
	"testing"
)

func TestListStopsAmongTheStepsOfOneRung(t *testing.T) {
	p := randomPuzzle(t, 0)
	digits := slices.Clone(p.solution)
	clear(digits[:p.Size]) // so each column is a full house
	s, asked := Standard().Solver(p.Model), 0
	s.Stop = func() bool { asked++; return asked > 3 }
	if steps := s.List(digits, nil, p.names()); len(steps) > 2 || !s.GaveUp() {
		t.Errorf("it listed %d steps, and gave up: %v", len(steps), s.GaveUp())
	}
}
