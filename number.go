package sudoku

import (
	"errors"
	"fmt"
	"math/big"

	"sudoku.example/sudoku.git/internal/uniform"
)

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
		return nil, fmt.Errorf("%w: only 9×9 grids have numbers, and this grid is %d×%[2]d", errors.ErrUnsupported, g.Size())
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
