package rule

import (
	"sudoku.example/sudoku.git/internal/rng"
)

// Sketch is a board on which variants invent their rules, one after another. It
// keeps them out of each other's way.
type Sketch struct {
	// Set has the rules that were there before: the fixed ones, and a setter's own.
	Set
	// Solution is nil until one is chosen.
	Solution []uint8
	Stream   *rng.Stream
	// Images has each turn or reflection that cages and regions must keep, as the
	// cell that each cell goes to. The first is the identity.
	Images [][]int
	// Level runs from 0, for rules that make a puzzle easy, to HardestLevel.
	Level int
	// Sharers is how many variants invent marks here.
	Sharers int

	taken map[spot]bool
}

// HardestLevel is the greatest Level of a [Sketch].
const HardestLevel = 4

// A spot is a place for a mark, in half cells, so that edges and corners have
// their own. It may be outside the board.
type spot struct{ row, col int }

// between returns the spot midway between two cells, which may be the same.
func (s *Sketch) between(p, q int) spot {
	return spot{p/s.Size() + q/s.Size(), p%s.Size() + q%s.Size()}
}

// outside returns the spot of the clue from which a ray of cells starts.
func (s *Sketch) outside(ray []int) spot {
	row, col := s.RowCol(ray[0])
	down, right := s.Offset(ray[0], ray[1])
	return spot{2 * (row - down), 2 * (col - right)}
}

// take claims a spot, and reports whether it was free.
func (s *Sketch) take(at spot) bool {
	if s.taken == nil {
		s.taken = map[spot]bool{}
	}
	free := !s.taken[at]
	s.taken[at] = true
	return free
}

// takeLine claims the cells of a line, and the edges and corners that it passes.
func (s *Sketch) takeLine(cells []int) {
	for i, cell := range cells {
		s.take(s.between(cell, cell))
		s.take(s.between(cells[max(i-1, 0)], cell))
	}
}

// HasMark reports whether a line or mark lies in a cell.
func (s *Sketch) HasMark(cell int) bool { return s.taken[s.between(cell, cell)] }

// Avoid keeps new marks off those of a setter.
func (s *Sketch) Avoid(rules []Rule) {
	for _, r := range rules {
		switch {
		case kinds[r.Kind].Outside && len(r.Cells) > 1:
			s.take(s.outside(r.Cells))
		case kinds[r.Kind].Depth != shading && r.Kind != diagonal:
			s.takeLine(r.Cells)
		}
	}
}

func (s *Sketch) randomOrder(n int) []int { return rng.Order(s.Stream, n) }

func (s *Sketch) digit(cell int) int { return int(s.Solution[cell]) }

func (s *Sketch) sum(cells []int) (total int) {
	for _, cell := range cells {
		total += s.digit(cell)
	}
	return total
}

// markEdges offers each free edge to mark, which returns its rule, or the zero Rule
// for none. Where variants share the board, each leaves the others some edges.
func (s *Sketch) markEdges(mark func(p, q int) Rule) (rules []Rule) {
	for p, q := range s.Edges() {
		if r := mark(p, q); r.Kind != "" && s.Stream.IntN(s.Sharers+1) < 2 && s.take(s.between(p, q)) {
			rules = append(rules, r)
		}
	}
	return rules
}
