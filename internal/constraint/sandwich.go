package constraint

import "sudoku.example/sudoku.git/internal/geom"

// A sandwich is a house whose digits between the least and the greatest have a total.
type sandwich struct {
	cells []uint16
	total int
}

// propagate tries each pair of places for the two ends, and keeps what any pair supports.
func (w *sandwich) propagate(s *Solver) bool {
	one, top := domain(1)<<1, domain(1)<<s.size
	var supported [geom.MaxSize]domain
	for left, leftCell := range w.cells {
		for right := left + 1; right < len(w.cells); right++ {
			// An end can be one of the two digits if the other end can be the other.
			leftEnd, rightEnd := s.domains[leftCell], s.domains[w.cells[right]]
			var ends [2]domain
			if leftEnd&one != 0 && rightEnd&top != 0 {
				ends = [2]domain{one, top}
			}
			if leftEnd&top != 0 && rightEnd&one != 0 {
				ends = [2]domain{ends[0] | top, ends[1] | one}
			}
			if ends[0] != 0 && w.support(s, left, right, &supported) {
				supported[left] |= ends[0]
				supported[right] |= ends[1]
			}
		}
	}
	for i, cell := range w.cells {
		if !s.narrow(cell, supported[i]) {
			return false
		}
	}
	return true
}

// support adds what the other cells can hold with the ends at two places, and reports whether they fit there.
func (w *sandwich) support(s *Solver, left, right int, supported *[geom.MaxSize]domain) bool {
	middling := s.allDigits &^ (1<<1 | 1<<s.size)
	var digits [geom.MaxSize]domain
	for i, cell := range w.cells {
		digits[i] = s.domains[cell] & middling
		if digits[i] == 0 && i != left && i != right {
			return false
		}
	}
	required, ok := s.fillBetween(digits[left+1:right], w.total)
	if !ok {
		return false
	}
	for i := range w.cells {
		switch {
		case left < i && i < right:
			supported[i] |= digits[i]
		case i < left || i > right:
			supported[i] |= digits[i] &^ required
		}
	}
	return true
}

// fillBetween narrows the candidates of distinct cells to those that can give a total.
func (s *Solver) fillBetween(digits []domain, total int) (required domain, ok bool) {
	var packed, union domain
	for _, d := range digits {
		packed, union = packed<<9|d>>1, union|d
	}
	switch {
	case len(digits) == 0:
		return 0, total == 0
	case s.size <= maxExactSize:
		f := s.cache.fill(packed, 1<<total)
		for i := len(digits) - 1; i >= 0; i-- {
			digits[i], f.candidates = f.candidates&511<<1, f.candidates>>9
		}
		return f.required, f.totals != 0
	}
	possible, required := digitSets(union, len(digits), total)
	low, high := 0, 0
	for i := range digits {
		digits[i] &= possible
		if digits[i] == 0 {
			return 0, false
		}
		low, high = low+least(digits[i]), high+greatest(digits[i])
	}
	return required, low <= total && total <= high
}
