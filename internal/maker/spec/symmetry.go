package spec

import (
	"fmt"
	"slices"

	"sudoku.example/sudoku.git/internal/board"
)

// Symmetry is a way in which the pattern of clues maps onto itself.
type Symmetry uint8

// The symmetries, with the values and meanings of those in package sudoku.
const (
	NoSymmetry Symmetry = iota
	Rotate180
	Rotate90
	Mirror
	Flip
	Diagonal
	Antidiagonal
	Dihedral
	RandomSymmetry
)

// SymmetryNames has each symmetry's name.
var SymmetryNames = []string{
	"none", "rotate180", "rotate90", "mirror", "flip", "diagonal", "antidiagonal", "dihedral", "random",
}

// randomChoices is what RandomSymmetry picks from. Frozen: its order steers seeds.
var randomChoices = []Symmetry{Rotate180, Rotate90, Mirror, Flip, Diagonal, Antidiagonal, Dihedral}

// String returns the symmetry's name.
func (s Symmetry) String() string {
	if s > RandomSymmetry {
		return fmt.Sprintf("Symmetry(%d)", uint8(s))
	}
	return SymmetryNames[s]
}

// Choices lists the symmetries that a puzzle may have when s is asked for.
func (s Symmetry) Choices() []Symmetry {
	if s == RandomSymmetry {
		return slices.Clone(randomChoices)
	}
	return []Symmetry{s}
}

// SymmetryOf returns the strongest symmetry of a pattern of clues.
func SymmetryOf(cells []uint8, b board.Board) Symmetry {
	for _, s := range [...]Symmetry{Dihedral, Rotate90, Rotate180, Mirror, Flip, Diagonal, Antidiagonal} {
		if s.Holds(cells, b) {
			return s
		}
	}
	return NoSymmetry
}

// Suits reports whether a board's own outline has the symmetry.
func (s Symmetry) Suits(b board.Board) bool { return s.Holds(make([]uint8, b.Cells()), b) }

// Holds reports whether a pattern of clues has the symmetry.
func (s Symmetry) Holds(cells []uint8, b board.Board) bool {
	for cell, digit := range cells {
		if image, ok := s.image(cell, b); !ok || (digit == 0) != (cells[image] == 0) {
			return false
		}
	}
	return s != Dihedral || Mirror.Holds(cells, b)
}

// image moves a cell by one turn or reflection, unless that takes it off the board.
// Dihedral is a quarter turn and Mirror together, and this is only its turn.
func (s Symmetry) image(cell int, b board.Board) (int, bool) {
	row, col := b.RowCol(cell)
	fromBottom, fromRight := b.Rows()-1-row, b.Cols()-1-col
	switch s {
	case Rotate180:
		row, col = fromBottom, fromRight
	case Rotate90, Dihedral:
		row, col = col, fromBottom
	case Mirror:
		col = fromRight
	case Flip:
		row = fromBottom
	case Diagonal:
		row, col = col, row
	case Antidiagonal:
		row, col = fromRight, fromBottom
	}
	return b.CellAt(row, col)
}

// Groups returns the sets of cells that are clues or blanks together, on a board that the
// symmetry suits. With no symmetry, each cell is a group of its own. They come in reading
// order of their first cells. Frozen: that order steers seeds.
func (s Symmetry) Groups(b board.Board) [][]int { return GroupsOf(s.Images(b)) }

// GroupsOf returns the sets of cells that some [Symmetry.Images] take to each other.
func GroupsOf(images [][]int) (groups [][]int) {
	for first := range images[0] {
		var group []int
		for _, image := range images {
			if !slices.Contains(group, image[first]) {
				group = append(group, image[first])
			}
		}
		if slices.Min(group) == first {
			groups = append(groups, group)
		}
	}
	return groups
}

// Images lists the turns and reflections that make up the symmetry, on a board that it suits,
// each as the cell that each cell goes to. The first is the identity. Frozen: the order steers seeds.
func (s Symmetry) Images(b board.Board) [][]int {
	moved := func(from []int, by Symmetry) []int {
		to := make([]int, len(from))
		for i, cell := range from {
			to[i], _ = by.image(cell, b)
		}
		return to
	}
	identity := make([]int, b.Cells())
	for cell := range identity {
		identity[cell] = cell
	}
	images := [][]int{identity}
	for next := moved(identity, s); !slices.Equal(next, identity); next = moved(next, s) {
		images = append(images, next)
	}
	if s == Dihedral {
		for _, turn := range images {
			images = append(images, moved(turn, Mirror))
		}
	}
	return images
}
