package lanes

import "context"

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
	k, err := chosenKernel()
	if err != nil {
		return err
	}
	if len(digs) <= fewDigs(k) {
		return digInTurn(ctx, digs)
	}
	return digInLanes(ctx, k, digs, false)
}

// FindSpare blanks each cell of the order that could go alone, and leave the puzzle unique. No cell is Joined.
func FindSpare(ctx context.Context, digs []Dig) error {
	k, err := chosenKernel()
	if err != nil {
		return err
	}
	if len(digs) > fewDigs(k) {
		return digInLanes(ctx, k, digs, true)
	}
	for i := 0; i < len(digs) && err == nil; i++ {
		err = digs[i].findSpare(ctx, digs[i].Clues, digs[i].Order)
	}
	return err
}

// findSpare is FindSpare for some cells of a puzzle, with the scalar search.
func (d *Dig) findSpare(ctx context.Context, clues Cells, cells []uint8) error {
	for i, cell := range cells {
		one := [1]Dig{{d.Solution, clues, cells[i : i+1]}}
		if err := digInTurn(ctx, one[:]); err != nil {
			return err
		}
		d.Clues[cell] = one[0].Clues[cell]
	}
	return nil
}

// fewDigs is the most digs that go faster one by one than in lanes.
func fewDigs(k kernel) int { return k.lanes() / 16 }

func digInTurn(ctx context.Context, digs []Dig) error {
	var g digger
	var room [8]candidates
	for i := range digs {
		g.start(&digs[i])
		for nodes := g.nextQuestion(room[:0]); len(nodes) > 0; nodes = g.nextQuestion(room[:0]) {
			s := scalar{ctx: ctx, limit: 1}
			for len(nodes) > 0 && s.search(&nodes[0]) {
				nodes = nodes[1:]
			}
			if s.err != nil {
				return s.err
			}
			if s.found > 0 {
				g.keepGroup()
			}
		}
	}
	return ctx.Err()
}
