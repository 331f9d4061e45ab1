package seen

import (
	"cmp"
	"context"
	"crypto/sha256"

	"sudoku.example/sudoku.git"
	"sudoku.example/sudoku.git/internal/minlex"
	"sudoku.example/sudoku.git/internal/rule"
	"sudoku.example/sudoku.git/internal/variant"
)

// Key is the same for all grids that match. It is frozen, since it decides which
// side of a data set a puzzle is on.
type Key [sha256.Size]byte

// Match says which grids count as the same.
type Match uint8

// The ways to match.
const (
	// Auto is ByPuzzle, but Exact for a classic 4×4, which has only 36 classes of minimal puzzle.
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

// KeyOf returns a grid's key. It is safe for concurrent use.
func KeyOf(ctx context.Context, g sudoku.Grid, m Match) (Key, error) {
	if m == BySolution {
		solution, err := sudoku.Solve(ctx, g)
		if err != nil {
			return Key{}, err
		}
		return SolutionKey(ctx, solution)
	}
	if g.Shape().IsVariant() {
		return variantKey(ctx, g, m)
	}
	if m != Exact && g.Shape().BoxRows() > g.Shape().BoxCols() && g.Validate() == nil {
		g = g.Transpose() // since a canonical form keeps the shape of the boxes
	}
	var err error
	switch {
	case m == Exact || m == Auto && g.Size() == 4:
		err = g.Validate()
	case g.Size() <= minlex.MaxSize:
		g, _, err = sudoku.Canonical(g)
	default:
		if err = g.Validate(); err == nil {
			g, err = reordered(ctx, g)
		}
	}
	if err != nil {
		return Key{}, err
	}
	var buffer [128]byte
	return sha256.Sum256(append(append(buffer[:0], byte(g.Shape().BoxRows()), byte(g.Shape().BoxCols())), g.Digits()...)), nil
}

func variantKey(ctx context.Context, g sudoku.Grid, m Match) (Key, error) {
	signed, err := respelled(g)
	if err := cmp.Or(g.Validate(), err); err != nil {
		return Key{}, err
	}
	if m == Exact {
		return sha256.Sum256([]byte(lineOf(signed))), nil
	}
	form, err := variantForm(ctx, signed)
	if !variant.BoardOf(g.Shape()).IsSingle() { // frozen: such a board is hashed by its digits, not its line
		return sha256.Sum256(form.Digits()), err
	}
	return sha256.Sum256([]byte(lineOf(form))), err
}

// SolutionKey returns the key BySolution of the puzzles that a full grid solves. It looks at
// the digits alone, so that a killer matches a classic puzzle with its solution.
func SolutionKey(ctx context.Context, solution sudoku.Grid) (Key, error) {
	if !solution.Shape().IsVariant() {
		return KeyOf(ctx, solution, ByPuzzle)
	}
	bare, err := withRules(solution, rule.Set{Board: variant.BoardOf(solution.Shape())})
	if err != nil {
		return Key{}, err
	}
	if bare.Validate() == nil {
		return KeyOf(ctx, bare, ByPuzzle)
	}
	// Only a jigsaw's solution can break the boxes, and its lines can't be swapped.
	form, err := leastTurn(ctx, bare, relabelled)
	return sha256.Sum256([]byte(lineOf(form))), err
}
