package constraint

import "sudoku.example/sudoku.git/internal/geom"

// A sandwich is a house whose digits between the least and the greatest have a total.
type sandwich struct {
	cells []uint16
	total int
}

// propagate tries each pair of places for the two ends, and keeps what any pair supports.
func (w *sandwich) propagate(s *Solver) bool {
	one, last := digitSet(1), top(s.allDigits)
	var supported [geom.MaxSize]digitSet
	for left, leftCell := range w.cells {
		for right := left + 1; right < len(w.cells); right++ {
			// An end can be one of the two digits if the other end can be the other.
			leftEnd, rightEnd := s.candidates[leftCell], s.candidates[w.cells[right]]
			var ends [2]digitSet
			if leftEnd&one != 0 && rightEnd&last != 0 {
				ends = [2]digitSet{one, last}
			}
			if leftEnd&last != 0 && rightEnd&one != 0 {
				ends = [2]digitSet{ends[0] | last, ends[1] | one}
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
func (w *sandwich) support(s *Solver, left, right int, supported *[geom.MaxSize]digitSet) bool {
	middling := s.allDigits &^ (1 | top(s.allDigits))
	var digits [geom.MaxSize]digitSet
	for i, cell := range w.cells {
		digits[i] = s.candidates[cell] & middling
		if digits[i] == 0 && i != left && i != right {
			return false
		}
	}
	between := digits[left+1 : right]
	s.work++
	required, ok := s.fitTotal(between, unionOf(between), 0, w.total)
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
