package sudoku

import (
	"cmp"
	"context"

	"sudoku.example/sudoku.git/internal/minlex"
)

// Canonical returns a grid's minlex form, and a transformation that gives it. The
// form is the smallest line of digits, with a blank lowest, that swaps, relabelling
// and, where boxes are square, transposition can make of the grid. So two grids
// have the same form just when each is a disguise of the other.
//
// The grid need not be full or have one solution, but clashing digits give a
// [*ClashError]. For a variant, or above 9×9, the error matches [errors.ErrUnsupported].
func Canonical(g Grid) (Grid, Transformation, error) {
	if err := cmp.Or(g.shape.refuseVariant("have a canonical form"), minlex.CheckSize(g.Size())); err != nil {
		return Grid{}, Transformation{}, err
	}
	if err := g.Validate(); err != nil {
		return Grid{}, Transformation{}, err
	}
	form, t := arrange(&g, minlex.Find(g.shape.BoxRows(), g.shape.BoxCols(), g.cells()))
	return form, t, nil
}

// CanonicalBySolution returns a puzzle under a transformation that makes its
// solution the smallest, and that transformation. Where several do, it takes the
// one that makes the puzzle smallest. The form tells puzzles apart just as
// [Canonical] does, and it lines up those that share a solution.
//
// It gives the errors of [Solve] and of [Canonical].
func CanonicalBySolution(ctx context.Context, g Grid) (Grid, Transformation, error) {
	if err := cmp.Or(g.shape.refuseVariant("have a canonical form"), minlex.CheckSize(g.Size())); err != nil {
		return Grid{}, Transformation{}, err
	}
	solution, err := Solve(ctx, g)
	if err != nil {
		return Grid{}, Transformation{}, err
	}
	form, t := arrange(&g, minlex.BySolution(g.shape.BoxRows(), g.shape.BoxCols(), solution.cells(), g.cells()))
	return form, t, nil
}

func arrange(g *Grid, a minlex.Arrangement) (Grid, Transformation) {
	size := g.Size()
	lists := make([]int, 3*size)
	t := Transformation{a.Transpose, lists[:size:size], lists[size : 2*size : 2*size], lists[2*size:]}
	for i := range size {
		t.Rows[i], t.Cols[i], t.Digits[i] = int(a.Rows[i]), int(a.Cols[i]), int(a.Labels[i+1])
	}
	return Grid{small: a.Apply(size, g.cells()), shape: g.shape}, t
}
