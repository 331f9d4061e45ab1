package format_test

import (
	"context"
	"errors"
	"os"
	"strings"
	"testing"

	"sudoku.example/sudoku.git"
	"sudoku.example/sudoku.git/format"
)

func TestADraftIsTakenOnlyIfItsRulesAreKnown(t *testing.T) {
	const (
		killer   = `"killercage":[{"cells":["R1C1","R1C2"],"value":"3"}],`
		whispers = `"whispers":[{"lines":[["R1C1","R1C2"]]}],`
		dot      = `"difference":[{"cells":["R1C1","R1C2"]}],`
	)
	for keys, want := range map[string]string{
		`"line":[{"lines":[["R1C1","R1C2"]]}]`:                    "drawings (line)",
		`"cage":[{"cells":["R1C1"]}]`:                             "drawings (cage)",
		`"ruleset":"Normal sudoku rules apply. Corners are odd."`: `prose ("Corners are odd")`,
		`"metadata":{"rules":["Corners are odd."]}`:               "Corners",
		`"ruleset":"Normal sudoku rules do not apply."`:           "do not",
		`"ruleset":"Normal 6x6 sudoku rules apply."`:              "6x6",
		`"ruleset":"角は奇数です。"`:                                     "prose",
		`"ruleset":"Digits in cages cannot repeat."`:              "cages",
		`"ruleset":"Anti-knight: normal rules apply."`:            "Anti-knight",
		`"searchnine":[{"cells":["R1C1"]}]`:                       "searchnine",
		`"negative":["foo"]`:                                      "foo",
		`"metadata":{"norowcol":true}`:                            "norowcol",

		killer + `"ruleset":"Digits in cages sum to the total given, plus one."`:         "cages",
		killer + `"cage":[{"cells":["R1C1","R1C2"],"value":"4"}]`:                        "cage",
		dot + `"ruleset":"All dots are given."`:                                          "All dots",
		whispers + `"ruleset":"Adjacent digits on a green line differ by at least 3."`:   "Adjacent",
		`"killercage":[{"cells":["R1C1"],"value":"?"}],"ruleset":"Cages hold products."`: "not a whole number",
		`"killercage":[{"cells":["R1C1"],"value":"?"}],"chaos":[{}]`:                     "chaos",

		`"ruleset":"Normal Sudoku rules apply!","highlightConflicts":true`:                             "",
		`"metadata":{"title":"One","rules":"Standard 4x4 sudoku rules apply."}`:                        "",
		`"line":[{"lines":[["R1C2","R1C1"]]}],"renban":[{"lines":[["R1C1","R1C2"]]}]`:                  "",
		`"antiking":true,"ruleset":"Cells a king’s move apart cannot contain the same digit."`:         "",
		killer + `"ruleset":"Killer: Digits in cages cannot repeat, and must sum to the total given."`: "",
		killer + `"cage":[{"cells":["R1C2","R1C1"],"value":3}]`:                                        "",
		dot + `"ruleset":"Digits joined by a white dot are consecutive. (Not all dots are given.)"`:    "",
		whispers + `"ruleset":"Adjacent digits on a green line differ by at least 2."`:                 "",
	} {
		r := read(t, object4("{},{}", keys))[0]
		if want == "" && r.Err != nil || want != "" && (!errors.Is(r.Err, format.ErrUnsupported) || !strings.Contains(r.Err.Error(), want)) {
			t.Errorf("%s: got %v, want %q", keys, r.Err, want)
		}
		if r.Warnings != nil {
			t.Errorf("%s: got the warnings %v", keys, r.Warnings)
		}
	}
}

func TestABrokenRuleIsInvalidWhereNothingExplainsIt(t *testing.T) {
	r := read(t, object4("{},{}", `"killercage":[{"cells":["R1C1"],"value":"?"}],"ruleset":"Digits in cages cannot repeat."`))[0]
	if r.Err == nil || errors.Is(r.Err, format.ErrUnsupported) {
		t.Errorf("got %v", r.Err)
	}
}

func unknownRulesFile(t *testing.T, name string) string {
	t.Helper()
	text, err := os.ReadFile("testdata/unknown-rules/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func TestFilesWithUnknownRules(t *testing.T) {
	for name, want := range map[string]string{
		"prose.json":          "several solutions",
		"prose-solution.json": "contradict the stated solution",
		"cosmetic.json":       "drawings (line)",
	} {
		text := unknownRulesFile(t, name)
		records := read(t, text)
		if err := records[0].Err; !errors.Is(err, format.ErrUnsupported) || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v", name, err)
		}
		status := write(t, format.Line, format.WriteOptions{}, records...)
		if status != "unsupported\n" || !errors.Is(read(t, status)[0].Err, format.ErrUnsupported) {
			t.Errorf("%s is written as %q", name, status)
		}
		if r, err := format.Parse(text, format.ReadOptions{KnownRules: true}); err != nil || r.UnknownRules() == "" || r.Warnings != nil {
			t.Errorf("%s with the known rules: got %v and %v", name, err, r.Warnings)
		}
	}
}

func TestDrawingsAreWrittenOnlyOnTheirOwnGrid(t *testing.T) {
	r, err := format.Parse(unknownRulesFile(t, "cosmetic.json"), format.ReadOptions{KnownRules: true})
	if got := write(t, format.FPuzzles, format.WriteOptions{}, r); err != nil || strings.Count(got, `"outlineC":"#CFCFCF"`) != 4 {
		t.Errorf("got %v and %s", err, got)
	}
	r.Grid, r.Solution = parse(t, blank4), sudoku.Grid{}
	if got := write(t, format.FPuzzles, format.WriteOptions{}, r); strings.Contains(got, "outlineC") {
		t.Errorf("got %s", got)
	}
}

func TestOneSolutionThatMatchesIsEnough(t *testing.T) {
	const solution = "3241142321344312"
	puzzle := format.Record{Grid: parse(t, ".24.1..3.13.4..."), Comment: "Corners are lucky."}
	link := strings.TrimSpace(write(t, format.SudokuPad, format.WriteOptions{}, puzzle))
	object := strings.TrimSuffix(write(t, format.FPuzzles, format.WriteOptions{}, puzzle), "}\n")
	for text, isTaken := range map[string]bool{
		link: true,
		object + `,"solution":"` + solution + `"}`:                   true,
		object + `,"metadata":{"solution":"1234123412341234"}}`:      false,
		object + `,"solution":"3241142321344319"}`:                   false,
		`{"puzzle":"` + link + `","solution":"` + solution + `"}`:    true,
		`{"puzzle":"` + link + `","solution":"3241142321344321"}`:    false,
		`{"fpuzzles":` + object + `},"solution":"3241142321344321"}`: false,
	} {
		r, err := format.Parse(text, format.ReadOptions{})
		if isTaken && (err != nil || r.Warnings != nil || r.Comment != puzzle.Comment) || !isTaken && !errors.Is(err, format.ErrUnsupported) {
			t.Errorf("%s: got %v, %v and the comment %q", text, err, r.Warnings, r.Comment)
		}
	}
}

func TestTheContextStopsTheSolving(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	r := format.NewReader(strings.NewReader(first+"\n"+linkFile(t, "fpuz-drawn-whispers.txt")+first), format.ReadOptions{Context: ctx})
	records := make([]format.Record, 3)
	if n, err := r.Read(records); n != 1 || err != nil {
		t.Fatalf("got %d records and %v", n, err)
	}
	if n, err := r.Read(records); n != 0 || !errors.Is(err, context.Canceled) {
		t.Errorf("got %d records and %v", n, err)
	}
}

// The links are drafts that version 2 wrote, with every kind of rule that it could write.
func TestOurOwnDraftsOpen(t *testing.T) {
	for _, r := range read(t, unknownRulesFile(t, "version-2-drafts.txt")) {
		for _, f := range []format.Format{format.SudokuPad, format.FPuzzles} {
			again := read(t, write(t, f, format.WriteOptions{}, r))[0]
			if r.Err != nil || again.Err != nil || r.UnknownRules()+again.UnknownRules() != "" {
				t.Errorf("line %d: got %v, and as %s %v", r.Line, r.Err, f, again.Err)
			}
		}
	}
}
