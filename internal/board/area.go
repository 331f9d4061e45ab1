package board

import "slices"

// Areas labels each cell with the first cell that it can reach across open edges.
// isOpen gets two adjacent cells, the earlier one first.
func (b Board) Areas(isOpen func(p, q int) bool) []int {
	labels := slices.Repeat([]int{-1}, b.Cells())
	var fill func(cell, label int)
	fill = func(cell, label int) {
		labels[cell] = label
		for _, next := range b.Neighbours(cell) {
			if labels[next] < 0 && isOpen(min(cell, next), max(cell, next)) {
				fill(next, label)
			}
		}
	}
	for cell := range labels {
		if labels[cell] < 0 {
			fill(cell, cell)
		}
	}
	return labels
}

// IsOnePiece reports whether some cells, of which there is at least one, are joined by their edges.
func (b Board) IsOnePiece(cells []int) bool {
	reached := []int{cells[0]}
	for i := 0; i < len(reached); i++ {
		for _, cell := range cells {
			if b.Adjacent(reached[i], cell) && !slices.Contains(reached, cell) {
				reached = append(reached, cell)
			}
		}
	}
	return len(reached) == len(cells)
}
