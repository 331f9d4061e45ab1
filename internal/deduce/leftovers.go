package deduce

import "sudoku.example/sudoku.git/internal/rule"

// These compare lines with irregular houses. The limit is the most cells on a side.
var leftoverRungs = []rung{
	{rating: 20, technique: "leftovers", units: eachLeftover, find: (*Solver).matchLeftovers, limit: 1, redundantFrom: 27},
	{rating: 27, technique: "leftovers", units: eachLeftover, find: (*Solver).matchLeftovers, limit: 3, redundantFrom: 35},
	{rating: 35, technique: "leftovers", units: eachLeftover, find: (*Solver).matchLeftovers, limit: unlimited},
}

// A leftover compares a run of lines with the irregular houses that lie mostly in it.
// If those are as many as the lines, the cells of the lines that they miss hold the same
// digits as their cells that stick out. If they are one fewer and none sticks out, the
// cells that they miss hold each digit once, as between the windows of a windoku.
type leftover struct {
	rule.Group     // the missed cells, and then those that stick out
	lines, regions []int
	missed         int
}

func (o *leftover) sides() [2][]int { return [2][]int{o.Cells[:o.missed], o.Cells[o.missed:]} }

func (s *structure) listLeftovers() []leftover {
	s.leftovers, s.list = s.leftovers[:0], s.list[:0]
	for i, house := range s.model.Houses {
		if house.Rule != rule.Basic {
			s.list = append(s.list, i)
		}
	}
	if len(s.list) == 0 {
		return nil
	}
	for _, grid := range s.model.Grids {
		for _, lines := range [...][]int{grid.Rows, grid.Cols} {
			for first := range lines {
				for end := first + 1; end <= min(first+s.size/2, len(lines)); end++ {
					s.addLeftover(lines[first:end], s.list)
				}
			}
		}
	}
	return s.leftovers
}

func (s *structure) addLeftover(lines, irregular []int) {
	const inLines, inRegions = 1, 2
	houses, start := s.model.Houses, len(s.ints)
	s.perCell = zeroed(s.perCell, len(s.model.Candidates))
	for _, line := range lines {
		for _, cell := range houses[line].Cells {
			s.perCell[cell] = inLines
		}
	}
	for _, region := range irregular {
		inside, overlaps := 0, false
		for _, cell := range houses[region].Cells {
			inside, overlaps = inside+s.perCell[cell]&inLines, overlaps || s.perCell[cell] >= inRegions
		}
		if 2*inside > s.size && !overlaps {
			s.ints = append(s.ints, region)
			for _, cell := range houses[region].Cells {
				s.perCell[cell] |= inRegions
			}
		}
	}
	o := leftover{Group: rule.Group{Rule: rule.Basic}, lines: lines, regions: s.since(start)}
	start = len(s.ints)
	for _, side := range [...]int{inLines, inRegions} {
		o.missed = len(s.ints) - start
		for cell, in := range s.perCell {
			if in == side {
				s.ints = append(s.ints, cell)
			}
		}
	}
	o.Cells = s.since(start)
	outside := len(o.Cells) - o.missed
	if o.missed > 0 && o.missed <= s.size && len(o.regions) > 0 && (outside == o.missed || outside == 0) {
		s.leftovers = append(s.leftovers, o)
	}
}

// impliedHouseSize is the size of leftovers as hard as a house that they imply.
const impliedHouseSize = 3

// matchLeftovers uses a leftover whose sides have at most some number of cells.
func (s *Solver) matchLeftovers(unit, mostCells int) {
	o := &s.leftovers[unit]
	sides := o.sides()
	switch {
	case len(sides[1]) == 0 && mostCells >= impliedHouseSize:
		s.impliedHouse(o.Cells)
	case len(sides[1]) > 0 && o.missed <= mostCells:
		for i, side := range sides {
			s.allowAll(sides[1-i], s.union(side))
			if s.shouldRecord() {
				s.record(explainLeftovers, side, anything)
			}
			s.require(s.placed(side)&^s.placed(sides[1-i]), sides[1-i], o.Cells, explainLeftoverRequires)
		}
	}
}

func (s *Solver) impliedHouse(cells []int) {
	placed := s.placed(cells)
	for _, cell := range cells {
		if s.candidates[cell] < filled {
			s.restrict(cell, ^placed)
		}
	}
	if s.shouldRecord() {
		s.record(explainImpliedHouse, cells, filled)
	}
	s.require(s.all&^placed, cells, cells, explainLeftoverRequires)
}

// stateLeftover says which cells hold the same digits, and why.
func (t *tutor) stateLeftover(d *deduction) string {
	o := &t.leftovers[d.unit]
	sides := o.sides()
	if len(sides[1]) == 0 {
		return t.say("Take %s away from %s: the cells that are left hold each digit once.", t.houses(o.regions), t.lines(o.lines))
	}
	if t.brevity > 0 {
		return t.say("Compare %s with the regions that lie mostly inside: the leftovers on each side hold the same digits.", t.lines(o.lines))
	}
	return t.say("Compare %s with %s: what is left over, %s on one side and %s on the other, must hold the same digits.",
		t.lines(o.lines), t.houses(o.regions), t.cells(sides[0]), t.cells(sides[1]))
}

func explainLeftovers(t *tutor, d *deduction) string {
	return t.sentences(t.stateLeftover(d), t.say("Only %s can be in %s.", t.anyDigit(t.union(d.cells)), t.cells(d.cells)), t.so(d))
}

func explainImpliedHouse(t *tutor, d *deduction) string {
	return t.sentences(t.stateLeftover(d), t.say("They already have %s.", t.digits(t.placed(d.cells))), t.so(d))
}

func explainLeftoverRequires(t *tutor, d *deduction) string {
	if len(t.leftovers[d.unit].sides()[1]) == 0 {
		return t.sentences(t.stateLeftover(d), t.say("So there must be %s.", t.aDigit(d.digits)), t.soRequired(d))
	}
	return t.sentences(t.stateLeftover(d), t.say("One side has %s, so the other needs one.", t.aDigit(d.digits)), t.soRequired(d))
}
