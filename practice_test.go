package sudoku_test

import (
	"testing"

	"sudoku.example/sudoku.git"
)

func TestAnEffortKeepsEachIndexToItsGrid(t *testing.T) {
	o := sudoku.Options{Seed: "practice", Effort: sudoku.EffortRange{Min: 300}}
	for _, p := range generated(t, sudoku.Options{Seed: "grids"}, 3) {
		o.From = append(o.From, p.Solution)
	}
	for i, p := range generated(t, o, 5) {
		if p.Solution != o.From[i%3] {
			t.Errorf("puzzle %d is dug from %v", i, p.Solution)
		}
	}
}

func TestALargeSubsetIsRefusedOnlyBesideTheSmallerOnes(t *testing.T) {
	for techniques, isRefused := range map[string]bool{"everyday": true, "naked-pair,hidden-triplet": false} {
		_, err := sudoku.NewGenerator(sized(t, "6 needs=hidden-triplet techniques="+techniques))
		if (err != nil) != isRefused {
			t.Errorf("with %s, got %v", techniques, err)
		}
	}
}
