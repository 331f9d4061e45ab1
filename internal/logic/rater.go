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

	solver     solver
	meter      meter
	classic    classic
	applyFound func() // applies a deduction while its technique looks for more
	applied    bool   // whether applyFound was called
	result     Result
	triedRest  int // the rating with which restIsNoHarder last ran

	// The position of [Rater.Start].
	clues, cells []uint8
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
	r.solver.houseIndex, r.solver.meter = newHouseIndex(g), &r.meter
	r.applyFound = func() {
		r.solver.apply(&r.solver.found)
		r.applied = true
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

// ampleBudget is the least that lets a call take the shortcuts.
const ampleBudget = 200_000_000

// run solves until the goal cell is filled, or every cell for -1. It takes for
// granted that the rating is at least floor.
//
// Where a budget cuts a rating short is frozen, and the shortcuts would move that
// place. So a call that does not finish with them starts again without.
func (r *Rater) run(cells []uint8, floor, ceiling, goal int) {
	s, before := &r.solver, r.meter.work
	s.shortcuts = s.Size == classicSize && goal < 0 && (r.Budget == 0 || r.Budget >= ampleBudget)
	if s.shortcuts {
		r.meter.start(max(r.Budget-ampleBudget/2, 0), r.Stop)
		if r.climb(cells, floor, ceiling, goal); !r.meter.exhausted() || r.meter.stopped {
			return
		}
		s.shortcuts, r.meter.work = false, before
	}
	r.meter.start(r.Budget, r.Stop)
	r.climb(cells, floor, ceiling, goal)
}

// climb goes up the ladder from the foot after each step, and leaves what it found in r.result.
func (r *Rater) climb(cells []uint8, floor, ceiling, goal int) {
	s := &r.solver
	r.result, r.triedRest = Result{ER: floor}, 0
	s.explain, s.standalone, s.unwanted = false, false, 0
	if s.Size == classicSize && goal < 0 {
		r.result.Solved = r.runClassic((*[classicCells]uint8)(cells), ceiling)
		if r.result.Solved {
			return
		}
		if ceiling < DirectPointing.rating() {
			r.result.ER = ceiling + 1
			return
		}
		cells = r.classic.cells[:]
	}
	s.spend(s.Cells)
	// Until a digit is placed, the sequence of the steps decides EP.
	if s.shortcuts && r.result.EP != 0 {
		r.classic.climb(&r.result, ceiling)
		if r.result.Solved = r.classic.blanks.Empty(); r.result.Solved {
			return
		}
		if ceiling <= MonotoneRating {
			r.result.ER = ceiling + 1
			return
		}
		s.resume(&r.classic)
	} else {
		s.restart(cells)
	}
	for {
		if r.result.ER >= fullHouseRating {
			before := s.blanks
			s.fillSingles(r.result.ER, goal)
			if s.blanks < before && r.result.EP == 0 {
				r.result.EP = r.result.ER
			}
		}
		r.result.Solved = s.blanks == 0 || goal >= 0 && !s.isBlank(goal)
		if r.result.Solved || !r.advance(ceiling) {
			return
		}
		wasPlain := XCycle <= s.found.Technique && s.found.Technique <= MixedChain
		if s.shortcuts && wasPlain && r.result.EP != 0 && r.result.ER >= MixedChain.rating() && r.restIsNoHarder() {
			r.result.Solved = true
			return
		}
	}
}

// advance makes the next step, and with it any that cannot change the result.
// It reports false if there is none within the ceiling and the budget.
func (r *Rater) advance(ceiling int) bool {
	s, reached := &r.solver, r.result.ER // reached is the rating so far
	// Removals that cannot raise the rating go first, as they are the cheapest to find.
	for i := range ladder {
		if rung := &ladder[i]; rung.appliesAll() && rung.rating <= reached && r.try(rung) {
			return true
		}
	}
	for i := range ladder {
		rung := &ladder[i]
		if reached >= rung.redundantFrom || rung.appliesAll() && rung.rating <= reached {
			continue
		}
		if rung.rating > ceiling {
			r.result.ER = ceiling + 1
			return false
		}
		s.chainCeiling = aboveScale
		if i+1 < len(ladder) && ladder[i+1].rating > ceiling {
			s.chainCeiling = ceiling // no later rung is in reach, so a longer chain is as good as none
		}
		switch found := r.try(rung); {
		case s.exhausted():
			if rung.rating > reached {
				r.result.ER, r.result.Hardest = rung.rating, techniqueOfRung(rung.rating)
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

// try makes a rung's first deduction, or all of them where it may, and reports whether it had any.
func (r *Rater) try(rung *rung) bool {
	s := &r.solver
	s.each, r.applied = nil, false
	if rung.appliesAll() {
		s.each = r.applyFound
	}
	found := rung.find(s)
	if found {
		s.apply(&s.found)
	}
	return found || r.applied
}

// note takes a step into account.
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
// and reports whether they solve it.
func (r *Rater) runClassic(cells *[classicCells]uint8, ceiling int) bool {
	c := &r.classic
	c.load(cells)
	tiers := [...]int{fullHouseRating, boxSingleRating, lineSingleRating, aboveScale}
	for i, rating := range tiers[:3] {
		if c.blanks.Empty() || rating > ceiling {
			break
		}
		if tiers[i+1] <= r.result.ER {
			continue // the next tier places these too, and cannot raise the rating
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
	return c.blanks.Empty()
}
