// Package lanes solves and digs 9×9 grids. docs/solver.md explains how.
package lanes

import "context"

// Count returns the number of solutions, up to limit, and puts one in cells.
func Count(ctx context.Context, cells *Cells, limit int) (int, error) {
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

// Question asks how many solutions a grid has.
type Question struct {
	Cells Cells // replaced by a solution if there is one; which one depends on the kernel
	Count int
}

// CountAll answers the questions, counting up to limit. It is many times faster
// than Count for each when there are hundreds of them.
func CountAll(ctx context.Context, questions []Question, limit int) (err error) {
	for i := range questions {
		if questions[i].Count, err = Count(ctx, &questions[i].Cells, limit); err != nil {
			return err
		}
	}
	return nil
}

// Dig is a grid to take clues from.
type Dig struct {
	Solution Cells
	// Clues is a puzzle with that solution, or the solution itself. Digging blanks some of it.
	Clues Cells
	// Order lists the cells to try. Cells that must go together are adjacent,
	// and each but the last of such a group has Joined set.
	Order []uint8
}

// Joined ties a cell of [Dig.Order] to the next one.
const Joined = 0x80

// DigAll blanks each group in turn, unless the puzzle would stop being unique.
func DigAll(ctx context.Context, digs []Dig) error {
	for i := range digs {
		d := &digs[i]
		trial := d.Clues
		for _, cell := range d.Order {
			trial[cell&^Joined] = 0
			if cell&Joined == 0 {
				probe := trial
				if n, err := Count(ctx, &probe, 2); err != nil {
					return err
				} else if n == 1 {
					d.Clues = trial
				}
				trial = d.Clues
			}
		}
	}
	return nil
}

// Kernel names the kernel in use.
func Kernel() (string, error) { return "portable", nil }
