package book

import (
	"cmp"

	"sudoku.example/sudoku.git"
	"sudoku.example/sudoku.git/internal/variant"
)

// entry is a puzzle in a book.
type entry struct {
	grid, solution sudoku.Grid
	place
	needs
	rating    sudoku.Rating // the same for all extreme puzzles
	technique sudoku.Technique
	effort    int // if the book rises by it
}

// place says in which section a puzzle goes. The sections come in the order of these fields.
type place struct {
	part    int // the number of calls of StartSection before it
	variant int // its place in Book.variants
	size    int
	level   sudoku.Level
}

func (a place) compare(b place) int {
	return cmp.Or(cmp.Compare(a.part, b.part), cmp.Compare(a.variant, b.variant), cmp.Compare(a.size, b.size), cmp.Compare(a.level, b.level))
}

func isOverlapping(shape sudoku.Shape) bool { return !variant.BoardOf(shape).IsSingle() }

// variantOf names a shape's mixture by its rules, such as "diagonal+thermo". Classic has no name,
// and overlapping grids have their board's.
func variantOf(shape sudoku.Shape) string {
	if isOverlapping(shape) {
		return shape.String()
	}
	return variant.SetOf(shape).VariantName()
}
