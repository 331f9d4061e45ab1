// Package lanes solves and digs 9×9 grids. docs/contributing/solver.md explains how.
package lanes

import (
	"context"

	"sudoku.example/sudoku.git/internal/geom"
)

// Count returns the number of solutions, up to limit, and puts one in cells.
func Count(ctx context.Context, cells *Cells, limit int) (int, error) {
	// A frontier goes wide, which is wasted on a grid with very many solutions.
	const fewestClues = 17
	if k, err := chosenKernel(); err == nil && limit <= 2 && geom.Filled(cells).Len() >= fewestClues {
		if found, ok := countInFrontier(k, cells, limit); ok {
			return found, nil
		}
	}
	return countScalar(ctx, cells, limit)
}

func countScalar(ctx context.Context, cells *Cells, limit int) (int, error) {
	var c candidates
	c.read(cells)
	s := scalar{ctx: ctx, limit: limit}
	if s.search(&c); s.found > 0 {
		s.last.write(cells)
	}
	return s.found, s.err
}

// Solutions yields every solution, in the same order on every machine.
func Solutions(ctx context.Context, cells *Cells, yield func(Cells) bool) error {
	var c candidates
	c.read(cells)
	s := scalar{ctx: ctx, yield: yield}
	s.search(&c)
	return s.err
}
