package search

import (
	"math/bits"
	"slices"

	"sudoku.example/sudoku.git/internal/geom"
)

// A literal is a statement about a candidate. Its lowest bit is 0 for "is placed"
// and 1 for "is removed", and the bits above hold the candidate's number.
type literal uint16

func placed(candidate int) literal { return literal(2 * candidate) }
func (l literal) not() literal     { return l ^ 1 }
func (l literal) removes() bool    { return l&1 != 0 }
func (l literal) candidate() int   { return int(l >> 1) }

// A candidate is a digit that the clues allow in a cell. It is a member of four
// constraints: that each of its three houses has the digit, and that its cell has one.
type candidate struct {
	constraints [4]uint16
	slots       [4]uint8 // its place in each constraint
	cell        uint16
	digit       uint8
}

// cover lists what the clues leave to be decided. A solution places exactly one
// candidate of each constraint.
type cover struct {
	candidates []candidate
	members    [][]literal // of each constraint

	store        []literal // the memory behind members
	constraintOf []uint16  // by house and digit
}

// build numbers the candidates and constraints of a grid.
func (c *cover) build(g *geom.Geometry, cells []uint8) {
	var used [3 * geom.MaxSize]uint32 // for each house, bit d-1 if it has the digit d
	for cell, digit := range cells {
		for _, house := range g.HousesOf[cell] {
			used[house] |= 1 << digit >> 1 // nothing for a blank
		}
	}
	constraints := 3 * g.Size * g.Size
	c.store = resized(c.store, (constraints+g.Cells)*g.Size)
	c.constraintOf = resized(c.constraintOf, constraints)
	c.candidates, c.members = c.candidates[:0], slices.Grow(c.members[:0], constraints+g.Cells)
	newConstraint := func() uint16 {
		start := len(c.members) * g.Size
		c.members = append(c.members, c.store[start:start])
		return uint16(len(c.members) - 1)
	}
	all := uint32(1)<<g.Size - 1
	for house := range g.Houses {
		// This visits each set bit: x & (x-1) is x without its lowest one.
		for rest := all &^ used[house]; rest != 0; rest &= rest - 1 {
			c.constraintOf[house*g.Size+bits.TrailingZeros32(rest)] = newConstraint()
		}
	}
	for cell, digit := range cells {
		if digit != 0 {
			continue
		}
		houses, own := g.HousesOf[cell], newConstraint()
		for rest := all &^ (used[houses[0]] | used[houses[1]] | used[houses[2]]); rest != 0; rest &= rest - 1 {
			d := bits.TrailingZeros32(rest)
			next := candidate{constraints: [4]uint16{3: own}, cell: uint16(cell), digit: uint8(d + 1)}
			for kind, house := range houses {
				next.constraints[kind] = c.constraintOf[int(house)*g.Size+d]
			}
			for i, constraint := range next.constraints {
				next.slots[i] = uint8(len(c.members[constraint]))
				c.members[constraint] = append(c.members[constraint], placed(len(c.candidates)))
			}
			c.candidates = append(c.candidates, next)
		}
	}
}

// resized returns n zero items, in the memory of items where they fit.
func resized[T any](items []T, n int) []T {
	items = slices.Grow(items[:0], n)[:n]
	clear(items)
	return items
}
