package maker

import (
	"testing"

	"sudoku.example/sudoku.git/internal/maker/spec"
)

func TestGivingUpSaysWhatWasAskedFor(t *testing.T) {
	for clues, want := range map[spec.ClueRange]string{
		{}:                 "the search for its clues was not finished",
		{Min: 1, Max: 1}:   "found none with 1 clue",
		{Min: 17, Max: 18}: "found none with 17-18 clues",
		{Max: 18}:          "found none with at most 18 clues",
		{Min: 70}:          "found none with at least 70 clues",
	} {
		m := Maker{request: Request{Clues: clues, Budget: 2}}
		if got := m.explain(spec.ErrGaveUp, 7).Error(); got != "puzzle 7: gave up at the work budget of 2: "+want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
