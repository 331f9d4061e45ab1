// Package minlex finds the arrangement that makes a grid the smallest string, with
// a blank lowest. It takes grids of up to 9×9 whose digits do not clash.
package minlex

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
)

// MaxSize is the most digits that a grid can have.
const MaxSize = 9

// CheckSize refuses a grid with too many digits.
func CheckSize(size int) error {
	if size > MaxSize {
		return fmt.Errorf("%w: canonical forms go up to 9×9, and this grid is %d×%[2]d", errors.ErrUnsupported, size)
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
	for r, row := range a.Rows[:size] {
		for c, col := range a.Cols[:size] {
			out[r*size+c] = a.Labels[cells[int(row)*rowStep+int(col)*colStep]]
		}
	}
	return out
}

// Find returns an arrangement that makes a grid smallest.
func Find(boxRows, boxCols int, cells []uint8) Arrangement {
	return BySolution(boxRows, boxCols, cells, nil)
}

// BySolution returns an arrangement that makes a solved grid smallest. Where
// several do, it is one that makes the puzzle smallest.
func BySolution(boxRows, boxCols int, solution, puzzle []uint8) Arrangement {
	b := newSearch(boxRows*boxCols, solution, puzzle)
	if b.size == MaxSize && !slices.Contains(solution, 0) {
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
