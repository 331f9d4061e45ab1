package search

import "sudoku.example/sudoku.git/internal/geom"

// crowdingDelay is the number of dead ends after which crowded is worth a look.
const crowdingDelay = 100

// crowded reports whether, before any guess, some cells of a house have too few
// digits between them, or some rows too few columns for a digit. Learning needs
// exponential time to see that twelve pigeons do not fit in eleven holes.
func (s *solver) crowded() bool {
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

// choices holds a set of holes for each pigeon. An empty set is no pigeon.
type choices [geom.MaxSize]uint32

// matchable reports whether every pigeon can have a hole of its own.
func (c *choices) matchable() bool {
	var tenants [geom.MaxSize]uint32 // the choices of the pigeon in each hole
	var tried uint32
	var lodge func(holes uint32) bool
	lodge = func(holes uint32) bool {
		for hole, tenant := range &tenants {
			if holes&^tried>>hole&1 == 0 {
				continue
			}
			if tried |= 1 << hole; tenant == 0 || lodge(tenant) {
				tenants[hole] = holes
				return true
			}
		}
		return false
	}
	for _, holes := range c {
		if tried = 0; holes != 0 && !lodge(holes) {
			return false
		}
	}
	return true
}
