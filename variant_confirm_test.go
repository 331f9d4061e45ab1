package sudoku_test

import (
	"errors"
	"flag"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"sudoku.example/sudoku.git"
	"sudoku.example/sudoku.git/internal/reference"
	"sudoku.example/sudoku.git/internal/variant"
)

var confirm = flag.Uint64("confirm", 0, "how many 9×9 puzzles of each variant the reference solver confirms")

// plainCount counts up to two solutions with the reference solver, under the rules that keep allows.
func plainCount(g sudoku.Grid, keep func(kind string) bool) int {
	v := reference.Variant{BoxRows: g.Shape().BoxRows(), BoxCols: g.Shape().BoxCols()}
	for _, r := range variant.SetOf(g.Shape()).Rules {
		if keep(r.Kind) {
			v.Rules = append(v.Rules, reference.Rule(r))
		} else if r.Kind == "jigsaw" {
			v.BoxRows, v.BoxCols = 1, g.Size()
		}
	}
	return v.Count(g.Digits(), 2)
}

func anyKind(string) bool { return true }

// kindsOfVariants has the kinds of rule of each variant that is not named for its one kind.
var kindsOfVariants = map[string]string{
	"windoku": "extra-region", "kropki": "white-dot black-dot", "odd-even": "odd even",
	"consecutive": "white-dot non-consecutive", "kropki-all": "white-dot black-dot non-consecutive negative-ratio", "xv-all": "xv negative-xv",
}

// plainFault says what the reference solver finds wrong with a puzzle of some variants.
func plainFault(puzzle sudoku.Grid, solution []uint8, names string) error {
	if n := plainCount(puzzle, anyKind); n != 1 {
		return fmt.Errorf("it has %d solutions", n)
	}
	keepsClues := slices.EqualFunc(puzzle.Digits(), solution, func(clue, digit uint8) bool { return digit != 0 && (clue == 0 || clue == digit) })
	if !keepsClues || plainCount(orFail(sudoku.NewGrid(puzzle.Shape(), solution)), anyKind) != 1 {
		return errors.New("it came with a wrong solution")
	}
	for name := range strings.SplitSeq(names, "+") {
		kinds := strings.Fields(name + " " + kindsOfVariants[name])
		if plainCount(puzzle, func(kind string) bool { return !slices.Contains(kinds, kind) }) != 2 {
			return errors.New("it does not need " + name)
		}
	}
	return nil
}

func TestPlantedFaultsAreFound(t *testing.T) {
	const solution = "1234341221434321"
	for _, c := range []struct{ puzzle, solution, want string }{
		{"......1.2..3.3..~thermo@r1c1r1c2r1c3r1c4", solution, "<nil>"},
		{"................~thermo@r1c1r1c2r1c3r1c4", solution, "it has 2 solutions"},
		{"2.....1.2..3.3..~thermo@r1c1r1c2r1c3r1c4", solution, "it has 0 solutions"},
		{"......1.2..3.3..~thermo@r1c1r1c2r1c3r1c4", "1234341243212143", "it came with a wrong solution"},
		{"......1.2..3.3..~thermo@r1c1r1c2r1c3r1c4", "4234341221434321", "it came with a wrong solution"},
		{"1234..1.2..3.3..~thermo@r1c1r1c2r1c3r1c4", solution, "it does not need thermo"},
	} {
		if got := plainFault(parsed(t, c.puzzle), parsed(t, c.solution).Digits(), "thermo"); fmt.Sprint(got) != c.want {
			t.Errorf("%s: got %v, want %s", c.puzzle, got, c.want)
		}
	}
}

// With -confirm, the puzzles are shared among the levels from easy to expert.
func TestVariantsAreUniqueAndNeedTheirRules(t *testing.T) {
	for _, name := range append(sudoku.Variants(), "killer+thermo", "diagonal+jigsaw", "kropki+sandwich+arrow") {
		t.Run(name, func(t *testing.T) {
			o, levels := sudoku.Options{Variant: name}, []sudoku.Level{sudoku.Easy, sudoku.Medium, sudoku.Hard, sudoku.Expert}
			if *confirm == 0 {
				levels = levels[:3]
				if name != "windoku" {
					o.Shape = mustRead(sudoku.ParseShape, "6")
				}
			}
			checked, spent := 0, time.Duration(0)
			for _, level := range levels {
				if o.Seed = level.String(); *confirm > 0 {
					o.Difficulty = level.Difficulty()
				}
				for _, p := range invented(t, o, max((*confirm+3)/4, 1)) {
					start := time.Now()
					if err := plainFault(p.Grid, p.Solution.Digits(), name); err != nil {
						t.Errorf("%v: %v", p.Grid, err)
					}
					checked, spent = checked+1, spent+time.Since(start)
					if grade, err := sudoku.Rate(t.Context(), p.Grid); err != nil || *confirm > 0 && grade.Level != level {
						t.Errorf("%v should be %v, but rates %v: %v", p.Grid, level, grade, err)
					}
				}
			}
			t.Logf("the reference solver checked %d puzzles in %v", checked, spent.Round(time.Millisecond))
		})
	}
}
