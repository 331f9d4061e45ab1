package deduce

import "sudoku.example/sudoku.git/internal/logic"

// Effort adds up the work of the [Solver.Steps] from some clues. It ends early if the solver gives up.
func (s *Solver) Effort(clues, solution []uint8) (e logic.Effort) {
	var houses [][]int
	for _, house := range s.model.Houses {
		houses = append(houses, house.Cells)
	}
	candidates := make([]uint32, len(clues))
	for d := range s.walk(clues, nil, solution) {
		for cell, digits := range s.candidates[:len(clues)] {
			if candidates[cell] = digits; digits >= filled {
				candidates[cell] = 0
			}
		}
		e.Add(d.rung.technique, d.rung.rating, s.blanks, logic.OpenCells(candidates, houses))
	}
	return e
}
