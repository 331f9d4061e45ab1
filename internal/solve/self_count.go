package solve

import (
	"slices"

	"sudoku.example/sudoku.git/internal/geom"
	"sudoku.example/sudoku.git/internal/rule"
)

// A selfCount narrows more than its constraint does: a digit d is in its cells in exactly d rows, d columns and d regions.
type selfCount struct {
	*rule.SelfCount
	cells []uint16
	cuts  [][]group
}

// cuts returns the parts into which the rows cut some cells, and those of the columns and of the regions.
func (b *builder) cuts(cells []int) (cuts [][]group) {
	grid := b.model.Grids[0] // only a single grid has rules
	for _, houses := range [][]int{grid.Rows, grid.Cols, grid.Regions} {
		var parts []group
		covered := 0
		for _, h := range houses {
			part := slices.DeleteFunc(slices.Clone(b.model.Houses[h].Cells), func(cell int) bool { return !slices.Contains(cells, cell) })
			if covered += len(part); len(part) > 0 {
				parts = append(parts, b.group(b.list(part)))
			}
		}
		if covered == len(cells) { // some regions may be switched off
			cuts = append(cuts, parts)
		}
	}
	return cuts
}

func (c *selfCount) propagate(s *solver) bool {
	digits := s.candidatesOf(c.cells)
	s.work += int64(len(digits))
	required, ok := c.Fit(digits)
	ok = ok && s.narrowEach(c.cells, digits)
	for _, parts := range c.cuts {
		ok = ok && s.countByParts(parts, required)
	}
	return ok
}

// countByParts puts each digit d in d of some parts, or unless it is required in none.
func (s *solver) countByParts(parts []group, required digitSet) bool {
	var possible, held [geom.MaxSize]digitSet
	// Bit d-1 of may[n] says that more than n parts may hold the digit d, and likewise for those that must.
	var may, must [geom.MaxSize + 1]digitSet
	for i := range parts {
		p := &parts[i]
		if possible[i], held[i] = s.union(p.cells), s.placedIn(p.cells)|p.needed(s); count(possible[i]) == len(p.cells) {
			held[i] |= possible[i]
		}
		for n := i; n > 0; n-- {
			may[n] |= may[n-1] & possible[i]
			must[n] |= must[n-1] & held[i]
		}
		may[0], must[0] = may[0]|possible[i], must[0]|held[i]
	}
	var enough, spare, full, over digitSet
	for n := range s.size {
		digit := digitSet(1) << n
		enough, spare = enough|may[n]&digit, spare|may[n+1]&digit
		full, over = full|must[n]&digit, over|must[n+1]&digit
	}
	s.work += int64(len(parts))
	if required |= must[0]; over != 0 || required&^enough != 0 {
		return false
	}
	for i := range parts {
		p, needed := &parts[i], held[i]|possible[i]&required&^spare
		if !s.restrict(p.cells, enough&^full|held[i], needed) || !p.confine(s, needed&^s.placedIn(p.cells)) {
			return false
		}
	}
	return true
}
