package sudoku

import (
	"cmp"
	"context"
	"fmt"
	"math/big"

	"sudoku.example/sudoku.git/internal/minlex"
	"sudoku.example/sudoku.git/internal/uniform"
)

// Canonical returns a grid's minlex form, and a transformation that gives it. The
// form is the smallest line of digits, with a blank lowest, that swaps, relabelling
// and, where boxes are square, transposition can make of the grid. So two grids
// have the same form just when each is a disguise of the other.
//
// The grid need not be full or have one solution, but clashing digits give a
// [*ClashError]. For a variant, or above 9×9, the error matches [errors.ErrUnsupported].
func Canonical(g Grid) (Grid, Transformation, error) {
	return canonical(&g, new(transformationLists)) // inlined, this keeps the lists off the heap for most callers
}

// transformationLists is the memory of a Transformation up to 9×9.
type transformationLists [3][minlex.MaxSize]int

func canonical(g *Grid, lists *transformationLists) (form Grid, t Transformation, _ error) {
	if err := cmp.Or(g.shape.refuseVariant("have a canonical form"), minlex.CheckSize(g.Size())); err != nil {
		return Grid{}, Transformation{}, err
	}
	if err := g.Validate(); err != nil {
		return Grid{}, Transformation{}, err
	}
	t = arrange(&form, g, new(minlex.Find(g.shape.BoxRows(), g.shape.BoxCols(), g.cells())), lists)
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
	var form Grid
	t := arrange(&form, &g, new(minlex.BySolution(g.shape.BoxRows(), g.shape.BoxCols(), solution.cells(), g.cells())), new(transformationLists))
	return form, t, nil
}

// arrange writes a grid's form under an arrangement, and returns that as a transformation.
func arrange(form, g *Grid, a *minlex.Arrangement, lists *transformationLists) Transformation {
	size := g.Size()
	for i := range minlex.MaxSize {
		lists[0][i], lists[1][i], lists[2][i] = int(a.Rows[i]), int(a.Cols[i]), int(a.Labels[i+1])
	}
	form.small, form.shape = a.Apply(size, g.cells()), g.shape
	return Transformation{a.Transpose, lists[0][:size:size], lists[1][:size:size], lists[2][:size:size]}
}

// GridByNumber returns one of the 6,670,903,752,021,072,936,960 solved 9×9 grids.
// They are numbered from 0, in an order that never changes and is not lexicographic.
func GridByNumber(number *big.Int) (Grid, error) {
	if last := uniform.Count(); number == nil || number.Sign() < 0 || number.Cmp(last) >= 0 {
		return Grid{}, fmt.Errorf("no grid has the number %v: they run from 0 to %v", number, last.Sub(last, big.NewInt(1)))
	}
	var g Grid
	uniform.ByNumber(number, &g.small)
	return g, nil
}

// GridNumber returns the number for which [GridByNumber] gives a solved 9×9 grid.
// For other sizes the error matches [errors.ErrUnsupported].
func GridNumber(g Grid) (*big.Int, error) {
	if err := g.shape.refuseVariant("have a number"); err != nil {
		return nil, err
	}
	if g.shape != (Shape{}) {
		return nil, unsupportedf("only 9×9 grids have numbers, and this grid is %d×%[1]d", g.Size())
	}
	if err := g.Validate(); err != nil {
		return nil, err
	}
	for i, digit := range g.small {
		if digit == 0 {
			return nil, fmt.Errorf("only a solved grid has a number, and %v is blank", g.shape.cell(i))
		}
	}
	return uniform.Number(&g.small), nil
}
