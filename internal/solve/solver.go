package solve

import (
	"context"
	"slices"

	"sudoku.example/sudoku.git/internal/rule"
)

// A solver is a compiled model, and the memory for searching its grids.
type solver struct {
	network
	state
	search
	backtracking
	learning
	trimming
}

// network is what compile makes of a model.
type network struct {
	model       *rule.Model
	size, cells int
	allDigits   digitSet

	peers       [][]uint16 // of each cell: those that must differ from it
	sees        cellMatrix // the same, as bits
	arcs        [][]arc    // of each cell: its pairs
	houses      []house    // which are also the first propagators
	propagators []propagator
	scopes      [][]uint16 // of each propagator: the cells that it reads
	watchers    []agenda   // of each cell: the propagators that read it
	// trailsAll is 1 for a cell whose every change goes on the trail, and not only its last.
	trailsAll []uint8

	learns bool // which of the two searches suits the rules
	tuning tuning
	// firstActivity starts the search at the cells with the most rules.
	firstActivity []uint64
	cages         [][]uint16 // the cells of each cage and derived sum
	halves        []bool     // of each cell: whether to branch on half its range
}

// search is what both searches keep during one call of solve.
type search struct {
	ctx    context.Context
	yield  func(digits []uint8) bool
	err    error
	digits []uint8
	wanted []digitSet // see [Assumptions]
	// work counts runs of propagators, and other steps that take about as long.
	work, budget, nextCheck int64
	earlier                 int64 // the work up to the last solution

	conflicts int
	// activity says how much each cell, or each candidate, has had to do with conflicts of late.
	activity []uint64
	bump     uint64 // what a conflict adds to it. It grows, so that old conflicts count for less.
}

// solve is [Session.Solutions] for the compiled rules. It returns all the work that it did.
func (s *solver) solve(ctx context.Context, a Assumptions, budget int64, yield func(digits []uint8) bool) (work int64, err error) {
	s.search = search{ctx: ctx, yield: yield, budget: budget, digits: s.digits, wanted: a.wanted, activity: s.activity[:0], bump: firstBump}
	switch {
	case !s.load(a):
	case s.learns:
		s.searchWithLearning()
	default:
		s.searchByBacktracking()
	}
	s.ctx, s.yield = nil, nil // so that an idle session keeps nothing of its caller's alive
	return s.earlier + s.work, s.err
}

// load starts from the assumptions, and reports whether each cell has a candidate.
func (s *solver) load(a Assumptions) bool {
	s.untrim()
	s.candidates, s.trail, s.propagated = append(s.candidates[:0], s.model.Candidates...), s.trail[:0], 0
	candidates := s.candidates
	for cell, digits := range a.Candidates {
		candidates[cell] &= digits
	}
	for cell, digit := range a.Clues {
		if digit == 0 {
			continue
		}
		// A clue needs no explaining, so its peers lose the digit here, off the trail.
		only := digitSet(1) << (digit - 1)
		candidates[cell] &= only
		for _, peer := range s.peers[cell] {
			candidates[peer] &^= only
		}
	}
	for cell, d := range candidates {
		if isClue := cell < len(a.Clues) && a.Clues[cell] != 0; !isClue || len(s.arcs[cell]) > 0 {
			s.trail = append(s.trail, change{d, d, byChoice, uint16(cell)})
		}
	}
	for i := range s.propagators {
		s.pending.add(i)
	}
	return !slices.Contains(candidates, 0)
}

// mayGoOn checks the budget, and now and then the context.
func (s *solver) mayGoOn() bool {
	const workBetweenChecks = 1 << 12
	if s.work > s.budget {
		s.err = ErrGaveUp
	} else if s.work >= s.nextCheck {
		s.err, s.nextCheck = s.ctx.Err(), s.work+workBetweenChecks
	}
	return s.err == nil
}

func (s *solver) yieldSolution() bool {
	for cell, d := range s.candidates {
		s.digits[cell] = uint8(least(d))
	}
	s.earlier += s.work
	s.work, s.nextCheck = 0, s.nextCheck-s.work-1
	return s.yield(s.digits)
}

// Activity is in integers, since floats may round differently from one machine to the next.
const (
	firstBump = 1 << 14
	lastBump  = 1 << 18
)

// countConflict lets activity fade, to about a third in life conflicts.
func (s *solver) countConflict(life uint64) {
	s.conflicts++
	if s.bump += s.bump / life; s.bump > lastBump {
		s.bump /= lastBump / firstBump
		for i := range s.activity {
			s.activity[i] = s.activity[i]/(lastBump/firstBump) + 1
		}
	}
}

// reciprocals returns a scaled 1/(n+offset) for each number of candidates n, and 0 for a filled cell.
func reciprocals(offset int) (table [33]uint64) {
	for n := 2; n < len(table); n++ {
		table[n] = uint64(1 << 10 / (n + offset))
	}
	return table
}
