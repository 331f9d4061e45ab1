package deduce

import (
	"slices"

	"sudoku.example/sudoku.git/internal/rule"
)

// This file has the rule of 45. Some houses that share no cell have a known total.
// Taking away the cages that lie wholly in them leaves the innies:
//
//	a a b b b c c d d     innies: the two d's in this row
//	                d     outie:  the d below it
//
// Taking them away from the cages that cover them leaves the outies. Taking away
// the cages that lie mostly in them leaves some of each, with a known difference.

// A derivation says where a derived sum comes from.
type derivation struct {
	form             form
	houses           []int
	cages, cageTotal int
}

type form uint8

const (
	innies form = iota + 1
	outies
	difference
)

// takes reports whether the form takes away a cage, by how many of its cells are inside the houses.
func (f form) takes(inside, cells int) bool {
	return inside == cells || f == outies || f == difference && 2*inside > cells
}

// mostDerivedCells limits a derived sum, filled cells included, but for the innies of one house. Frozen.
const mostDerivedCells = 7

// signs has the weights of any derived sum in it: some ones, and then some minus ones.
var signs = slices.Concat(slices.Repeat([]int{1}, maxSize), slices.Repeat([]int{-1}, mostDerivedCells))

// noCage marks a cell that is in no cage.
const noCage = -1

// listOneHouseSums starts the list of derived sums with those of each house.
func (l *layout) listOneHouseSums() int {
	if l.derived = l.derived[:0]; l.findCages() {
		for house := range l.model.Houses {
			l.derive(house)
		}
	}
	return len(l.derived)
}

// listDerivedSums goes on to each run of lines up to half a grid, and each two regions that share a cage.
func (l *layout) listDerivedSums() int {
	if l.index(eachOneHouseSum); !l.findCages() {
		return 0
	}
	for _, grid := range l.model.Grids {
		for _, lines := range [...][]int{grid.Rows, grid.Cols} {
			for first := range lines {
				for end := first + 2; end <= min(first+l.size/2, len(lines)); end++ {
					l.derive(lines[first:end]...)
				}
			}
		}
		for i, p := range grid.Regions {
			l.deriveWithNeighbours(p, grid.Regions[i+1:])
		}
	}
	return len(l.derived)
}

// findCages notes in perCell the cage of each cell, and reports whether there are any.
// A cage here is any plain sum that overlaps no earlier one.
func (l *layout) findCages() (found bool) {
	l.perCell, l.perSum = zeroed(l.perCell, len(l.model.Candidates)), zeroed(l.perSum, len(l.givenSums))
	for cell := range l.perCell {
		l.perCell[cell] = noCage
	}
	for i, u := range l.givenSums {
		free := allOnes(u.Weights)
		for _, cell := range u.Cells {
			free = free && l.perCell[cell] == noCage
		}
		if free {
			for _, cell := range u.Cells {
				l.perCell[cell], found = i, true
			}
		}
	}
	return found
}

func (l *layout) deriveWithNeighbours(region int, others []int) {
	clear(l.mask)
	for _, cell := range l.model.Houses[region].Cells {
		if cage := l.perCell[cell]; cage != noCage {
			for _, mate := range l.givenSums[cage].Cells {
				add(l.mask, mate)
			}
		}
	}
	var neighbours uint32
	for i, other := range others {
		for w, word := range l.membersOf(other) {
			if word&l.mask[w] != 0 {
				neighbours |= 1 << i
			}
		}
	}
	for ; neighbours != 0; neighbours &= neighbours - 1 {
		l.derive(region, others[least(neighbours)-1])
	}
}

// derive adds the sums of some houses.
func (l *layout) derive(houses ...int) {
	m, inside := l.model, l.perSum
	cages, uncaged := l.list[:0], 0
	for _, house := range houses {
		for _, cell := range m.Houses[house].Cells {
			cage := l.perCell[cell]
			if cage == noCage {
				uncaged++
				continue
			}
			if inside[cage]++; inside[cage] == 1 {
				cages = append(cages, cage)
			}
		}
	}
	l.list = cages
	in, out, mostlyOut, mostlyIn := uncaged, 0, uncaged, 0
	for _, cage := range cages {
		cells := len(l.givenSums[cage].Cells)
		if inside[cage] == cells {
			continue
		}
		in, out = in+inside[cage], out+cells-inside[cage]
		if difference.takes(inside[cage], cells) {
			mostlyIn += cells - inside[cage]
		} else {
			mostlyOut += inside[cage]
		}
	}
	if in > 0 && in < len(houses)*l.size && (in <= mostDerivedCells || len(houses) == 1) {
		l.addDerived(innies, houses, cages)
	}
	if out > 0 && out <= mostDerivedCells && uncaged == 0 {
		l.addDerived(outies, houses, cages)
	}
	if mostlyIn > 0 && mostlyOut > 0 && mostlyIn+mostlyOut <= mostDerivedCells {
		l.addDerived(difference, houses, cages)
	}
	for _, cage := range cages {
		inside[cage] = 0
	}
}

func (l *layout) addDerived(f form, houses, cages []int) {
	m, start := l.model, len(l.ints)
	l.ints = append(l.ints, houses...)
	u := sum{derivation: derivation{form: f, houses: l.since(start)}}
	u.Rule, start = rule.Basic, len(l.ints)
	clear(l.mask)
	for _, house := range houses {
		for w, word := range l.membersOf(house) {
			l.mask[w] |= word
		}
		for _, cell := range m.Houses[house].Cells {
			if cage := l.perCell[cell]; cage == noCage || !f.takes(l.perSum[cage], len(l.givenSums[cage].Cells)) {
				l.ints = append(l.ints, cell)
			}
		}
	}
	innieCount := len(l.ints) - start
	for _, cage := range cages {
		cells := l.givenSums[cage].Cells
		if !f.takes(l.perSum[cage], len(cells)) {
			continue
		}
		u.cages, u.cageTotal = u.cages+1, u.cageTotal+l.givenSums[cage].Total
		if l.perSum[cage] < len(cells) {
			for _, cell := range cells {
				if !has(l.mask, cell) {
					l.ints = append(l.ints, cell)
				}
			}
		}
	}
	u.Cells, u.Total = l.since(start), len(houses)*l.houseTotal()-u.cageTotal
	if f == outies {
		u.Total, innieCount = -u.Total, len(u.Cells)
	}
	u.Weights = signs[maxSize-innieCount:][:len(u.Cells)]
	l.derived = append(l.derived, u)
}

func (l *layout) houseTotal() int { return l.size * (l.size + 1) / 2 }

func (s *Solver) oneHouseInnie(unit, _ int) {
	if len(s.derived[unit].houses) == 1 {
		s.innies(unit, 1)
	}
}

func (s *Solver) innies(unit, mostBlanks int) {
	if u := &s.derived[unit]; u.form != difference {
		s.fit(u, mostBlanks, mostBlanks > 2)
	}
}

func (s *Solver) difference(unit, mostBlanks int) {
	if u := &s.derived[unit]; u.form == difference {
		s.fit(u, mostBlanks, true)
	}
}
