package logic

import "sudoku.example/sudoku.git/internal/geom"

// A Rater rates puzzles of one shape, on one goroutine. It keeps its memory, so
// it soon stops allocating. The cells given to it must not clash.
//
// Up to a rating of 4.4, solving a puzzle proves that it has one solution. The
// techniques above assume it.
type Rater struct {
	// Budget limits the work of each call; 0 is no limit. See [Rater.Work].
	Budget int64
	// Stop, if set, is asked now and then whether to give up.
	Stop func() bool

	solver  solver
	meter   meter
	classic classic
	sweep   func() // applies a deduction while its technique looks for more
	swept   bool
	result  Result
}

// Result is what rating a puzzle found.
type Result struct {
	// ER is the highest rating of any step. If the puzzle was not solved it is a
	// lower bound, which is above the ceiling unless the rater gave up.
	ER int
	// EP is the highest rating up to the first placement, and ED the rating of
	// the first step. They are 0 if that step was not reached.
	EP, ED int
	// Hardest is the technique of the first step with the highest rating so far.
	// If the rater gave up on a harder one, it is that one.
	Hardest Technique
	Solved  bool
}

// NewRater returns a rater for puzzles of the given geometry.
func NewRater(g *geom.Geometry) *Rater {
	r := new(Rater)
	r.solver.layout, r.solver.meter = newLayout(g), &r.meter
	r.sweep = func() {
		r.solver.apply()
		r.swept = true
	}
	return r
}

// Geometry returns the geometry that the rater serves.
func (r *Rater) Geometry() *geom.Geometry { return r.solver.Geometry }

// Work returns the work of all calls so far. It is the same on every machine.
func (r *Rater) Work() int64 { return r.meter.work }

// GaveUp reports whether Budget or Stop ended the last call.
func (r *Rater) GaveUp() bool { return r.meter.exhausted() }

// Rate rates a puzzle, and stops as soon as it needs a step above the ceiling.
func (r *Rater) Rate(cells []uint8, ceiling int) Result {
	r.run(cells, 0, ceiling, -1)
	return r.result
}

// Solves reports whether a puzzle rates no higher than the ceiling. It is
// faster than Rate, since it need not keep easier techniques apart.
func (r *Rater) Solves(cells []uint8, ceiling int) bool {
	r.run(cells, ceiling, ceiling, -1)
	return r.result.Solved
}

// Recovers reports whether steps no higher than the ceiling fill one blank cell.
// Up to a ceiling of 4.4, that is whether a puzzle that Solves still does
// without its clue in that cell.
func (r *Rater) Recovers(cells []uint8, cell, ceiling int) bool {
	r.run(cells, ceiling, ceiling, cell)
	return r.result.Solved
}

// run solves until the goal cell is filled, or every cell for -1. It takes for
// granted that the rating is at least floor.
func (r *Rater) run(cells []uint8, floor, ceiling, goal int) {
	s := &r.solver
	r.meter.start(r.Budget, r.Stop)
	r.result, s.explain = Result{ER: floor}, false
	if s.Size == classicSize {
		if r.result.Solved = r.runClassic((*[classicCells]uint8)(cells), ceiling, goal); r.result.Solved {
			return
		}
		if ceiling < techniques[DirectPointing].lowest {
			r.result.ER = ceiling + 1
			return
		}
		cells = r.classic.cells[:]
	}
	s.restart(cells)
	s.spend(s.Cells)
	for {
		if r.result.ER >= fullHouseRating {
			before := s.blanks
			if s.fillSingles(r.result.ER, goal); s.blanks < before && r.result.EP == 0 {
				r.result.EP = r.result.ER
			}
		}
		if r.result.Solved = s.blanks == 0 || goal >= 0 && !s.isBlank(goal); r.result.Solved || !r.advance(ceiling) {
			return
		}
	}
}

// advance makes the next step, and with it any that cannot change the result.
func (r *Rater) advance(ceiling int) bool {
	s, reached := &r.solver, r.result.ER
	// Removals that cannot raise the rating go first, as they are the cheapest to find.
	for i := range ladder {
		if rung := &ladder[i]; rung.sweeps() && rung.rating <= reached && r.try(rung) {
			return true
		}
	}
	for i := range ladder {
		rung := &ladder[i]
		if reached >= rung.implied || rung.sweeps() && rung.rating <= reached {
			continue
		}
		if rung.rating > ceiling {
			r.result.ER = ceiling + 1
			return false
		}
		s.longest = never
		if i+1 < len(ladder) && ladder[i+1].rating > ceiling {
			s.longest = ceiling // no later rung is in reach, so a longer chain is as good as none
		}
		switch found := r.try(rung); {
		case s.exhausted():
			if rung.rating > reached {
				r.result.ER, r.result.Hardest = rung.rating, techniqueFrom(rung.rating)
			}
			return false
		case found && s.found.Rating > ceiling:
			r.result.ER = ceiling + 1
			return false
		case found:
			r.result.note(s.found.Technique, s.found.Rating, s.found.Places)
			return true
		}
	}
	r.result.ER, r.result.Hardest = MaxRating, Guess
	return false
}

// try makes a rung's first deduction, or all of them if it sweeps, and reports whether it had any.
func (r *Rater) try(rung *rung) bool {
	s := &r.solver
	if s.each, r.swept = nil, false; rung.sweeps() {
		s.each = r.sweep
	}
	found := rung.find(s)
	if found {
		s.apply()
	}
	return found || r.swept
}

func (r *Result) note(technique Technique, rating int, places bool) {
	if rating > r.ER {
		r.ER, r.Hardest = rating, technique
	}
	if r.ED == 0 {
		r.ED = rating
	}
	if r.EP == 0 && places {
		r.EP = r.ER
	}
}

// runClassic places the singles that start a 9×9 puzzle, the easiest kind first,
// and reports whether they reach the goal.
func (r *Rater) runClassic(cells *[classicCells]uint8, ceiling, goal int) bool {
	c := &r.classic
	c.load(cells, goal)
	tiers := [...]int{fullHouseRating, boxSingleRating, lineSingleRating, never}
	for i, rating := range tiers[:3] {
		if c.done() || rating > ceiling {
			break
		}
		if tiers[i+1] <= r.result.ER {
			continue
		}
		if c.fill(max(rating, r.result.ER)) {
			technique := HiddenSingle
			if rating == fullHouseRating {
				technique = FullHouse
			}
			r.result.note(technique, rating, true)
		}
	}
	r.meter.spend(c.work)
	return c.done()
}
