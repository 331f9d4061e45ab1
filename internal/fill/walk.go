package fill

import (
	"sudoku.example/sudoku.git/internal/geom"
	"sudoku.example/sudoku.git/internal/rng"
)

// walkRounds is the length of the walk: several times what its slowest statistic
// needs to settle, at any shape. Frozen: it steers seeds.
const walkRounds = 64

// walk starts from a regular pattern and trades digits between pairs of lines.
// Every trade is as likely as its reverse, so the walk tends to favour no grid
// over another that it can reach. It never searches, and so cannot stall.
func walk(g *geom.Geometry, s *rng.Stream, cells []uint8, rounds int) {
	var store [geom.MaxSize * geom.MaxSize]uint8
	grid := store[:g.Cells]
	for cell := range grid {
		row, col := cell/g.Size, cell%g.Size
		grid[cell] = uint8((row%g.BoxRows*g.BoxCols+row/g.BoxRows+col)%g.Size + 1)
	}
	for range rounds {
		for line := range g.Size {
			trade(g, s, grid, geom.Row, line)
			trade(g, s, grid, geom.Column, line)
		}
	}
	shuffle(g, s, grid, cells)
}

// Stir changes a few cells of a solved grid, which stays solved.
func Stir(g *geom.Geometry, s *rng.Stream, cells []uint8) {
	trade(g, s, cells, geom.Row+geom.Kind(s.IntN(2)), s.IntN(g.Size))
}

// trade pairs a row with another of its band, or a column with another of its
// stack. Swapping two facing cells leaves their box and their crossing line
// whole, and doubles a digit, whose other cell must swap next. That closes a
// cycle. Each cycle is swapped or left on the toss of a coin.
func trade(g *geom.Geometry, s *rng.Stream, cells []uint8, kind geom.Kind, line int) {
	width := g.BoxRows
	if kind == geom.Column {
		width = g.BoxCols
	}
	partner := otherLine(s, line, width)
	a, b := g.Houses[int(kind)*g.Size+line], g.Houses[int(kind)*g.Size+partner]
	var placeOf [32]uint8 // for each digit, its place along line a
	for i, cell := range a {
		placeOf[cells[cell]%32] = uint8(i)
	}
	// Each place gathers the places of its cycle, by looking twice as far ahead in each round: following
	// the cycles one by one takes jumps that the processor cannot guess. An entry has a bit for each
	// place gathered, and in its low bits the place ahead.
	const placeBits, ahead = 5, 1<<5 - 1
	var entries [ahead + 1]uint32
	for i, cell := range b {
		entries[i&ahead] = 1<<placeBits<<(i&ahead) | uint32(placeOf[cells[cell]%32])
	}
	cycles := entries[:len(a)]
	for reach := 1; reach < len(a); reach *= 2 {
		for i, entry := range cycles {
			cycles[i] = entry&^ahead | entries[entry&ahead]
		}
	}
	coins := uint32(s.Uint64()) // a bit for each place where a cycle may start
	for i, entry := range cycles {
		cycle := entry >> placeBits
		x, y := &cells[a[i]], &cells[b[i]]
		change := (*x ^ *y) & uint8(-int32(coins&cycle&-cycle)>>31) // if the coin of its first place is heads
		*x, *y = *x^change, *y^change
	}
}

// otherLine picks another line of the same band or stack, which is width lines wide.
func otherLine(s *rng.Stream, line, width int) int {
	first := line - line%width
	return first + (line+1+s.IntN(width-1))%width
}
