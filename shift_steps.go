package sudoku

import (
	"fmt"
	"iter"

	"sudoku.example/sudoku.git/internal/rng"
)

// ShiftStep is the board after the shift method has placed a digit or made a swap.
type ShiftStep struct {
	Grid    Grid
	Changed []Cell // in reading order
	Text    string // such as "place 7 in every box" or "swap rows 1 and 3"
}

// ShiftSteps shows the making of a shift grid, a digit or a swap at a time. The
// last step holds the grid that a [Generator] with the same shape, options and
// seed gives for the index. Bad options give one error and no steps.
func ShiftSteps(shape Shape, o ShiftOptions, seed string, index uint64) iter.Seq2[ShiftStep, error] {
	return func(yield func(ShiftStep, error) bool) {
		if err := o.check(shape); err != nil {
			yield(ShiftStep{}, err)
			return
		}
		key := rng.NewKey(seed, "grid")
		s := key.Stream(index)
		sh := newShifter(shape, o)
		final := sh.start
		var swaps [][2]uint8
		sh.draw(&s, &final, func(a, b uint8) {
			if a >= planRows && a != b {
				swaps = append(swaps, [2]uint8{a, b})
			}
		})

		plan := sh.start
		clear(plan[planDigits:planRows])
		before := make([]uint8, shape.cellCount())
		show := func(text string) bool {
			after := make([]uint8, len(before))
			sh.render(&plan, after)
			step := ShiftStep{Grid: gridOf(shape, after), Text: text}
			for i := range after {
				if after[i] != before[i] {
					step.Changed = append(step.Changed, shape.cell(i))
				}
			}
			before = after
			return yield(step, nil)
		}
		for k, digit := range final[planDigits:][:shape.Size()] {
			plan[planDigits+k] = digit
			if !show(fmt.Sprintf("place %c in every box", symbols[digit])) {
				return
			}
		}
		for _, swap := range swaps {
			a, b, lines := swap[0], swap[1], "rows"
			if a >= planCols {
				lines = "columns"
			}
			plan.swap(a, b)
			if !show(fmt.Sprintf("swap %s %d and %d", lines, a%planPart+1, b%planPart+1)) {
				return
			}
		}
	}
}
