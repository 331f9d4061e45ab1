package logic

import (
	"slices"

	"sudoku.example/sudoku.git/internal/effort"
	"sudoku.example/sudoku.git/internal/geom"
)

// Effort leads a player through a puzzle by the first step of the entries, and reveals a digit
// where they have none. It ends early if the rater gives up. The budget is for all the steps.
func (r *Rater) Effort(cells, solution []uint8, entries []*Entry) *effort.Player {
	s, start := &r.solver, r.Work()
	r.Start(cells, cells, nil)
	isLine := func(house int) bool { return house/s.Size != int(geom.Box) }
	player := effort.NewPlayer(effort.Board{Houses: s.Houses, IsLine: isLine, Peers: s.Peers}, slices.Clone(s.candidates[:s.Cells]), solution)
	var step effort.Step
	for blank := 0; s.blanks > 0; {
		d := r.nextSince(start, entries)
		if r.GaveUp() {
			break
		}
		if d == nil {
			for !s.isBlank(blank) {
				blank++
			}
			d = r.Reveal(Candidate{blank, int(solution[blank]) - 1})
		}
		step = effort.Step{Technique: d.Entry.Name, Rating: d.Rating, Fills: step.Fills[:0], Removes: step.Removes[:0]}
		if d.Places {
			step.Fills = append(step.Fills, d.Place.Cell)
		}
		for _, marks := range d.Remove {
			step.Removes = append(step.Removes, effort.Marks(marks))
		}
		player.Take(step)
		r.Apply(d)
	}
	return player
}
