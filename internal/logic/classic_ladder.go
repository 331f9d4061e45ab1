package logic

import "sudoku.example/sudoku.git/internal/geom"

// The techniques up to MonotoneRating reach the same end in any sequence. So at 9×9
// they need no deductions: each makes all of its removals at once, on sets of cells.

// A classicRung is a [rung] that works on a classic.
type classicRung struct {
	technique     Technique
	apply         func(*classic) bool // reports whether it changed anything
	redundantFrom int
}

func (r *classicRung) rating() int { return r.technique.rating() }

// classicLadder has the rungs of the ladder from direct pointing to MonotoneRating.
var classicLadder = [...]classicRung{
	{DirectPointing, (*classic).directPointing, Pointing.rating()},
	{DirectHiddenPair, func(c *classic) bool { return c.searchHidden(2, 3) }, HiddenPair.rating()},
	{NakedSingle, func(c *classic) bool { return !c.nakedSingles().Empty() }, nakedSingleRating}, // fill then places them
	{DirectHiddenTriplet, func(c *classic) bool { return c.searchHidden(3, 5) }, HiddenTriplet.rating()},
	{Pointing, (*classic).pointing, aboveScale},
	{Claiming, (*classic).claiming, aboveScale},
	{NakedPair, (*classic).nakedPairs, aboveScale},
	{XWing, func(c *classic) bool { return c.fish(2) }, Swordfish.rating()},
	{HiddenPair, func(c *classic) bool { return c.hiddenSets(2) }, aboveScale},
	{NakedTriplet, (*classic).nakedTriplets, aboveScale},
	{Swordfish, func(c *classic) bool { return c.fish(3) }, aboveScale},
	{HiddenTriplet, func(c *classic) bool { return c.hiddenSets(3) }, aboveScale},
	{XYWing, func(c *classic) bool { return c.wings(2) }, XYZWing.rating()},
	{XYZWing, func(c *classic) bool { return c.wings(3) }, aboveScale},
}

// removalRungs has the rungs that only remove, in the sequence in which they are tried
// where they cannot raise the rating: those that find most for their cost come first.
var removalRungs = func() (rungs []*classicRung) {
	for _, t := range [...]Technique{Pointing, Claiming, NakedPair, HiddenPair, XYWing, XYZWing, NakedTriplet, XWing, Swordfish, HiddenTriplet} {
		for i := range classicLadder {
			if classicLadder[i].technique == t {
				rungs = append(rungs, &classicLadder[i])
			}
		}
	}
	return rungs
}()

// patternMemory keeps the searches for pairs and for triplets from repeating themselves.
type patternMemory struct {
	hiddenSearched, fishSearched placeSets // the places when each last ran to its end
	hiddenRemovals               placeSets // what the hidden sets found so far would remove
}

// climb goes on from the singles until the puzzle is solved, or no technique up to
// the ceiling and MonotoneRating applies. It raises the result's rating on the way.
func (c *classic) climb(result *Result, ceiling int) {
	for !c.blanks.Empty() {
		for digit := range c.places {
			c.places[digit] = c.places[digit].And(c.blanks)
		}
		technique := c.advance(result.ER, ceiling)
		if technique == None {
			return
		}
		result.note(technique, technique.rating(), false)
		c.fill(result.ER)
	}
}

// advance applies one technique, as [Rater.advance] does, and returns it.
func (c *classic) advance(reached, ceiling int) Technique {
	for _, rung := range removalRungs {
		if rung.rating() <= reached && reached < rung.redundantFrom && rung.apply(c) {
			return rung.technique
		}
	}
	for i := range classicLadder {
		rung := &classicLadder[i]
		if rung.rating() > ceiling {
			break
		}
		wasFree := lowestRemoval <= rung.rating() && rung.rating() <= reached
		if !wasFree && reached < rung.redundantFrom && rung.apply(c) {
			return rung.technique
		}
	}
	return None
}

// remove takes a digit from some cells, and reports whether any had it.
func (c *classic) remove(digit int, cells geom.CellSet) bool {
	had := c.places[digit].Meets(cells)
	c.places[digit] = c.places[digit].Without(cells)
	return had
}

func (c *classic) removeAll(removals *placeSets) bool {
	var removed geom.CellSet
	for digit, cells := range removals {
		removed = removed.Or(c.places[digit].And(cells))
		c.places[digit] = c.places[digit].Without(cells)
	}
	return !removed.Empty()
}

func (c *classic) pointing() bool {
	var removals placeSets
	for digit, places := range &c.places {
		inRows, inColumns := places.Pointed()
		removals[digit] = inRows.Or(inColumns)
	}
	return c.removeAll(&removals)
}

func (c *classic) claiming() bool {
	var removals placeSets
	for digit, places := range &c.places {
		removals[digit] = places.Claimed()
	}
	return c.removeAll(&removals)
}

// directPointing places a single in a box that the removals from one line would leave.
func (c *classic) directPointing() bool {
	for digit, places := range &c.places {
		inRows, inColumns := places.Pointed()
		if places.Without(inRows.Or(inColumns)).Alone(false).Empty() {
			continue // not even all of them together leave one
		}
		for line := classicSize; line < 3*classicSize; line++ {
			if line == 2*classicSize {
				inRows = inColumns
			}
			if removed := inRows.And(geom.HouseCells[line]); !removed.Empty() {
				if singles := places.Without(removed).Alone(false); !singles.Empty() {
					c.placeAll(digit, singles)
					return true
				}
			}
		}
	}
	return false
}

// wings makes the removals of the wings whose pivots have up to so many digits.
func (c *classic) wings(pivotSize int) bool {
	pairs, triples := c.places.smallCells()
	if pivotSize == 2 {
		triples = geom.CellSet{}
	}
	removals := c.places.emptying(pairs, triples)
	return c.removeAll(&removals)
}
