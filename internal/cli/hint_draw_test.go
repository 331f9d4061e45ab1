package cli

import (
	"regexp"
	"strings"
	"testing"

	"sudoku.example/sudoku.git"
)

func TestColorOnlyTintsThePencilMarks(t *testing.T) {
	clues, _ := sudoku.Parse("1......2..4..3..")
	step := sudoku.Step{
		Technique: "pointing", Rating: 26, Remove: []sudoku.Candidate{{Row: 0, Col: 1, Digit: 4}},
		Because: sudoku.Reason{Candidates: []sudoku.Candidate{{Row: 0, Col: 1, Digit: 2}}},
	}
	plain, _ := drawStep(sudoku.Position{Clues: clues}, step, false)
	colored, _ := drawStep(sudoku.Position{Clues: clues}, step, true)
	if want := "[\x1b[1;33m2\x1b[0m\x1b[1;31m4\x1b[0m]"; !strings.Contains(colored, want) {
		t.Errorf("r1c2 is not %q in\n%s", want, colored)
	}
	if regexp.MustCompile("\x1b.*?m").ReplaceAllString(colored, "") != plain {
		t.Errorf("the layouts differ:\n%s\n%s", plain, colored)
	}
}
