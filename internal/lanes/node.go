package lanes

import (
	"encoding/binary"

	"sudoku.example/sudoku.git/internal/lanes/layout"
)

// node is a point in a search: the clues and the guesses so far, with nothing
// that follows from them. One cell may be barred from its digit instead.
type node [layout.NodeBytes]uint8

const (
	lowHalves = 0x0f0f0f0f0f0f0f0f
	// lastWord is where the last eight bytes that hold two cells start.
	lastWord = 81 - layout.CellBytes - 8
)

// pack makes the node of a grid.
func (n *node) pack(cells *Cells) {
	le := binary.LittleEndian
	le.PutUint64(n[40:], 0)
	le.PutUint32(n[layout.CellBytes-4:], le.Uint32(cells[layout.CellBytes-4:]))
	pair := func(i int) { le.PutUint64(n[i:], le.Uint64(cells[i:])|le.Uint64(cells[i+layout.CellBytes:])<<4) }
	pair(0)
	pair(8)
	pair(16)
	pair(24)
	pair(lastWord)
}

// unpack undoes pack.
func (n *node) unpack(cells *Cells) {
	le := binary.LittleEndian
	le.PutUint32(cells[layout.CellBytes-4:], le.Uint32(n[layout.CellBytes-4:])&(lowHalves>>32))
	pair := func(i int) {
		word := le.Uint64(n[i:])
		le.PutUint64(cells[i:], word&lowHalves)
		le.PutUint64(cells[i+layout.CellBytes:], word>>4&lowHalves)
	}
	pair(0)
	pair(8)
	pair(16)
	pair(24)
	pair(lastWord)
}

// slot is the half of a byte in which a node keeps a cell.
type slot struct {
	byte   uint8
	unit   uint8 // 1 for the low half of the byte, or 16
	others uint8 // the other half's bits
	name   uint8 // see [layout.BarredCell]
}

// slots is indexed by cell, with or without [Joined], and slotsByName by name.
var slots, slotsByName = func() (byCell, byName [256]slot) {
	for cell := range uint8(81) {
		row, col, unit := cell/9, cell%9, uint8(1)<<(cell/layout.CellBytes*4)
		at := slot{cell % layout.CellBytes, unit, ^(15 * unit), (row/3*3+col/3+1)<<4 | row%3<<2 | col%3}
		byCell[cell], byCell[cell|Joined], byName[at.name] = at, at, at
	}
	return byCell, byName
}()

func (n *node) digit(at *slot) uint8 {
	own := n[at.byte] &^ at.others
	return own&15 | own>>4
}

// bar makes a clue mean the opposite: that its cell holds any digit but that one.
func (n *node) bar(at *slot, digit uint8) {
	n[layout.BarredCell], n[layout.BarredDigit] = at.name, digit
}

func (n *node) set(at *slot, digit uint8) { n[at.byte] = at.with(n[at.byte], digit) }

// with returns the cell's byte with another digit in it.
func (at *slot) with(old, digit uint8) uint8 { return old&at.others | digit*at.unit }

func (n *node) blank(at *slot) { n[at.byte] &= at.others }
