package constraint

import (
	"context"
	"errors"
	"slices"
)

// ErrGaveUp means that the budget ran out.
var ErrGaveUp = errors.New("gave up at the work budget")

// DefaultBudget lasts roughly a minute.
const DefaultBudget = 400_000_000

// Activity steers the branching. Each rule shares some among its cells at the
// start, each failure adds some, and all of it halves now and then.
const (
	ruleActivity    = 512
	failureActivity = 16
	failuresToHalve = 4096
)

// search is the state of one call of Solutions.
type search struct {
	ctx      context.Context
	yield    func(digits []uint8) bool
	err      error
	work     int64 // runs of propagators
	budget   int64
	running  int
	saved    []domain // a copy of the domains for each open branch
	digits   []uint8
	activity []uint32 // of each variable: how often branching on it has failed of late
	failures int
	nodes    int
}

// Solutions calls yield with each solution of some clues, until it returns false.
// It must not keep the digits. The order is the same on every machine. The budget
// counts the runs of propagators from one solution to the next.
func (s *Solver) Solutions(ctx context.Context, clues []uint8, budget int64, yield func(digits []uint8) bool) error {
	s.cache = caches.Get().(*cache)
	defer caches.Put(s.cache)
	s.search = search{ctx: ctx, yield: yield, budget: budget, saved: s.saved[:0], digits: make([]uint8, s.cells), activity: slices.Clone(s.firstActivity)}
	if s.load(clues) {
		s.explore()
	}
	return s.err
}

// load starts from the clues, and reports whether they fit the rules so far.
func (s *Solver) load(clues []uint8) bool {
	s.domains = append(s.domains[:0], s.start...)
	for cell, digit := range clues {
		if digit != 0 {
			s.domains[cell] &= 1 << digit
		}
	}
	if slices.Contains(s.domains, 0) {
		return false
	}
	for cell := range s.cells {
		s.changed = append(s.changed, uint16(cell))
	}
	for i := range s.propagators {
		s.pending[i/64] |= 1 << (i % 64)
	}
	return s.propagate()
}

// explore visits every solution below the present domains, and returns false to stop the search.
func (s *Solver) explore() bool {
	for {
		variable, values, open := s.choose()
		if !open {
			for cell := range s.digits {
				s.digits[cell] = uint8(least(s.domains[cell]))
			}
			s.work = 0
			return s.yield(s.digits)
		}
		if !s.mayGoOn() {
			return false
		}
		depth := len(s.saved)
		s.saved = append(s.saved, s.domains...)
		if s.assume(variable, values) && !s.explore() {
			return false
		}
		copy(s.domains, s.saved[depth:])
		s.saved = s.saved[:depth]
		if !s.assume(variable, ^values) {
			return true
		}
	}
}

func (s *Solver) mayGoOn() bool {
	s.nodes++
	if s.work > s.budget {
		s.err = ErrGaveUp
	} else if s.nodes%256 == 0 {
		s.err = s.ctx.Err()
	}
	return s.err == nil
}

func (s *Solver) assume(variable uint16, values domain) bool {
	s.shrink(variable, values)
	if s.propagate() {
		return true
	}
	s.activity[variable] += failureActivity
	s.failures++
	if s.failures%failuresToHalve == 0 {
		for i := range s.activity {
			s.activity[i] /= 2
		}
	}
	return false
}

// choose picks the cell with the most activity for each candidate, and its least digit.
func (s *Solver) choose() (variable uint16, values domain, open bool) {
	bestScore, bestCount := uint64(0), uint64(1)
	for cell, d := range s.domains[:s.cells] {
		score, n := uint64(s.activity[cell])+failureActivity, uint64(count(d))
		if n > 1 && score*bestCount > bestScore*n {
			variable, bestScore, bestCount, open = uint16(cell), score, n, true
		}
	}
	d := s.domains[variable]
	return variable, d & -d, open
}
