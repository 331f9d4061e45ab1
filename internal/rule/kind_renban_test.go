package rule_test

import (
	"slices"
	"testing"

	"sudoku.example/sudoku.git/internal/reference"
)

func TestRenban(t *testing.T) {
	holds := func(r reference.Rule, digits []int, _ int) bool {
		digits = onceForEachCell(r, digits)
		different := len(slices.Compact(slices.Sorted(slices.Values(digits))))
		return different == len(digits) && slices.Max(digits)-slices.Min(digits) == len(digits)-1
	}
	checkKind(t, "renban", holds,
		example{4, "~renban@r1c2r2c3"},
		example{6, "~renban@r1c1r1c2r2c3r3c4~renban@r5c5r6c6"},
		example{9, "~renban@r3c3r4c4r5c4r6c3r7c2"},
	)
}
