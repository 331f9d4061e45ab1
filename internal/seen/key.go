package seen

import (
	"context"
	"crypto/sha256"

	"sudoku.example/sudoku.git"
	"sudoku.example/sudoku.git/internal/minlex"
)

// Key is the same for all grids that match. It is frozen, since it decides which
// side of a data set a puzzle is on.
type Key [sha256.Size]byte

// Match says which grids count as the same.
type Match uint8

// The ways to match.
const (
	// Auto is ByPuzzle from 6×6 to 9×9, and Exact for the rest: 4×4 has only 36
	// classes of minimal puzzle, and larger grids have no canonical form. For a variant it is ByPuzzle.
	Auto Match = iota
	// ByPuzzle matches a grid with its disguises.
	ByPuzzle
	// BySolution matches puzzles whose solutions are disguises of each other.
	BySolution
	// Exact matches only equal grids.
	Exact
)

// String returns the word that the command line uses.
func (m Match) String() string { return [...]string{"auto", "puzzle", "solution", "exact"}[m] }

// For returns what a match means for one shape, which is never Auto.
func (m Match) For(shape sudoku.Shape) Match {
	switch size := shape.Size(); {
	case m != Auto:
		return m
	case !shape.IsVariant() && (size == 4 || size > minlex.MaxSize):
		return Exact
	}
	return ByPuzzle
}

// KeyOf returns a grid's key. It is safe for concurrent use.
func KeyOf(ctx context.Context, g sudoku.Grid, m Match) (key Key, err error) {
	m = m.For(g.Shape())
	if g.Shape().IsVariant() {
		return variantKey(ctx, g, m)
	}
	if m == BySolution && g.Size() <= minlex.MaxSize { // or Canonical refuses, with no time spent solving
		if g, err = sudoku.Solve(ctx, g); err != nil {
			return key, err
		}
	}
	if m == Exact {
		err = g.Validate()
	} else {
		g, _, err = sudoku.Canonical(g)
	}
	if err != nil {
		return key, err
	}
	var buffer [128]byte
	return sha256.Sum256(append(append(buffer[:0], byte(g.Shape().BoxRows()), byte(g.Shape().BoxCols())), g.Digits()...)), nil
}
