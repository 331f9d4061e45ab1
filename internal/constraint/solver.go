// Package constraint solves variants. It knows only the primitives of a
// [rule.Model]: it narrows the candidates by each until nothing changes, and then
// branches where the search has failed most. docs/contributing/variant-solver.md
// explains the method.
package constraint

import (
	"context"
	"errors"
	"slices"
)

// ErrGaveUp means that the budget ran out.
var ErrGaveUp = errors.New("gave up at the work budget")

// DefaultBudget lasts roughly a minute.
const DefaultBudget = 1_000_000_000

// Solver searches the grids of one model, on one goroutine.
type Solver struct {
	network
	state
	search
	backtracking
	learning
}

// network is what [New] makes of a model.
type network struct {
	size, cells int
	allDigits   digitSet
	start       []digitSet

	peers       [][]uint16 // of each cell: those that must differ from it
	sees        cellMatrix // the same, as bits
	arcs        [][]arc    // of each cell: its pairs
	propagators []propagator
	scopes      [][]uint16 // of each propagator: the cells that it reads
	watchers    []agenda   // of each cell: the propagators that read it
	// tellsAll is 1 for a cell whose every change goes on the trail, and not only its last.
	tellsAll []uint8

	learns bool // which of the two searches suits the rules
	// firstActivity starts the search at the cells with the most rules.
	firstActivity []uint64
	cages         [][]uint16 // the cells of each cage and derived sum
	halves        []bool     // of each cell: whether to branch on half its range
}

// search is what both searches keep during one call of Solutions.
type search struct {
	ctx    context.Context
	yield  func(digits []uint8) bool
	err    error
	digits []uint8
	// work counts runs of propagators, and other steps that take about as long.
	work, budget, nextCheck int64
	earlier                 int64 // the work up to the last solution

	conflicts int
	// activity says how much each cell, or each candidate, has had to do with conflicts of late.
	activity []uint64
	bump     uint64 // what a conflict adds to it. It grows, so that old conflicts count for less.
}

// Solutions calls yield with each solution of some clues, until it returns false.
// It must not keep the digits. The order is the same on every machine, and owes
// nothing to earlier calls. The budget bounds the work from one solution to the next.
func (s *Solver) Solutions(ctx context.Context, clues []uint8, budget int64, yield func(digits []uint8) bool) error {
	_, err := s.Solve(ctx, clues, nil, budget, yield)
	return err
}

// Solve is Solutions with only some digits allowed in each cell. It returns all the work that it did.
func (s *Solver) Solve(ctx context.Context, clues []uint8, allowed []digitSet, budget int64, yield func(digits []uint8) bool) (int64, error) {
	s.search = search{ctx: ctx, yield: yield, budget: budget, digits: s.digits, activity: s.activity[:0], bump: firstBump}
	switch {
	case !s.load(clues, allowed):
	case s.learns:
		s.searchWithLearning()
	default:
		s.searchByBacktracking()
	}
	return s.earlier + s.work, s.err
}

// SolvesWithout reports whether some clues have a solution in which a cell does not hold a digit.
func (s *Solver) SolvesWithout(ctx context.Context, clues []uint8, cell int, digit uint8, budget int64) (found bool, err error) {
	allowed := s.start[cell]
	s.start[cell] &^= 1 << (digit - 1)
	err = s.Solutions(ctx, clues, budget, func([]uint8) bool { found = true; return false })
	s.start[cell] = allowed
	return found, err
}

// load starts from the clues, and reports whether each cell has a candidate.
func (s *Solver) load(clues []uint8, allowed []digitSet) bool {
	s.candidates, s.trail, s.told = append(s.candidates[:0], s.start...), s.trail[:0], 0
	for cell, digits := range allowed {
		s.candidates[cell] &= digits
	}
	for cell, digit := range clues {
		if digit == 0 {
			continue
		}
		// A clue needs no explaining, so its peers lose the digit here, off the trail.
		only := digitSet(1) << (digit - 1)
		s.candidates[cell] &= only
		for _, peer := range s.peers[cell] {
			s.candidates[peer] &^= only
		}
	}
	for cell, d := range s.candidates {
		s.trail = append(s.trail, change{d, d, byChoice, uint16(cell)})
	}
	for i := range s.propagators {
		s.pending.add(i)
	}
	return !slices.Contains(s.candidates, 0)
}

// mayGoOn checks the budget, and now and then the context.
func (s *Solver) mayGoOn() bool {
	const workBetweenChecks = 1 << 12
	if s.work > s.budget {
		s.err = ErrGaveUp
	} else if s.work >= s.nextCheck {
		s.err, s.nextCheck = s.ctx.Err(), s.work+workBetweenChecks
	}
	return s.err == nil
}

func (s *Solver) yieldSolution() bool {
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
func (s *Solver) countConflict(life uint64) {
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
