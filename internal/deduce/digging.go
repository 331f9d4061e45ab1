package deduce

import "cmp"

// This file holds what only a generator asks.

// A fair puzzle needs few trials, and short ones. Frozen.
const (
	// FairRating is the greatest rating of a fair puzzle.
	FairRating = 80
	fairTrials = 5
	fairClaims = 12 // in one trial, which then fits in [MostTrialWords]
	// fairSearch is the most trials on the way to one digit, needed or not. A puzzle that takes more is seldom fair.
	fairSearch = 12
)

// IsFair reports whether the [Solver.Steps] from some clues need only a few short trials, or none.
// The steps up to FairRating must solve the clues.
func (s *Solver) IsFair(clues []uint8) bool {
	order, trials := s.ladder.hintOrder(Result{}), 0
	// The hints come to a trial only where the other steps end, so those need not be made one by one.
	for s.start(clues); !s.Resume(expertRating); {
		path := s.pathToDigit(order, fairSearch)
		if path == nil {
			return false
		}
		for _, d := range path {
			if d.rung.rating > expertRating {
				if trials++; trials > fairTrials || d.countClaims() > fairClaims || d.rung.rating > FairRating {
					return false
				}
			}
			s.found = append(s.found, d.conclusions...)
			s.commit()
		}
	}
	return true
}

// IsBlank reports whether the last call left a cell blank.
func (s *Solver) IsBlank(cell int) bool { return s.candidates[cell] < filled }

// Bookmark is a position that a Solver can go back to.
type Bookmark struct {
	candidates    []uint32
	seen          []int
	blanks, trail int
}

// Save keeps the position in b, whose memory it reuses.
func (s *Solver) Save(b *Bookmark) {
	*b = Bookmark{append(b.candidates[:0], s.candidates...), append(b.seen[:0], s.seen...), s.blanks, len(s.trail)}
}

// Restore goes back to a saved position. Only Add and Resume may have come since.
func (s *Solver) Restore(b *Bookmark) {
	copy(s.candidates, b.candidates)
	copy(s.seen, b.seen)
	s.blanks, s.trail, s.era = b.blanks, s.trail[:b.trail], s.era+1
}

// Inherit narrows the position by one that was saved under fewer rules or clues, which spares making its steps again.
func (s *Solver) Inherit(b *Bookmark) {
	for cell, digits := range b.candidates {
		if digits >= filled {
			s.apply(conclusion{cell, digits &^ filled, digits &^ filled})
		}
		s.candidates[cell] &= digits | filled
		s.broken = s.broken || s.Candidates(cell) == 0
	}
	s.forget()
}

// IsBroken reports whether the last call showed that there is no solution.
func (s *Solver) IsBroken() bool { return s.broken }

// FindNear looks for a solution as [Solver.FindsAnother] does, but takes any, and Solution need not be one.
// It returns nil if it finds none. The steps define its guesses, so a seed can rest on its answer.
func (s *Solver) FindNear(guesses int) []uint8 {
	s.workAtStart, s.gaveUp, s.guessesLeft = s.work, false, guesses
	solution := make([]uint8, len(s.candidates))
	if s.advance(s.ladder.quickest[mediumRating], -1); s.broken || !s.guess(true, solution) {
		return nil
	}
	return solution
}

// FindsAnother looks for a solution other than Solution, with at most some number of guesses.
// It starts where the last call ended, after medium steps at least, and leaves that position as it was.
//
// A second solution mostly differs from the first in a few cells. So the search guesses
// the known digits first, and then goes back on them from the last.
func (s *Solver) FindsAnother(guesses int) bool {
	s.workAtStart, s.gaveUp, s.guessesLeft = s.work, false, guesses
	return s.guess(false, nil)
}

// guess writes any solution that it finds to a grid, unless that is nil.
func (s *Solver) guess(differs bool, grid []uint8) (found bool) {
	cell := s.fewest()
	if cell < 0 {
		for cell := range grid {
			grid[cell] = uint8(least(s.candidates[cell]))
		}
		return differs
	}
	saved, blanks, start := len(s.earlier), s.blanks, len(s.trail)
	s.earlier = append(s.earlier, s.candidates...)
	known := uint32(1) << (s.Solution[cell] - 1)
	for digits := s.candidates[cell]; digits != 0 && !found && s.guessesLeft > 0 && !s.exhausted(); {
		digit := cmp.Or(digits&known, digits&-digits)
		digits &^= digit
		s.guessesLeft--
		s.apply(conclusion{cell, digit, digit})
		s.followToEnd(s.ladder.quickest[mediumRating], start)
		found = !s.broken && s.guess(differs || digit != known, grid)
		copy(s.candidates, s.earlier[saved:])
		s.trail, s.blanks, s.broken = s.trail[:start], blanks, false
	}
	s.earlier = s.earlier[:saved]
	return found
}
