package reference

import (
	"math/bits"
	"slices"
)

// Rule is a variant's rule in canonical form, with the fields of package rule's.
type Rule struct {
	Kind   string
	Cells  []int
	Value  int
	Values []int
}

// Variant is a board with rules. Boxes of one row mean that it has none.
type Variant struct {
	BoxRows, BoxCols int
	Rules            []Rule
	// Definitions adds kinds of rule to those that this package defines, or replaces them.
	Definitions map[string]Definition
}

// Definition reports whether a rule holds on a grid of some size. The digits are
// those of its cells, in their order, or of the whole grid if it has none. None is blank.
type Definition func(r Rule, digits []int, size int) bool

// Defines reports whether this package has a definition of its own for a kind of rule.
func Defines(kind string) bool {
	_, err := Variant{BoxRows: 2, BoxCols: 2, Rules: []Rule{{Kind: kind, Cells: []int{0, 1}}}}.conditions(4)
	return err == nil
}

// A condition drops options of its cells that cannot be, and leaves some cell none if it
// is broken. It may pass a grid that can't be completed, but it is exact once the cells are full.
type condition struct {
	cells []int
	keep  func(cells []options)
}

// options has bit d for each digit d that a cell may hold.
type options = uint32

// Count counts the solutions of some clues up to a limit. It drops the digits that no
// filling of a condition has, and tries those of a cell with few options and many past
// failures. It shares no code with the product.
func (v Variant) Count(clues []uint8, limit int) int {
	size := v.BoxRows * v.BoxCols
	conditions, err := v.conditions(size)
	if err != nil {
		panic(err)
	}
	return count(conditions, size, clues, limit)
}

// CountInHouses is [Variant.Count] for a board of any form, whose only rule is that each
// house holds every digit. A cell in no house is no part of it.
func CountInHouses(houses [][]int, clues []uint8, limit int) int {
	size, onBoard := len(houses[0]), slices.Repeat([]uint8{1}, len(clues))
	var conditions []condition
	for _, house := range houses {
		conditions = append(conditions, condition{house, func(o []options) { keepDistinct(o, size) }})
		for _, cell := range house {
			onBoard[cell] = clues[cell]
		}
	}
	return count(conditions, size, onBoard, limit)
}

func count(conditions []condition, size int, clues []uint8, limit int) int {
	s := variantSearch{limit: limit, conditions: conditions, conditionsOf: make([][]int, len(clues)), failures: make([]int, len(clues))}
	grid, all := make([]options, len(clues)), make([]int, len(s.conditions))
	for i, c := range s.conditions {
		all[i] = i
		for _, cell := range c.cells {
			s.conditionsOf[cell] = append(s.conditionsOf[cell], i)
		}
	}
	for cell, clue := range clues {
		if grid[cell] = 1 << clue; clue == 0 {
			grid[cell] = 1<<(size+1) - 2
		}
	}
	s.search(grid, all)
	return s.found
}

type variantSearch struct {
	conditions   []condition
	conditionsOf [][]int // of each cell
	failures     []int   // of each cell's conditions
	found, limit int
}

// search counts the solutions of a grid in which only some conditions have yet to be looked at.
func (s *variantSearch) search(grid []options, pending []int) {
	if !s.narrow(grid, pending) {
		return
	}
	next, best := -1, 0
	for cell, left := range grid {
		if n := bits.OnesCount32(left); n > 1 && 1000*(s.failures[cell]+1)/n > best {
			next, best = cell, 1000*(s.failures[cell]+1)/n
		}
	}
	if next < 0 {
		s.found++
		return
	}
	for left := grid[next]; left != 0 && s.found < s.limit; left &= left - 1 {
		trial := slices.Clone(grid)
		trial[next] = left & -left
		s.search(trial, s.conditionsOf[next])
	}
}

// narrow looks at conditions until none changes a cell, and reports whether all can hold.
func (s *variantSearch) narrow(grid []options, pending []int) bool {
	queued := make([]bool, len(s.conditions))
	var kept []options
	for pending = slices.Clone(pending); len(pending) > 0; pending = pending[1:] {
		c := s.conditions[pending[0]]
		queued[pending[0]], kept = false, kept[:0]
		for _, cell := range c.cells {
			kept = append(kept, grid[cell])
		}
		if c.keep(kept); slices.Contains(kept, 0) {
			for _, cell := range c.cells {
				s.failures[cell]++
			}
			return false
		}
		for i, cell := range c.cells {
			if grid[cell]&^kept[i] == 0 {
				continue
			}
			if grid[cell] &= kept[i]; grid[cell] == 0 { // as may happen to a cell that is listed twice
				return false
			}
			for _, other := range s.conditionsOf[cell] {
				if !queued[other] {
					pending, queued[other] = append(pending, other), true
				}
			}
		}
	}
	return true
}
