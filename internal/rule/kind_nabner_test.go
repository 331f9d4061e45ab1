package rule_test

import (
	"slices"
	"testing"

	"sudoku.example/sudoku.git/internal/reference"
)

func TestNabner(t *testing.T) {
	holds := func(r reference.Rule, digits []int, _ int) bool {
		digits = onceForEachCell(r, digits)
		sorted := slices.Sorted(slices.Values(digits))
		for i := 1; i < len(sorted); i++ {
			if sorted[i] <= sorted[i-1]+1 {
				return false
			}
		}
		return true
	}
	checkKind(t, "nabner", holds,
		example{4, "~nabner@r1c2r2c3"},
		example{6, "~nabner@r1c2r2c3r3c4~nabner@r5c5r6c6"},
		example{9, "~nabner@r3c3r4c4r5c4r6c3r7c2"},
	)
}
