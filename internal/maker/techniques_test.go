package maker

import (
	"testing"

	"sudoku.example/sudoku.git/internal/fill"
	"sudoku.example/sudoku.git/internal/geom"
	"sudoku.example/sudoku.git/internal/logic/everyday"
	"sudoku.example/sudoku.git/internal/maker/spec"
)

// The text is hashed into the streams of a seed, so it must never change.
func TestEveryOptionIsSpelledOut(t *testing.T) {
	r := Request{
		Geometry: geom.Of(2, 3), Method: Shift, Shift: fill.ShiftOptions{Pattern: fill.Carry, Digits: []int{2, 1}, Swaps: 7},
		Symmetry: spec.Flip, Ratings: spec.RatingRange{Min: 12, Max: 23}, Clues: spec.ClueRange{Min: 9, Max: 11},
		Mask: []uint8{5, 0, 1}, NeedsName: "naked-single", Techniques: everyday.Singles(),
	}
	const want = "2x3 method 1 1 [2 1] 7 symmetry 4 ratings 12-23 clues 9-11 mask 010001 needs naked-single of full-house,hidden-single,naked-single"
	if got := r.spellOut(); got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
