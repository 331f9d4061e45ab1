// Package geom describes the houses and peers of a board.
//
// Cells are numbered from 0 in reading order. Internal packages pass a grid as
// one byte for each cell, with 0 for a blank.
package geom

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"sync"
)

// MaxSize is the most digits that a board can have.
const MaxSize = 25

// Symbols has the usual character of each digit, from 1 to MaxSize.
const Symbols = "123456789ABCDEFGHIJKLMNOP"

// SymbolsOf spells a set of digits, in which bit 0 stands for the digit 1.
func SymbolsOf(set uint32) string {
	var digits []byte
	for i := range len(Symbols) {
		if set>>i&1 != 0 {
			digits = append(digits, Symbols[i])
		}
	}
	return string(digits)
}

// MarksText spells pencil marks as a word for each cell, with a dot for none.
func MarksText(marks []uint32) string {
	words := make([]string, len(marks))
	for cell, set := range marks {
		words[cell] = cmp.Or(SymbolsOf(set), ".")
	}
	return strings.Join(words, " ")
}

// Kind tells boxes, rows and columns apart.
type Kind int

// The kinds of house, in the order in which a Geometry lists them.
const (
	Box Kind = iota
	Row
	Column
)

// Geometry lists the houses and peers of one shape of board. It is shared and never changes.
type Geometry struct {
	BoxRows, BoxCols int
	Size             int // digits, and cells in a house
	Cells            int

	// Houses lists the cells of each house in reading order. House number
	// kind*Size + i is the ith box, row or column.
	Houses [][]uint16
	// HousesOf gives a cell's three house numbers, indexed by Kind.
	HousesOf [][3]uint8
	// Peers lists the cells that share a house with a cell: box, then row, then column.
	Peers [][]uint16
}

// UsualBox returns the box that a number of digits has unless told otherwise:
// the squarest one that is no taller than it is wide. It reports false if no
// box has that many cells.
func UsualBox(size int) (rows, cols int, ok bool) {
	for rows := 5; rows >= 2 && size <= MaxSize; rows-- {
		if rows*rows <= size && size%rows == 0 {
			return rows, size / rows, true
		}
	}
	return 0, 0, false
}

// built holds each geometry once it has been asked for, by a box's rows and columns.
var built [MaxSize/2 + 1][MaxSize/2 + 1]struct {
	once sync.Once
	Geometry
}

// Of returns the geometry for boxes of at least 2×2 and at most MaxSize cells.
func Of(boxRows, boxCols int) *Geometry {
	entry := &built[boxRows][boxCols]
	entry.once.Do(func() { entry.Geometry = build(boxRows, boxCols) })
	return &entry.Geometry
}

func build(boxRows, boxCols int) Geometry {
	size := boxRows * boxCols
	g := Geometry{
		BoxRows: boxRows, BoxCols: boxCols, Size: size, Cells: size * size,
		Houses:   make([][]uint16, 3*size),
		HousesOf: make([][3]uint8, size*size),
		Peers:    make([][]uint16, size*size),
	}
	for cell := range g.Cells {
		row, col := cell/size, cell%size
		for kind, i := range [3]int{Box: row/boxRows*boxRows + col/boxCols, Row: row, Column: col} {
			house := kind*size + i
			g.HousesOf[cell][kind] = uint8(house)
			g.Houses[house] = append(g.Houses[house], uint16(cell))
		}
	}
	for cell, houses := range g.HousesOf {
		peers := make([]uint16, 0, 3*size)
		for _, house := range houses {
			for _, peer := range g.Houses[house] {
				if int(peer) != cell && !slices.Contains(peers, peer) {
					peers = append(peers, peer)
				}
			}
		}
		g.Peers[cell] = peers
	}
	return g
}

// Clash finds the first cell that repeats a digit in one of its houses, and the
// earlier cell that it repeats.
func (g *Geometry) Clash(cells []uint8) (earlier, later int, found bool) {
	if g.Size == 9 && !clashes((*[81]uint8)(cells)) {
		return 0, 0, false
	}
	var seen [3 * MaxSize]uint32 // for each house, a bit for each digit met so far
	for cell, digit := range cells {
		if digit == 0 {
			continue
		}
		for _, house := range g.HousesOf[cell] {
			if seen[house]>>digit&1 != 0 {
				members := g.Houses[house]
				i := slices.IndexFunc(members, func(c uint16) bool { return cells[c] == digit })
				return int(members[i]), cell, true
			}
			seen[house] |= 1 << digit
		}
	}
	return 0, 0, false
}

// clashes reports whether a 9×9 grid has a clash. It counts each digit of a house in four bits of a word.
func clashes(cells *[81]uint8) bool {
	var sums uint64 // all of them, ORed
	var columns [9]uint64
	for band := range 3 {
		for stack := range 3 {
			box, column := (*[21]uint8)(cells[27*band+3*stack:]), (*[3]uint64)(columns[3*stack:])
			down := func(i int) uint64 { return unit[box[i]&15] + unit[box[i+9]&15] + unit[box[i+18]&15] }
			a, b, c := down(0), down(1), down(2)
			column[0], column[1], column[2], sums = column[0]+a, column[1]+b, column[2]+c, sums|(a+b+c)
		}
	}
	for i, column := range &columns {
		row := (*[9]uint8)(cells[9*i:])
		across := func(i int) uint64 { return unit[row[i]&15] + unit[row[i+1]&15] + unit[row[i+2]&15] }
		sums |= column | (across(0) + across(3) + across(6))
	}
	return sums&0xeeeeeeeee != 0
}

var unit = [16]uint64{0, 1, 1 << 4, 1 << 8, 1 << 12, 1 << 16, 1 << 20, 1 << 24, 1 << 28, 1 << 32}

// CountClues returns the number of filled cells.
func CountClues(cells []uint8) (n int) {
	for _, digit := range cells {
		n += (int(digit) + 255) >> 8 // 1 unless it is 0, with no branch to mispredict
	}
	return n
}

// CheckDigitOrder accepts an empty list, or each digit from 1 to size once.
func CheckDigitOrder(digits []int, size int) error {
	if len(digits) != 0 && len(digits) != size {
		return fmt.Errorf("the order has %d digits, but a %d×%[2]d grid needs all %[2]d", len(digits), size)
	}
	for i, digit := range digits {
		if digit < 1 || digit > size {
			return fmt.Errorf("digit %d is out of range: digits run from 1 to %d", digit, size)
		}
		if slices.Contains(digits[:i], digit) {
			return fmt.Errorf("digit %d is in the order twice: give each digit once", digit)
		}
	}
	return nil
}
