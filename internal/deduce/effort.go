package deduce

import (
	"slices"

	"sudoku.example/sudoku.git/internal/effort"
	"sudoku.example/sudoku.git/internal/rule"
)

// Effort leads a player through the [Solver.Steps] from some clues. It ends early if the solver gives up.
func (s *Solver) Effort(clues, solution []uint8) *effort.Player {
	s.start(clues)
	candidates := make([]uint32, len(clues))
	for cell, clue := range clues {
		if clue == 0 {
			candidates[cell] = s.Candidates(cell)
		}
	}
	player := effort.NewPlayer(s.playersBoard(), candidates, solution)
	for d := range s.walk(clues, nil, solution) {
		step := effort.Step{Technique: d.rung.technique, Rating: d.rung.rating, Figure: d.cells}
		for _, c := range d.conclusions {
			if c.place != 0 {
				step.Fills = append(step.Fills, c.cell)
			} else {
				step.Removes = append(step.Removes, effort.Marks{Cell: c.cell, Digits: ^c.keep})
			}
		}
		player.Take(step)
	}
	return player
}

func (s *Solver) playersBoard() effort.Board {
	b := effort.Board{Peers: s.model.Peers(), IsLine: func(house int) bool { return s.isLine[house] }}
	for _, house := range s.model.Houses {
		cells := make([]uint16, len(house.Cells))
		for i, cell := range house.Cells {
			cells[i] = uint16(cell)
		}
		b.Houses = append(b.Houses, cells)
	}
	b.HasFigures = slices.ContainsFunc(s.model.Constraints, func(c rule.Constraint) bool {
		switch c.(type) {
		case *rule.Distinct, *rule.Restriction: // singles do all their work
			return false
		}
		return true
	})
	return b
}
