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

func TestADigitIsRevealedOnlyOnceNoStepIsOpen(t *testing.T) {
	reveals := 0
	for seed := 5; seed < 200; seed += 11 { // the 4×4 boards
		p := randomPuzzle(t, seed)
		s, other := Standard().Solver(p.Model), Standard().Solver(p.Model)
		for step := range s.Steps(nil, nil, p.solution, p.names()) {
			if step.Technique != Guess {
				continue
			}
			digits, marks := make([]uint8, len(p.solution)), make([]uint32, len(p.solution))
			for cell := range digits {
				if marks[cell] = s.Candidates(cell); !s.IsBlank(cell) {
					digits[cell] = p.solution[cell]
				}
			}
			if reveals++; len(other.List(digits, marks, p.names())) > 0 {
				t.Fatalf("seed %d: %q came while a step was open", seed, step.Text)
			}
		}
	}
	if reveals == 0 {
		t.Error("no digit was revealed")
	}
}
