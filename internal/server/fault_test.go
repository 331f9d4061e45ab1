package server

import (
	"fmt"
	"testing"

	"sudoku.example/sudoku.git"
)

func TestFaultNamesTheCells(t *testing.T) {
	s := newServer(t, Config{})
	for puzzle, want := range map[string]string{
		classic:             "[]",
		"55" + classic[2:]:  "[r1c1 r1c2]",
		"532" + classic[3:]: "[r1c3 r5c9 r7c7 r7c8]",
		".2.4.4.221434321":  "[r1c1 r1c3 r2c1 r2c3]",
	} {
		if got := answerTo[struct{ Cells []sudoku.Cell }](t, s, "POST /page/fault "+about(puzzle)); fmt.Sprint(got.Cells) != want {
			t.Errorf("%s is wrong at %v, want %s", puzzle, got.Cells, want)
		}
	}
}
