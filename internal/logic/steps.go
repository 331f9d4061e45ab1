package logic

import (
	"encoding/binary"
	"slices"
)

// Start sets up a position for [Rater.Next] and [Rater.All]. Cells has the clues
// and the player's digits. Marks is nil, or limits the candidates of each cell for
// which it is not 0.
func (r *Rater) Start(clues, cells []uint8, marks []uint32) {
	r.clues, r.cells = append(r.clues[:0], clues...), append(r.cells[:0], cells...)
	r.solver.restart(cells)
	r.meter.start(r.Budget, r.Stop) // or GaveUp would still speak of the last puzzle
	for cell, digits := range marks {
		if digits != 0 {
			r.solver.removeAll(cell, ^digits)
		}
	}
}

// Next returns the first step of the first entry that has one. It is nil if there
// is none or the rater gave up, and is valid until the next search.
func (r *Rater) Next(entries []*Entry) *Deduction {
	r.beginSteps()
	r.solver.standalone = !slices.Equal(entries, scale)
	for len(entries) > 0 {
		var first *Deduction
		used := 1
		if entries[0].technique != None {
			first, used = r.solver.firstOnLadder(entries)
		} else {
			r.find(entries[0], func(d *Deduction) bool {
				first = d
				return false
			})
		}
		if r.GaveUp() {
			return nil
		}
		if first != nil {
			return first
		}
		entries = entries[used:]
	}
	return nil
}

// All returns every step that the entries have in the position: entry by entry,
// and from the lowest rating up. Of an entry's steps with the same conclusion it
// keeps the first, and the ladder's chains give only the best for each candidate.
// It is nil if the rater gave up.
func (r *Rater) All(entries []*Entry) (all []*Deduction) {
	r.beginSteps()
	for _, e := range entries {
		// Chains reach one conclusion in very many ways, so the repeats are dropped as they come.
		var steps []*Deduction
		kept := map[string]int{} // the index of each conclusion's step
		r.find(e, func(d *Deduction) bool {
			conclusion := d.conclusion()
			if i, isRepeat := kept[conclusion]; isRepeat {
				if steps[i].Rating <= d.Rating {
					return true
				}
				steps[i] = nil
			}
			kept[conclusion], steps = len(steps), append(steps, d)
			return true
		})
		if r.GaveUp() {
			return nil
		}
		steps = slices.DeleteFunc(steps, func(d *Deduction) bool { return d == nil })
		slices.SortStableFunc(steps, func(a, b *Deduction) int { return a.Rating - b.Rating })
		all = append(all, steps...)
	}
	return all
}

// conclusion returns a key for what a deduction places and removes.
func (d *Deduction) conclusion() string {
	key := binary.LittleEndian.AppendUint64(nil, uint64(d.Place.Cell)<<32|uint64(d.Place.Digit))
	for _, marks := range d.Remove {
		key = binary.LittleEndian.AppendUint64(key, uint64(marks.Cell)<<32|uint64(marks.Digits))
	}
	return string(key)
}

func (r *Rater) beginSteps() {
	r.meter.start(r.Budget, r.Stop)
	r.solver.chainCeiling, r.solver.explain, r.solver.shortcuts = aboveScale, true, false
}

// find runs an entry's finder, and yields a tidy copy of each deduction that changes anything.
func (r *Rater) find(e *Entry, yield func(*Deduction) bool) {
	goOn := true
	e.Find(r.view(), func(found Deduction) bool {
		var remove []Marks
		for _, marks := range found.Remove {
			if digits := marks.Digits & r.solver.candidates[marks.Cell]; digits != 0 {
				remove = addMarks(remove, marks.Cell, digits)
			}
		}
		if !goOn || !found.Places && remove == nil {
			return goOn
		}
		sortByCell(remove)
		d := found.clone()
		d.Entry, d.Rating, d.Remove = e, max(d.Rating, e.Rating), remove
		if !d.Places {
			d.Place = Candidate{}
		}
		goOn = yield(d)
		return goOn
	})
}

// Reveal returns a step that places a digit for no reason.
func (r *Rater) Reveal(c Candidate) *Deduction {
	return &Deduction{Entry: guess, Technique: Guess, Rating: MaxRating, Places: true, Place: c}
}

// Apply makes a step. Ask for its sentence and its evidence first.
func (r *Rater) Apply(d *Deduction) {
	r.solver.apply(d)
	if d.Places {
		r.cells[d.Place.Cell] = uint8(d.Place.Digit + 1)
	}
}

// Explain returns a step in words that a player can follow.
func (r *Rater) Explain(d *Deduction, w Words) string {
	reason := d.Entry.Sentence(w, r.view(), d)
	if len(d.Remove) == 0 {
		return reason
	}
	return w.Sentences(reason, w.Say("Remove %s.", w.removals(d.Remove)))
}

// Evidence returns the candidates that a step rests on.
func (r *Rater) Evidence(d *Deduction) (marks []Marks) {
	candidates := &r.solver.candidates
	for _, cell := range d.Cells {
		marks = addMarks(marks, cell, candidates[cell]&d.Digits)
	}
	for _, extra := range d.Extras {
		marks = addMarks(marks, extra.Cell, extra.Digits)
	}
	for _, cell := range d.Helpers {
		marks = addMarks(marks, cell, candidates[cell]&d.Subset)
	}
	for _, member := range slices.Concat(d.Parts...) {
		marks = addMarks(marks, member.Cell, member.Digits)
	}
	for _, link := range slices.Concat(d.Chains...) {
		marks = addMarks(marks, link.Cell, bit(link.Digit))
		for _, cell := range link.Group {
			marks = addMarks(marks, cell, bit(link.Digit))
		}
	}
	return marks
}

// Blockers returns the filled cells that force a single: those that keep its digit
// from the house's other blanks, or the other digits from its cell.
func (r *Rater) Blockers(d *Deduction) (blockers []int) {
	s := &r.solver
	block := func(cell, digit int) {
		holds := func(other int) bool { return int(r.cells[other]) == digit+1 && s.sees(cell, other) }
		if slices.ContainsFunc(blockers, holds) {
			return
		}
		if i := slices.IndexFunc(s.Peers[cell], func(peer uint16) bool { return holds(int(peer)) }); i >= 0 {
			blockers = append(blockers, int(s.Peers[cell][i]))
		}
	}
	switch d.Technique {
	case HiddenSingle:
		for _, cell := range s.appendCells(nil, d.Houses[0], s.blanksIn[d.Houses[0]]) {
			block(cell, d.Place.Digit)
		}
	case NakedSingle:
		for digit := range s.Size {
			block(d.Place.Cell, digit)
		}
	}
	return blockers
}
