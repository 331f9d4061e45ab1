package logic

import "slices"

// An Outcome is what following a list of techniques through a puzzle found.
type Outcome struct {
	// ER, EP and ED are those of a [Result], for the steps that were made.
	ER, EP, ED int
	// Hardest is the latest entry of the list that was used, or nil.
	Hardest *Entry
	// Solved is false if no entry had a step, or if the rater gave up.
	Solved bool
}

// Follow makes the first step of the entries again and again. The budget is for them all.
func (r *Rater) Follow(cells []uint8, entries []*Entry) (o Outcome) {
	var rated Result
	start, hardest := r.Work(), -1
	r.Start(cells, cells, nil)
	for r.solver.blanks > 0 {
		d := r.nextSince(start, entries)
		if d == nil {
			return o
		}
		hardest = max(hardest, slices.Index(entries, d.Entry))
		rated.note(d.Technique, d.Rating, d.Places)
		o = Outcome{ER: rated.ER, EP: rated.EP, ED: rated.ED, Hardest: entries[hardest]}
		r.Apply(d)
	}
	o.Solved = true
	return o
}

// nextSince is [Rater.Next] on what is left of the budget since the work stood at start.
func (r *Rater) nextSince(start int64, entries []*Entry) *Deduction {
	budget := r.Budget
	if budget > 0 {
		r.Budget = max(budget-(r.Work()-start), 1)
	}
	d := r.Next(entries)
	r.Budget = budget
	return d
}
