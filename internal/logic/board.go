package logic

import (
	"math/bits"

	"sudoku.example/sudoku.git/internal/geom"
)

// Inside this package a digit counts from 0, and a set of digits or of
// positions in a house is a bit mask.

const (
	maxCells  = geom.MaxSize * geom.MaxSize
	maxHouses = 3 * geom.MaxSize
)

func count(set uint32) int    { return bits.OnesCount32(set) }
func lowest(set uint32) int   { return bits.TrailingZeros32(set) & 31 }
func bit(i int) uint32        { return 1 << (i & 31) }
func single(set uint32) bool  { return set != 0 && set&(set-1) == 0 }
func several(set uint32) bool { return set&(set-1) != 0 }

// A spot is a cell's house of each kind, and its position there.
type spot struct{ house, pos [3]uint8 }

// A layout is a geometry with the tables that the techniques look things up in.
type layout struct {
	*geom.Geometry
	spots     []spot
	all       uint32 // every digit, or every position
	overlaps  [len(lockings)][]overlap
	scanOrder []int  // the houses in the scale's order: boxes, columns, rows
	symbols   []rune // of the digits, in the sentence being written
}

func newLayout(g *geom.Geometry) *layout {
	l := &layout{Geometry: g, spots: make([]spot, g.Cells), all: bit(g.Size) - 1}
	for house, cells := range g.Houses {
		for pos, cell := range cells {
			l.spots[cell].house[house/g.Size] = uint8(house)
			l.spots[cell].pos[house/g.Size] = uint8(pos)
		}
	}
	for _, kind := range [...]geom.Kind{geom.Box, geom.Column, geom.Row} {
		for i := range g.Size {
			l.scanOrder = append(l.scanOrder, int(kind)*g.Size+i)
		}
	}
	l.findOverlaps()
	return l
}

func (l *layout) cellAt(house, pos int) int { return int(l.Houses[house][pos]) }

// sees reports whether two different cells share a house.
func (l *layout) sees(a, b int) bool {
	x, y := &l.spots[a].house, &l.spots[b].house
	return a != b && (x[0] == y[0] || x[1] == y[1] || x[2] == y[2])
}

// sharedHouse returns the house of the given kind that holds all the cells, and
// their positions in it. These are 0 if there is no such house.
func (l *layout) sharedHouse(kind int, cells []int) (house int, positions uint32) {
	house = int(l.spots[cells[0]].house[kind])
	for _, cell := range cells {
		if int(l.spots[cell].house[kind]) != house {
			return 0, 0
		}
		positions |= bit(int(l.spots[cell].pos[kind]))
	}
	return house, positions
}

// A board holds the candidates twice, by cell and by house, so that every
// technique reads the view that suits it.
type board struct {
	*layout
	blanks  int
	cands   [maxCells]uint32      // the digits of each cell; none once it is filled
	places  [maxHouses][32]uint32 // the positions of each digit in each house
	open    [maxHouses]uint32     // the positions of each house's blanks
	missing [maxHouses]uint32     // the digits that each house lacks
	lone    [maxHouses]uint32     // holds every digit with one place, and may hold some with none

	// The searches that have found nothing new in each house, and for each
	// digit, since it last changed. They need not look there again.
	searched      [maxHouses]uint32
	searchedDigit [32]uint32
}

// load starts from every candidate that the filled cells allow.
func (b *board) load(cells []uint8) {
	for house := range b.Houses {
		b.open[house], b.missing[house], b.searched[house] = 0, b.all, 0
		b.places[house] = [32]uint32{}
	}
	for cell, digit := range cells {
		at, filled := &b.spots[cell], bit(int(digit))>>1
		b.missing[at.house[0]] &^= filled
		b.missing[at.house[1]] &^= filled
		b.missing[at.house[2]] &^= filled
	}
	b.lone = b.missing
	var once [maxHouses]uint32
	b.blanks, b.searchedDigit = 0, [32]uint32{}
	clear(b.cands[:len(cells)])
	for cell, digit := range cells {
		if digit == 0 {
			b.addBlank(cell, &once)
		}
	}
}

// addBlank takes the digits that each house has had a place for so far.
func (b *board) addBlank(cell int, once *[maxHouses]uint32) {
	at := &b.spots[cell]
	box, row, col := at.house[0], at.house[1], at.house[2]
	inBox, inRow, inCol := bit(int(at.pos[0])), bit(int(at.pos[1])), bit(int(at.pos[2]))
	b.blanks++
	b.open[box] |= inBox
	b.open[row] |= inRow
	b.open[col] |= inCol
	digits := b.missing[box] & b.missing[row] & b.missing[col]
	b.cands[cell] = digits
	b.lone[box], once[box] = b.lone[box]&^(once[box]&digits), once[box]|digits
	b.lone[row], once[row] = b.lone[row]&^(once[row]&digits), once[row]|digits
	b.lone[col], once[col] = b.lone[col]&^(once[col]&digits), once[col]|digits
	for ; digits != 0; digits &= digits - 1 {
		digit := lowest(digits)
		b.places[box][digit] |= inBox
		b.places[row][digit] |= inRow
		b.places[col][digit] |= inCol
	}
}

// atMostOne is 1 for a set with fewer than two members, and else 0.
func atMostOne(set uint32) uint32 { return (set&(set-1) - 1) >> 31 }

// copyFrom copies only the part that the board's size uses.
func (b *board) copyFrom(from *board) {
	houses := len(from.Houses)
	b.layout, b.blanks = from.layout, from.blanks
	copy(b.cands[:from.Cells], from.cands[:])
	copy(b.places[:houses], from.places[:])
	copy(b.open[:houses], from.open[:])
	copy(b.missing[:houses], from.missing[:])
	copy(b.searched[:houses], from.searched[:])
	b.searchedDigit = from.searchedDigit
}

// due reports whether a house awaits a search, and notes that it now gets it.
// A search is numbered by its technique, or else by its index in lockings.
func (b *board) due(search, house int) bool {
	searched := b.searched[house]
	b.searched[house] |= bit(search)
	return searched&bit(search) == 0
}

func (b *board) isBlank(cell int) bool {
	at := &b.spots[cell]
	return b.open[at.house[0]]&bit(int(at.pos[0])) != 0
}

func (b *board) remove(cell, digit int) {
	b.cands[cell] &^= bit(digit)
	b.searchedDigit[digit&31] = 0
	at := &b.spots[cell]
	b.unplace(at.house[0], at.pos[0], digit)
	b.unplace(at.house[1], at.pos[1], digit)
	b.unplace(at.house[2], at.pos[2], digit)
}

func (b *board) unplace(house, pos uint8, digit int) {
	places := &b.places[house][digit&31]
	*places &^= 1 << (pos & 31)
	b.lone[house] |= atMostOne(*places) << (digit & 31)
	b.searched[house] = 0
}

func (b *board) removeAll(cell int, digits uint32) {
	for digits &= b.cands[cell]; digits != 0; digits &= digits - 1 {
		b.remove(cell, lowest(digits))
	}
}

// place fills a cell and clears the digit from its peers.
func (b *board) place(cell, digit int) {
	b.blanks--
	b.removeAll(cell, b.all)
	at := &b.spots[cell]
	for kind, house := range at.house {
		b.open[house] &^= bit(int(at.pos[kind]))
		b.missing[house] &^= bit(digit)
		for rest := b.places[house][digit&31]; rest != 0; rest &= rest - 1 {
			b.remove(b.cellAt(int(house), lowest(rest)), digit)
		}
	}
}
