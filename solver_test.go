package sudoku_test

import (
	"context"
	"errors"
	"fmt"
	"math"
	"strings"
	"testing"

	"sudoku.example/sudoku.git"
)

func ExampleSolver() {
	sparse, _ := sudoku.Parse(strings.Repeat(".", 81) + "~non-consecutive~windoku")
	_, err := sudoku.Solver{Budget: 1}.Count(context.Background(), sparse, 2)
	fmt.Println(errors.Is(err, sudoku.ErrGaveUp))
	// Output: true
}

func TestSolversBudgetMayBeHugeButNotNegative(t *testing.T) {
	for _, text := range []string{"................", "................~diagonal"} {
		g, err := sudoku.Parse(text)
		if err != nil {
			t.Fatal(err)
		}
		want, _ := sudoku.Count(t.Context(), g, 1000)
		if got, err := (sudoku.Solver{Budget: math.MaxInt}).Count(t.Context(), g, 1000); got != want || err != nil {
			t.Errorf("%s: got %d and %v, want %d", text, got, err, want)
		}
		if _, err := (sudoku.Solver{Budget: -1}).Count(t.Context(), g, 1000); err == nil || errors.Is(err, sudoku.ErrGaveUp) {
			t.Errorf("%s: a negative budget gives %v", text, err)
		}
	}
}
