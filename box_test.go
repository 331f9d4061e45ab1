package sudoku_test

import (
	"fmt"
	"testing"

	"sudoku.example/sudoku.git"
)

func TestEveryBoxPosition(t *testing.T) {
	for _, shape := range everyShape() {
		g, h, w := mixedGrid(t, shape), shape.BoxRows(), shape.BoxCols()
		for number := 1; number <= g.Size(); number++ {
			box, err := g.Box(number)
			if err != nil {
				t.Fatal(err)
			}
			top, left, position := (number-1)/h*h, (number-1)%h*w, 0
			for col := range w {
				for row := range h {
					position++
					want, _ := g.At(top+row, left+col)
					byPosition, _ := box.AtPosition(position)
					byCell, _ := box.At(row, col)
					if byPosition != want || byCell != want {
						t.Fatalf("%v box %d position %d: read %d and %d, want %d", shape, number, position, byPosition, byCell, want)
					}
					blanked, _ := box.WithPosition(position, 0)
					same, _ := box.With(row, col, 0)
					got, _ := g.WithBox(number, blanked)
					if want, _ := g.With(top+row, left+col, 0); got != want || same != blanked {
						t.Fatalf("%v box %d position %d: wrote %v", shape, number, position, got)
					}
				}
			}
		}
	}
}

func TestBoxSwapsMatchGridSwaps(t *testing.T) {
	for _, shape := range everyShape() {
		g, lastRow, lastCol := mixedGrid(t, shape), shape.BoxRows()-1, shape.BoxCols()-1
		box, _ := g.Box(1)
		box, _ = box.SwapRows(0, lastRow)
		box, _ = box.SwapCols(0, lastCol)
		g, _ = g.SwapRows(0, lastRow)
		g, _ = g.SwapCols(0, lastCol)
		if want, _ := g.Box(1); box != want {
			t.Errorf("%v: got\n%v\nwant\n%v", shape, box, want)
		}
	}
}

func TestBoxRefusesWhatIsOutOfRange(t *testing.T) {
	var g sudoku.Grid
	var box sudoku.Box
	small, _ := sudoku.Parse("................")
	for i, err := range []error{
		second(g.Box(0)), second(g.Box(10)), second(g.WithBox(10, box)), second(small.WithBox(1, box)),
		second(box.At(3, 0)), second(box.At(0, -1)), second(box.With(0, 3, 1)), second(box.With(0, 0, 10)),
		second(box.AtPosition(0)), second(box.AtPosition(10)), second(box.WithPosition(10, 1)), second(box.WithPosition(1, -1)),
		second(box.SwapRows(0, 3)), second(box.SwapCols(-1, 0)),
	} {
		if err == nil {
			t.Errorf("case %d gave no error", i)
		}
	}
}

func second[T any](_ T, err error) error { return err }

func ExampleBox() {
	g, _ := sudoku.ShiftGrid(sudoku.Shape{}, sudoku.Wrap, nil)
	box, _ := g.Box(1)
	box, _ = box.WithPosition(4, 0)
	box, _ = box.SwapCols(1, 2)
	fmt.Println(box)
	// Output:
	// 1 7 .
	// 2 8 5
	// 3 9 6
}
