package rule

import (
	"math/bits"
	"slices"

	"sudoku.example/sudoku.git/internal/geom"
)

// DistinctCount says how many different digits some cells hold.
type DistinctCount struct {
	Group
	// Count is 0 if the first cell gives the number, and is not counted itself.
	Count int
	apart [][]int // see [Builder.sharingHouses]
}

// CountDistinct says how many different digits some cells hold. With a count of 0, the first says so of the rest.
func (b *Builder) CountDistinct(cells []int, count int) {
	b.Add(&DistinctCount{Group{b.rule, cells}, count, b.sharingHouses(cells[1-min(count, 1):])})
}

// sharingHouses lists, for each row, column or box with two or more of some cells, their places in the list.
func (b *Builder) sharingHouses(cells []int) (groups [][]int) {
	placeOf := make([]uint16, b.Cells()) // from 1
	for i, cell := range slices.Backward(cells) {
		placeOf[cell] = uint16(i + 1)
	}
	for _, house := range b.model.Houses {
		places := make([]int, 0, geom.MaxSize)
		for _, cell := range house.Cells {
			if placeOf[cell] != 0 {
				places = append(places, int(placeOf[cell])-1)
			}
		}
		if len(places) > 1 && house.Rule == Basic {
			groups = append(groups, slices.Clone(places))
		}
	}
	return groups
}

// CanHold reports whether the count is within the reach of the blanks.
func (c *DistinctCount) CanHold(digits []uint8, size int) bool {
	return c.Narrow(c.candidatesIn(digits, size))
}

// Narrow bounds the count, and says which cells must bring a new digit, or must not, if it is at a bound.
func (c *DistinctCount) Narrow(candidates []uint32) bool {
	fixed := uint32(1) << c.Count >> 1
	counts, cells := &fixed, candidates
	if c.Count == 0 {
		counts, cells = &candidates[0], candidates[1:]
	}
	var placed, union uint32
	for _, digits := range cells {
		if union |= digits; isSingle(digits) {
			placed |= digits
		}
	}
	// common has the digits that could serve alone all the cells that have no placed one.
	common, mayBeNew, least := ^uint32(0), 0, bits.OnesCount32(placed)
	for _, digits := range cells {
		if digits&placed == 0 {
			common &= digits
		}
		if digits&^placed != 0 {
			mayBeNew++
		}
	}
	held := least
	if common == 0 {
		least += 2
	} else if common != ^uint32(0) {
		least++
	}
	for _, places := range c.apart {
		least = max(least, len(places))
	}
	if !keepOnly(counts, TermDigits(1, least, min(held+mayBeNew, bits.OnesCount32(union)))) {
		return false
	}
	least, most := TermRange(1, *counts)
	allowed := union
	switch most {
	case held:
		allowed = placed
	case held + 1:
		allowed &= placed | common
	}
	for _, places := range c.apart {
		if len(places) == most { // those cells have all the digits
			allowed &= unionAt(cells, places)
		}
	}
	for i, digits := range cells {
		if least == held+mayBeNew && digits&^placed != 0 {
			cells[i] &^= placed
		}
		if !keepOnly(&cells[i], allowed) {
			return false
		}
	}
	return true
}

func unionAt(candidates []uint32, places []int) (union uint32) {
	for _, i := range places {
		union |= candidates[i]
	}
	return union
}
