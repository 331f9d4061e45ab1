package bitboard

import (
	"math/bits"

	"sudoku.example/sudoku.git/internal/rule"
)

// A Constraint is the part of a [rule.Constraint] that a solver uses. It has at most nine cells.
type Constraint interface {
	Scope() rule.Group
	Narrow(candidates []uint32) bool
}

// A constraint's run costs its number of cells less one, and this many make a unit of work.
const narrowingUnit = 4

type constraint struct {
	Constraint
	cells []int
	bits  [rowWords]uint64 // of those cells
}

// Add adds a constraint, after Compile.
func (s *Solver) Add(c Constraint) {
	added := constraint{Constraint: c, cells: c.Scope().Cells}
	for _, cell := range added.cells {
		added.bits[0] |= s.bitsOf[cell][0] & s.rows[0]
		added.bits[1] |= s.bitsOf[cell][1] & s.rows[1]
	}
	s.constraints = append(s.constraints, added)
}

// AreDistinct reports whether some different cells all see each other.
func (s *Solver) AreDistinct(cells []int) bool {
	for i, cell := range cells {
		for _, other := range cells[:i] {
			if !s.has(&s.sees[cell], other) {
				return false
			}
		}
	}
	return true
}

// rowCandidates is what the constraints last saw of a position.
type rowCandidates struct {
	gone  [rowWords][maxSize]uint64 // of each digit: the cells that are not blanks with it as a candidate
	cells [maxCells]uint16          // the candidates of each
	begun bool
}

// update brings seen up to date, and returns the cells that have changed.
func (s *Solver) update(seen *rowCandidates, p *position) (changed [rowWords]uint64) {
	for word := range changed {
		for digit := range p.digits[:s.size] {
			gone := s.rows[word] &^ (p.digits[digit][word] & p.open[word])
			changed[word] |= gone ^ seen.gone[word][digit]
			seen.gone[word][digit] = gone
		}
		if !seen.begun {
			changed[word] = s.rows[word]
		}
		g := &seen.gone[word]
		for rest := changed[word] & p.open[word]; rest != 0; rest &= rest - 1 {
			at := bits.TrailingZeros64(rest) % 64
			gone := g[0]>>at&1 | g[1]>>at&1<<1 | g[2]>>at&1<<2 | g[3]>>at&1<<3 | g[4]>>at&1<<4 | g[5]>>at&1<<5 | g[6]>>at&1<<6 | g[7]>>at&1<<7 | g[8]>>at&1<<8
			seen.cells[s.cellAt[word*64+at]] = (1<<s.size - 1) &^ uint16(gone)
		}
		for rest := changed[word] &^ p.open[word]; rest != 0; rest &= rest - 1 {
			cell := s.cellAt[word*64+bits.TrailingZeros64(rest)]
			seen.cells[cell] = 1 << (s.solution[cell] - 1)
		}
	}
	seen.begun = true
	return changed
}

// applyConstraints runs those whose cells have changed, and reports whether any narrowed a cell, and whether all can hold.
func (s *Solver) applyConstraints(p *position, seen *rowCandidates) (narrowed, ok bool) {
	changed := s.update(seen, p)
	for i := range s.constraints {
		c := &s.constraints[i]
		if c.bits[0]&changed[0]|c.bits[1]&changed[1] == 0 {
			continue
		}
		candidates := s.scratch[:len(c.cells)]
		for j, cell := range c.cells {
			candidates[j] = uint32(seen.cells[cell])
		}
		s.narrowing += len(c.cells) - 1
		s.work, s.narrowing = s.work+int64(s.narrowing/narrowingUnit), s.narrowing%narrowingUnit
		if !c.Narrow(candidates) {
			return false, false
		}
		for j, cell := range c.cells {
			if lost := uint32(seen.cells[cell]) &^ candidates[j]; lost != 0 {
				if candidates[j] == 0 {
					return false, false
				}
				s.restrict(p, cell, ^lost)
				seen.cells[cell], narrowed = uint16(candidates[j]), true
				changed[0], changed[1] = changed[0]|s.bitsOf[cell][0], changed[1]|s.bitsOf[cell][1]
			}
		}
	}
	return narrowed, true
}
