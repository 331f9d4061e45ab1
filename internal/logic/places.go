package logic

import (
	"slices"

	"sudoku.example/sudoku.git/internal/geom"
)

// placeSets holds the candidates of a 9×9 board: for each digit, the cells that have it.
type placeSets [classicSize]geom.CellSet

// placeSets reads a 9×9 board row by row.
func (b *board) placeSets() (p placeSets) {
	rows := b.places[classicSize:][:classicSize]
	for digit := range p {
		band := func(top int) uint64 {
			return uint64(rows[top][digit] | rows[top+1][digit]<<9 | rows[top+2][digit]<<18)
		}
		p[digit] = geom.CellSet{Top: band(0) | band(3)<<27, Bottom: band(6)}
	}
	return p
}

// peers is geom.Reach without each cell itself.
var peers = func() (peers [128]geom.CellSet) {
	for cell := range classicCells {
		peers[cell] = geom.Reach[cell].Without(geom.Only(cell))
	}
	return peers
}()

func peersOf(cell int) geom.CellSet { return peers[cell&127] }

// classicHouses has the cells of each house, and housesOf the houses of each cell by kind.
var classicHouses, housesOf = func() (cells [3 * classicSize][classicSize]uint8, houses [128][3]uint8) {
	for house, set := range geom.HouseCells {
		for pos, cell := range slices.Collect(set.All()) {
			cells[house][pos], houses[cell][house/classicSize] = uint8(cell), uint8(house)
		}
	}
	return cells, houses
}()

// smallCells returns the cells with two candidates, and those with three.
func (p *placeSets) smallCells() (pairs, triples geom.CellSet) {
	var one, two, three, four geom.CellSet // the cells with at least that many so far
	for _, places := range p {
		four = four.Or(three.And(places))
		three = three.Or(two.And(places))
		two = two.Or(one.And(places))
		one = one.Or(places)
	}
	return two.Without(three), three.Without(four)
}

// cellDigits holds the candidates of each cell of a 9×9 board, in seven fields of nine bits to a word.
type cellDigits [16]uint64

// spread moves each of seven bits to the start of a field.
var spread = func() (table [128]uint64) {
	for cells := range table {
		for cell := range Members(uint32(cells)) {
			table[cells] |= 1 << (classicSize * cell)
		}
	}
	return table
}()

// byCell turns the cells of each digit into the digits of each cell, seven cells at a time.
func (p *placeSets) byCell() (digits cellDigits) {
	for digit := classicSize - 1; digit >= 0; digit-- {
		low, high := p[digit].Top|p[digit].Bottom<<geom.TopCells, p[digit].Bottom>>(56-geom.TopCells)
		for i := range 4 {
			digits[i] = digits[i]<<1 | spread[low&127]
			digits[i+4] = digits[i+4]<<1 | spread[low>>28&127]
			digits[i+8] = digits[i+8]<<1 | spread[high&127]
			low, high = low>>7, high>>7
		}
	}
	return digits
}

func (d *cellDigits) at(cell int) uint32 {
	return uint32(d[uint(cell)/7&15]>>(uint(cell)%7*classicSize&63)) & (1<<classicSize - 1)
}

func (d *cellDigits) pairAt(cell int) (x, y int) {
	digits := d.at(cell)
	return lowest(digits), lowest(digits & (digits - 1))
}

// isWithin reports whether every candidate is also one of the old.
func (p *placeSets) isWithin(old *placeSets) bool {
	var gained geom.CellSet
	for digit := range p {
		gained = gained.Or(p[digit].Without(old[digit]))
	}
	return gained.Empty()
}

// changedSince returns the cells whose candidates differ.
func (p *placeSets) changedSince(old *placeSets) (cells geom.CellSet) {
	for digit := range p {
		cells.Top |= p[digit].Top ^ old[digit].Top
		cells.Bottom |= p[digit].Bottom ^ old[digit].Bottom
	}
	return cells
}

// emptying returns the candidates that would leave one of the pivots no digit. Such a
// candidate z sees, for each other digit x of the pivot, a pair {x,z} that sees the
// pivot. If the pivot has z, it sees the pivot too. A cell of ownPivots counts as a pivot only for its own digits.
//
// For a pivot of two digits that is an XY-wing, for three with z an XYZ-wing, and in
// general an aligned pair exclusion.
func (p *placeSets) emptying(pivots, ownPivots geom.CellSet) (removals placeSets) {
	pairs, _ := p.smallCells()
	digits := p.byCell()
	var seeing [classicSize]placeSets // the cells that see a pair of these two digits
	for cell := range pairs.All() {
		x, y := digits.pairAt(cell)
		seeing[x][y] = seeing[x][y].Or(peersOf(cell))
		seeing[y][x] = seeing[x][y]
	}
	for z := range p {
		exposed := pivots.Or(ownPivots.And(p[z]))
		seeing[z][z] = geom.EveryCell
		for x := range p {
			exposed = exposed.Without(p[x].Without(seeing[z][x]))
		}
		for pivot := range exposed.All() {
			targets := p[z]
			if p[z].Has(pivot) {
				targets = targets.And(peersOf(pivot))
			}
			pincers := pairs.And(p[z]).And(peersOf(pivot))
			for x := range Members(digits.at(pivot) &^ bit(z)) {
				var seen geom.CellSet
				for pincer := range pincers.And(p[x]).All() {
					seen = seen.Or(peersOf(pincer))
				}
				targets = targets.And(seen)
			}
			removals[z] = removals[z].Or(targets)
		}
	}
	return removals
}

// allInTemplates reports whether each of a digit's places belongs to a template: a way to put
// the digit in every house that lacks it. No argument about that digit alone can then remove one.
func allInTemplates(places geom.CellSet) bool {
	rows := 0
	for _, row := range geom.HouseCells[classicSize:][:classicSize] {
		if places.Meets(row) {
			rows++
		}
	}
	for unproved := places; !unproved.Empty(); {
		if !findTemplate(unproved.First(), places, rows, &unproved) {
			return false
		}
	}
	return true
}

// findTemplate looks among the places for so many cells that share no house, and takes them out of unproved.
func findTemplate(cell int, places geom.CellSet, cells int, unproved *geom.CellSet) bool {
	found := cells == 1
	if places = places.Without(geom.Reach[cell&127]); !places.Empty() {
		row := places.And(geom.HouseCells[classicSize+places.First()/classicSize])
		for ; !found && !row.Empty(); row = row.Rest() {
			found = findTemplate(row.First(), places, cells-1, unproved)
		}
	}
	if found {
		*unproved = unproved.Without(geom.Only(cell))
	}
	return found
}
