package sudoku

import (
	"cmp"
	"fmt"
	"iter"
	"math/big"
	"slices"

	"sudoku.example/sudoku.git/internal/fill"
	"sudoku.example/sudoku.git/internal/geom"
)

// Pattern says where the shift method puts each digit in each box. Below, boxes
// have h rows and w columns, k is the digit's place in the order, and bx and by
// are the box's column and row, all counted from 0.
type Pattern uint8

// The patterns of the shift method.
const (
	// Wrap uses row (k+bx) mod h and column (k/h+by) mod w of the box.
	Wrap Pattern = iota
	// Carry uses position (k + h·by + bx) mod hw, counted from 0 down the box's columns.
	Carry
)

var patternNames = enum[Pattern]{"Pattern", []string{"wrap", "carry"}}

// String returns "wrap" or "carry".
func (p Pattern) String() string { return patternNames.name(p) }

// MarshalText returns the text of [Pattern.String].
func (p Pattern) MarshalText() ([]byte, error) { return []byte(p.String()), nil }

// UnmarshalText reads "wrap" or "carry".
func (p *Pattern) UnmarshalText(text []byte) error { return unmarshal(p, text, patternNames.parse) }

// NoSwaps, as [ShiftOptions].Swaps, leaves the pattern as it is.
const NoSwaps = -1

// ShiftOptions sets up the shift method, which makes a solved grid with no search.
// The zero value is [Wrap] with a random order and random swaps.
type ShiftOptions struct {
	Pattern Pattern
	// Digits is the order in which the digits are placed. Nil gives each grid a random one.
	Digits []int
	// Swaps is the number of random row and column swaps, up to 10,000, or [NoSwaps].
	// Zero makes just enough to give every band's rows and every stack's columns
	// a uniformly random order.
	Swaps int
}

func (o ShiftOptions) options() fill.ShiftOptions {
	return fill.ShiftOptions{Pattern: fill.Pattern(o.Pattern), Digits: o.Digits, Swaps: o.Swaps}
}

// ShiftGrid returns the pattern's solved grid for an order of the digits, with
// no swaps. A nil order is 1, 2, 3 and so on.
func ShiftGrid(shape Shape, pattern Pattern, digits []int) (Grid, error) {
	o := ShiftOptions{Pattern: pattern, Digits: digits}.options()
	if err := cmp.Or(shape.refuseVariant("be made by shifting"), o.Check(shape.Size())); err != nil {
		return Grid{}, err
	}
	return gridOf(shape, o.Pattern.Grid(shape.geometry(), digits)), nil
}

// ShiftStep is the board after the shift method has placed a digit or made a swap.
type ShiftStep struct {
	Grid    Grid
	Changed []Cell // in reading order
	Text    string // such as "place 7 in every box" or "swap rows 1 and 3"
}

// ShiftSteps shows the making of a shift grid, a digit or a swap at a time. The
// last step holds the grid that a [Generator] with the same shape, options and
// seed gives for the index. Bad options give one error and no steps.
func ShiftSteps(shape Shape, o ShiftOptions, seed string, index uint64) iter.Seq2[ShiftStep, error] {
	return func(yield func(ShiftStep, error) bool) {
		if err := cmp.Or(shape.refuseVariant("be made by shifting"), o.options().Check(shape.Size())); err != nil {
			yield(ShiftStep{}, err)
			return
		}
		before := emptyGrid(shape)
		for move := range fill.NewShifter(shape.geometry(), o.options()).Steps(seed, index) {
			after := gridOf(shape, move.Cells)
			if !yield(ShiftStep{Grid: after, Changed: differingCells(&before, &after), Text: shiftStepText(move)}, nil) {
				return
			}
			before = after
		}
	}
}

func shiftStepText(move fill.ShiftStep) string {
	if move.Digit != 0 {
		return fmt.Sprintf("place %c in every box", symbols[move.Digit])
	}
	lines := "rows"
	if move.Kind == geom.Column {
		lines = "columns"
	}
	return fmt.Sprintf("swap %s %d and %d", lines, move.Lines[0]+1, move.Lines[1]+1)
}

// DigitOrders yields every order of a shape's digits, lexicographically: 362,880
// of them at 9×9. It makes each when it is asked for, and the caller may keep it.
func DigitOrders(shape Shape) iter.Seq[[]int] {
	return func(yield func([]int) bool) {
		order := digitsInOrder(shape.Size())
		for yield(slices.Clone(order)) && nextOrder(order) {
		}
	}
}

// nextOrder raises the last digit that can be raised, and puts the rest lowest first.
func nextOrder(order []int) bool {
	i := len(order) - 2
	for i >= 0 && order[i] > order[i+1] {
		i--
	}
	if i < 0 {
		return false
	}
	rest := order[i+1:]
	slices.Reverse(rest)
	j, _ := slices.BinarySearch(rest, order[i])
	order[i], rest[j] = rest[j], order[i]
	return true
}

// DigitOrder returns the order that [DigitOrders] yields at a rank, counted from 0.
func DigitOrder(shape Shape, rank *big.Int) ([]int, error) {
	size := shape.Size()
	count := new(big.Int).MulRange(1, int64(size))
	if rank == nil || rank.Sign() < 0 || rank.Cmp(count) >= 0 {
		return nil, fmt.Errorf("there is no order number %v: the orders of %d digits run from 0 to %v",
			rank, size, count.Sub(count, big.NewInt(1)))
	}
	order := digitsInOrder(size)
	rest, skipped := new(big.Int).Set(rank), new(big.Int)
	for i := range order {
		// Each digit that could go here stands for count orders of the digits after it.
		count.Quo(count, big.NewInt(int64(size-i)))
		skipped.QuoRem(rest, count, rest)
		j := i + int(skipped.Int64())
		digit := order[j]
		copy(order[i+1:], order[i:j])
		order[i] = digit
	}
	return order, nil
}

// digitsInOrder returns the digits from 1 to size.
func digitsInOrder(size int) []int {
	digits := make([]int, size)
	for i := range digits {
		digits[i] = i + 1
	}
	return digits
}
