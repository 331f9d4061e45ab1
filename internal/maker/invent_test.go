package maker

import (
	"errors"
	"strings"
	"testing"

	"sudoku.example/sudoku.git/internal/board"
	"sudoku.example/sudoku.git/internal/geom"
	"sudoku.example/sudoku.git/internal/maker/spec"
	"sudoku.example/sudoku.git/internal/rule"
)

func sixBySix(v rule.Variant) Request {
	b := board.Board{BoxRows: 2, BoxCols: 3}
	return Request{Seed: "a", Rules: rule.Set{Board: b}, Mixture: rule.Mixture{&v}, Budget: 1}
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

// A killer needs no clues, so it takes another way to them than other variants do.
func TestAKillerKeepsASettersCluesAndTheSymmetry(t *testing.T) {
	killer, err := rule.ParseMixture("killer")
	if err != nil {
		t.Fatal(err)
	}
	r := sixBySix(*killer[0])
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
