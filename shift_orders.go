package sudoku

import (
	"fmt"
	"iter"
	"math/big"
	"slices"
)

// DigitOrders yields every order of a shape's digits, lexicographically: 362,880
// of them at 9×9. It makes each when it is asked for, and the caller may keep it.
func DigitOrders(shape Shape) iter.Seq[[]int] {
	return func(yield func([]int) bool) {
		order := ascending(1, shape.Size())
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
	order := ascending(1, size)
	rest, skipped := new(big.Int).Set(rank), new(big.Int)
	for i := range order {
		count.Quo(count, big.NewInt(int64(size-i)))
		skipped.QuoRem(rest, count, rest)
		j := i + int(skipped.Int64())
		digit := order[j]
		copy(order[i+1:], order[i:j])
		order[i] = digit
	}
	return order, nil
}
