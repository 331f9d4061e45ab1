package maker

import (
	"errors"
	"strings"
	"testing"

	"sudoku.example/sudoku.git/internal/board"
	"sudoku.example/sudoku.git/internal/geom"
	"sudoku.example/sudoku.git/internal/maker/spec"
	"sudoku.example/sudoku.git/internal/rule"
	"sudoku.example/sudoku.git/internal/solve"
)

func sixBySix(v rule.Variant) Request {
	b := board.Board{BoxRows: 2, BoxCols: 3}
	return Request{Seed: "a", Rules: rule.Set{Board: b}, Mixture: rule.Mixture{&v}, Budget: 1}
}

func mixtureOf(t *testing.T, names string) rule.Mixture {
	t.Helper()
	m, err := rule.ParseMixture(names)
	if err != nil {
		t.Fatal(err)
	}
	return m
}

// A cage is a sum, which the quick way to fill grids does not know.
func TestSolutionsKeepFixedRulesOfAnyKind(t *testing.T) {
	m, err := New(sixBySix(rule.Variant{Name: "corner", Fixed: []rule.Rule{{Kind: "killer", Cells: []int{0, 1}, Value: 3}}}))
	if err != nil {
		t.Fatal(err)
	}
	for index := range uint64(20) {
		if p, err := m.SolvedVariant(t.Context(), index); err != nil || p.Solution[0]+p.Solution[1] != 3 {
			t.Fatalf("grid %d is %v, with the error %v", index, p.Solution, err)
		}
	}
}

func TestRulesThatTheSolutionBreaksGiveNoPuzzle(t *testing.T) {
	m, err := New(sixBySix(rule.Variant{Name: "wrong", Invent: func(s *rule.Sketch) []rule.Rule {
		return []rule.Rule{{Kind: "killer", Cells: []int{0}, Value: int(s.Solution[1])}}
	}}))
	if err != nil {
		t.Fatal(err)
	}
	_, gridErr := m.SolvedVariant(t.Context(), 0)
	_, puzzleErr := m.Make(t.Context(), 0, 1, func(int, spec.Puzzle) {})
	for _, err := range []error{gridErr, puzzleErr} {
		if !errors.Is(err, spec.ErrGaveUp) || !strings.Contains(err.Error(), "breaks their rules") {
			t.Errorf("got the error %v", err)
		}
	}
}

// Otherwise a budget could be enough on one number of threads, and not on another.
func TestAPuzzlesWorkDoesNotDependOnThoseBeforeIt(t *testing.T) {
	classic := rule.Set{Board: board.Classic}
	for name, r := range map[string]Request{
		"classic": {Rules: classic, Clues: spec.ClueRange{Max: 23}},
		"windoku": {Rules: classic, Mixture: mixtureOf(t, "windoku")},
		"trials":  {Rules: sixBySix(rule.Variant{}).Rules, Mixture: mixtureOf(t, "arrow"), Ratings: spec.Extreme.Ratings()},
	} {
		const n = 6
		workOf := func(first uint64, n int) (work []int64) {
			m, err := New(r)
			if err == nil {
				_, err = m.Make(t.Context(), first, n, func(_ int, p spec.Puzzle) { work = append(work, p.Work) })
			}
			if err != nil {
				t.Fatal(name, err)
			}
			return work
		}
		for i, together := range workOf(0, n) {
			if alone := workOf(uint64(i), 1)[0]; alone != together {
				t.Errorf("%s: puzzle %d takes %d alone, and %d in a batch", name, i, alone, together)
			}
		}
	}
}

// Only a symmetry that keeps the boxes turns one solution into another.
func TestOblongBoxesAllowADiagonalSymmetryWithNoClue(t *testing.T) {
	r := sixBySix(*mixtureOf(t, "region-sum")[0])
	r.Clues, r.Symmetry, r.Budget = spec.ClueRange{Max: spec.NoClues}, spec.Mirror, 0
	if _, err := New(r); err == nil || !strings.Contains(err.Error(), "needs a clue") {
		t.Errorf("with a mirror, got the error %v", err)
	}
	r.Symmetry = spec.Diagonal
	m, err := New(r)
	if err == nil {
		_, err = m.Make(t.Context(), 0, 1, func(_ int, p spec.Puzzle) {
			n, _, err := solve.Open(p.Rules.Compile()).Count(t.Context(), solve.Assumptions{}, 2, solve.DefaultBudget)
			if n != 1 || err != nil {
				t.Errorf("%v has %d solutions: %v", p.Rules, n, err)
			}
		})
	}
	if err != nil {
		t.Error(err)
	}
}

// A killer needs no clues, so it takes another way to them than other variants do.
func TestAKillerKeepsASettersCluesAndTheSymmetry(t *testing.T) {
	r := sixBySix(*mixtureOf(t, "killer")[0])
	r.Givens, r.Budget = append(make([]uint8, 34), 1, 2), 0
	r.Symmetry, r.Ratings, r.Clues = spec.Rotate180, spec.Hard.Ratings(), spec.ClueRange{Min: 4, Max: 6}
	m, err := New(r)
	if err == nil {
		_, err = m.Make(t.Context(), 0, 5, func(_ int, p spec.Puzzle) {
			if geom.CountClues(p.Clues[34:]) != 2 || !r.Symmetry.Holds(p.Clues, r.Rules.Board) {
				t.Errorf("%v lacks a given clue, or the symmetry", p.Clues)
			}
		})
	}
	if err != nil {
		t.Error(err)
	}
}
