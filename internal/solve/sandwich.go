package solve

import (
	"sudoku.example/sudoku.git/internal/geom"
	"sudoku.example/sudoku.git/internal/rule"
)

// A sandwich narrows more than its constraint does, by treating the cells between the ends as a cage.
type sandwich struct {
	*rule.SandwichSum
	cells []uint16
}

func (w *sandwich) propagate(s *solver) bool {
	candidates, fillings := s.candidatesOf(w.cells), w.Fillings()
	var supported, digits [geom.MaxSize]digitSet
	w.Placings(candidates, supported[:], func(first, last int) (inside, outside digitSet, ok bool) {
		for i, d := range candidates {
			if digits[i] = d & fillings; digits[i] == 0 && i != first && i != last {
				return 0, 0, false
			}
		}
		between := digits[first+1 : last]
		s.work++
		required, ok := s.fitTotal(between, unionOf(between), 0, w.Total)
		for i := first + 1; ok && i < last; i++ {
			supported[i] |= digits[i] // each has its own digits, so none are returned for the inside
		}
		return 0, fillings &^ required, ok
	})
	return s.narrowEach(w.cells, supported[:])
}
