package logic

import (
	"math/bits"

	"sudoku.example/sudoku.git/internal/geom"
)

// These are the subsets and fish of classicLadder.

// nakedPairs clears the two digits from the cells that see both cells of a pair.
func (c *classic) nakedPairs() bool {
	var removals placeSets
	pairs, _ := c.places.smallCells()
	digits := c.places.byCell()
	for rest := pairs; !rest.Empty(); rest = rest.Rest() {
		cell := rest.First()
		x, y := digits.pairAt(cell)
		for twin := range rest.Rest().And(c.places[x]).And(c.places[y]).And(geom.Reach[cell&127]).All() {
			seeing := peersOf(cell).And(peersOf(twin))
			removals[x], removals[y] = removals[x].Or(seeing), removals[y].Or(seeing)
		}
	}
	return c.removeAll(&removals)
}

// nakedTriplets searches the houses with six blanks or more. In the rest, the other cells
// of a triplet's house form an easier hidden set.
func (c *classic) nakedTriplets() bool {
	var removals placeSets
	pairs, triples := c.places.smallCells()
	small, digits := pairs.Or(triples), c.places.byCell()
	var sets [classicSize]uint64
	for i, house := range &geom.HouseCells {
		if bits.OnesCount64(pack(c.blanks.And(house))) < 6 || bits.OnesCount64(pack(small.And(house))) < 3 {
			continue
		}
		cells := classicHouses[i]
		for pos, cell := range cells {
			sets[pos] = uint64(digits.at(int(cell)))
		}
		for _, set := range c.tightSets(&sets, 3) {
			for pos := range Members(set.others) {
				for digit := range Members(uint32(set.union)) {
					removals[digit] = removals[digit].Or(geom.Only(int(cells[pos])))
				}
			}
		}
	}
	return c.removeAll(&removals)
}

// hiddenSets makes the removals of the hidden sets of k digits.
func (c *classic) hiddenSets(k int) bool {
	// In a house with fewer blanks, the other cells form an easier naked set.
	return c.searchHidden(k, 2*k+1) || c.removeAll(&c.memory[k-2].hiddenRemovals)
}

// searchHidden places a single that a hidden set of k digits leaves, in a house with
// enough blanks. Until it finds one, it notes what the sets would remove.
func (c *classic) searchHidden(k, fewestBlanks int) bool {
	memory := &c.memory[k-2]
	if c.places == memory.hiddenSearched {
		return false
	}
	var houses uint32
	if k == 2 {
		houses = c.places.hiddenPairHouses()
	} else {
		changed := c.places.changedSince(&memory.hiddenSearched)
		for i, house := range &geom.HouseCells {
			if pack(changed.And(house)) != 0 && bits.OnesCount64(pack(c.blanks.And(house))) >= fewestBlanks {
				houses |= bit(i)
			}
		}
	}
	var sets [classicSize]uint64
	for ; houses != 0; houses &= houses - 1 {
		house := geom.HouseCells[lowest(houses)]
		for digit := range sets {
			sets[digit] = pack(c.places[digit].And(house))
		}
		for _, set := range c.tightSets(&sets, k) {
			cells := unpack(set.union).And(house)
			for digit := range Members(set.others) {
				if left := c.places[digit].And(house).Without(cells); left.Len() == 1 {
					c.placeAll(digit, left)
					return true
				}
				memory.hiddenRemovals[digit] = memory.hiddenRemovals[digit].Or(cells)
			}
		}
	}
	memory.hiddenSearched = c.places
	return false
}

// hiddenPairHouses returns the houses that may have a hidden pair with something to
// remove: in two cells, two digits have one of their only two places there.
func (p *placeSets) hiddenPairHouses() (houses uint32) {
	var once, twice [3]geom.CellSet // by kind of house
	for _, places := range p {
		for kind, cells := range places.AtMostTwo() {
			once[kind], twice[kind] = once[kind].Or(cells), twice[kind].Or(once[kind].And(cells))
		}
	}
	pairs, _ := p.smallCells()
	for kind, cells := range twice {
		for cell := range cells.Without(pairs).All() {
			house := housesOf[cell&127][kind]
			if inHouse := pack(cells.And(geom.HouseCells[house])); inHouse&(inHouse-1) != 0 {
				houses |= bit(int(house))
			}
		}
	}
	return houses
}

// pack puts the cells of one house in one word. Only a column has cells in both
// halves of the set, and the bits beside its cells are free.
func pack(cells geom.CellSet) uint64 { return cells.Top | cells.Bottom<<1 }

// unpack undoes pack, once its result is cut down to the house.
func unpack(word uint64) geom.CellSet { return geom.CellSet{Top: word, Bottom: word >> 1} }

// fish makes the removals of the fish of up to k lines.
func (c *classic) fish(k int) (changed bool) {
	searched := &c.memory[k-2].fishSearched
	firstRow, firstColumn := geom.HouseCells[classicSize], geom.HouseCells[2*classicSize]
	for digit, places := range &c.places {
		if places == searched[digit] || places.Len() <= 8 { // it takes two places in each of four lines, and one to remove
			continue
		}
		searched[digit] = places
		var rows, columns [classicSize]uint64 // each moved onto the first of its kind
		for i := range 3 {
			rows[i], rows[i+3], rows[i+6] = places.Top>>(9*i)&firstRow.Top, places.Top>>(9*i+27)&firstRow.Top, places.Bottom>>(9*i)&firstRow.Top
		}
		for i := range columns {
			columns[i] = pack(geom.CellSet{Top: places.Top >> i, Bottom: places.Bottom >> i}.And(firstColumn))
		}
		for _, set := range c.tightSets(&rows, k) {
			cover := geom.CellSet{Top: set.union * firstColumn.Top, Bottom: set.union * firstColumn.Bottom}
			for row := range Members(set.others) {
				changed = c.remove(digit, cover.And(geom.HouseCells[classicSize+row])) || changed
			}
		}
		for _, set := range c.tightSets(&columns, k) {
			cover := unpack(set.union).And(firstColumn)
			for column := range Members(set.others) {
				changed = c.remove(digit, geom.CellSet{Top: cover.Top << column, Bottom: cover.Bottom << column}) || changed
			}
		}
	}
	return changed
}

// A tightSet is k sets with only k elements between them.
type tightSet struct {
	union  uint64
	others uint32 // the other sets that have one of those elements
}

// tightSets lists the tight sets of two, and if k is 3 of three, that have others. The list is valid
// until the next call.
func (c *classic) tightSets(sets *[classicSize]uint64, k int) []tightSet {
	c.tight = c.tight[:0]
	var small [16]uint64
	n := 0
	for _, set := range sets {
		small[n&15] = set
		if uint(bits.OnesCount64(set)-2) <= uint(k-2) { // from 2 to k: less wraps round
			n++
		}
	}
	for i := 1; i < n; i++ {
		for j := range i {
			union := small[i&15] | small[j&15]
			size := bits.OnesCount64(union)
			if size > k {
				continue
			}
			if size == 2 {
				c.noteTight(sets, union)
				continue
			}
			for _, third := range small[:j] {
				if bits.OnesCount64(union|third) == k {
					c.noteTight(sets, union|third)
				}
			}
		}
	}
	return c.tight
}

func (c *classic) noteTight(sets *[classicSize]uint64, union uint64) {
	var others uint32
	for i, set := range sets {
		// A word that is not 0 has a negative negation, since its top bit is clear.
		others |= uint32(-(set&union)&-(set&^union)>>63) << i
	}
	if others != 0 {
		c.tight = append(c.tight, tightSet{union, others})
	}
}
