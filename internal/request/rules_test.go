package request

import (
	"fmt"
	"strings"
	"testing"

	"sudoku.example/sudoku.git"
)

func TestTheWordsAreOfTheFiguresOnTheBoard(t *testing.T) {
	const signs = "~thermo@r1c1r1c2~thermo@r1c2r1c3"
	for _, c := range []struct{ rules, want, unwanted string }{
		{signs, "Greater-than [{greater-than Greater-than A sign", "hermo"},
		{signs + "~thermo@r5c1r5c2r5c3", "Greater-than + Thermo", ""},
		{"~thermo@r1c1r1c2", "thermometer", "sign"},
		{"~extra-region@r1c1r5c5", "same small letter", "shaded"},
		{"~extra-region@r1c1r5c5~extra-region@r8c1r8c2", "shaded region, or in the cells with the same small letter", ""},
		{"~windoku", "shaded", "letter"},
		{"~arrow=2@r1c1r1c2r2c3r3c4r4c4", "A pill is one number", ""},
		{"~arrow@r1c1r1c2r1c3", "circle", "pill"},
		{"~negative-xv~anti-king~white-dot@r1c1r1c2", "Negative XV", "White-dot"},
	} {
		puzzle, err := sudoku.Parse(strings.Repeat(".", 81) + c.rules)
		if err != nil {
			t.Fatal(err)
		}
		heading, sentences := InWords(puzzle.Shape())
		got := fmt.Sprint(heading, " ", sentences)
		if !strings.Contains(got, c.want) || c.unwanted != "" && strings.Contains(got, c.unwanted) {
			t.Errorf("%s gives %s, want %q and not %q", c.rules, got, c.want, c.unwanted)
		}
	}
}
