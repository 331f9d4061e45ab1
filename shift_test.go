package sudoku_test

import (
	"crypto/sha256"
	"fmt"
	"log"
	"math/big"
	"slices"
	"strings"
	"testing"

	"sudoku.example/sudoku.git"
)

func TestShiftStepsEndAtTheGeneratorsGrid(t *testing.T) {
	sum := sha256.New()
	for _, shape := range everyShape() {
		for _, o := range []sudoku.ShiftOptions{{}, {Pattern: sudoku.Carry, Swaps: 5}, {Pattern: sudoku.Carry, Swaps: sudoku.NoSwaps}} {
			generator, err := sudoku.NewGenerator(sudoku.Options{Seed: "steps", Shape: shape, Method: sudoku.Shift, Shift: o})
			if err != nil {
				t.Fatal(err)
			}
			want, err := generator.Grid(t.Context(), 7)
			if err != nil {
				t.Fatal(err)
			}
			wantSolved(t, want)
			sum.Write([]byte(want.String()))

			var last sudoku.Grid
			swaps := 0
			for step, err := range sudoku.ShiftSteps(shape, o, "steps", 7) {
				changed := shape.Size()
				if strings.HasPrefix(step.Text, "swap") {
					swaps, changed = swaps+1, 2*changed
				}
				if err != nil || len(step.Changed) != changed || step.Grid.Validate() != nil {
					t.Fatalf("%v %+v: %+v, %v", shape, o, step, err)
				}
				last = step.Grid
			}
			if last != want || o.Swaps != 0 && swaps != max(0, o.Swaps) {
				t.Fatalf("%v %+v: %d swaps end at %v, want %v", shape, o, swaps, last, want)
			}
		}
	}
	if got := fmt.Sprintf("%.8x", sum.Sum(nil)); got != "5da3a8e26d77048d" {
		t.Errorf("the seed's grids have changed: their hash is %s", got)
	}
}

func TestDefaultSwapsOrderEachBandEvenly(t *testing.T) {
	shift := sudoku.ShiftOptions{Pattern: sudoku.Carry, Digits: []int{1, 2, 3, 4, 5, 6, 7, 8, 9}}
	generator, err := sudoku.NewGenerator(sudoku.Options{Seed: "even", Method: sudoku.Shift, Shift: shift})
	if err != nil {
		t.Fatal(err)
	}
	// A box holds each digit once, so it shows the order of its rows and of its columns.
	const draws, orders = 7200, 6 * 6
	for _, number := range []int{1, 5, 9} {
		counts := map[sudoku.Box]int{}
		for g, err := range generator.Grids(t.Context(), 0, draws) {
			if err != nil {
				t.Fatal(err)
			}
			box, _ := g.Box(number)
			counts[box]++
		}
		for box, n := range counts {
			if len(counts) != orders || n < 140 || n > 260 {
				t.Fatalf("box %d has %d forms, and this came %d times:\n%v", number, len(counts), n, box)
			}
		}
	}
}

func TestDigitOrdersAreLexicographicAndMatchTheirRanks(t *testing.T) {
	shape, _ := sudoku.NewShape(2, 3)
	all := slices.Collect(sudoku.DigitOrders(shape))
	if len(all) != 720 {
		t.Fatalf("got %d orders", len(all))
	}
	for rank, order := range all {
		byRank, err := sudoku.DigitOrder(shape, big.NewInt(int64(rank)))
		if err != nil || !slices.Equal(byRank, order) || rank > 0 && slices.Compare(all[rank-1], order) >= 0 {
			t.Fatalf("rank %d: %v and %v, %v", rank, order, byRank, err)
		}
	}
	for _, rank := range []*big.Int{nil, big.NewInt(-1), big.NewInt(720)} {
		if _, err := sudoku.DigitOrder(shape, rank); err == nil {
			t.Errorf("rank %v gave no error", rank)
		}
	}

	shape, _ = sudoku.NewShape(5, 5)
	last, _ := new(big.Int).SetString("15511210043330985983999999", 10)
	order, err := sudoku.DigitOrder(shape, last)
	if slices.Reverse(order); err != nil || len(order) != 25 || !slices.IsSorted(order) {
		t.Errorf("the last order of 25 digits is the reverse of %v, %v", order, err)
	}
}

func TestBadShiftOptions(t *testing.T) {
	for _, o := range []sudoku.ShiftOptions{{Pattern: 2}, {Digits: []int{1, 2, 3}}, {Swaps: -2}, {Swaps: 10_001}} {
		for _, err := range sudoku.ShiftSteps(sudoku.Shape{}, o, "", 0) {
			if err == nil {
				t.Fatalf("%+v gave a step", o)
			}
		}
	}
}

func ExampleShiftGrid() {
	wrap, _ := sudoku.ShiftGrid(sudoku.Shape{}, sudoku.Wrap, nil)
	carry, _ := sudoku.ShiftGrid(sudoku.Shape{}, sudoku.Carry, []int{7, 3, 8, 1, 4, 5, 6, 9, 2})
	fmt.Println(wrap)
	fmt.Println(carry)
	// Output:
	// 147369258258147369369258147714936825825714936936825714471693582582471693693582471
	// 716285934349716285852349716671528493934671528285934671167852349493167852528493167
}

func ExampleDigitOrders() {
	for order := range sudoku.DigitOrders(sudoku.Shape{}) {
		if order[6] != 7 {
			break
		}
		fmt.Println(order)
	}
	fmt.Println(sudoku.DigitOrder(sudoku.Shape{}, big.NewInt(362879)))
	// Output:
	// [1 2 3 4 5 6 7 8 9]
	// [1 2 3 4 5 6 7 9 8]
	// [9 8 7 6 5 4 3 2 1] <nil>
}

func ExampleShiftSteps() {
	shape, _ := sudoku.NewShape(2, 2)
	options := sudoku.ShiftOptions{Digits: []int{1, 2, 3, 4}, Swaps: sudoku.NoSwaps}
	for step, err := range sudoku.ShiftSteps(shape, options, "", 0) {
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println(step.Grid, step.Text)
	}
	// Output:
	// 1.....1..1.....1 place 1 in every box
	// 1.2.2.1..1.2.2.1 place 2 in every box
	// 132.2.1331.2.231 place 3 in every box
	// 1324241331424231 place 4 in every box
}
