package sudoku

import (
	"fmt"
	"slices"
)

// A game is a checked position on any board. Its slices have an item for each cell.
type game struct {
	size         int     // digits
	clues, cells []uint8 // cells has the entries too
	marks        []uint32
	allowed      []uint32 // nil if every cell allows every digit
	peers        [][]uint16
	index        func(Cell) (int, error)
}

// candidates is [Position.Candidates].
func (g *game) candidates() []uint32 {
	candidates := make([]uint32, len(g.cells))
	for cell, peers := range g.peers {
		if g.cells[cell] != 0 {
			continue
		}
		candidates[cell] = 1<<g.size - 1 // every digit
		if g.marks[cell] != 0 {
			candidates[cell] = g.marks[cell]
		}
		if g.allowed != nil {
			candidates[cell] &= g.allowed[cell]
		}
		for _, peer := range peers {
			candidates[cell] &^= 1 << g.cells[peer] >> 1 // bit d-1 for digit d, and none for a blank
		}
	}
	return candidates
}

// play makes a step, as [Position.After] does.
func (g *game) play(step Step) error {
	candidates := g.candidates()
	var restore []Candidate
	if step.Technique == MissingMark {
		restore = step.Because.Candidates
	}
	for i, c := range slices.Concat(step.Place, step.Remove, restore) {
		at := Cell{c.Row, c.Col}
		cell, err := g.index(at)
		switch {
		case err != nil:
			return err
		case c.Digit < 1 || c.Digit > g.size || g.clues[cell] != 0:
			return fmt.Errorf("the step does not fit the puzzle: %v cannot take or lose the digit %d", at, c.Digit)
		case i < len(step.Place):
			g.cells[cell], g.marks[cell] = uint8(c.Digit), 0
		case step.Technique == WrongEntry:
			g.cells[cell] = 0
		case step.Technique == MissingMark:
			g.marks[cell] |= 1 << (c.Digit - 1)
		default:
			candidates[cell] &^= 1 << (c.Digit - 1)
			g.marks[cell] = candidates[cell]
		}
	}
	return nil
}
