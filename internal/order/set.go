package order

import "math/bits"

// set is a set of cells. The first two bands are the low 54 bits of lo, in
// reading order, and the third is in hi. An octal digit is thus a triad.
type set struct{ lo, hi uint64 }

const (
	band      = 0o777_777_777
	twoBands  = 1<<27 | 1
	rowStarts = 0o001_001_001 * twoBands
	rowEnds   = rowStarts << 8
	topRows   = 0o777 * twoBands
)

var everyCell = set{band * twoBands, band}

func only(cell int) set {
	if cell < 54 {
		return set{lo: 1 << (cell & 63)}
	}
	return set{hi: 1 << ((cell - 54) & 63)}
}

func setOf(cells []int) (s set) {
	for _, cell := range cells {
		s = s.or(only(cell))
	}
	return s
}

func (s set) or(t set) set      { return set{s.lo | t.lo, s.hi | t.hi} }
func (s set) and(t set) set     { return set{s.lo & t.lo, s.hi & t.hi} }
func (s set) without(t set) set { return set{s.lo &^ t.lo, s.hi &^ t.hi} }
func (s set) empty() bool       { return s.lo|s.hi == 0 }
func (s set) meets(t set) bool  { return !s.and(t).empty() }
func (s set) size() int         { return bits.OnesCount64(s.lo) + bits.OnesCount64(s.hi) }

// first returns the first cell of a set that is not empty.
func (s set) first() int {
	if s.lo != 0 {
		return bits.TrailingZeros64(s.lo)
	}
	return 54 + bits.TrailingZeros64(s.hi)
}

// rest returns the set without its first cell.
func (s set) rest() set {
	if s.lo != 0 {
		return set{s.lo & (s.lo - 1), s.hi}
	}
	return set{0, s.hi & (s.hi - 1)}
}

// all yields the cells in reading order.
func (s set) all(yield func(int) bool) {
	for ; !s.empty() && yield(s.first()); s = s.rest() {
	}
}

// alone returns the cells with no other in their box, and those with no other in
// their row or column. It also reports whether every house has a cell.
func (s set) alone() (inBox, inLine set, everywhere bool) {
	anyLo, manyLo := threeWay(s.lo, 9, topRows)
	anyHi, manyHi := threeWay(s.hi, 9, topRows)
	// These hold the columns of the three bands, and below, the bands' boxes.
	some, many := anyLo&0o777|anyLo>>18|anyHi<<18, manyLo&0o777|manyLo>>18|manyHi<<18

	columns, crowded := threeWay(some, 9, 0o777)
	crowded |= many | many>>9 | many>>18
	lone := (^crowded & 0o777) * rowStarts
	inLine = set{s.lo & (lone | ^crowdedRows(s.lo)), s.hi & (lone | ^crowdedRows(s.hi))}

	boxes, crowded := threeWay(some, 1, 0o111_111_111)
	lone = (^(crowded | many | many>>1 | many>>2) & 0o111_111_111) * 7
	inBox = set{s.lo & ((lone&0o777 | lone&0o777_000<<18) * 0o001_001_001), s.hi & (lone >> 18 * 0o001_001_001)}

	rows := usedRows(s.lo) & usedRows(s.hi|band<<27)
	return inBox, inLine, columns == 0o777 && boxes == 0o111_111_111 && rows == rowEnds
}

// threeWay folds three bits that lie a step apart into the lowest, which is set
// in some if any of them is, and in many if two are.
func threeWay(x uint64, step uint, keep uint64) (some, many uint64) {
	y, z := x>>step, x>>(2*step)
	return (x | y | z) & keep, (x&y | (x|y)&z) & keep
}

// usedRows sets the last bit of each row that has a cell.
func usedRows(x uint64) uint64 { return (x&^rowEnds + (rowEnds - rowStarts) | x) & rowEnds }

// crowdedRows fills each row that has several cells.
func crowdedRows(x uint64) uint64 {
	ends := usedRows(x & (x | rowEnds - rowStarts))
	return ends<<1 - ends>>8
}

// house holds the rows, the columns and the boxes.
var house = func() (table [27]set) {
	for cell := range 81 {
		for _, h := range housesOf(cell) {
			table[h] = table[h].or(only(cell))
		}
	}
	return table
}()

func housesOf(cell int) [3]int { return [3]int{cell / 9, 9 + cell%9, 18 + cell/27*3 + cell%9/3} }

// sees holds each cell's row, column and box together.
var sees = func() (table [81]set) {
	for cell := range table {
		for _, h := range housesOf(cell) {
			table[cell] = table[cell].or(house[h])
		}
	}
	return table
}()
