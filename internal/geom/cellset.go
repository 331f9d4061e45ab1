package geom

import (
	"encoding/binary"
	"iter"
	"math/bits"
)

// CellSet is a set of cells of the 9×9 board, with a bit for each. A word holds
// whole bands, in reading order from its lowest bit:
//
//	Top     bits  0 to 26: rows 0 to 2,  bits 27 to 53: rows 3 to 5
//	Bottom  bits  0 to 26: rows 6 to 8
//
// So a shift by 1 moves to the next column, by 9 to the next row and by 27 to
// the next band. In octal, a digit is a triad and three digits are a row.
type CellSet struct{ Top, Bottom uint64 }

// TopCells is the number of cells in [CellSet.Top].
const TopCells = 54

// Masks for a word of a CellSet. Multiplying a pattern by a mask of single bits
// puts a copy of the pattern at each of them.
const (
	oneRow        = 0o777
	oneBand       = 0o777_777_777
	bandStarts    = 1 | 1<<27     // the first cell of each of two bands
	bandRowStarts = 0o001_001_001 // the first cell of each row of one band
	rowStarts     = bandRowStarts * bandStarts
	rowEnds       = rowStarts << 8
	firstRows     = oneRow * bandStarts // the first row of each of two bands
)

// EveryCell holds all 81 cells.
var EveryCell = CellSet{oneBand * bandStarts, oneBand}

// Reach gives each cell together with its peers. It has 128 entries, so that
// an index that is masked with 127 needs no bounds check.
var Reach = func() (reach [128]CellSet) {
	for cell := range 81 {
		reach[cell] = Only(cell).Houses()
	}
	return reach
}()

// Only returns the set of one cell.
func Only(cell int) CellSet {
	// The masks change nothing, but spare the compiler a test for long shifts.
	if cell < TopCells {
		return CellSet{Top: 1 << (cell & 63)}
	}
	return CellSet{Bottom: 1 << ((cell - TopCells) & 63)}
}

// Filled returns the cells of a grid that hold a digit.
func Filled(cells *[81]uint8) CellSet {
	// Adding 127 to a digit sets the top bit of its byte, and the product gathers eight such bits.
	const eachByte, gather = 0x0101010101010101, 0x0002040810204081
	eight := func(first int) uint64 {
		return (binary.LittleEndian.Uint64(cells[first:]) + 127*eachByte) & (128 * eachByte) * gather >> 56
	}
	band := func(first int) uint64 {
		return eight(first) | eight(first+8)<<8 | eight(first+16)<<16 | eight(first+19)<<19
	}
	return CellSet{band(0) | band(27)<<27, band(TopCells)}
}

// Or returns the cells that are in either set.
func (s CellSet) Or(t CellSet) CellSet { return CellSet{s.Top | t.Top, s.Bottom | t.Bottom} }

// And returns the cells that are in both sets.
func (s CellSet) And(t CellSet) CellSet { return CellSet{s.Top & t.Top, s.Bottom & t.Bottom} }

// Without returns the cells of s that are not in t.
func (s CellSet) Without(t CellSet) CellSet { return CellSet{s.Top &^ t.Top, s.Bottom &^ t.Bottom} }

// Empty reports whether the set has no cell.
func (s CellSet) Empty() bool { return s.Top|s.Bottom == 0 }

// Meets reports whether the sets share a cell.
func (s CellSet) Meets(t CellSet) bool { return !s.And(t).Empty() }

// Has reports whether the cell is in the set.
func (s CellSet) Has(cell int) bool { return s.Meets(Only(cell)) }

// Len returns the number of cells.
func (s CellSet) Len() int { return bits.OnesCount64(s.Top) + bits.OnesCount64(s.Bottom) }

// First returns the first cell of a set that is not empty.
func (s CellSet) First() int {
	if s.Top != 0 {
		return bits.TrailingZeros64(s.Top)
	}
	return TopCells + bits.TrailingZeros64(s.Bottom)
}

// Rest returns the set without its first cell.
func (s CellSet) Rest() CellSet {
	// x & (x-1) is x without its lowest bit.
	if s.Top != 0 {
		return CellSet{s.Top & (s.Top - 1), s.Bottom}
	}
	return CellSet{0, s.Bottom & (s.Bottom - 1)}
}

// All yields the cells in reading order.
func (s CellSet) All() iter.Seq[int] {
	return func(yield func(int) bool) {
		for rest := s; !rest.Empty() && yield(rest.First()); rest = rest.Rest() {
		}
	}
}

// To look at all houses at once, each band is folded into one row, whose bits
// stand for the band's columns. The three folded bands share a word, at bits 0,
// 27 and 54. A box is then three neighbouring bits, and a column of the board is
// three bits that lie 27 apart.
const foldedBoxStarts = 0o111 * (1 | 1<<27 | 1<<54)

// rowOfEachBand returns row 0, 1 or 2 of each band, at bits 0, 27 and 54.
func (s CellSet) rowOfEachBand(row uint) uint64 {
	return s.Top>>(9*row)&firstRows | s.Bottom>>(9*row)&oneRow<<54
}

// Alone returns the cells that are the set's only one in their box or, with
// inLines, in any of their houses. Of a digit's places, those are the hidden singles.
func (s CellSet) Alone(inLines bool) CellSet {
	a, b, c := s.rowOfEachBand(0), s.rowOfEachBand(1), s.rowOfEachBand(2)
	some, several := a|b|c, inTwoOrMore(a, b, c) // for each column of each band

	// A box has several cells if two of its columns have some, or one has several.
	boxes := (inTwoOrMore(some, some>>1, some>>2) | several | several>>1 | several>>2) & foldedBoxStarts
	boxes *= 0o7 // from each box's first column to all three
	shared := CellSet{(boxes & firstRows) * bandRowStarts, (boxes >> 54) * bandRowStarts}
	if inLines {
		// Likewise a column has several if two bands have some, or one has several.
		columns := (inTwoOrMore(some, some>>27, some>>54) | several | several>>27 | several>>54) & oneRow
		columns *= rowStarts // from the first row to every row
		shared = shared.And(CellSet{columns & rowsWithSeveral(s.Top), columns & rowsWithSeveral(s.Bottom)})
	}
	return s.Without(shared)
}

// Houses returns every cell that shares a house with one of the set.
func (s CellSet) Houses() CellSet {
	some := (s.Top|s.Top>>9|s.Top>>18)&firstRows | (s.Bottom|s.Bottom>>9|s.Bottom>>18)&oneRow<<54
	columns := (some | some>>27 | some>>54) & oneRow * rowStarts
	boxes := (some | some>>1 | some>>2) & foldedBoxStarts * 0o7
	return CellSet{
		columns | boxes&firstRows*bandRowStarts | rowsWithSome(s.Top)>>8*oneRow,
		columns&oneBand | boxes>>54*bandRowStarts | rowsWithSome(s.Bottom)>>8*oneRow,
	}
}

// MeetsEveryHouse reports whether the set has a cell in each row, column and box.
func (s CellSet) MeetsEveryHouse() bool {
	some := (s.Top|s.Top>>9|s.Top>>18)&firstRows | (s.Bottom|s.Bottom>>9|s.Bottom>>18)&oneRow<<54
	columns := (some | some>>27 | some>>54) & oneRow
	boxes := (some | some>>1 | some>>2) & foldedBoxStarts
	rows := rowsWithSome(s.Top) & rowsWithSome(s.Bottom|oneBand<<27) // Bottom has no second band, so call it full
	return columns == oneRow && boxes == foldedBoxStarts && rows == rowEnds
}

// inTwoOrMore returns the bits that are set in at least two of the words.
func inTwoOrMore(a, b, c uint64) uint64 { return a&b | c&(a|b) }

// rowsWithSome sets the last bit of each row of a word that has a cell. Adding
// 255 to a row's first eight bits carries into the ninth unless they are all 0.
func rowsWithSome(cells uint64) uint64 {
	const firstEight = 0xff * rowStarts
	return ((cells&firstEight + firstEight) | cells) & rowEnds
}

// rowsWithSeveral fills each row of a word that has two or more cells.
func rowsWithSeveral(cells uint64) uint64 {
	// This is x & (x-1) in every row at once, which drops each row's first cell.
	// Setting the last bits first keeps an empty row from borrowing from the next.
	others := cells & ((cells | rowEnds) - rowStarts)
	return (rowsWithSome(others) >> 8) * oneRow
}
