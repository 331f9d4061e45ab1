package search

import (
	"math"
	"slices"
	"testing"

	"sudoku.example/sudoku.git/internal/geom"
	"sudoku.example/sudoku.git/internal/reference"
)

// digPlainly asks about each group afresh.
func digPlainly(solution []uint8, groups [][]int, canGo func(cells []uint8) bool) []uint8 {
	cells := slices.Clone(solution)
	for _, group := range groups {
		fewer := slices.Clone(cells)
		for _, cell := range group {
			fewer[cell] = 0
		}
		if canGo(fewer) {
			cells = fewer
		}
	}
	return cells
}

func TestDiggingByHalvesMatchesPlainDigging(t *testing.T) {
	s := stream("halves")
	for _, g := range []*geom.Geometry{geom.Of(2, 2), geom.Of(3, 2), geom.Of(2, 5), geom.Of(4, 3)} {
		d := NewDigger(g)
		for round := range scaled(50) {
			solution, groups, logic := filled(g, s), singletons(g, s), Logic(round%5)
			fewest := round % 2 * g.Cells / 2
			want := digPlainly(solution, groups, func(cells []uint8) bool {
				return geom.CountClues(cells) >= fewest && d.Undecided(logic, cells, solution) == 0
			})
			got := slices.Clone(solution)
			n := d.Run(Dig{Solution: solution, Cells: got, Groups: groups, Fewest: fewest, Logic: logic})
			if !slices.Equal(got, want) || n != geom.CountClues(want) || reference.Count(g.BoxRows, g.BoxCols, got, 2) != 1 {
				t.Fatalf("logic %d dug %v, want %v with one solution", logic, got, want)
			}
		}
	}
}

func TestProvenDiggingMatchesTheReference(t *testing.T) {
	s := stream("proven")
	var p Prover
	for _, g := range []*geom.Geometry{geom.Of(2, 2), geom.Of(2, 3), geom.Of(4, 2), geom.Of(3, 3)} {
		d := NewDigger(g)
		for round := range scaled(20) {
			solution := filled(g, s)
			var groups [][]int
			for part := range slices.Chunk(singletons(g, s), 1+round%3) {
				groups = append(groups, slices.Concat(part...))
			}
			want := digPlainly(solution, groups, func(cells []uint8) bool {
				return reference.Count(g.BoxRows, g.BoxCols, cells, 2) == 1
			})
			got := slices.Clone(solution)
			d.Run(Dig{Solution: solution, Cells: got, Groups: groups, Logic: Locked, CanGo: func(group []int, known []uint8) bool {
				forced, err := p.Forced(t.Context(), g, known, solution, group, math.MaxInt64)
				if err != nil {
					t.Fatal(err)
				}
				return forced
			}})
			if !slices.Equal(got, want) {
				t.Fatalf("dug %v, want %v", got, want)
			}
		}
	}
}
