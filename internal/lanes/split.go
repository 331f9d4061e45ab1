package lanes

import (
	"math/bits"
	"unsafe"
)

// node is a point in a search, as the kernels read and write it.
type node struct {
	candidates
	// verdict spells the cell to split on: its box in bits 4 to 7, and its row
	// and column in the box in two bits each. Higher bits mean nothing.
	verdict uint32
}

// split gives the node the lowest digit of the verdict's cell, and leaves the
// cell's other digits to a copy of the node. It is written out because a loop
// over the digits costs as much as two passes.
func (n *node) split(other *candidates) {
	cell := verdictCells[uint8(n.verdict)]
	band, bit := sites[cell].band, sites[cell].bit
	w := (*[25]uint32)(unsafe.Pointer(&n.candidates[0][band])) // digit d's word of the band is w[3*d]
	digits := uint64(w[0]&bit) | uint64(w[3]&bit)<<1 | uint64(w[6]&bit)<<2 | uint64(w[9]&bit)<<3 | uint64(w[12]&bit)<<4 |
		uint64(w[15]&bit)<<5 | uint64(w[18]&bit)<<6 | uint64(w[21]&bit)<<7 | uint64(bit)<<8
	d := bits.TrailingZeros64(digits) - bits.TrailingZeros32(bit)
	other[d][band] &^= bit

	own, sees := &n.candidates[d], &peers[cell]
	x, y, z := own[0]&^sees[0], own[1]&^sees[1], own[2]&^sees[2]
	w[0], w[3], w[6], w[9], w[12] = w[0]&^bit, w[3]&^bit, w[6]&^bit, w[9]&^bit, w[12]&^bit
	w[15], w[18], w[21], w[24] = w[15]&^bit, w[18]&^bit, w[21]&^bit, w[24]&^bit
	own[0], own[1], own[2] = x, y, z
}

var verdictCells = func() (table [256]uint8) {
	for cell := range uint8(81) {
		row, col := cell/9, cell%9
		table[(row/3*3+col/3)<<4|row%3<<2|col%3] = cell
	}
	return table
}()
