package logic

import "slices"

// Effort adds up the work of a solution, as docs/rating.md defines it. It is frozen,
// since it decides the puzzles of a seed. The zero value is no work.
type Effort struct {
	Steps      map[string]int // by technique
	hundredths int
}

// Add counts a step with a rating in tenths. It was made among some blanks, of which
// singles could fill those that are open.
func (e *Effort) Add(technique string, rating, blanks, open int) {
	if e.Steps == nil {
		e.Steps = map[string]int{}
	}
	e.Steps[technique]++
	e.hundredths += rating*rating + rating*rating*blanks/(4*max(open, 1))
}

// Score returns the sum, rounded.
func (e *Effort) Score() int { return (e.hundredths + 50) / 100 }

// OpenCells counts the cells that a naked or a hidden single fills. A filled cell
// must have no candidates.
func OpenCells[Cell int | uint16](candidates []uint32, houses [][]Cell) (open int) {
	isOpen := make([]bool, len(candidates))
	for _, house := range houses {
		var once, twice uint32
		for _, cell := range house {
			once, twice = once|candidates[cell], twice|once&candidates[cell]
		}
		for _, cell := range house {
			if digits := candidates[cell]; !isOpen[cell] && digits != 0 && (digits&^twice != 0 || digits&(digits-1) == 0) {
				isOpen[cell] = true
				open++
			}
		}
	}
	return open
}

// Effort follows the first step of the entries to the solution, and reveals a digit where
// they have none. It ends early if the rater gives up. The budget is for all the steps.
func (r *Rater) Effort(cells, solution []uint8, entries []*Entry) (e Effort) {
	s, start := &r.solver, r.Work()
	r.Start(cells, cells, nil)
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
		e.Add(d.Entry.Name, d.Rating, s.blanks, OpenCells(s.candidates[:s.Cells], s.Houses))
		r.Apply(d)
	}
	return e
}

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
