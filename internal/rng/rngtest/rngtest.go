// Package rngtest tests shuffles for bias.
package rngtest

import (
	"math"
	"testing"
)

// CheckOrders fails a test unless draw seems to give every order of the numbers below n equally often.
//
// It makes two χ² tests. One counts each number in each place, and sees a lean of a few percent.
// The other counts whole orders, and sees a gross fault of any kind, such as even orders alone.
func CheckOrders(t *testing.T, n int, draw func(order []uint8)) {
	t.Helper()
	draws := 1_000_000
	if testing.Short() {
		draws = 50_000
	}
	factorial := 1
	for i := range n {
		factorial *= i + 1
	}
	order, places, orders := make([]uint8, n), make([]int, n*n), make([]int, factorial)
	for range draws {
		draw(order)
		for place, number := range order {
			places[place*n+int(number)]++
		}
		orders[rank(order)]++
	}
	check := func(what string, chiSquare float64, freedom int) {
		t.Helper()
		// Wilson and Hilferty: the cube root of χ² over its degrees of freedom is nearly normal.
		variance := 2 / (9 * float64(freedom))
		if z := (math.Cbrt(chiSquare/float64(freedom)) - 1 + variance) / math.Sqrt(variance); math.Abs(z) > 4 {
			t.Errorf("%s: χ² is %.0f with %d degrees of freedom", what, chiSquare, freedom)
		}
	}
	// An order has each number once, which ties the places' counts together and widens their spread.
	check("numbers in places", chiSquare(places, draws*n)*float64(n-1)/float64(n), (n-1)*(n-1))
	check("whole orders", chiSquare(orders, draws), factorial-1)
}

// rank returns the place of an order among all of them, sorted.
func rank(order []uint8) (r int) {
	for i, number := range order {
		r *= len(order) - i
		for _, later := range order[i+1:] {
			if later < number {
				r++
			}
		}
	}
	return r
}

// chiSquare measures how far some counts are from equal shares of their total.
func chiSquare(counts []int, total int) (sum float64) {
	want := float64(total) / float64(len(counts))
	for _, count := range counts {
		sum += (float64(count) - want) * (float64(count) - want) / want
	}
	return sum
}
