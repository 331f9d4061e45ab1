package rng

import (
	"fmt"
	"testing"
)

func TestStreamsAreFrozen(t *testing.T) {
	key := NewKey("seed", "purpose")
	s, items := key.Stream(1<<40), []int{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19}
	Shuffle(&s, items)
	const want = "[9 18 15 11 3 16 14 10 8 5 12 19 4 2 13 6 1 7 0 17] 580 6976834595919836575"
	if got := fmt.Sprint(items, s.IntN(1000), s.Uint64()); got != want {
		t.Errorf("got %s", got)
	}
}

// chiSquared measures how far counts are from equal.
func chiSquared[K comparable](counts map[K]int, kinds, draws int) (sum float64) {
	expected := float64(draws) / float64(kinds)
	for _, n := range counts {
		sum += (float64(n) - expected) * (float64(n) - expected) / expected
	}
	return sum + float64(kinds-len(counts))*expected
}

func TestShufflesOfNeighbouringItemsAreUniform(t *testing.T) {
	const draws = 60000
	key := NewKey("", "")
	orders, ends := map[[5]int]int{}, map[[2]int]int{}
	for i := range uint64(draws) {
		s, short, long := key.Stream(i), [5]int{0, 1, 2, 3, 4}, make([]int, 30)
		for j := range long {
			long[j] = j
		}
		Shuffle(&s, short[:])
		Shuffle(&s, long) // takes several words
		orders[short]++
		ends[[2]int{long[0], long[29]}]++
	}
	// Each bound is about four standard deviations above the mean.
	if a, b := chiSquared(orders, 120, draws), chiSquared(ends, 870, draws); a > 180 || b > 1040 {
		t.Errorf("chi-squared is %.0f for 120 orders and %.0f for 870 pairs", a, b)
	}
}

func TestBelowRejectsTheUnfairWords(t *testing.T) {
	// Without rejection, multiples of three would come up twice as often as the rest.
	key, counts := NewKey("", ""), map[uint64]int{}
	s := key.Stream(0)
	for range 3000 {
		counts[s.Below(3<<62)%3]++
	}
	if chiSquared(counts, 3, 3000) > 14 {
		t.Errorf("remainders come up %v times", counts)
	}
}
