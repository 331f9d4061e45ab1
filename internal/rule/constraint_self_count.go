package rule

import (
	"math/bits"

	"sudoku.example/sudoku.git/internal/geom"
)

// SelfCount says that each digit d among some cells is in exactly d of them. So their
// different digits add to the number of cells, which is at most 1 + 2 + … + the size.
type SelfCount struct {
	Group
	rows, cols []uint64 // of each cell, as a bit
}

// CountSelf says that each digit d among some cells is in exactly d of them.
func (b *Builder) CountSelf(cells []int) {
	c := &SelfCount{Group: Group{b.rule, cells}}
	for _, cell := range cells {
		row, col := b.RowCol(cell)
		c.rows, c.cols = append(c.rows, 1<<row), append(c.cols, 1<<col)
	}
	b.Add(c)
}

// CanHold reports whether some set of digits still fits.
func (c *SelfCount) CanHold(digits []uint8, size int) bool {
	return c.Narrow(c.candidatesIn(digits, size))
}

// Narrow keeps the digits of the sets that add to the number of cells, and counts those that are in all.
func (c *SelfCount) Narrow(candidates []uint32) bool {
	_, ok := c.Fit(candidates)
	return ok
}

// Fit is Narrow, and also returns the digits that the cells must hold.
func (c *SelfCount) Fit(candidates []uint32) (required uint32, ok bool) {
	var union, placed uint32
	for _, digits := range candidates {
		if union |= digits; isSingle(digits) {
			placed |= digits
		}
	}
	possible, left := union, len(candidates)
	for rest := union; rest != 0; rest &= rest - 1 {
		bit, digit := rest&-rest, bits.TrailingZeros32(rest)+1
		var rows, cols uint64
		for i, digits := range candidates {
			if digits&bit != 0 {
				rows, cols = rows|c.rows[i], cols|c.cols[i]
			}
		}
		if min(bits.OnesCount64(rows), bits.OnesCount64(cols)) < digit {
			possible &^= bit
		}
		if placed&bit != 0 {
			left -= digit
		}
	}
	some, all, ok := setsWithTotal(possible&^placed, left)
	for i := range candidates {
		ok = ok && keepOnly(&candidates[i], (some|placed)&possible)
	}
	for rest := all | placed; rest != 0 && ok; rest &= rest - 1 {
		digit := bits.TrailingZeros32(rest) + 1
		ok = Need{rest & -rest, digit, digit}.narrow(candidates)
	}
	return all | placed, ok
}

// setsWithTotal returns which of some digits are in some, and in all, of the sets of them with a total.
func setsWithTotal(digits uint32, total int) (some, all uint32, ok bool) {
	if total < 0 {
		return 0, 0, false
	}
	const reached = 1 << geom.MaxSize // in a set's some, so that the empty set counts
	type sets struct{ some, lacked uint32 }
	of := append(make([]sets, 0, 46), make([]sets, total+1)...)
	of[0] = sets{reached, ^uint32(0)}
	for ; digits != 0; digits &= digits - 1 {
		bit, digit := digits&-digits, bits.TrailingZeros32(digits)+1
		for t := total; t >= digit; t-- {
			if less := of[t-digit]; less.some != 0 {
				of[t] = sets{of[t].some | less.some | bit, of[t].lacked | less.lacked&^bit}
			}
		}
	}
	return of[total].some &^ reached, ^of[total].lacked, of[total].some != 0
}
