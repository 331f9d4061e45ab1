package rng

// Order returns the numbers below n in a uniformly random order.
func Order(s *Stream, n int) []int {
	order := make([]int, n)
	for i := range order {
		j := s.IntN(i + 1)
		order[i], order[j] = order[j], i
	}
	return order
}
