package deduce

import "math/bits"

// A hard position takes dozens of trials in a row, and each rules out one candidate. So the search for
// the next makes almost the same trials as the last, and need only work out where they differ.

// mostRounds is the greatest limit of rounds, short of none.
const mostRounds = 6

// A pastTrial is what the last trial of a candidate did, if it did not fail.
type pastTrial struct {
	era, start  int // its position: see [Solver.era]
	conclusions []conclusion
	ends        [mostRounds]int32 // of each round's conclusions
}

// survives reports whether a trial with medium steps lasts some rounds. It repeats the conclusions of the
// last such trial, round by round, and looks only at the units with a cell that has fared otherwise.
func (s *Solver) survives(cell int, digit uint32, rounds int) bool {
	if n := len(s.candidates) * s.size; len(s.past[rounds]) != n {
		s.past[rounds] = make([]pastTrial, n)
	}
	past, blanks, start := &s.past[rounds][cell*s.size+bits.TrailingZeros32(digit)], s.blanks, len(s.trail)
	now, isKnown := pastTrial{era: s.era, start: start, conclusions: s.spare[:0]}, past.era == s.era
	carryOut := func(conclusions []conclusion) {
		for _, c := range conclusions {
			before := len(s.trail)
			if s.apply(c); len(s.trail) > before {
				now.conclusions = append(now.conclusions, c)
			}
		}
		s.work += int64(len(conclusions))
	}
	if s.differing = s.differing[:0]; isKnown {
		s.differing = append(s.differing, s.trail[past.start:]...)
	}
	s.apply(conclusion{cell, digit, digit})
	from, repeated := start, int32(0)
	for round := range rounds {
		if !s.broken && from < len(s.trail) {
			changed := s.changedSince(from)
			if isKnown && len(s.differing) < len(s.trail)-from {
				changed = s.differing
			}
			for _, number := range s.ladder.upTo[mediumRating] {
				s.look(number, changed)
			}
			if from = len(s.trail); isKnown {
				carryOut(past.conclusions[repeated:past.ends[round]])
				repeated = past.ends[round]
			}
			known := len(s.trail)
			carryOut(s.found)
			s.found, s.differing = s.found[:0], append(s.differing, s.trail[known:]...)
		}
		now.ends[round] = int32(len(now.conclusions))
	}
	if s.spare = now.conclusions; !s.broken {
		s.spare, *past = past.conclusions, now
	}
	return !s.endTrial(start, from, blanks)
}
