// Package minlex finds the arrangement that makes a grid the smallest string, with
// a blank lowest. It takes grids of up to 9×9 whose digits do not clash.
package minlex

import (
	"bytes"
	"errors"
	"fmt"
)

// MaxSize is the most digits that a grid can have.
const MaxSize = 9

// CheckSize refuses a grid with too many digits.
func CheckSize(size int) error {
	if size > MaxSize {
		return fmt.Errorf("canonical forms go up to 9×9, and this grid is %d×%[1]d%.0w", size, errors.ErrUnsupported) // %.0w wraps, and adds no words
	}
	return nil
}

// Arrangement says where a grid's cells come from. Its fields apply in order.
type Arrangement struct {
	Transpose  bool
	Rows, Cols [MaxSize]uint8     // line i is the grid's line Rows[i] or Cols[i]
	Labels     [MaxSize + 1]uint8 // by digit; the blank stays 0
}

// Apply writes the arranged cells of a grid with size digits.
func (a *Arrangement) Apply(size int, cells []uint8) (out [MaxSize * MaxSize]uint8) {
	rowStep, colStep := size, 1
	if a.Transpose {
		rowStep, colStep = 1, size
	}
	// Padded copies need no bounds checks.
	var padded [256]uint8
	var labels [16]uint8
	copy(padded[:], cells)
	copy(labels[:], a.Labels[:])
	var cols [MaxSize]uint8
	for c, col := range &a.Cols {
		cols[c] = col * uint8(colStep)
	}
	for r, row := range a.Rows[:size] {
		start, to := row*uint8(rowStep), (*[MaxSize]uint8)(out[r*size:])
		at := func(c int) uint8 { return labels[padded[start+cols[c]]&15] }
		to[0], to[1], to[2], to[3], to[4], to[5], to[6], to[7], to[8] = at(0), at(1), at(2), at(3), at(4), at(5), at(6), at(7), at(8)
	}
	clear(out[size*size:]) // a short row is written as a whole one, and the next overwrites the rest
	return out
}

// Find returns an arrangement that makes a grid smallest.
func Find(boxRows, boxCols int, cells []uint8) Arrangement {
	return BySolution(boxRows, boxCols, cells, nil)
}

// BySolution returns an arrangement that makes a solved grid smallest. Where
// several do, it is one that makes the puzzle smallest.
func BySolution(boxRows, boxCols int, solution, puzzle []uint8) (a Arrangement) {
	isNine, isSolved := boxRows*boxCols == MaxSize, bytes.IndexByte(solution, 0) < 0
	if isNine && !isSolved && findNine((*[MaxSize * MaxSize]uint8)(solution), &a) {
		return a
	}
	b := newSearch(boxRows*boxCols, solution, puzzle)
	if isNine && isSolved {
		b.searchSolved()
	} else {
		b.searchRows(boxRows, boxCols)
	}
	return b.winner
}

// A row is padded so that a column number of four bits needs no bounds check.
type row [16]uint8

// A key is a row of the result, four bits a cell, so that keys sort as rows do.
type key uint64

const noKey = ^key(0)

// A search holds the grid, and the smallest result so far.
type search struct {
	size   int
	rows   [2][MaxSize]row // as given, and transposed
	puzzle []uint8         // breaks ties, if there is one

	best     [MaxSize]key
	improved bool // best has changed since winner was set
	winner   Arrangement
}

func newSearch(size int, cells, puzzle []uint8) (b search) {
	b.size, b.puzzle = size, puzzle
	for r := range size {
		for c, digit := range cells[r*size:][:size] {
			b.rows[0][r][c], b.rows[1][c][r] = digit, digit
		}
	}
	return b
}

// admit reports whether a row can be part of the smallest result, given that the
// rows above it match the best so far.
func (b *search) admit(depth int, k key) bool {
	if k < b.best[depth] {
		b.best[depth], b.improved = k, true
		b.forgetFrom(depth + 1)
	}
	return k == b.best[depth]
}

func (b *search) forgetFrom(depth int) {
	for i := depth; i < len(b.best); i++ {
		b.best[i] = noKey
	}
}

// finish takes an arrangement whose rows were all admitted. It wins if it is smaller than the
// last winner, or ties with it and makes the puzzle smaller.
func (b *search) finish(a *Arrangement) {
	if !b.improved {
		if b.puzzle == nil {
			return
		}
		if mine, theirs := a.Apply(b.size, b.puzzle), b.winner.Apply(b.size, b.puzzle); bytes.Compare(mine[:], theirs[:]) >= 0 {
			return
		}
	}
	b.winner, b.improved = *a, false
}
