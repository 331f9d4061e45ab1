package fill

import (
	"iter"

	"sudoku.example/sudoku.git/internal/geom"
)

// ShiftStep is one move of the shift method: it places a digit in every box, or
// swaps two lines.
type ShiftStep struct {
	Cells []uint8   // the board after the move, which the caller may keep
	Digit int       // the digit placed, or 0 for a swap
	Kind  geom.Kind // whether rows or columns swap
	Lines [2]int    // which, counted from 0
}

// Steps yields the moves that make the grid which a [Source] with this shifter
// and the seed gives for an index.
func (sh *Shifter) Steps(seed string, index uint64) iter.Seq[ShiftStep] {
	return func(yield func(ShiftStep) bool) {
		key := gridKey(seed)
		stream := key.Stream(index)
		final := sh.start
		var lineSwaps [][2]uint8
		sh.randomize(&stream, &final, func(a, b uint8) {
			if a >= planRows && a != b {
				lineSwaps = append(lineSwaps, [2]uint8{a, b})
			}
		})

		// Replay those choices one at a time, on a plan whose digits start as blanks.
		p := sh.start
		clear(p[planDigits:planRows])
		show := func(step ShiftStep) bool {
			step.Cells = make([]uint8, sh.geometry.Cells)
			sh.render(&p, step.Cells)
			return yield(step)
		}
		for k, digit := range final[planDigits:][:sh.geometry.Size] {
			p[planDigits+k] = digit
			if !show(ShiftStep{Digit: int(digit)}) {
				return
			}
		}
		for _, swap := range lineSwaps {
			a, b, kind := swap[0], swap[1], geom.Row
			if a >= planCols {
				kind = geom.Column
			}
			p.swap(a, b)
			if !show(ShiftStep{Kind: kind, Lines: [2]int{int(a % partLen), int(b % partLen)}}) {
				return
			}
		}
	}
}
