package sudoku

import (
	"sudoku.example/sudoku.git/internal/rng"
)

// Symmetry is a way in which the pattern of clues maps onto itself.
type Symmetry uint8

// The symmetries. Their names in text are none, rotate180, rotate90, mirror,
// flip, diagonal, antidiagonal, dihedral and random.
const (
	NoSymmetry     Symmetry = iota
	Rotate180               // a half turn, as in most newspapers
	Rotate90                // a quarter turn
	Mirror                  // left and right match
	Flip                    // top and bottom match
	Diagonal                // across the diagonal from the top left
	Antidiagonal            // across the diagonal from the top right
	Dihedral                // all of the above
	RandomSymmetry          // one from Rotate180 to Dihedral, drawn for each puzzle
)

var symmetryNames = enum[Symmetry]{"Symmetry", []string{
	"none", "rotate180", "rotate90", "mirror", "flip", "diagonal", "antidiagonal", "dihedral", "random",
}}

// String returns the symmetry's name.
func (s Symmetry) String() string { return symmetryNames.name(s) }

// MarshalText returns the symmetry's name.
func (s Symmetry) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// UnmarshalText reads a symmetry's name.
func (s *Symmetry) UnmarshalText(text []byte) error { return unmarshal(s, text, symmetryNames.parse) }

// Symmetry returns the strongest symmetry of the grid's pattern of clues.
func (g Grid) Symmetry() Symmetry {
	for _, s := range [...]Symmetry{Dihedral, Rotate90, Rotate180, Mirror, Flip, Diagonal, Antidiagonal} {
		if s.holds(&g) {
			return s
		}
	}
	return NoSymmetry
}

// holds reports whether the grid's clues have the symmetry.
func (s Symmetry) holds(g *Grid) bool {
	if s == Dihedral {
		return Rotate90.holds(g) && Mirror.holds(g)
	}
	cells, size := g.cells(), g.Size()
	for cell, digit := range cells {
		if (digit == 0) != (cells[s.image(cell, size)] == 0) {
			return false
		}
	}
	return true
}

// image moves a cell by one turn or reflection. Dihedral is two of them together.
func (s Symmetry) image(cell, size int) int {
	row, col, last := cell/size, cell%size, size-1
	switch s {
	case Rotate180:
		row, col = last-row, last-col
	case Rotate90, Dihedral:
		row, col = col, last-row
	case Mirror:
		col = last - col
	case Flip:
		row = last - row
	case Diagonal:
		row, col = col, row
	case Antidiagonal:
		row, col = last-col, last-row
	}
	return row*size + col
}

// groups returns the sets of cells that are clues or blanks together, in reading
// order of their first cells.
func (s Symmetry) groups(size int) (groups [][]int) {
	seen := make([]bool, size*size)
	for first := range seen {
		starts := []int{first}
		if s == Dihedral {
			starts = append(starts, Mirror.image(first, size))
		}
		var group []int
		for _, cell := range starts {
			for ; !seen[cell]; cell = s.image(cell, size) {
				seen[cell] = true
				group = append(group, cell)
			}
		}
		if group != nil {
			groups = append(groups, group)
		}
	}
	return groups
}

// choices lists what settle can return.
func (s Symmetry) choices() []Symmetry {
	if s != RandomSymmetry {
		return []Symmetry{s}
	}
	return []Symmetry{Rotate180, Rotate90, Mirror, Flip, Diagonal, Antidiagonal, Dihedral}
}

// settle turns RandomSymmetry into one puzzle's own symmetry.
func (s Symmetry) settle(stream *rng.Stream) Symmetry {
	if s != RandomSymmetry {
		return s
	}
	return Rotate180 + Symmetry(stream.IntN(int(Dihedral)))
}
