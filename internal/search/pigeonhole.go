package search

import "sudoku.example/sudoku.git/internal/geom"

// pigeonholeDelay is the number of dead ends after which failsPigeonhole is worth
// a look. Frozen: it decides how much of a budget a grid takes.
const pigeonholeDelay = 100

// failsPigeonhole reports whether, before any guess, some cells of a house have
// too few digits between them, or some rows too few columns for a digit. Learning
// needs exponential time to see that twelve pigeons do not fit in eleven holes.
func (s *solver) failsPigeonhole() bool {
	digits := make([]choices, len(s.g.Houses)) // for each house, those of each cell
	columns := make([]choices, s.g.Size)       // for each digit, those of each row
	for i, c := range s.candidates {
		if removal := placed(i).not(); s.holds[removal] && s.level(removal) == 0 {
			continue
		}
		for kind, house := range s.g.HousesOf[c.cell] {
			digits[house][slotOf(s.g, int(c.cell), geom.Kind(kind))] |= 1 << (c.digit - 1)
		}
		columns[c.digit-1][int(c.cell)/s.g.Size] |= 1 << (int(c.cell) % s.g.Size)
	}
	for _, c := range append(digits, columns...) {
		if !c.matchable() {
			return true
		}
	}
	return false
}

// slotOf returns a cell's place in one of its houses.
func slotOf(g *geom.Geometry, cell int, kind geom.Kind) int {
	row, col := cell/g.Size, cell%g.Size
	return [...]int{geom.Box: row%g.BoxRows*g.BoxCols + col%g.BoxCols, geom.Row: col, geom.Column: row}[kind]
}

// choices holds for each pigeon a bit for each hole that it may take. An empty
// set is no pigeon.
type choices [geom.MaxSize]uint32

// matchable reports whether every pigeon can have a hole of its own. It is bipartite
// matching by augmenting paths: a pigeon takes a free hole, or one whose pigeon can
// move to another.
func (c *choices) matchable() bool {
	var occupants [geom.MaxSize]uint32 // the choices of the pigeon in each hole
	var tried uint32                   // the holes that this path has been through
	var augment func(holes uint32) bool
	augment = func(holes uint32) bool {
		for hole, occupant := range &occupants {
			bit := uint32(1) << hole
			if holes&bit == 0 || tried&bit != 0 {
				continue
			}
			tried |= bit
			if occupant == 0 || augment(occupant) {
				occupants[hole] = holes
				return true
			}
		}
		return false
	}
	for _, holes := range c {
		tried = 0
		if holes != 0 && !augment(holes) {
			return false
		}
	}
	return true
}
