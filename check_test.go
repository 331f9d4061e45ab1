package sudoku_test

import (
	"context"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"sudoku.example/sudoku.git"
	"sudoku.example/sudoku.git/internal/reference"
)

func ExampleCheck() {
	grid, _ := sudoku.Parse(".....1..1.43.31.")
	findings, _ := sudoku.Check(context.Background(), grid)
	fmt.Println(findings.Solutions, findings.Differ)
	// Output: 2 [r1c1 r1c3 r2c1 r2c3]
}

// findingsByReference works out all but the clashes with the plain solver.
func findingsByReference(g sudoku.Grid) (solutions int, spare, suspects []sudoku.Cell) {
	count := func(cells []uint8) int { return reference.Count(g.Shape().BoxRows(), g.Shape().BoxCols(), cells, 2) }
	solutions = count(g.Digits())
	for i, digit := range g.Digits() {
		if digit == 0 || solutions > 1 {
			continue
		}
		less, cell := g.Digits(), sudoku.Cell{Row: i / g.Size(), Col: i % g.Size()}
		less[i] = 0
		if n := count(less); solutions == 1 && n == 1 {
			spare = append(spare, cell)
		} else if solutions == 0 && n > 0 && g.Size() <= 9 {
			suspects = append(suspects, cell)
		}
	}
	return solutions, spare, suspects
}

func TestCheckAgreesWithReference(t *testing.T) {
	seen := map[string]bool{}
	for _, size := range []string{"4", "6", "9", "10"} {
		if testing.Short() && len(size) > 1 {
			continue
		}
		shape, _ := sudoku.ParseShape(size)
		generator, err := sudoku.NewGenerator(sudoku.Options{Seed: "check", Shape: shape})
		if err != nil {
			t.Fatal(err)
		}
		p, err := generator.Puzzle(t.Context(), 0)
		if err != nil {
			t.Fatal(err)
		}
		// The puzzle, its solution, and each way of changing its first few cells.
		grids := []sudoku.Grid{p.Grid, p.Solution}
		for i := range 3 * (shape.Size() + 1) {
			changed, _ := p.Grid.With(0, i%3, i/3)
			grids = append(grids, changed)
		}
		grids = append(grids, grids...) // more than one batch
		i := 0
		for f, err := range sudoku.CheckEach(t.Context(), grids) {
			g := grids[i]
			if i++; i > len(grids)/2 {
				if alone, _ := sudoku.Check(t.Context(), g); !reflect.DeepEqual(f, alone) {
					t.Errorf("%v: got %+v in a batch, and %+v alone", g, f, alone)
				}
				continue
			}
			if err != nil || (f.Clashes == nil) != (g.Validate() == nil) {
				t.Fatalf("%v: got %+v, %v", g, f, err)
			}
			if f.Clashes != nil {
				continue
			}
			solutions, spare, suspects := findingsByReference(g)
			if f.Solutions != solutions || !slices.Equal(f.Spare, spare) || !slices.Equal(f.Suspects, suspects) ||
				f.Minimal() != (solutions == 1 && spare == nil) || (len(f.Differ) >= 4) != (solutions == 2) {
				t.Errorf("%v: got %+v, want %d solutions, spare %v, suspects %v", g, f, solutions, spare, suspects)
			}
			seen[fmt.Sprint(solutions, f.Minimal())] = true
		}
	}
	if len(seen) != 4 {
		t.Errorf("the grids met only the cases %v", seen)
	}
}

func TestCheckListsEveryClash(t *testing.T) {
	g, _ := sudoku.Parse("5...5...." + ".7......." + "..7......" + "5" + strings.Repeat(".", 53))
	want := []sudoku.ClashError{
		{Digit: 5, Cells: [2]sudoku.Cell{{Row: 0, Col: 0}, {Row: 0, Col: 4}}},
		{Digit: 7, Cells: [2]sudoku.Cell{{Row: 1, Col: 1}, {Row: 2, Col: 2}}},
		{Digit: 5, Cells: [2]sudoku.Cell{{Row: 0, Col: 0}, {Row: 3, Col: 0}}},
	}
	if f, err := sudoku.Check(t.Context(), g); err != nil || !reflect.DeepEqual(f, sudoku.Findings{Clashes: want}) {
		t.Errorf("got %+v, %v", f, err)
	}
}

func TestCheckStopsWithItsContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := sudoku.Check(ctx, sudoku.Grid{}); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}
