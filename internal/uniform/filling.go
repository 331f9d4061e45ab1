package uniform

import (
	"math/bits"
	"slices"
)

// A filling puts the digits of each of an outline's columns in rows.
type filling [9][3]uint8

// rowSets lists, for each column of a box, the six ways to give its digits their rows.
// A way is three digit sets of 9 bits each, and the first is in rising order.
func (b box) rowSets() (ways [3][orderCount]uint32) {
	for i, d := range b.digits() {
		for o, rows := range orders {
			ways[i/3][o] |= 1 << (9*rows[i%3] + d)
		}
	}
	return ways
}

// mostFillings is the longest list of fillings: that of an outline whose boxes are all alike.
const mostFillings = 288

// fillings lists the ways to fill the outline that have the first column in rising order.
func (o *outline) fillings() []filling {
	all := make([]filling, 0, mostFillings)
	firsts, seconds := o[0].rowSets(), o[1].rowSets()
	for n := range orderCount * orderCount { // the orders of the first box's other two columns
		first := firsts[0][0] | firsts[1][n/orderCount] | firsts[2][n%orderCount]
		var room [3][orderCount]uint32
		var free [3][]uint32 // the ways of the second box that put no digit in a row twice
		for column := range free {
			room[column] = seconds[column]
			free[column] = slices.DeleteFunc(room[column][:], func(way uint32) bool { return way&first != 0 })
		}
		for _, left := range free[0] {
			for _, middle := range free[1] {
				for _, right := range free[2] {
					if second := left | middle | right; o[2].fits(^(first | second)) {
						all = append(all, o.filling(first, second))
					}
				}
			}
		}
	}
	return slices.Clone(all)
}

// filling spells out the row sets of the first two boxes, and what they leave to the third.
func (o *outline) filling(first, second uint32) (f filling) {
	for s, rows := range [3]uint32{first, second, ^(first | second)} {
		for column, set := range o[s] {
			digit := func(row int) uint8 { return uint8(bits.TrailingZeros16(uint16(rows>>(9*row)) & set)) }
			f[3*s+column] = [3]uint8{digit(0), digit(1), digit(2)}
		}
	}
	return f
}

// fits reports whether each row of three digits has one from each column.
func (b box) fits(rows uint32) bool {
	for _, set := range b {
		if s := uint32(set); rows&s == 0 || rows>>9&s == 0 || rows>>18&s == 0 {
			return false
		}
	}
	return true
}
