package request

import (
	"context"
	"errors"
	"fmt"
	"iter"
	"math"
	"math/big"
	"runtime"
	"strings"

	"sudoku.example/sudoku.git"
)

// numbersGrids is false in WebAssembly, which makes only puzzles. The linker then
// leaves math/big out of the download.
const numbersGrids = runtime.GOOS != "js"

func (g *Generation) setNumber(text string) error {
	const longest = 40 // 25! has 26 digits
	if numbersGrids && len(text) <= longest {
		number, ok := new(big.Int).SetString(strings.ReplaceAll(text, ",", ""), 10)
		if ok && number.Sign() >= 0 {
			g.Numbered, g.firstNumber = true, number.Bytes()
			return nil
		}
	}
	return fmt.Errorf("%.40q is not a grid's number: give a whole number from 0 up", text)
}

// completeNumbered is complete for the flags number and all.
func (g *Generation) completeNumbered() error {
	name := "number"
	if g.All {
		name = "all"
		if g.Numbered {
			return &Error{name, errors.New("it does not go with a number")}
		}
		g.Numbered, g.N = true, g.countAll()
	}
	if g.given("seed") || g.given("digits") || g.Options.Shift.Swaps > 0 {
		return &Error{name, errors.New("numbered grids are fixed, so they take no seed, digits or swaps")}
	}
	for _, index := range []uint64{g.Start, g.Start + max(g.N, 1) - 1} {
		if _, err := g.numberedGrid(index); err != nil {
			return &Error{name, err}
		}
	}
	return nil
}

// countAll returns how many unswapped grids are left from Start, but no more than a given n.
func (g *Generation) countAll() uint64 {
	count := math.MaxUint64 - g.Start
	if g.given("n") {
		count = g.N
	}
	left := new(big.Int).MulRange(1, int64(g.Options.Shape.Size())) // a grid for each order of the digits
	left.Sub(left, new(big.Int).SetUint64(g.Start))
	if left.IsUint64() {
		return min(count, left.Uint64())
	}
	return count
}

// numberOf returns the grid number of an item.
func (g *Generation) numberOf(index uint64) *big.Int {
	number := new(big.Int).SetBytes(g.firstNumber)
	return number.Add(number, new(big.Int).SetUint64(index))
}

func (g *Generation) numberedGrid(index uint64) (sudoku.Grid, error) {
	o := &g.Options
	if o.Method == sudoku.Shift {
		digits, err := sudoku.DigitOrder(o.Shape, g.numberOf(index))
		if err != nil {
			return sudoku.Grid{}, err
		}
		return sudoku.ShiftGrid(o.Shape, o.Shift.Pattern, digits)
	}
	if o.Shape != (sudoku.Shape{}) {
		return sudoku.Grid{}, fmt.Errorf("only 9×9 grids and shift grids have numbers, not those of size %d", o.Shape.Size())
	}
	return sudoku.GridByNumber(g.numberOf(index))
}

// Grids returns the solved grids that [Grid] asks for, or the fault in the options.
func (g *Generation) Grids(ctx context.Context) (iter.Seq2[sudoku.Grid, error], error) {
	if !g.Numbered {
		generator, err := sudoku.NewGenerator(g.Options)
		if err != nil {
			return nil, err
		}
		return generator.Grids(ctx, g.Start, g.N), nil
	}
	return func(yield func(sudoku.Grid, error) bool) {
		for i := range g.N {
			grid, err := g.numberedGrid(g.Start + i)
			if err == nil {
				err = ctx.Err()
			}
			if !yield(grid, err) || err != nil {
				return
			}
		}
	}, nil
}

// ShiftSteps yields the steps that build one grid by the shift method.
func (g *Generation) ShiftSteps(index uint64) iter.Seq2[sudoku.ShiftStep, error] {
	shift := g.Options.Shift
	if g.Numbered {
		shift.Digits, _ = sudoku.DigitOrder(g.Options.Shape, g.numberOf(index)) // completeNumbered has checked the range
		shift.Swaps = sudoku.NoSwaps
	}
	return sudoku.ShiftSteps(g.Options.Shape, shift, g.Options.Seed, index)
}
