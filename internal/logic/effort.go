package logic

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
