package reference

import "slices"

// Rule is a variant's rule in canonical form, with the fields of package rule's.
type Rule struct {
	Kind  string
	Cells []int
	Value int
}

// Variant is a board with rules. Boxes of one row mean that it has none.
type Variant struct {
	BoxRows, BoxCols int
	Rules            []Rule
}

// A condition tests the digits of some cells, where 0 is a blank. It may pass a
// grid that can't be completed, but it is exact once the cells are full.
type condition struct {
	cells []int
	holds func(digits []int) bool
}

// Count counts the solutions of some clues up to a limit, by trying the digits
// of a cell that has fewest. It shares no code with the product.
func (v Variant) Count(clues []uint8, limit int) int {
	size := v.BoxRows * v.BoxCols
	s := variantSearch{grid: make([]int, len(clues)), limit: limit, conditions: make([][]condition, len(clues))}
	options := make([][]int, len(clues))
	for _, c := range v.conditions(size) {
		for _, cell := range c.cells {
			s.conditions[cell] = append(s.conditions[cell], c)
		}
	}
	for cell, clue := range clues {
		for digit := 1; digit <= size; digit++ {
			if (clue == 0 || int(clue) == digit) && s.fits(cell, digit, s.conditions[cell]...) {
				options[cell] = append(options[cell], digit)
			}
		}
	}
	s.search(options)
	return s.found
}

type variantSearch struct {
	grid, digits []int
	conditions   [][]condition // of each cell
	found, limit int
}

func (s *variantSearch) fits(cell, digit int, conditions ...condition) bool {
	s.grid[cell] = digit
	broken := slices.ContainsFunc(conditions, func(c condition) bool {
		s.digits = s.digits[:0]
		for _, cell := range c.cells {
			s.digits = append(s.digits, s.grid[cell])
		}
		return !c.holds(s.digits)
	})
	s.grid[cell] = 0
	return !broken
}

func (s *variantSearch) search(options [][]int) {
	next := -1
	for cell := range options {
		if s.grid[cell] == 0 && (next < 0 || len(options[cell]) < len(options[next])) {
			next = cell
		}
	}
	if next < 0 {
		s.found++
		return
	}
	for _, digit := range options[next] {
		if s.found >= s.limit {
			break
		}
		s.grid[next] = digit
		left := slices.Clone(options)
		for _, c := range s.conditions[next] {
			for _, cell := range c.cells {
				misfit := func(digit int) bool { return !s.fits(cell, digit, c) }
				if s.grid[cell] == 0 && slices.ContainsFunc(left[cell], misfit) {
					left[cell] = slices.DeleteFunc(slices.Clone(left[cell]), misfit)
				}
			}
		}
		s.search(left)
	}
	s.grid[next] = 0
}
