package search

import (
	"math/bits"
	"slices"

	"sudoku.example/sudoku.git/internal/geom"
)

// A literal says that candidate l/2 is placed or, when odd, that it is removed.
type literal uint16

func placed(candidate int) literal { return literal(2 * candidate) }
func (l literal) not() literal     { return l ^ 1 }
func (l literal) removes() bool    { return l&1 != 0 }
func (l literal) candidate() int   { return int(l >> 1) }

// A candidate is a digit that the clues allow in a cell. It belongs to four
// groups: its cell, and its digit in each of its houses.
type candidate struct {
	groups [4]uint16
	slots  [4]uint8 // its place in each group
	cell   uint16
	digit  uint8
}

// cover lists what the clues leave to be decided. A solution places exactly one
// candidate of each group.
type cover struct {
	candidates []candidate
	members    [][]literal // of each group

	store   []literal
	groupOf []uint16
}

// build numbers the candidates and groups of a grid.
func (c *cover) build(g *geom.Geometry, cells []uint8) {
	var used [3 * geom.MaxSize]uint32
	for cell, digit := range cells {
		for _, house := range g.HousesOf[cell] {
			used[house] |= 1 << digit >> 1
		}
	}
	groups := 3 * g.Size * g.Size
	c.store = resized(c.store, (groups+g.Cells)*g.Size)
	c.groupOf = resized(c.groupOf, groups)
	c.candidates, c.members = c.candidates[:0], slices.Grow(c.members[:0], groups+g.Cells)
	newGroup := func() uint16 {
		start := len(c.members) * g.Size
		c.members = append(c.members, c.store[start:start])
		return uint16(len(c.members) - 1)
	}
	all := uint32(1)<<g.Size - 1
	for house := range g.Houses {
		for rest := all &^ used[house]; rest != 0; rest &= rest - 1 {
			c.groupOf[house*g.Size+bits.TrailingZeros32(rest)] = newGroup()
		}
	}
	for cell, digit := range cells {
		if digit != 0 {
			continue
		}
		houses, own := g.HousesOf[cell], newGroup()
		for rest := all &^ (used[houses[0]] | used[houses[1]] | used[houses[2]]); rest != 0; rest &= rest - 1 {
			d := bits.TrailingZeros32(rest)
			next := candidate{groups: [4]uint16{3: own}, cell: uint16(cell), digit: uint8(d + 1)}
			for kind, house := range houses {
				next.groups[kind] = c.groupOf[int(house)*g.Size+d]
			}
			for i, group := range next.groups {
				next.slots[i] = uint8(len(c.members[group]))
				c.members[group] = append(c.members[group], placed(len(c.candidates)))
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
