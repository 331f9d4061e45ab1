package logic

import "sudoku.example/sudoku.git/internal/geom"

const (
	classicSize  = 9
	classicCells = 81
)

// classic places singles in a 9×9 grid, with one set of cells for each digit.
// Most puzzles that a generator tries need nothing more.
type classic struct {
	cells    [classicCells]uint8
	blanks   geom.CellSet
	places   placeSets // may still hold cells that are no longer blank
	searched placeSets // the places in which each digit was last searched
	work     int       // for the meter, so the amounts that load and fill add are frozen

	memory [2]patternMemory // for pairs and for triplets
	tight  []tightSet
}

func (c *classic) load(cells *[classicCells]uint8) {
	var ruledOut [16]geom.CellSet // by digit from 1; with 16, an index masked with 15 needs no bounds check
	clues := geom.Filled(cells)
	for cell := range clues.All() {
		digit := cells[cell] & 15
		ruledOut[digit] = ruledOut[digit].Or(geom.Reach[cell&127])
	}
	blanks := geom.EveryCell.Without(clues)
	for digit := range c.places {
		c.places[digit] = blanks.Without(ruledOut[digit+1])
	}
	c.cells, c.blanks, c.work = *cells, blanks, 10
	c.memory = [2]patternMemory{}
}

// fill places singles up to the rating until none is left, and reports whether it placed any.
func (c *classic) fill(rating int) bool {
	start := c.blanks
	c.searched = placeSets{}
	for !c.blanks.Empty() {
		before := c.blanks
		if rating >= nakedSingleRating {
			c.fillAmong(c.nakedSingles())
		}
		if rating >= boxSingleRating {
			c.fillHidden(rating >= lineSingleRating)
		}
		if rating < lineSingleRating && c.blanks == before {
			c.fillAmong(c.blanks.Alone(true)) // full houses, which a search of every house would have found
		}
		c.work += 15
		if c.blanks == before {
			break
		}
	}
	return c.blanks != start
}

// fillHidden places the hidden singles of each digit in turn.
func (c *classic) fillHidden(inLines bool) {
	for digit := range c.places {
		for {
			places := c.places[digit].And(c.blanks)
			if places == c.searched[digit] {
				break
			}
			c.searched[digit] = places
			singles := places.Alone(inLines)
			if singles.Empty() {
				break
			}
			c.placeAll(digit, singles)
		}
	}
}

// nakedSingles counts the candidates of all cells at once, as far as two.
func (c *classic) nakedSingles() geom.CellSet {
	var once, twice geom.CellSet // the cells in at least one digit's places so far, and in at least two
	for _, places := range &c.places {
		twice = twice.Or(once.And(places))
		once = once.Or(places)
	}
	return c.blanks.Without(twice)
}

// fillAmong fills cells that have one candidate.
func (c *classic) fillAmong(cells geom.CellSet) {
	if cells.Empty() {
		return
	}
	for digit := range c.places {
		c.placeAll(digit, cells.And(c.places[digit]).And(c.blanks))
	}
}

// placeAll puts a digit in the cells, except where they see each other.
func (c *classic) placeAll(digit int, cells geom.CellSet) {
	for !cells.Empty() {
		cell := cells.First()
		reach := geom.Reach[cell&127]
		c.cells[cell] = uint8(digit + 1)
		c.blanks, c.places[digit], cells = c.blanks.Without(geom.Only(cell)), c.places[digit].Without(reach), cells.Without(reach)
	}
}
