package lanes

import (
	"encoding/binary"
	"math/bits"
)

// rectangles is a set of a solved grid's deadly rectangles: four cells in two
// boxes whose two digits can trade places. A puzzle needs a clue in each, and
// that explains many of its clues with no search.
type rectangles uint16

// findRectangles gives each cell the rectangles that it is a corner of. A grid has
// a dozen on average, and any that do not fit in the set are left out.
func findRectangles(grid *Cells, of *[128]rectangles) {
	var transposed Cells
	for row := range 9 {
		from, to := (*[9]uint8)(grid[9*row:]), (*[73]uint8)(transposed[row:])
		to[0], to[9], to[18], to[27], to[36] = from[0], from[1], from[2], from[3], from[4]
		to[45], to[54], to[63], to[72] = from[5], from[6], from[7], from[8]
	}
	next := markRectangles(grid, 9, 1, of, 1)
	markRectangles(&transposed, 1, 9, of, next)
}

// markRectangles does that for the rectangles that lie in one band. Rows are down
// apart in the real grid, and columns across. It returns the next unused bit.
func markRectangles(grid *Cells, down, across int, of *[128]rectangles, next rectangles) rectangles {
	// Listing the pairs of rows first spares a branch for each, which would be hard to predict.
	var found [16]struct {
		pairs uint64
		a, b  int
	}
	n := 0
	for a, b := range &[9]int{1, 2, 0, 4, 5, 3, 7, 8, 6} {
		f := &found[n&15]
		f.pairs, f.a, f.b = crossedColumns((*[9]uint8)(grid[9*a:]), (*[9]uint8)(grid[9*b:])), a*down, b*down
		n += int((f.pairs | -f.pairs) >> 63)
	}
	for _, f := range found[:n] {
		for pairs := f.pairs; pairs != 0; pairs &= pairs - 1 {
			bit := bits.TrailingZeros64(pairs)
			left := bit >> 3 * across
			right := left + (8-bit&7)*across
			of[(f.a+left)&127] |= next
			of[(f.a+right)&127] |= next
			of[(f.b+left)&127] |= next
			of[(f.b+right)&127] |= next
			next <<= 1
		}
	}
	return next
}

// crossedColumns finds the pairs of columns in which two rows have the same two
// digits. Bit 8*(column+1)-distance stands for a column and one further right.
func crossedColumns(a, b *[9]uint8) uint64 {
	const eachByte = 0x0101010101010101
	le := binary.LittleEndian
	// Each byte holds a column as a two-digit number: read downwards, and upwards.
	downwards, upwards := 10*le.Uint64(a[:])+le.Uint64(b[:]), 10*le.Uint64(b[1:])+le.Uint64(a[1:])
	differ := func(distance int) uint64 {
		return ((downwards ^ upwards>>(8*distance-8)) + 0x7f*eachByte) & (0x80 * eachByte) >> (distance - 1)
	}
	return ^(differ(1) | differ(2) | differ(3) | differ(4) | differ(5) | differ(6) | differ(7) | differ(8))
}
