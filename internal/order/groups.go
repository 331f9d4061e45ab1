package order

import "sudoku.example/sudoku.git/internal/lanes"

// Under a symmetry or a mask, few neighbours of a puzzle are unique. So there the
// search also steps on clues with a few solutions, and heads for fewer.

const (
	manySolutions = 256 // where counting stops
	randomFills   = 2   // for each group that may come in
)

// swapGroups returns the new neighbours of the parents that have few solutions.
// A neighbour has another digit in one clue, or one group of clues out and at
// most one in.
func (j *job) swapGroups(parents []*node) ([]draft, error) {
	var trials []draft
	limit := 0
	for _, p := range parents {
		j.pool.isNew(&p.clues)
		limit = max(limit, min(2*p.solutions+8, manySolutions))
		if !j.KeepGrid {
			trials = j.changeDigits(trials, p)
		}
		if j.mask.empty() {
			trials = j.moveGroups(trials, p)
		}
	}
	if err := j.count(trials, limit); err != nil {
		return nil, err
	}
	found := trials[:0]
	for i := range trials {
		n := trials[i].solutions
		j.spend(countWork(n))
		if n > 0 && (n < limit || limit == manySolutions && !j.mask.empty()) && j.pool.isNew(&trials[i].Clues) {
			found = append(found, trials[i])
		}
	}
	return found, nil
}

func (j *job) changeDigits(trials []draft, p *node) []draft {
	var whole board
	whole.read(&p.clues)
	for cell := range everyCell.without(whole.open).all {
		b, old := whole, int(p.clues[cell]-1)
		b.lift(cell, old)
		for d := range b.free {
			if d != old && b.free[d].meets(only(cell)) {
				trials = append(trials, draft{Puzzle: Puzzle{Clues: p.clues}})
				trials[len(trials)-1].Clues[cell] = uint8(d + 1)
			}
		}
	}
	return trials
}

func (j *job) moveGroups(trials []draft, p *node) []draft {
	for _, out := range j.symmetry {
		if p.clues[out.first()] == 0 {
			continue
		}
		less := draft{Puzzle: Puzzle{Clues: p.clues, Solution: p.solution}}
		blank(&less.Clues, out)
		trials = append(trials, less)
		var b board
		b.read(&less.Clues)
		b.settle()
		for _, in := range j.symmetry {
			if !in.meets(b.open) {
				continue
			}
			if trial := less; p.solution[0] != 0 && in != out {
				copyCells(&trial.Clues, &p.solution, in)
				trials = append(trials, trial)
			}
			for try := 0; try < randomFills && !j.KeepGrid; try++ {
				if trial := (draft{Puzzle: Puzzle{Clues: less.Clues}}); j.fillAtRandom(&trial.Clues, b, in) {
					trials = append(trials, trial)
				}
			}
		}
	}
	return trials
}

// fillAtRandom gives each of the cells one of its candidates, if it has any.
func (j *job) fillAtRandom(clues *Cells, b board, cells set) bool {
	for cell := range cells.all {
		digits := make([]int, 0, 9)
		for d := range b.free {
			if b.places(d).or(b.placed[d]).meets(only(cell)) {
				digits = append(digits, d)
			}
		}
		if len(digits) == 0 {
			return false
		}
		d := digits[j.stream.IntN(len(digits))]
		b.place(cell, d)
		clues[cell] = uint8(d + 1)
	}
	return true
}

// count counts the drafts' solutions, and notes those that are unique. A draft
// at the limit gets its number of candidates on top, as a guide to how many it has.
func (j *job) count(drafts []draft, limit int) error {
	j.questions = j.questions[:0]
	for i := range drafts {
		j.questions = append(j.questions, lanes.Question{Cells: drafts[i].Clues})
	}
	err := lanes.CountAll(j.ctx, j.questions, limit)
	for i, q := range j.questions {
		d := &drafts[i]
		if d.solutions = q.Count; q.Count == 1 {
			d.Solution = q.Cells
		} else if q.Count == manySolutions {
			var b board
			b.read(&d.Clues)
			b.settle()
			d.solutions += b.candidates()
		}
	}
	return err
}
