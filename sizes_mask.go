package sudoku

import (
	"fmt"
	"slices"

	"sudoku.example/sudoku.git/internal/search"
)

// fitMask looks for a solution whose digits under the mask make a puzzle that
// meets the goal. It stirs the grid, and keeps whatever leaves logic no more to
// do. Grids from the shift method or a list must stay as they are, and small
// grids are so few that fresh ones soon cover them all.
func (h *hunter) fitMask(p *Puzzle) {
	mask := h.options.Mask.cells()
	var blanks []int
	for cell, digit := range mask {
		if digit == 0 {
			blanks = append(blanks, cell)
		}
	}
	stirs := h.geometry.Size > 6 && h.options.Method == Uniform && len(h.options.From) == 0
	best, leastUnsolved := p.Solution.Digits(), farOff
	for try := 0; h.going(); try++ {
		solution := slices.Clone(best)
		if try > 0 && (!stirs || try < freshTries || try%(patience*h.geometry.Size) == 0) {
			h.source.draw(h.index, &h.stream, &p.Solution)
			solution, leastUnsolved = p.Solution.Digits(), farOff
		} else if try > 0 {
			search.Stir(h.geometry, &h.stream, solution)
		}
		cells := slices.Clone(solution)
		for _, cell := range blanks {
			cells[cell] = 0
		}
		unsolved := h.digger.Unsolved(max(h.goal.logic, search.BoxSingles), cells, solution)
		if (unsolved == 0 || h.isPuzzle(cells, solution, blanks)) && h.miss(cells) == 0 && h.going() {
			p.Grid, p.Solution = gridOf(p.Solution.shape, cells), gridOf(p.Solution.shape, solution)
			return
		}
		if unsolved <= leastUnsolved {
			best, leastUnsolved = solution, unsolved
		}
		if len(h.options.From) > 0 && h.going() {
			h.err = fmt.Errorf("puzzle %d: %w, and no more would help: its grid does not give a puzzle with %s",
				h.index, ErrGaveUp, h.options.wishes())
		}
	}
}

// isPuzzle reports whether clues that quick logic cannot solve have one solution.
// Large grids are asked only if the goal lies beyond that logic.
func (h *hunter) isPuzzle(cells, solution []uint8, blanks []int) bool {
	if h.goal.bounded {
		return h.goal.lowest > logicRatings[h.goal.logic] && h.withinCeiling(cells, solution, blanks)
	}
	return h.forced(cells, solution, blanks)
}
