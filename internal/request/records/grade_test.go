package records_test

import (
	"errors"
	"strings"
	"testing"

	"sudoku.example/sudoku.git"
	"sudoku.example/sudoku.git/format"
	"sudoku.example/sudoku.git/internal/request/records"
)

func TestDrawnRulesCastDoubtOnAnExtremeGrade(t *testing.T) {
	const puzzle = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
	plain, err := records.FrontEndWithin(t.Context(), new([]string)).Rewrite(puzzle, "fpuzzles")
	if err != nil {
		t.Fatal(err)
	}
	drawn := strings.Replace(plain, "{", `{"line":[{"lines":[["R2C2","R2C3"]],"outlineC":"#123456","width":0.2}],`, 1)
	for _, c := range []struct {
		text             string
		level            sudoku.Level
		isKnown, refused bool
	}{
		{drawn, sudoku.Extreme, false, true}, {drawn, sudoku.Extreme, true, false},
		{drawn, sudoku.Expert, false, false}, {plain, sudoku.Extreme, false, false},
	} {
		front := records.FrontEndWithin(t.Context(), new([]string))
		if c.isKnown {
			front.UseKnownRules()
		}
		if _, err := front.ReadPosition(c.text, nil); err != nil {
			t.Fatal(err)
		}
		if err := front.CheckGrade(sudoku.Grade{Level: c.level}); errors.Is(err, format.ErrUnsupported) != c.refused {
			t.Errorf("%v, with known rules %t: got %v", c.level, c.isKnown, err)
		}
	}
}
