package logic

import "sudoku.example/sudoku.git/internal/geom"

// RatesBetween reports whether a 9×9 puzzle with one solution has a rating in a range that
// starts above the singles and ends at 4.4 or below. It is faster than Rate, and counts no work.
func (r *Rater) RatesBetween(cells *[classicCells]uint8, least, most int) bool {
	c := &r.classic
	c.load(cells)
	if c.placeSingles(); c.blanks.Empty() {
		return false
	}
	// Far more puzzles are too hard than need only the direct techniques, so that is asked first.
	places, blanks := c.places, c.blanks
	if !c.solves(most) {
		return false
	}
	c.places, c.blanks, c.memory = places, blanks, [2]patternMemory{}
	return !c.solves(least - 1)
}

// RatesAbove reports whether a 9×9 puzzle with one solution needs a step above a rating,
// which lies from the singles to 4.4. It counts no work.
func (r *Rater) RatesAbove(cells *[classicCells]uint8, rating int) bool {
	c := &r.classic
	c.load(cells)
	c.placeSingles()
	return !c.solves(rating)
}

// Finishes reports whether steps up to 4.4 solve a position of such a puzzle, given the cells
// that hold or may hold each digit. With onlyWings, no easier step applies to it.
func (r *Rater) Finishes(places *[classicSize]geom.CellSet, onlyWings bool) bool {
	c := &r.classic
	c.places, c.blanks = *places, geom.EveryCell
	if onlyWings {
		c.blanks = c.blanks.Without(c.nakedSingles())
		for digit := range c.places {
			c.places[digit] = c.places[digit].And(c.blanks)
		}
		if !c.wings(3) {
			return c.blanks.Empty()
		}
	}
	c.memory = [2]patternMemory{}
	c.placeSingles()
	return c.solves(MonotoneRating)
}

// solves reports whether the techniques up to the ceiling finish a position that has no singles.
// Unlike climb, it does not find the rating.
func (c *classic) solves(ceiling int) bool {
	for !c.blanks.Empty() && c.advance(ceiling, ceiling) != None {
		c.placeSingles()
	}
	return c.blanks.Empty()
}

// placeSingles places singles until none is left. Unlike fill it updates only the candidates, and
// takes all the singles of a digit at once, so it has few branches to mispredict.
func (c *classic) placeSingles() {
	blanks := c.blanks
	for before := (geom.CellSet{}); blanks != before; {
		before = blanks
		naked := c.nakedSingles()
		for digit := range c.places {
			places := c.places[digit].And(blanks)
			singles := places.Alone(true).Or(places.And(naked))
			c.places[digit], blanks = places.Without(singles.Houses()), blanks.Without(singles)
		}
		if c.blanks = blanks; blanks.Empty() {
			return
		}
	}
}
