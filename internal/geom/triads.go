package geom

// HouseCells gives the cells of each house of the 9×9 board: the boxes, then the
// rows, then the columns, as [Geometry.Houses] numbers them.
var HouseCells = func() (houses [27]CellSet) {
	for cell := range 81 {
		for _, house := range [...]int{cell/27*3 + cell%9/3, 9 + cell/9, 18 + cell%9} {
			houses[house] = houses[house].Or(Only(cell))
		}
	}
	return houses
}()

// A triad is the three cells that a box shares with a line. All 27 triads of the
// rows fit in one word: those of Top at their first cells, and those of Bottom one
// bit higher. The triads of the columns are the folded bands.
const triadStarts = 0o111 * rowStarts

// A trio says how the bits of a word fall into threes: where each three starts, and
// how far apart its members are.
type trio struct {
	starts uint64
	stride uint
}

// others sets each bit of which another of the same three is set.
func (t trio) others(word uint64) uint64 {
	a, b, c := word&t.starts, word>>t.stride&t.starts, word>>(2*t.stride)&t.starts
	return b | c | (a|c)<<t.stride | (a|b)<<(2*t.stride)
}

func rowTriadsInBox(triads uint64) uint64     { return trio{firstRows, 9}.others(triads) }
func rowTriadsInLine(triads uint64) uint64    { return trio{3 * rowStarts, 3}.others(triads) }
func columnTriadsInBox(triads uint64) uint64  { return trio{foldedBoxStarts, 1}.others(triads) }
func columnTriadsInLine(triads uint64) uint64 { return trio{oneRow, 27}.others(triads) }

// triads returns the triads in which the set has a cell.
func (s CellSet) triads() (ofRows, ofColumns uint64) {
	top, bottom := s.Top|s.Top>>1|s.Top>>2, s.Bottom|s.Bottom>>1|s.Bottom>>2
	return top&triadStarts | bottom&triadStarts<<1, s.rowOfEachBand(0) | s.rowOfEachBand(1) | s.rowOfEachBand(2)
}

func (s CellSet) inRowTriads(triads uint64) CellSet {
	return s.And(CellSet{triads & triadStarts * 0o7, triads >> 1 & triadStarts * 0o7})
}

func (s CellSet) inColumnTriads(triads uint64) CellSet {
	return s.And(CellSet{triads & firstRows * bandRowStarts, triads >> 54 * bandRowStarts})
}

// Pointed takes a digit's places. It returns those in a row, and those in a column,
// to which another box confines the digit.
func (s CellSet) Pointed() (inRows, inColumns CellSet) {
	rows, columns := s.triads()
	return s.inRowTriads(rowTriadsInLine(rows &^ rowTriadsInBox(rows))),
		s.inColumnTriads(columnTriadsInLine(columns &^ columnTriadsInBox(columns)))
}

// Claimed takes a digit's places. It returns those in a box to which another line
// confines the digit.
func (s CellSet) Claimed() CellSet {
	rows, columns := s.triads()
	return s.inRowTriads(rowTriadsInBox(rows &^ rowTriadsInLine(rows))).
		Or(s.inColumnTriads(columnTriadsInBox(columns &^ columnTriadsInLine(columns))))
}

// AtMostTwo returns, for each [Kind] of house, the cells whose house of that kind has
// no more than two of the set. Of a digit's places, those are its strong links.
func (s CellSet) AtMostTwo() (cells [3]CellSet) {
	a, b, c := s.rowOfEachBand(0), s.rowOfEachBand(1), s.rowOfEachBand(2)
	one, two, three := a|b|c, inTwoOrMore(a, b, c), a&b&c // the triads of the columns with at least so many
	// hasThree adds up three triads that lie a stride apart, at the first of them.
	hasThree := func(stride uint) uint64 {
		one1, one2 := one>>stride, one>>(2*stride)
		return three | three>>stride | three>>(2*stride) | one&one1&one2 |
			two&(one1|one2) | two>>stride&(one|one2) | two>>(2*stride)&(one|one1)
	}
	boxes, columns := hasThree(1)&foldedBoxStarts*0o7, hasThree(27)&oneRow*rowStarts
	withoutFirst := func(word uint64) uint64 { return word & ((word | rowEnds) - rowStarts) }
	cells[Box] = s.Without(s.inColumnTriads(boxes))
	cells[Row] = s.Without(CellSet{rowsWithSeveral(withoutFirst(s.Top)), rowsWithSeveral(withoutFirst(s.Bottom))})
	cells[Column] = s.Without(CellSet{columns, columns})
	return cells
}
