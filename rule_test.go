package sudoku_test

import (
	"context"
	"errors"
	"fmt"
	"log"
	"slices"
	"strings"
	"testing"

	"sudoku.example/sudoku.git"
)

func ExampleShape_With() {
	shape, _ := sudoku.NewShape(2, 2)
	shape, err := shape.With(
		sudoku.Rule{Kind: "diagonal"},
		sudoku.Rule{Kind: "thermo", Cells: []sudoku.Cell{{0, 0}, {0, 1}, {0, 2}, {0, 3}}},
		sudoku.Rule{Kind: "killer", Cells: []sudoku.Cell{{1, 0}, {2, 0}}, Value: 7},
	)
	if err != nil {
		log.Fatal(err)
	}
	puzzle, _ := sudoku.NewGrid(shape, nil)
	solution, err := sudoku.Solve(context.Background(), puzzle)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%d\n", solution.Digits())
	fmt.Println(puzzle)
	// Output:
	// [1 2 3 4 3 4 1 2 4 3 2 1 2 1 4 3]
	// ................~diagonal@r1c1~diagonal@r1c4~killer=7@r2c1r3c1~thermo@r1c1r1c2r1c3r1c4
}

const blank4, blank6 = "................", "...................................."

func parseVariant(t *testing.T, line string) sudoku.Grid {
	t.Helper()
	g, err := sudoku.Parse(line)
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func TestSpellingsOfOneVariantAreEqual(t *testing.T) {
	a := parseVariant(t, blank4+"~white-dot@r1c2r1c1~diagonal~renban@r2c2r2c1~killer=3@r4c2r4c1")
	b := parseVariant(t, blank4+"~KILLER=3@R4C1R4C2~diagonal@r4c4~diagonal@r4c1~renban@r2c1r2c2~white-dot=1@r1c1r1c2~diagonal")
	if a != b || a == parseVariant(t, blank4) {
		t.Errorf("%v\n%v", a, b)
	}
	plain, _ := sudoku.NewShape(2, 2)
	if again, err := plain.With(a.Shape().Rules()...); err != nil || again != a.Shape() {
		t.Errorf("the shape's own rules give %v, %v", again, err)
	}
}

func TestVariantTextRoundTrips(t *testing.T) {
	for _, line := range []string{
		blank6 + "~3x2~anti-king~sandwich@r1c1r1c2r1c3r1c4r1c5r1c6",
		"1........................~1x5",
		"1........................~1x5~odd@r5c5",
	} {
		g := parseVariant(t, line)
		shape, err := sudoku.ParseShape(g.Shape().String())
		if g.String() != line || err != nil || shape != g.Shape() || !shape.IsVariant() {
			t.Errorf("%s came back as %v, and its shape as %v, %v", line, g, shape, err)
		}
	}
}

func TestPaddedLinesStillOpen(t *testing.T) {
	const line = blank4 + "~anti-king"
	if got := parseVariant(t, line+strings.Repeat("~", 64-len(line))).String(); got != line {
		t.Errorf("got %s", got)
	}
}

func TestBadRulesAreNamed(t *testing.T) {
	for rules, want := range map[string]string{
		"~killer=2@r1c1r1c2":               "the cage at r1c1 r1c2: its sum must be from 3 to 7, not 2",
		"~killer@r1c1r1c1":                 "it has r1c1 twice",
		"~thermo@r1c1r3c1":                 "the thermometer at r1c1 r3c1: r3c1 does not touch r1c1",
		"~xv=5@r1c1r2c2":                   "must share an edge",
		"~jigsaw@r1c1r1c2r1c3r1c4":         "r2c1 is in 0 jigsaw regions",
		"~little-killer=4@r1c1r2c2":        "from edge to edge",
		"~arrow=2@r1c2r1c1r2c1":            "its pill must run left to right",
		"~odd@r5c1":                        `"r5c1" is not a cell from r1c1 to r4c4`,
		"~chaos@r1c1":                      `the rule "chaos" is not one of anti-diagonal`,
		strings.Repeat("~anti-king", 5000): "the most is 4096",
	} {
		if _, err := sudoku.Parse(blank4 + rules); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.40s: got %v, want %q", rules, err, want)
		}
	}
}

func TestBrokenRulesAreNamed(t *testing.T) {
	for line, want := range map[string]string{
		"12..............~killer=7@r1c1r1c2": "the cage at r1c1 r1c2 is broken by r1c1 r1c2",
		"1.....1.........~anti-knight":       "the anti-knight rule is broken by r1c1 r2c3",
		"2...............~odd@r1c1":          "the odd cell at r1c1 is broken by r1c1",
		"3.1.............~renban@r1c1r1c2~odd@r1c2~sandwich=5@r1c1r1c2r1c3r1c4~white-dot@r1c3r1c4": "",
	} {
		g := parseVariant(t, line)
		_, err := sudoku.Solve(t.Context(), g)
		findings, _ := sudoku.Check(t.Context(), g)
		if want == "" {
			if !errors.Is(err, sudoku.ErrNoSolution) || findings.Broken != nil {
				t.Errorf("%s: %v, %+v", line, err, findings)
			}
		} else if !errors.As(err, new(*sudoku.RuleError)) || err.Error() != want || len(findings.Broken) != 1 {
			t.Errorf("%s: got %v and %v, want %q", line, err, findings.Broken, want)
		}
	}
}

func TestCheckFindsAVariantsSpareClues(t *testing.T) {
	g := parseVariant(t, "1...3...........~diagonal~thermo@r1c1r1c2r1c3r1c4")
	findings, err := sudoku.Check(t.Context(), g)
	if err != nil || findings.Solutions != 1 || !slices.Equal(findings.Spare, []sudoku.Cell{{0, 0}}) {
		t.Errorf("%+v, %v", findings, err)
	}
}

func TestMovesKeepTheRules(t *testing.T) {
	for _, line := range []string{
		"1...............~arrow@r2c1r3c1r4c2~little-killer=5@r1c3r2c4~sandwich=2@r1c2r2c2r3c2r4c2",
		"1...............~candidates=6@r3c3~candidates=9@r4c1",
		"12..............~diagonal@r1c1",
		"123456.....3" + blank6[12:] + "~arrow=2@r1c1r1c2r2c3r2c4r3c5~anti-king~maximum@r5c5~thermo@r6c1r6c2r6c3",
		"135243...................~1x5~greater-than@r3c1r3c2~non-consecutive",
	} {
		g := parseVariant(t, line)
		want, _ := sudoku.Count(t.Context(), g, 10_000)
		seen := map[sudoku.Grid]bool{}
		for i := range uint64(12) {
			for _, moved := range []sudoku.Grid{g.Shuffle("a", i), g.Shuffle("a", i).Transpose()} {
				seen[moved] = true
				if got, err := sudoku.Count(t.Context(), moved, 10_000); got != want || err != nil {
					t.Errorf("%v has %d solutions, %v, but %s has %d", moved, got, err, line, want)
				}
			}
		}
		if len(seen) < 2 || g.Transpose().Transpose() != g {
			t.Errorf("%s has %d disguises, and two transposes give %v", line, len(seen), g.Transpose().Transpose())
		}
	}
	killer := parseVariant(t, blank4+"~killer=3@r1c1r1c2")
	_, swapErr := killer.SwapRows(0, 1)
	_, relabelErr := killer.Relabel([]int{4, 3, 2, 1})
	_, _, canonErr := sudoku.Canonical(killer)
	if swapErr == nil || relabelErr == nil || !errors.Is(canonErr, errors.ErrUnsupported) {
		t.Error(swapErr, relabelErr, canonErr)
	}
}

func FuzzParseVariant(f *testing.F) {
	f.Add(blank4 + "~arrow=2@r1c1r1c2r2c3~killer=7@r3c1r3c2~windoku~whispers@r4c1r4c2r4c1~little-killer=4@r1c4")
	f.Add(blank6 + "~3x2~renban@r1c1r2c2r1c2r1c1~sandwich=9@r1c1r1c2r1c3r1c4r1c5r1c6~minimum@r3c3~candidates=5@r6c6")
	f.Fuzz(func(t *testing.T, line string) {
		g, err := sudoku.Parse(line)
		if err != nil || g.Size() > 6 {
			return
		}
		if again, err := sudoku.Parse(g.String()); again != g || err != nil {
			t.Fatalf("%v came back as %v, %v", g, again, err)
		}
		for solution, err := range sudoku.Solutions(t.Context(), g) {
			if err == nil && solution.Validate() != nil {
				t.Fatalf("%v gives %v", g, solution)
			}
			break
		}
	})
}
