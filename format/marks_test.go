package format_test

import (
	"math/rand/v2"
	"strings"
	"testing"

	"sudoku.example/sudoku.git"
	"sudoku.example/sudoku.git/format"
)

func TestMarksKeepTheCluesOfDrafts(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, size := range []string{"4", "6", "3x2", "9", "12"} {
		shape, _ := sudoku.ParseShape(size)
		empty, _ := sudoku.NewGrid(shape, nil)
		var full sudoku.Grid
		for solution, err := range sudoku.Solutions(t.Context(), empty) {
			if err != nil {
				t.Fatal(err)
			}
			full = solution
			break
		}
		for range 200 {
			digits := full.Digits()
			for _, cell := range random.Perm(len(digits))[:random.IntN(len(digits))] {
				digits[cell] = 0
			}
			draft, _ := sudoku.NewGrid(shape, digits)
			var text strings.Builder
			w, _ := format.NewWriter(&text, format.Marks, format.WriteOptions{})
			if w.Write(&format.Record{Grid: draft}) != nil || w.Close() != nil {
				t.Fatalf("cannot write %v", draft)
			}
			if back, err := format.Parse(text.String(), format.ReadOptions{}); err != nil || back.Grid != draft || back.Warnings != nil {
				t.Fatalf("%v came back as %v, with %v and %v, from:\n%s", draft, back.Grid, err, back.Warnings, &text)
			}
		}
	}
}
