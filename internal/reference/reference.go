// Package reference is a plain solver for tests. It shares no code with the
// real solvers, and is written to be read, not to be fast.
package reference

import (
	"math/bits"
	"slices"
)

// Solutions returns up to limit solutions of a grid, given as one byte for each
// cell with 0 for a blank. Clashing clues have none.
func Solutions(boxRows, boxCols int, cells []uint8, limit int) [][]uint8 {
	size := boxRows * boxCols
	b := board{size: size, limit: limit, cells: make([]uint8, len(cells)),
		used: make([]uint32, 3*size), members: make([][]int, 3*size)}
	for cell := range cells {
		row, col := cell/size, cell%size
		houses := [3]int{row, size + col, 2*size + row/boxRows*boxRows + col/boxCols}
		b.houses = append(b.houses, houses)
		for _, house := range houses {
			b.members[house] = append(b.members[house], cell)
		}
	}
	for cell, digit := range cells {
		if digit == 0 {
			continue
		}
		if b.candidates(cell)>>digit&1 == 0 {
			return nil
		}
		b.toggle(move{cell, digit})
	}
	b.search()
	return b.found
}

// Count returns the number of solutions, up to limit.
func Count(boxRows, boxCols int, cells []uint8, limit int) int {
	return len(Solutions(boxRows, boxCols, cells, limit))
}

type board struct {
	size, limit int
	cells       []uint8
	houses      [][3]int // of each cell
	members     [][]int  // of each house
	used        []uint32 // bit d is set where a house holds digit d
	found       [][]uint8
}

type move struct {
	cell  int
	digit uint8
}

func (b *board) candidates(cell int) uint32 {
	if b.cells[cell] != 0 {
		return 0
	}
	h := b.houses[cell]
	return (1<<(b.size+1) - 2) &^ (b.used[h[0]] | b.used[h[1]] | b.used[h[2]])
}

// toggle makes a move, or takes it back.
func (b *board) toggle(m move) {
	b.cells[m.cell] ^= m.digit
	for _, house := range b.houses[m.cell] {
		b.used[house] ^= 1 << m.digit
	}
}

func (b *board) search() {
	if !slices.Contains(b.cells, 0) {
		b.found = append(b.found, slices.Clone(b.cells))
		return
	}
	for _, m := range b.fewestMoves() {
		if len(b.found) >= b.limit {
			return
		}
		b.toggle(m)
		b.search()
		b.toggle(m)
	}
}

// fewestMoves lists the digits of a cell or the places of a digit in a house,
// whichever list is shortest. Every solution makes exactly one move of such a list.
func (b *board) fewestMoves() (moves []move) {
	tightest, fewest := 0, b.size+1
	for cell, digit := range b.cells {
		if n := bits.OnesCount32(b.candidates(cell)); digit == 0 && n < fewest {
			tightest, fewest = cell, n
		}
	}
	for rest := b.candidates(tightest); rest != 0; rest &= rest - 1 {
		moves = append(moves, move{tightest, uint8(bits.TrailingZeros32(rest))})
	}
	var places []move
	for house, members := range b.members {
		for digit := uint8(1); int(digit) <= b.size && len(moves) > 1; digit++ {
			if b.used[house]>>digit&1 != 0 {
				continue
			}
			places = places[:0]
			for _, cell := range members {
				if b.candidates(cell)>>digit&1 != 0 {
					places = append(places, move{cell, digit})
				}
			}
			if len(places) < len(moves) {
				moves = append(moves[:0], places...)
			}
		}
	}
	return moves
}
