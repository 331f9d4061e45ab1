package sudoku

import (
	"context"
	"errors"
	"slices"

	"sudoku.example/sudoku.git/internal/logic"
)

// Findings is what [Check] learns about a grid. Cells are in reading order.
type Findings struct {
	// Solutions is 0, 1, or 2 for several.
	Solutions int
	// Solution is the first solution, if there is any.
	Solution Grid
	// Clashes lists each cell that repeats a digit in a house, with the first cell that it repeats.
	Clashes []ClashError
	// Suspects lists, up to 9×9, the clues of a grid with no solution and no
	// clash without which it has a solution. A single mistyped clue is among them.
	Suspects []Cell
	// Differ lists the cells in which the first two of several solutions differ.
	Differ []Cell
	// Spare lists the clues of a puzzle that can go, one at a time, and leave its solution the only one.
	Spare []Cell
	// Partial means that there may be more spare clues, which were too costly to
	// find. It happens only above 9×9.
	Partial bool
}

// Minimal reports whether the grid is proven to be a puzzle that needs every clue.
func (f Findings) Minimal() bool { return f.Solutions == 1 && len(f.Spare) == 0 && !f.Partial }

// Check finds what is wrong with a grid as a puzzle, if anything. The error is
// the context's, or [ErrGaveUp] for a very sparse grid above 9×9.
func Check(ctx context.Context, g Grid) (f Findings, err error) {
	if f.Clashes = g.clashes(); f.Clashes != nil {
		return f, nil
	}
	for solution, err := range Solutions(ctx, g) {
		if err != nil {
			return Findings{}, err
		}
		if f.Solutions++; f.Solutions == 2 {
			f.Differ = differingCells(&f.Solution, &solution)
			return f, nil
		}
		f.Solution = solution
	}
	switch small := g.large == ""; {
	case f.Solutions == 0 && small:
		f.Suspects, err = g.cluesLeaving(ctx, 1)
	case f.Solutions == 0:
	case g == f.Solution:
		f.Spare = differingCells(&g, new(gridOf(g.shape, make([]uint8, g.shape.cellCount()))))
	case small:
		f.Spare, err = g.cluesLeaving(ctx, 2)
	default:
		f.Spare, f.Partial, err = g.largeSpares(ctx)
	}
	if err != nil {
		return Findings{}, err
	}
	return f, nil
}

func (g *Grid) clashes() (clashes []ClashError) {
	if g.Validate() == nil {
		return nil
	}
	cells := g.cells()
	for cell, peers := range g.shape.geometry().Peers {
		first := cell
		for _, peer := range peers {
			if cells[cell] != 0 && cells[peer] == cells[cell] {
				first = min(first, int(peer))
			}
		}
		if first < cell {
			clashes = append(clashes, ClashError{Digit: int(cells[cell]), Cells: [2]Cell{g.shape.cell(first), g.shape.cell(cell)}})
		}
	}
	return clashes
}

func differingCells(a, b *Grid) (cells []Cell) {
	others := b.cells()
	for i, digit := range a.cells() {
		if digit != others[i] {
			cells = append(cells, a.shape.cell(i))
		}
	}
	return cells
}

// cluesLeaving returns the clues without which a grid up to 9×9 has one solution, counted up to limit.
func (g *Grid) cluesLeaving(ctx context.Context, limit int) (found []Cell, err error) {
	clues, lessOne := make([]Cell, 0, g.Clues()), make([]Grid, 0, g.Clues())
	for i, digit := range g.cells() {
		if digit != 0 {
			clues, lessOne = append(clues, g.shape.cell(i)), append(lessOne, *g)
			lessOne[len(lessOne)-1].small[i] = 0
		}
	}
	for n, err := range CountEach(ctx, lessOne, limit) {
		if err != nil {
			return nil, err
		}
		if n == 1 {
			found = append(found, clues[0])
		}
		clues = clues[1:]
	}
	return found, nil
}

// largeSpares finds spare clues above 9×9. Logic that does not assume uniqueness
// proves most of them cheaply. A search settles the rest, but above 16×16 each
// can take seconds, so there it runs only until one spare clue is known.
func (g *Grid) largeSpares(ctx context.Context) (spare []Cell, partial bool, err error) {
	const hardestProof = 44
	rater, cells := logic.NewRater(g.shape.geometry()), g.Digits()
	var found, open []int
	for i, digit := range g.cells() {
		if digit == 0 {
			continue
		}
		if err := ctx.Err(); err != nil {
			return nil, false, err
		}
		if cells[i] = 0; rater.Recovers(cells, i, hardestProof) {
			found = append(found, i)
		} else {
			open = append(open, i)
		}
		cells[i] = digit
	}
	for _, i := range open {
		if partial = g.Size() > 16 && found != nil; partial {
			break
		}
		cells[i] = 0
		n, err := Count(ctx, gridOf(g.shape, cells), 2)
		if partial = errors.Is(err, ErrGaveUp); partial {
			break
		} else if err != nil {
			return nil, false, err
		} else if n == 1 {
			found = append(found, i)
		}
		cells[i] = g.large[i]
	}
	slices.Sort(found)
	for _, i := range found {
		spare = append(spare, g.shape.cell(i))
	}
	return spare, partial, nil
}
