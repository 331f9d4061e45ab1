package spec

import (
	"fmt"
	"slices"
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

// randomChoices is what RandomSymmetry draws from. Frozen: its order steers seeds.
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
		return randomChoices
	}
	return []Symmetry{s}
}

// SymmetryOf returns the strongest symmetry of a grid's pattern of clues.
func SymmetryOf(cells []uint8, size int) Symmetry {
	for _, s := range [...]Symmetry{Dihedral, Rotate90, Rotate180, Mirror, Flip, Diagonal, Antidiagonal} {
		if s.Holds(cells, size) {
			return s
		}
	}
	return NoSymmetry
}

// Holds reports whether a grid's pattern of clues has the symmetry.
func (s Symmetry) Holds(cells []uint8, size int) bool {
	if s == Dihedral {
		return Rotate90.Holds(cells, size) && Mirror.Holds(cells, size)
	}
	for cell, digit := range cells {
		if (digit == 0) != (cells[s.image(cell, size)] == 0) {
			return false
		}
	}
	return true
}

// image moves a cell by one turn or reflection. Dihedral is a quarter turn and
// Mirror together, and this is only its turn.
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

// Groups returns the sets of cells that are clues or blanks together. With no
// symmetry, each cell is a group of its own. They come in reading order of their
// first cells. Frozen: that order steers seeds.
func (s Symmetry) Groups(size int) (groups [][]int) {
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

// Images lists the turns and reflections that make up the symmetry, each as the
// cell that each cell goes to. The first is the identity. Frozen: the order steers seeds.
func (s Symmetry) Images(size int) [][]int {
	moved := func(from []int, by Symmetry) []int {
		to := make([]int, len(from))
		for i, cell := range from {
			to[i] = by.image(cell, size)
		}
		return to
	}
	identity := make([]int, size*size)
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
