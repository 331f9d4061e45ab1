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

// keepDistinct drops the digits of filled cells from the others. If the cells
// must have every digit, one with a single place goes there.
func keepDistinct(cells []options, size int) {
	var filled, once, twice options
	for i, left := range cells {
		if bits.OnesCount32(left) == 1 {
			cells[i] &^= filled
			filled |= left
		}
		twice |= once & left
		once |= left
	}
	for i, left := range cells {
		if bits.OnesCount32(left) > 1 {
			cells[i] &^= filled
		}
		if len(cells) == size && left&^twice != 0 {
			cells[i] &^= twice
		}
	}
	if bits.OnesCount32(once) < len(cells) {
		cells[0] = 0
	}
}

// keepFillings leaves the digits of those fillings that pass a test, in which 0 is a blank.
// It leaves blank the cells that would make too many.
func keepFillings(cells []options, holds func(digits []int) bool) {
	const mostFillings = 200
	digits, fillings := make([]int, len(cells)), 1
	var open []int
	for i, left := range cells {
		if n := bits.OnesCount32(left); n == 1 {
			digits[i] = bits.TrailingZeros32(left)
		} else if fillings*n <= mostFillings {
			open, fillings = append(open, i), fillings*n
		}
	}
	seen := make([]options, len(cells))
	var fill func(open []int) bool
	fill = func(open []int) (some bool) {
		if ok := holds(digits); !ok || len(open) == 0 {
			return ok
		}
		i := open[0]
		for left := cells[i]; left != 0; left &= left - 1 {
			if digits[i] = bits.TrailingZeros32(left); fill(open[1:]) {
				seen[i], some = seen[i]|left&-left, true
			}
		}
		digits[i] = 0
		return some
	}
	if !fill(open) {
		cells[0] = 0
	}
	for _, i := range open {
		cells[i] = seen[i]
	}
}

// keepSandwiches tries each two places for 1 and the greatest digit, and each set of digits between them.
func keepSandwiches(cells []options, size, total int) {
	seen, ends := make([]options, size), options(1<<1|1<<size)
	for between := options(0); between < 1<<size; between += 1 << 2 {
		sum := 0
		for left := between; left != 0; left &= left - 1 {
			sum += bits.TrailingZeros32(left)
		}
		for first, last := 0, bits.OnesCount32(between)+1; sum == total && last < size; first, last = first+1, last+1 {
			trial := slices.Clone(cells)
			for i := range trial {
				switch {
				case i == first || i == last:
					trial[i] &= ends
				case first < i && i < last:
					trial[i] &= between
				default:
					trial[i] &^= between | ends
				}
			}
			if keepDistinct(trial, size); !slices.Contains(trial, 0) {
				for i := range trial {
					seen[i] |= trial[i]
				}
			}
		}
	}
	copy(cells, seen)
}
