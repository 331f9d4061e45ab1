package logic

import "math/bits"

const (
	classicSize  = 9
	classicCells = 81
)

// A cellSet holds cells of a 9×9 grid in reading order: the top two bands in the
// low 54 bits of top, and the third band in bottom.
type cellSet struct{ top, bottom uint64 }

const (
	topCells  = 54
	rowBits   = 1<<9 - 1
	bandRows  = 1 | 1<<9 | 1<<18 // the first cell of each row of a band
	topRows   = bandRows | bandRows<<27
	topBands  = rowBits | rowBits<<27 // the first row of each of the top bands
	allBands  = 1 | 1<<27 | 1<<54
	boxStarts = 0o111 * allBands
)

// classicReach gives each cell together with its peers.
var classicReach = func() (reach [128]cellSet) {
	for cell := range classicCells {
		row, col := cell/9, cell%9
		for i := range 9 {
			for _, other := range [...]int{row*9 + i, i*9 + col, (row/3*3+i/3)*9 + col/3*3 + i%3} {
				reach[cell] = reach[cell].or(cellSetOf(other))
			}
		}
	}
	return reach
}()

func cellSetOf(cell int) cellSet {
	if cell < topCells {
		return cellSet{top: 1 << cell}
	}
	return cellSet{bottom: 1 << (cell - topCells)}
}

func (a cellSet) or(b cellSet) cellSet      { return cellSet{a.top | b.top, a.bottom | b.bottom} }
func (a cellSet) and(b cellSet) cellSet     { return cellSet{a.top & b.top, a.bottom & b.bottom} }
func (a cellSet) without(b cellSet) cellSet { return cellSet{a.top &^ b.top, a.bottom &^ b.bottom} }
func (a cellSet) empty() bool               { return a.top|a.bottom == 0 }

// tally3 returns the bits that are in any of three words, and in two or more.
func tally3(a, b, c uint64) (once, twice uint64) { return a | b | c, a&b | c&(a|b) }

// byColumn counts the set's cells in each column of each band. The bands start
// at bits 0, 27 and 54.
func (a cellSet) byColumn() (once, twice uint64) {
	return tally3(a.top&topBands|a.bottom&rowBits<<54, a.top>>9&topBands|a.bottom>>9&rowBits<<54,
		a.top>>18&topBands|a.bottom>>18<<54)
}

// crowdedBoxes returns the boxes that hold two or more of the counted cells.
func crowdedBoxes(once, twice uint64) cellSet {
	_, across := tally3(once, once>>1, once>>2)
	boxes := (across | twice | twice>>1 | twice>>2) & boxStarts * 7
	return cellSet{boxes & topBands * bandRows, boxes >> 54 * bandRows}
}

// crowdedColumns returns the columns that hold two or more of the counted cells.
func crowdedColumns(once, twice uint64) uint64 {
	_, down := tally3(once, once>>27, once>>54)
	return (down | twice | twice>>27 | twice>>54) & rowBits * topRows
}

// crowdedRows returns the rows of a word that hold two or more of its cells.
func crowdedRows(cells uint64) uint64 {
	const last, others = topRows << 8, topRows * 0xff
	cells &= (cells | last) - topRows // drops the first cell of each row
	return (cells&others + others | cells) & last >> 8 * rowBits
}

// aloneInHouse returns the cells that are the only ones of the set in some house.
func (a cellSet) aloneInHouse() cellSet {
	once, twice := a.byColumn()
	boxes, columns := crowdedBoxes(once, twice), crowdedColumns(once, twice)
	return a.without(cellSet{boxes.top & columns & crowdedRows(a.top), boxes.bottom & columns & crowdedRows(a.bottom)})
}

// classic places singles in a 9×9 grid, with one set of cells for each digit.
// Most puzzles that a generator tries need nothing more.
type classic struct {
	cells    [classicCells]uint8
	blanks   cellSet
	goal     cellSet
	places   [classicSize]cellSet // may still hold cells that are no longer blank
	searched [classicSize]cellSet // the places in which each digit was last searched
	work     int
}

func (c *classic) load(cells *[classicCells]uint8, goal int) {
	var ruledOut [16]cellSet
	var blanks cellSet
	for cell := classicCells - 1; cell >= topCells; cell-- {
		blanks.bottom = blanks.bottom<<1 | (uint64(cells[cell])-1)>>63
	}
	for cell := topCells - 1; cell >= 0; cell-- {
		blanks.top = blanks.top<<1 | (uint64(cells[cell])-1)>>63
	}
	for clues := ^blanks.top & (1<<topCells - 1); clues != 0; clues &= clues - 1 {
		cell := bits.TrailingZeros64(clues)
		ruledOut[cells[cell]&15] = ruledOut[cells[cell]&15].or(classicReach[cell])
	}
	for clues := ^blanks.bottom & (1<<27 - 1); clues != 0; clues &= clues - 1 {
		cell := topCells + bits.TrailingZeros64(clues)
		ruledOut[cells[cell]&15] = ruledOut[cells[cell]&15].or(classicReach[cell])
	}
	for digit := range c.places {
		c.places[digit] = blanks.without(ruledOut[digit+1])
	}
	c.cells, c.blanks, c.goal, c.work = *cells, blanks, blanks, 10
	if goal >= 0 {
		c.goal = cellSetOf(goal)
	}
}

func (c *classic) done() bool { return c.blanks.and(c.goal).empty() }

// fill places singles up to the rating until none is left or the goal is
// reached, and reports whether it placed any.
func (c *classic) fill(rating int) bool {
	start := c.blanks
	c.searched = [classicSize]cellSet{}
	for !c.done() {
		before := c.blanks
		if rating >= nakedSingleRating {
			c.fillAmong(c.nakedSingles())
		}
		if rating >= boxSingleRating {
			c.fillHidden(rating >= lineSingleRating)
		}
		if rating < lineSingleRating && c.blanks == before {
			c.fillAmong(c.blanks.aloneInHouse())
		}
		if c.work += 15; c.blanks == before {
			break
		}
	}
	return c.blanks != start
}

// fillHidden places the hidden singles of each digit in turn.
func (c *classic) fillHidden(inLines bool) {
	for digit := range c.places {
		for {
			places := c.places[digit].and(c.blanks)
			if places.top^c.searched[digit].top|(places.bottom^c.searched[digit].bottom) == 0 {
				break
			}
			c.searched[digit] = places
			once, twice := places.byColumn()
			crowded := crowdedBoxes(once, twice)
			if inLines {
				columns := crowdedColumns(once, twice)
				crowded = crowded.and(cellSet{columns & crowdedRows(places.top), columns & crowdedRows(places.bottom)})
			}
			singles := places.without(crowded)
			if singles.empty() {
				break
			}
			c.placeAll(digit, singles)
		}
	}
}

func (c *classic) nakedSingles() cellSet {
	var once, twice cellSet
	for _, places := range &c.places {
		twice = twice.or(once.and(places))
		once = once.or(places)
	}
	return c.blanks.without(twice)
}

// fillAmong fills cells that have one candidate.
func (c *classic) fillAmong(cells cellSet) {
	if cells.empty() {
		return
	}
	for digit := range c.places {
		c.placeAll(digit, cells.and(c.places[digit]).and(c.blanks))
	}
}

// placeAll puts a digit in the cells, except where they see each other.
func (c *classic) placeAll(digit int, cells cellSet) {
	for !cells.empty() {
		first := cellSet{top: cells.top & -cells.top}
		cell := bits.TrailingZeros64(cells.top)
		if cells.top == 0 {
			first.bottom, cell = cells.bottom&-cells.bottom, topCells+bits.TrailingZeros64(cells.bottom)
		}
		reach := classicReach[cell&127]
		c.cells[cell] = uint8(digit + 1)
		c.blanks, c.places[digit], cells = c.blanks.without(first), c.places[digit].without(reach), cells.without(reach)
	}
}
