package deduce

import "sudoku.example/sudoku.git/internal/rule"

// A leftover compares a run of lines with the irregular houses that lie mostly in it.
// If those are as many as the lines, the cells of the lines that they miss hold the same
// digits as their cells that stick out. If they are one fewer and none sticks out, the
// cells that they miss hold each digit once, as between the windows of a windoku.
type leftover struct {
	lines, regions []int
	cells          []int // the missed ones, and then those that stick out
	missed         int
}

func (o *leftover) sides() [2][]int { return [2][]int{o.cells[:o.missed], o.cells[o.missed:]} }

func (l *layout) listLeftovers() int {
	l.leftovers, l.list = l.leftovers[:0], l.list[:0]
	for i, house := range l.model.Houses {
		if house.Rule != rule.Basic {
			l.list = append(l.list, i)
		}
	}
	if len(l.list) == 0 {
		return 0
	}
	for _, grid := range l.model.Grids {
		for _, lines := range [...][]int{grid.Rows, grid.Cols} {
			for first := range lines {
				for end := first + 1; end <= min(first+l.size/2, len(lines)); end++ {
					l.addLeftover(lines[first:end], l.list)
				}
			}
		}
	}
	return len(l.leftovers)
}

func (l *layout) addLeftover(lines, irregular []int) {
	const inLines, inRegions = 1, 2
	houses, start := l.model.Houses, len(l.ints)
	l.perCell = zeroed(l.perCell, len(l.model.Candidates))
	for _, line := range lines {
		for _, cell := range houses[line].Cells {
			l.perCell[cell] = inLines
		}
	}
	for _, region := range irregular {
		inside, overlaps := 0, false
		for _, cell := range houses[region].Cells {
			inside, overlaps = inside+l.perCell[cell]&inLines, overlaps || l.perCell[cell] >= inRegions
		}
		if 2*inside > l.size && !overlaps {
			l.ints = append(l.ints, region)
			for _, cell := range houses[region].Cells {
				l.perCell[cell] |= inRegions
			}
		}
	}
	o := leftover{lines: lines, regions: l.since(start)}
	start = len(l.ints)
	for _, side := range [...]int{inLines, inRegions} {
		o.missed = len(l.ints) - start
		for cell, in := range l.perCell {
			if in == side {
				l.ints = append(l.ints, cell)
			}
		}
	}
	o.cells = l.since(start)
	outside := len(o.cells) - o.missed
	if o.missed > 0 && o.missed <= l.size && len(o.regions) > 0 && (outside == o.missed || outside == 0) {
		l.leftovers = append(l.leftovers, o)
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
		s.impliedHouse(o.cells)
	case len(sides[1]) > 0 && o.missed <= mostCells:
		for i, side := range sides {
			s.allowAll(sides[1-i], s.union(side))
			if s.hasNews() {
				s.record(explainLeftovers, side, anything)
			}
			s.require(s.placed(side)&^s.placed(sides[1-i]), sides[1-i], o.cells, explainLeftoverRequires)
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
	if s.hasNews() {
		s.record(explainImpliedHouse, cells, filled)
	}
	s.require(s.all&^placed, cells, cells, explainLeftoverRequires)
}

// placed returns the digits of the filled cells among some.
func (s *Solver) placed(cells []int) (digits uint32) {
	for _, cell := range cells {
		if c := s.candidates[cell]; c >= filled {
			digits |= c
		}
	}
	return digits &^ filled
}
