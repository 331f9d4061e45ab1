// Package filltest serves the tests that fill or solve classic grids of every size.
package filltest

import (
	"slices"

	"sudoku.example/sudoku.git/internal/geom"
	"sudoku.example/sudoku.git/internal/reference"
	"sudoku.example/sudoku.git/internal/rng"
)

// Stream returns the random numbers of a seed.
func Stream(seed string) *rng.Stream {
	key := rng.NewKey(seed, "test")
	return new(key.Stream(0))
}

// EveryShape lists the geometry of each shape of box.
func EveryShape() (shapes []*geom.Geometry) {
	for rows := 2; 2*rows <= geom.MaxSize; rows++ {
		for cols := 2; rows*cols <= geom.MaxSize; cols++ {
			shapes = append(shapes, geom.Of(rows, cols))
		}
	}
	return shapes
}

// IsSolved reports whether a grid is full, and the reference solver finds no fault in it.
func IsSolved(g *geom.Geometry, cells []uint8) bool {
	return !slices.Contains(cells, 0) && reference.Count(g.BoxRows, g.BoxCols, cells, 1) == 1
}
