package sudoku

import (
	"cmp"
	"fmt"
	"slices"
)

// This file holds what is known about clues that no puzzle can have.

// fewestClues is the known minimum at 4×4, 6×6 and 9×9; McGuire, Tugemann and
// Civario proved the last in 2012. Elsewhere it is only what every puzzle needs:
// two digits that are both absent could trade places.
func fewestClues(shape Shape) int {
	switch shape.Size() {
	case 4:
		return 4
	case 6:
		return 8
	case 9:
		return 17
	}
	return shape.Size() - 1
}

// checkEnoughClues refuses a most that no puzzle can have; 0 is no most.
func checkEnoughClues(shape Shape, most int) error {
	if fewest := fewestClues(shape); most != 0 && most < fewest {
		return fmt.Errorf("no %s puzzle has %d clues: one solution takes at least %d", sizeName(shape), most, fewest)
	}
	return nil
}

// checkFullHouses refuses too few clues for the lowest rating, and too many for
// any other. Ratings are in tenths.
func checkFullHouses(shape Shape, clues ClueRange, lowest, highest int) error {
	// Each step completes a house, and one in each band and stack follows from the rest.
	steps := 3*shape.Size() - shape.BoxRows() - shape.BoxCols()
	switch cells := shape.cellCount(); {
	case highest < 12 && clues.Max < cells-steps:
		return fmt.Errorf("no %s puzzle with %d clues rates 1.0: full-house steps alone need at least %d",
			sizeName(shape), clues.Max, cells-steps)
	case lowest > 10 && clues.Min > cells-4: // up to three blanks always leave one alone in a house
		return fmt.Errorf("no %s puzzle with %d clues rates above 1.0: full-house steps solve them all",
			sizeName(shape), clues.Min)
	}
	return nil
}

// canAddUp reports whether some of the groups together have a number of cells in
// a range with no open end.
func canAddUp(groups [][]int, clues ClueRange) bool {
	sums := make([]bool, clues.Max+1)
	sums[0] = true
	for _, group := range groups {
		for sum := clues.Max; sum >= len(group); sum-- {
			sums[sum] = sums[sum] || sums[sum-len(group)]
		}
	}
	return slices.Contains(sums[clues.Min:], true)
}

// checkEmptyLines refuses a mask with two empty lines in one band or stack.
func checkEmptyLines(mask Grid) error {
	size := mask.Size()
	rows, cols := make([]bool, size), make([]bool, size)
	for cell, digit := range mask.cells() {
		if digit != 0 {
			rows[cell/size], cols[cell%size] = true, true
		}
	}
	check := func(used []bool, width int, lines string) error {
		for line := range used {
			for other := line - line%width; other < line; other++ {
				if !used[line] && !used[other] {
					return fmt.Errorf("the mask leaves %s %d and %d empty, and any solution could swap them", lines, other+1, line+1)
				}
			}
		}
		return nil
	}
	return cmp.Or(check(rows, mask.shape.BoxRows(), "rows"), check(cols, mask.shape.BoxCols(), "columns"))
}

func sizeName(shape Shape) string { return fmt.Sprintf("%d×%[1]d", shape.Size()) }
