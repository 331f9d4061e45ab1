package logic

import "slices"

// A move is a deduction, with the candidates of the position in which it was found.
type move struct {
	*Deduction
	before []uint32
}

// PathToDigit makes the first step of the entries until one places a digit, and returns
// those that the digit needs, each as it reads once the others are left out. If no step
// leads to a digit it returns all that were made. It leaves the position as it was.
func (r *Rater) PathToDigit(entries []*Entry) (path []*Deduction) {
	start := r.candidates()
	defer r.rewind(start)
	var moves []move
	placed := false
	for !placed {
		d := r.Next(entries)
		if d == nil {
			break
		}
		moves, placed = append(moves, move{d.clone(), r.candidates()}), d.Places
		if !placed {
			r.Apply(d)
		}
	}
	for i := len(moves) - 2; placed && i >= 0 && !r.GaveUp(); i-- {
		r.rewind(moves[i].before)
		if rest := r.replay(moves[i+1:]); rest != nil {
			moves = append(moves[:i], rest...)
		}
	}
	for _, m := range moves {
		path = append(path, m.Deduction)
	}
	return path
}

func (r *Rater) candidates() []uint32 { return slices.Clone(r.solver.candidates[:r.solver.Cells]) }

// rewind goes back to earlier candidates, if no digit has been placed since.
func (r *Rater) rewind(candidates []uint32) { r.Start(r.clues, r.cells, candidates) }

// replay finds the moves again from a position with more candidates. It is nil if one fails.
func (r *Rater) replay(moves []move) (again []move) {
	for _, m := range moves {
		d := r.findAgain(m)
		if d == nil {
			return nil
		}
		if again = append(again, move{d, r.candidates()}); !d.Places {
			r.Apply(d)
		}
	}
	return again
}

// findAgain returns a step of the move's technique that does all its work, and is no harder.
func (r *Rater) findAgain(m move) (same *Deduction) {
	if m.Technique >= Nishio { // too slow to search for
		if r.chainsHold(m) {
			return m.Deduction
		}
		return nil
	}
	r.beginSteps()
	r.find(m.Entry, func(d *Deduction) bool {
		misses := func(old Marks) bool {
			return !slices.ContainsFunc(d.Remove, func(now Marks) bool { return now.Cell == old.Cell && old.Digits&^now.Digits == 0 })
		}
		if d.Places == m.Places && (!d.Places || d.Place == m.Place) && d.Rating <= m.Rating && !slices.ContainsFunc(m.Remove, misses) {
			same = d
		}
		return same == nil
	})
	return same
}

// chainsHold reports whether no candidate that has come back is a rival of one that a
// forcing chain calls true. A link that needs a pattern may rest on any candidate.
func (r *Rater) chainsHold(m move) bool {
	s := &r.solver
	for cell, before := range m.before {
		back := s.candidates[cell] &^ before
		if back == 0 {
			continue
		}
		for _, chain := range m.Chains {
			for _, link := range chain {
				inCell, inHouse := cell == link.Cell, back&bit(link.Digit) != 0 && s.sees(cell, link.Cell)
				for _, from := range link.From {
					inCell = inCell && chain[from].Cell == link.Cell
					inHouse = inHouse && chain[from].Digit == link.Digit && s.sees(cell, chain[from].Cell)
				}
				if link.By != None || link.True && (inCell || inHouse) {
					return false
				}
			}
		}
	}
	return true
}
