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

func TestASingleThatRestsOnPencilMarksShowsThem(t *testing.T) {
	clues, _ := sudoku.Parse("1......2..4..3..")
	step := sudoku.Step{Technique: "naked-single", Rating: 23, Place: []sudoku.Candidate{{Row: 0, Col: 1, Digit: 2}}}
	marks := make([]uint32, 16)
	for want, digits := range map[string]uint32{"[.]": 0b1010, "[.2]": 0b0010} {
		marks[1] = digits
		if picture, _ := drawStep(sudoku.Position{Clues: clues, Marks: marks}, step, false); !strings.Contains(picture, want) {
			t.Errorf("r1c2 is not %q in\n%s", want, picture)
		}
	}
}

func TestPencilMarksThinOutToFitTheScreen(t *testing.T) {
	shape, _ := sudoku.ParseShape("16")
	empty, _ := sudoku.NewGrid(shape, make([]uint8, 256))
	step := sudoku.Step{Technique: "pointing", Rating: 26, Because: sudoku.Reason{Candidates: []sudoku.Candidate{{Digit: 7}}}}
	marks := make([]uint32, 256)
	marks[0] = 0b1000001
	picture, _ := drawStep(sudoku.Position{Clues: empty, Marks: marks}, step, false)
	if !fitsScreen(picture) || !strings.Contains(picture, " r1 │[17] .7  .7 ") || !strings.Contains(picture, " 15  16\n") {
		t.Errorf("got\n%s", picture)
	}
}
