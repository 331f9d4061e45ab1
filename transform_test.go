package sudoku_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"sudoku.example/sudoku.git"
)

// everyShape lists every box from 2×2 to 25 cells, tall ones too.
func everyShape() (shapes []sudoku.Shape) {
	for rows := 2; rows <= 12; rows++ {
		for cols := 2; rows*cols <= 25; cols++ {
			shape, _ := sudoku.NewShape(rows, cols)
			shapes = append(shapes, shape)
		}
	}
	return shapes
}

func mixedGrid(t *testing.T, shape sudoku.Shape) sudoku.Grid {
	t.Helper()
	g, err := sudoku.ShiftGrid(shape, sudoku.Carry, nil)
	if err != nil {
		t.Fatal(err)
	}
	return g.Shuffle("mixed", 0)
}

func wantSolved(t *testing.T, g sudoku.Grid) {
	t.Helper()
	if err := g.Validate(); err != nil || g.Clues() != g.Size()*g.Size() {
		t.Fatalf("%v is not solved: %v", g, err)
	}
}

func TestEachChangeMovesTheRightCells(t *testing.T) {
	trade := func(i, a, b, span int) int {
		switch i / span {
		case a:
			return b*span + i%span
		case b:
			return a*span + i%span
		}
		return i
	}
	for _, shape := range everyShape() {
		g, h, w := mixedGrid(t, shape), shape.BoxRows(), shape.BoxCols()
		check := func(name string, changed sudoku.Grid, err error, from func(row, col int) (int, int)) {
			if err != nil {
				t.Fatalf("%v %s: %v", shape, name, err)
			}
			wantSolved(t, changed)
			for i, got := range changed.Digits() {
				if want, _ := g.At(from(i/g.Size(), i%g.Size())); int(got) != want {
					t.Fatalf("%v %s: cell %d is %d, want %d", shape, name, i, got, want)
				}
			}
		}
		changed, err := g.SwapRows(h, 2*h-1)
		check("rows", changed, err, func(r, c int) (int, int) { return trade(r, h, 2*h-1, 1), c })
		changed, err = g.SwapCols(w, 2*w-1)
		check("columns", changed, err, func(r, c int) (int, int) { return r, trade(c, w, 2*w-1, 1) })
		changed, err = g.SwapBands(0, w-1)
		check("bands", changed, err, func(r, c int) (int, int) { return trade(r, 0, w-1, h), c })
		changed, err = g.SwapStacks(0, h-1)
		check("stacks", changed, err, func(r, c int) (int, int) { return r, trade(c, 0, h-1, w) })
		check("transpose", g.Transpose(), nil, func(r, c int) (int, int) { return c, r })
	}
}

func TestLinesSwapOnlyInsideTheirBoxes(t *testing.T) {
	for _, shape := range []string{"3x3", "2x3", "4x2"} {
		shape, _ := sudoku.ParseShape(shape)
		g := mixedGrid(t, shape)
		for a := -1; a <= g.Size(); a++ {
			for b := -1; b <= g.Size(); b++ {
				inside := min(a, b) >= 0 && max(a, b) < g.Size()
				if got, err := g.SwapRows(a, b); (err == nil) != (inside && a/shape.BoxRows() == b/shape.BoxRows()) || err != nil && got != g {
					t.Errorf("%v rows %d and %d: %v", shape, a, b, err)
				}
				if _, err := g.SwapCols(a, b); (err == nil) != (inside && a/shape.BoxCols() == b/shape.BoxCols()) {
					t.Errorf("%v columns %d and %d: %v", shape, a, b, err)
				}
			}
		}
	}
}

func TestBadTransformationsSayWhy(t *testing.T) {
	for want, transformation := range map[string]sudoku.Transformation{
		"has 2 rows":                      {Rows: []int{0, 1}},
		"no column 10":                    {Cols: []int{0, 1, 2, 3, 4, 5, 6, 7, 9}},
		"row 1 is in the order twice":     {Rows: []int{0, 0, 2, 3, 4, 5, 6, 7, 8}},
		"1 and 4 are in different bands":  {Rows: []int{0, 1, 3, 2, 4, 5, 6, 7, 8}},
		"needs all 9":                     {Digits: []int{1}},
		"digit 0 is out of range":         {Digits: []int{0, 1, 2, 3, 4, 5, 6, 7, 8}},
		"digit 1 is in the order twice":   {Digits: []int{1, 1, 3, 4, 5, 6, 7, 8, 9}},
		"digit 265 is out of range":       {Digits: []int{1, 2, 3, 4, 5, 6, 7, 8, 265}},
		"4 and 1 are in different stacks": {Cols: []int{3, 0, 1, 2, 4, 5, 6, 7, 8}},
	} {
		if _, err := transformation.Apply(sudoku.Grid{}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%+v: got %v, want %q", transformation, err, want)
		}
	}
	if _, err := (sudoku.Grid{}).SwapBands(0, 3); err == nil {
		t.Error("a fourth band was swapped")
	}
}

// The 288 solved 4×4 grids form two classes, of 96 and 192.
func TestShuffleReachesAWholeClassEvenly(t *testing.T) {
	var sizes []int
	for _, line := range []string{"1234341221434321", "1234341223414123"} {
		g, _ := sudoku.Parse(line)
		const draws = 20_000
		counts := map[sudoku.Grid]int{}
		for i := range uint64(draws) {
			counts[g.Shuffle("even", i)]++
		}
		for shuffled, n := range counts {
			wantSolved(t, shuffled)
			if mean := draws / len(counts); n < mean/2 || n > mean*3/2 {
				t.Errorf("%v came %d times, against a mean of %d", shuffled, n, mean)
			}
		}
		sizes = append(sizes, len(counts))
	}
	if !slices.Equal(sizes, []int{96, 192}) {
		t.Errorf("the classes have %v grids", sizes)
	}
}

func ExampleGrid_SwapRows() {
	g, _ := sudoku.ShiftGrid(sudoku.Shape{}, sudoku.Wrap, nil)
	swapped, _ := g.SwapRows(0, 2)
	fmt.Println(swapped.String()[:27])
	_, err := g.SwapRows(2, 3)
	fmt.Println(err)
	// Output:
	// 369258147258147369147369258
	// rows 3 and 4 are in different bands, so swapping them would break the boxes: row 3 swaps only within rows 1 to 3
}

func ExampleGrid_Shuffle() {
	puzzle, _ := sudoku.Parse("53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79")
	fmt.Println(puzzle.Shuffle("class 3b", 0))
	fmt.Println(puzzle.Shuffle("class 3b", 1))
	// Output:
	// ..3......59....628.41.8......869.......5.8174....1....21.4.98.37....2.1.9....5.6.
	// 2....79..6....93..8....4.729.....154.21.9....5.7...6....932.........5418....612..
}

func ExampleTransformation() {
	g, _ := sudoku.Parse("12..3...........")
	g, _ = sudoku.Transformation{Transpose: true, Rows: []int{2, 3, 0, 1}, Digits: []int{4, 3, 2, 1}}.Apply(g)
	fmt.Println(g)
	// Output: ........42..3...
}
