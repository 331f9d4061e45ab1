package search

import (
	"context"
	"slices"

	"sudoku.example/sudoku.git/internal/geom"
)

// A Prover tells whether clues can go from a puzzle. It reuses its memory from
// one question to the next. The zero value is ready.
type Prover struct {
	solver
	clues []uint8
	work  int64
}

// Forced reports whether the clues force the solution's digit on each of some
// cells. If the clues and those cells make a puzzle, so then do the clues alone.
// It gives up with ErrGaveUp at about maxWork, in the unit of [Prover.Work].
func (p *Prover) Forced(ctx context.Context, g *geom.Geometry, clues, solution []uint8, cells []int, maxWork int64) (bool, error) {
	p.clues = append(p.clues[:0], clues...)
	deadEndWork := int64(8 * g.Cells) // frozen: it decides how far a budget goes
	for _, cell := range cells {
		if p.clues[cell] != 0 {
			continue
		}
		// Look for a solution in which this cell has another digit.
		p.load(g, p.clues)
		truth := slices.IndexFunc(p.candidates, func(c candidate) bool {
			return int(c.cell) == cell && c.digit == solution[cell]
		})
		p.assign(placed(truth).not(), guessed)
		found := false
		err := p.run(ctx, int(min(max(maxWork/deadEndWork, 0), 1<<30)), func([]uint8) bool {
			found = true
			return false
		})
		work := int64(8*len(p.candidates)) + p.deadEnds*deadEndWork
		p.work, maxWork = p.work+work, maxWork-work
		if found || err != nil {
			return false, err
		}
		p.clues[cell] = solution[cell] // it is forced, so it may help with the rest
	}
	return true, nil
}

// Work returns the units of work done so far, each very roughly 10 ns.
func (p *Prover) Work() int64 { return p.work }
