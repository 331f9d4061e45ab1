package sudoku

import "sudoku.example/sudoku.git/internal/maker/spec"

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
	RandomSymmetry          // one from Rotate180 to Dihedral, chosen for each puzzle
)

var symmetryNames = enum[Symmetry]{"Symmetry", spec.SymmetryNames}

// String returns the symmetry's name.
func (s Symmetry) String() string { return symmetryNames.name(s) }

// MarshalText returns the symmetry's name.
func (s Symmetry) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// UnmarshalText reads a symmetry's name.
func (s *Symmetry) UnmarshalText(text []byte) error { return unmarshal(s, text, symmetryNames.parse) }

// Symmetry returns the strongest symmetry of the grid's pattern of clues.
func (g Grid) Symmetry() Symmetry { return Symmetry(spec.SymmetryOf(g.cells(), g.shape.board())) }
