package lanes

import "math/bits"

// These functions work on one band of a cellSet: the places of one digit, in 27 bits.

// rowsOf returns every row in which x has a cell.
func rowsOf(x uint32) uint32 {
	ends := (x&0o377_377_377 + 0o377_377_377 | x) & 0o400_400_400
	return ends<<1 - ends>>8
}

// aloneInRow returns the cells of x with no other in their row. No row is empty.
func aloneInRow(x uint32) uint32 { return x &^ rowsOf(x&(x-rowStarts)) }

// columnsOf returns a bit for each column in which x has a cell.
func columnsOf(x uint32) uint32 { return (x | x>>9 | x>>18) & firstRow }

// matchBand keeps the places of a digit that let it pair the band's three rows
// with its three boxes.
func matchBand(x uint32) uint32 {
	triads := (x | x>>1 | x>>2) & triadStart
	return x & matchable[(triads|triads>>8|triads>>16)&511]
}

// matchable is indexed by a digit's triads in a band, as bit 3*box + row, and
// holds the cells of the triads that some pairing uses.
var matchable = func() (table [512]uint32) {
	for _, rows := range [6][3]int{{0, 1, 2}, {0, 2, 1}, {1, 0, 2}, {1, 2, 0}, {2, 0, 1}, {2, 1, 0}} {
		needs, cells := 0, uint32(0)
		for box, row := range rows {
			needs |= 1 << (3*box + row)
			cells |= 7 << (9*row + 3*box)
		}
		for triads := range table {
			if triads&needs == needs {
				table[triads] |= cells
			}
		}
	}
	return table
}()

// rotated holds a set of columns, moved round by one place within each stack in its low
// half, and by two places in its high half.
var rotated = func() (table [512]uint32) {
	for i := range table {
		x := uint32(i)
		table[i] = x>>1&0o333 | x<<2&0o444 | (x>>2&0o111|x<<1&0o666)<<16
	}
	return table
}()

// matchStacks returns the cells of a band whose column leaves the stack's other
// two columns to the other two bands, given those bands' rotated columns.
func matchStacks(a, b uint32) uint32 {
	both := a & bits.RotateLeft32(b, 16)
	return (both | both>>16) & firstRow * rowStarts
}
