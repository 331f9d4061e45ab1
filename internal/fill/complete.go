package fill

import (
	"slices"

	"sudoku.example/sudoku.git/internal/rng"
)

// Complete returns a random solution of some clues under any rules, or nil if there is none.
// The blanks, in a random order, each take the first digit, in a random order, that leaves a
// solution. Count gives the number of solutions up to a limit, and any one of them: which
// makes no difference.
func Complete(s *rng.Stream, clues []uint8, size int, count func(clues []uint8, limit int) (int, []uint8)) []uint8 {
	n, solution := count(clues, 2)
	if n == 0 {
		return nil
	}
	grid := slices.Clone(clues)
	for _, cell := range rng.Order(s, len(grid)) {
		if n == 1 || grid[cell] != 0 { // a lone solution needs no more questions
			continue
		}
		for _, digit := range rng.Order(s, size) {
			if grid[cell] = uint8(digit + 1); grid[cell] == solution[cell] {
				break
			}
			if found, other := count(grid, 1); found > 0 {
				solution = other
				break
			}
		}
	}
	return solution
}
