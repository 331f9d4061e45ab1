package fill

import (
	"slices"
	"sync"

	"sudoku.example/sudoku.git/internal/geom"
	"sudoku.example/sudoku.git/internal/rng"
)

// Random overwrites cells with a random solved grid. Up to 6×6 every grid is
// equally likely. Larger grids come from a random walk of fixed length.
func Random(g *geom.Geometry, s *rng.Stream, cells []uint8) {
	if g.Size <= 6 {
		grids := reducedGrids[g.BoxRows-2][g.BoxCols-2]()
		shuffle(g, s, grids[s.IntN(len(grids))], cells)
		return
	}
	walk(g, s, cells, walkRounds)
}

// reducedGrids holds, by a box's rows and columns less two, the grids that
// listReduced lists.
var reducedGrids = [2][2]func() [][]uint8{{listReduced(2, 2), listReduced(2, 3)}, {listReduced(3, 2)}}

// listReduced lazily lists the solved grids whose first box counts upward, and
// whose other lines are sorted as far as swaps of lines, bands and stacks allow.
// Every one stands for the same number of grids, so a shuffle of a uniform
// choice among them is uniform.
func listReduced(boxRows, boxCols int) func() [][]uint8 {
	return sync.OnceValue(func() (grids [][]uint8) {
		g := geom.Of(boxRows, boxCols)
		cells := make([]uint8, g.Cells)
		var extend func(cell int)
		extend = func(cell int) {
			if cell == g.Cells {
				grids = append(grids, slices.Clone(cells))
				return
			}
			var taken uint32 // a bit for each digit that a peer holds
			for _, peer := range g.Peers[cell] {
				taken |= 1 << cells[peer]
			}
			for digit, last := reducedDigits(g, cells, cell); digit <= last; digit++ {
				if taken>>digit&1 == 0 {
					cells[cell] = digit
					extend(cell + 1)
				}
			}
			cells[cell] = 0
		}
		extend(0)
		return grids
	})
}

// reducedDigits returns the range of digits that a cell of a reduced grid may hold.
func reducedDigits(g *geom.Geometry, cells []uint8, cell int) (first, last uint8) {
	// leastDigit keeps the lines sorted by their first cells. A line's must be above
	// that of the line before it or, if it opens a band or stack, above that of the
	// line that opens the one before. Neighbouring lines start stride cells apart.
	leastDigit := func(line, group, stride int) uint8 {
		switch {
		case line%group != 0:
			return cells[cell-stride] + 1
		case line > group:
			return cells[cell-group*stride] + 1
		}
		return 1
	}
	row, col := cell/g.Size, cell%g.Size
	switch {
	case row < g.BoxRows && col < g.BoxCols:
		digit := uint8(row*g.BoxCols + col + 1)
		return digit, digit
	case row == 0:
		return leastDigit(col, g.BoxCols, 1), uint8(g.Size)
	case col == 0:
		return leastDigit(row, g.BoxRows, g.Size), uint8(g.Size)
	}
	return 1, uint8(g.Size)
}

// shuffle copies a grid with its digits, bands, rows, stacks and columns in a
// uniformly random order.
func shuffle(g *geom.Geometry, s *rng.Stream, from, to []uint8) {
	digits := permutation(s, g.Size)
	rows, cols := LineOrder(s, g.BoxCols, g.BoxRows), LineOrder(s, g.BoxRows, g.BoxCols)
	for r, row := range rows[:g.Size] {
		for c, col := range cols[:g.Size] {
			to[r*g.Size+c] = digits[from[int(row)*g.Size+int(col)]-1] + 1
		}
	}
}

// LineOrder returns a uniformly random order of the rows or the columns that keeps
// the boxes whole. It shuffles the groups, which are bands or stacks, and then
// the lines inside each.
func LineOrder(s *rng.Stream, groups, width int) (lines [geom.MaxSize]uint8) {
	outer := permutation(s, groups)
	for i, group := range outer[:groups] {
		inner := permutation(s, width)
		for j, line := range inner[:width] {
			lines[i*width+j] = group*uint8(width) + line
		}
	}
	return lines
}

// permutation returns the numbers below n in a uniformly random order.
func permutation(s *rng.Stream, n int) (order [geom.MaxSize]uint8) {
	for i := range n {
		order[i] = uint8(i)
	}
	rng.Shuffle(s, order[:n])
	return order
}
