package targeted

import (
	"sudoku.example/sudoku.git/internal/geom"
	"sudoku.example/sudoku.git/internal/lanes"
)

// Under a symmetry or a mask, few neighbours of a puzzle are unique. So there the
// search also goes through clues with a few solutions, and heads for fewer.

// Frozen: these steer seeds.
const (
	manySolutions = 256 // where counting stops
	randomFills   = 2   // the random sets of digits tried in each group that may come in
)

// groupNeighbours returns the new neighbours of the parents that have few solutions.
// A neighbour has another digit in one clue, or one group of clues out and at
// most one in.
func (j *job) groupNeighbours(parents []*node) ([]attempt, error) {
	var trials []attempt
	limit := 0 // a neighbour with this many solutions is too much worse than the parents
	for _, parent := range parents {
		j.frontier.visit(&parent.clues)
		limit = max(limit, min(2*parent.solutions+8, manySolutions))
		if !j.keepsSolution() {
			trials = appendDigitChanges(trials, parent)
		}
		if !j.hasMask() {
			trials = j.appendGroupMoves(trials, parent)
		}
	}
	if err := j.countSolutions(trials, limit); err != nil {
		return nil, err
	}
	// Under a mask, every start may have many solutions, and the search must still move.
	keepsAll := limit == manySolutions && j.hasMask()
	found := trials[:0]
	for i := range trials {
		n := trials[i].solutions
		j.spend(countingWork(n))
		if n > 0 && (n < limit || keepsAll) && j.frontier.visit(&trials[i].clues) {
			found = append(found, trials[i])
		}
	}
	return found, nil
}

// appendDigitChanges appends each way to change one clue's digit without a clash.
func appendDigitChanges(trials []attempt, parent *node) []attempt {
	var whole bitboard
	whole.load(&parent.clues)
	for cell := range geom.EveryCell.Without(whole.blanks).All() {
		b, old := whole, int(parent.clues[cell]-1)
		b.erase(cell, old)
		for d := range b.allowed {
			if d != old && b.allowed[d].Has(cell) {
				trials = append(trials, attempt{puzzle: puzzle{clues: parent.clues}})
				trials[len(trials)-1].clues[cell] = uint8(d + 1)
			}
		}
	}
	return trials
}

// appendGroupMoves appends the parent less each of its groups: alone, and with
// each group put in that singles would not fill anyway. That group gets the digits
// of the parent's solution, and then random ones.
func (j *job) appendGroupMoves(trials []attempt, parent *node) []attempt {
	hasSolution := parent.solution[0] != 0
	for _, out := range j.symmetry.sets {
		if parent.clues[out.First()] == 0 {
			continue
		}
		fewer := attempt{puzzle: puzzle{clues: parent.clues, solution: parent.solution}}
		blank(&fewer.clues, out)
		trials = append(trials, fewer)
		var b bitboard
		b.load(&fewer.clues)
		b.placeAllSingles()
		for _, in := range j.symmetry.sets {
			if !in.Meets(b.blanks) {
				continue
			}
			if hasSolution && in != out {
				trial := fewer
				copyCells(&trial.clues, &parent.solution, in)
				trials = append(trials, trial)
			}
			for try := 0; try < randomFills && !j.keepsSolution(); try++ {
				trial := attempt{puzzle: puzzle{clues: fewer.clues}}
				if j.fillAtRandom(&trial.clues, b, in) {
					trials = append(trials, trial)
				}
			}
		}
	}
	return trials
}

// fillAtRandom gives each of the cells one of its candidates on the board. It
// reports false if a cell has none.
func (j *job) fillAtRandom(clues *grid, b bitboard, cells geom.CellSet) bool {
	for cell := range cells.All() {
		digits := make([]int, 0, 9)
		for d := range b.allowed {
			if b.places(d).Or(b.placed[d]).Has(cell) {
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

// countSolutions sets each attempt's number of solutions, up to a limit, and the
// solution of those that are unique. One that reaches manySolutions gets its number
// of candidates on top, as a guide to how many it really has.
func (w *worker) countSolutions(attempts []attempt, limit int) error {
	w.questions = w.questions[:0]
	for i := range attempts {
		w.questions = append(w.questions, lanes.Question{Cells: attempts[i].clues})
	}
	err := lanes.CountAll(w.ctx, w.questions, limit)
	for i, answer := range w.questions {
		a := &attempts[i]
		a.solutions = answer.Count
		switch answer.Count {
		case 1:
			a.solution = answer.Cells
		case manySolutions:
			var b bitboard
			b.load(&a.clues)
			b.placeAllSingles()
			a.solutions += b.countCandidates()
		}
	}
	return err
}
