package maker

import (
	"reflect"
	"slices"
	"testing"

	"sudoku.example/sudoku.git/internal/board"
	"sudoku.example/sudoku.git/internal/fill"
	"sudoku.example/sudoku.git/internal/logic"
	"sudoku.example/sudoku.git/internal/logic/everyday"
	"sudoku.example/sudoku.git/internal/maker/spec"
	"sudoku.example/sudoku.git/internal/rule"
)

// A new field of Request fails here until it is in the seed, or is known to shape no puzzle.
func TestEveryOptionIsInTheSeed(t *testing.T) {
	mixture, err := rule.ParseMixture("killer")
	if err != nil {
		t.Fatal(err)
	}
	other := reflect.ValueOf(Request{
		Seed: "b", Rules: rule.Set{Board: board.Board{BoxRows: 2, BoxCols: 3}}, Mixture: mixture, Givens: []uint8{1},
		Method: Shift, Shift: fill.ShiftOptions{Swaps: 7}, From: []uint8{1}, Symmetry: spec.Mirror, Asymmetric: true,
		Ratings: spec.RatingRange{Max: 23}, Needs: logic.XWing, Clues: spec.ClueRange{Max: 30}, Mask: []uint8{5, 0},
		Techniques: everyday.Singles(), NeedsName: "skyscraper", Effort: spec.ClueRange{Max: 30}, Budget: 1, Threads: 1,
		Minimal: true, Near: []uint8{1},
	})
	notInTheSeed := []string{"Budget", "Threads", "Accepts", "MaskBoard"} // Accepts follows from Effort, and MaskBoard from Rules
	base := Request{Seed: "a", Symmetry: spec.Flip}
	for i := range other.NumField() {
		r, name := base, other.Type().Field(i).Name
		base := base
		if name == "Asymmetric" { // which shapes only variants
			r.Mixture, base.Mixture = mixture, mixture
		}
		reflect.ValueOf(&r).Elem().Field(i).Set(other.Field(i))
		if got, want := r.puzzleSeed() != base.puzzleSeed(), !slices.Contains(notInTheSeed, name); got != want {
			t.Errorf("%s changes the seed: %v, want %v", name, got, want)
		}
	}
}
