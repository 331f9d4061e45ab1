package format_test

import (
	"strings"
	"testing"

	"sudoku.example/sudoku.git/format"
	"sudoku.example/sudoku.git/internal/lzstring"
)

// objectOf returns the JSON that is in a link, or the text itself if it is none.
func objectOf(t *testing.T, text string) string {
	t.Helper()
	data, isLink := strings.CutPrefix(text, "https://sudokupad.app/fpuzzles")
	if !isLink {
		return text
	}
	object, _, err := lzstring.Decompress(data, 1<<20)
	if err != nil {
		t.Fatal(err)
	}
	return object
}

// expectParts checks that a text has each part, or lacks it if the part starts with "!".
func expectParts(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if want, lacks := strings.CutPrefix(part, "!"); strings.Contains(text, want) == lacks {
			t.Errorf("want %s in %s", part, text)
		}
	}
}

func TestRulesAreShownAndReadBack(t *testing.T) {
	const signs = blank4 + "~greater-than@r1c1r1c2~greater-than@r2c1r1c1"
	large := "9AG" + strings.Repeat(".", 253) + "~candidates=1536@r2c1"
	for name, c := range map[string]struct {
		format format.Format
		line   string
		parts  []string
	}{
		"classic":       {format.SudokuPad, first, []string{`"ruleset":"Normal sudoku rules apply."`}},
		"sukaku":        {format.SudokuPad, blank4 + "~candidates=5@r1c2", []string{`{"givenPencilMarks":[1,3],"centerPencilMarks":[1,3]}`}},
		"signs":         {format.SudokuPad, signs, []string{`"value":"\u003e","fontC"`, `"cells":["R2C1","R1C1"],"value":"\u003c"`, `"angle":90`, "A sign", "!thermometer"}},
		"signs in JSON": {format.FPuzzles, signs, []string{`"thermometer":[{"lines":[["R1C2","R1C1"]]}`, "its bulb", "!A sign"}},
		"small region":  {format.SudokuPad, blank4 + "~extra-region@r1c1r2c2", []string{`"style":"extraregion","unique":true`, `!"extraregion":`}},
		"windoku":       {format.SudokuPad, first + "~windoku", []string{`"extraregion":`, `!"cage"`}},
		"region, JSON":  {format.FPuzzles, blank4 + "~extra-region@r1c1r2c2", []string{`"extraregion":`, `!"cage"`}},
		"palindrome":    {format.SudokuPad, blank4 + "~palindrome@r2c2r3c3", []string{"#8FB4E0", "Each palindrome is blue.", "!dashed"}},
		"renban":        {format.SudokuPad, blank4 + "~anti-king~renban@r2c1r2c2", []string{`"line":[{"lines":[["R2C1","R2C2"]],"outlineC":`, "king's move"}},
		"letters":       {format.SudokuPad, large, []string{`{"value":9,`, `{"value":"G",`, `["A","B"]`, "A to G stand for 10 to 16"}},
		"numbers, JSON": {format.FPuzzles, large, []string{`{"value":16,`, "!letters"}},
	} {
		t.Run(name, func(t *testing.T) {
			want := parse(t, c.line)
			text := write(t, c.format, format.WriteOptions{}, format.Record{Grid: want})
			expectParts(t, objectOf(t, text), c.parts...)
			if got := read(t, text)[0]; got.Err != nil || got.Grid != want || got.Comment != "" || got.Warnings != nil {
				t.Errorf("got %+v", got)
			}
			if strings.HasSuffix(text, "?setting-toolletter=1\n") != (name == "letters") {
				t.Errorf("the link is %s", text)
			}
		})
	}
}

func TestLettersNeedTheirSentence(t *testing.T) {
	link := write(t, format.SudokuPad, format.WriteOptions{}, format.Record{Grid: parse(t, "A"+strings.Repeat(".", 255))})
	expect(t, read(t, strings.Replace(objectOf(t, link), "A to G", "0 to F", 1)), `!"A" is not a digit`)
}

func TestSolvedLinkShowsItsSolution(t *testing.T) {
	want := format.Record{Grid: parse(t, first), Solution: parse(t, solution)}
	link := write(t, format.SudokuPad, format.WriteOptions{Solved: true}, want)
	if givens := strings.Count(objectOf(t, link), `"given":true`); givens != 81 {
		t.Errorf("%d digits show", givens)
	}
	if got := read(t, link)[0]; got.Grid != want.Grid || got.Solution != want.Solution {
		t.Errorf("got %+v", got)
	}
}

func TestCentreMarksMakeASukakuOnlyIfCluesNeedThem(t *testing.T) {
	const draft = ".....1..1.43.31." // with 2 or 3 in r1c1
	marked := func(marks string) string {
		object := write(t, format.FPuzzles, format.WriteOptions{}, format.Record{Grid: parse(t, draft)})
		return strings.Replace(object, "{}", `{"centerPencilMarks":`+marks+`}`, 1)
	}
	if got := read(t, marked("[1,3]"))[0]; got.Grid != parse(t, draft+"~candidates=5@r1c1") || len(got.Warnings) != 1 {
		t.Errorf("got %+v", got)
	}
	for _, notes := range []string{"[2,3]", "[1]"} { // which leave both solutions, and neither
		expect(t, read(t, marked(notes)), draft)
	}
	object := write(t, format.FPuzzles, format.WriteOptions{}, format.Record{Grid: parse(t, first)})
	expect(t, read(t, strings.Replace(object, "{}", `{"centerPencilMarks":[1,4]}`, 1)), first)
}

func TestSettersWorkIsCarriedThrough(t *testing.T) {
	const line, circle = `{"lines":[["R2C2","R2C1"]],"outlineC":"#123456","width":0.2}`, `{"cells":["R4C4"],"baseC":"#FF0000"}`
	object := object4(`{"c":"#FFA0A0"},{}`, `"title":"Dusk","author":"Anon","ruleset":"Red cells are odd.",
		"renban":[{"lines":[["R2C1","R2C2"]]}],"line":[`+line+`],"circle":[`+circle+`]`)
	for _, f := range []format.Format{format.FPuzzles, format.SudokuPad} {
		text := object
		for range 2 { // nothing may pile up
			record, err := format.Parse(text, format.ReadOptions{KnownRules: true})
			if err != nil {
				t.Fatal(err)
			}
			text = write(t, f, format.WriteOptions{}, record)
		}
		expectParts(t, objectOf(t, text), `"title":"Dusk","author":"Anon"`, `{"c":"#FFA0A0"}`, `"line":[`+line+`]`, `"circle":[`+circle+`]`,
			`"Normal sudoku rules apply.\nA renban line holds consecutive digits, in any order.\n\nRed cells are odd."`)
	}
}

// Version 2 wrote this link.
func TestStoredLinkOpens(t *testing.T) {
	const link = "https://sudokupad.app/fpuzzlesN4IgzglgXgpiBcAWANCATgVwDYzDALgiAHID2aAtgIZYAEYGAJqQNYa2Y5i1UAOvWAJ4A6ADoA7AIK0AxjCx0A7hHwALetQW1GEAOYruq0lkbdS4mLVIAzWmpgUx4str0qOMXjCr5uEcTz0qlSMMIwe+uZO0oxUYKphtFj+lmjepnYJ9FQUltZopBS0AEakarQw4qbRHuLFVAHJFrRGJtwy5ngyGPgQAG6WOvq+yLT+POKCVmihaE4AIm6+HBB4PFjmuoH2lIUEMGij+YVjy8XYxU7EMHqqpRhoZgFUtIqqq15oSSmu1tYHJSmPiS3jA+BaNFs9loujSPlw4KGKlG5EBmUsTRgAHJuOIMBRigcnAB1d5gT7fCzcKhpGFpSqjBrhNJ1BqU3A8Wm8fwsYQgVCwiCMBAAbRFoH0A3EAAVKjIIFgALI0lhgUUARmQAGYALoAX2QwANRsNep1yHFxqtpvNltN9qNtpNzqtOvNIBgAA98GgaTBIuJRaA5Ao1fARSAAEqIADCWv5UdjiBA+vdOwoe3wByDIExYbFUfVMeTqEjRfjbrNqDeHwO+dAedFEejMfVCZbACYU+6+jQMHB4CAu1X0JV6oHww2Uvnmx3W+2tfPK+7eDR/IwCrkc43w7OY13S4uK6nUJjt9Om4n56XY123ahSD1MTGiABiABsAHYAGIABi/CbKIwagIL+whasauYXruUZzm2h5Lu6j74M+b5/l+f6AUKIHwGBEH6kA="
	want := parse(t, blank4+"~candidates=5@r1c1~extra-region@r4c3r4c4~palindrome@r2c2r3c3~renban@r2c1r3c1~thermo@r1c4r1c3~whispers@r4c1r4c2")
	if got := read(t, link)[0]; got.Err != nil || got.Grid != want || got.Comment != "" || got.Warnings != nil {
		t.Errorf("got %+v", got)
	}
}
