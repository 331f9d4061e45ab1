package reference_test

import (
	"testing"

	"sudoku.example/sudoku.git/internal/reference"
)

func TestKnownCounts(t *testing.T) {
	type rules = []reference.Rule
	diagonals := func(size int) rules {
		return rules{{Kind: "diagonal", Cells: []int{0}}, {Kind: "diagonal", Cells: []int{size - 1}}}
	}
	// Each order of the first row is in 12 grids of 4×4, so a rule on that row has 12 for each order that it allows.
	onFirstRow := func(kind string, value int) rules { return rules{{Kind: kind, Cells: []int{0, 1, 2, 3}, Value: value}} }
	for name, c := range map[string]struct {
		boxRows, boxCols int
		rules            rules
		want             int
	}{
		"4×4":                  {2, 2, nil, 288},
		"Latin squares":        {1, 4, nil, 576},
		"diagonal 4×4":         {2, 2, diagonals(4), 48},
		"diagonal 6×6":         {2, 3, diagonals(6), 8640},
		"disjoint groups":      {2, 2, rules{{Kind: "disjoint-groups"}}, 168},
		"one skyscraper":       {2, 2, onFirstRow("skyscraper", 1), 12 * 6}, // Stirling numbers of the first kind
		"two skyscrapers":      {2, 2, onFirstRow("skyscraper", 2), 12 * 11},
		"three skyscrapers":    {2, 2, onFirstRow("skyscraper", 3), 12 * 6},
		"x-sum":                {2, 2, onFirstRow("x-sum", 6), 12 * 4},       // 24.., 312., 321.
		"between":              {2, 2, onFirstRow("between", 0), 12 * 4},     // 1..4, 4..1
		"zipper":               {2, 2, onFirstRow("zipper", 0), 12 * 8},      // 1..4, 2..3 and their reverses
		"region sum":           {2, 2, onFirstRow("region-sum", 0), 12 * 8},  // 14.., 41.., 23.., 32..
		"parity line":          {2, 2, onFirstRow("parity-line", 0), 12 * 8}, // two patterns, of four orders each
		"entropic":             {2, 2, onFirstRow("entropic", 0), 12 * 4},    // 2..3, 3..2
		"modular":              {2, 2, onFirstRow("modular", 3), 12 * 4},     // 1..4, 4..1
		"a clone within a row": {2, 2, onFirstRow("clone", 0), 0},
	} {
		v, size := reference.Variant{BoxRows: c.boxRows, BoxCols: c.boxCols, Rules: c.rules}, c.boxRows*c.boxCols
		if got := v.Count(make([]uint8, size*size), 10_000); got != c.want {
			t.Errorf("%s: got %d solutions, want %d", name, got, c.want)
		}
	}
}
