package solve

import (
	"context"
	"errors"
	"slices"
)

// Candidates returns the digits of each cell that are in some solution. With an error, which is
// [ErrGaveUp] or the context's, proven has those found so far, and unsettled those that may yet be.
// The budget is for the whole answer.
func (s *Session) Candidates(ctx context.Context, a Assumptions, budget int64) (proven, unsettled []uint32, err error) {
	proven, unsettled = make([]uint32, len(s.model.Candidates)), s.plausible(a)
	a.Candidates, a.wanted = slices.Clone(unsettled), unsettled
	note := func(solution []uint8) {
		for cell, digit := range solution {
			only := uint32(1) << (digit - 1)
			proven[cell] |= only
			unsettled[cell] &^= only
		}
	}
	end := s.work + budget

	// Where solutions are few, one search finds them all and rules out the rest together. Where they
	// are many, it would stay among ones like the last, so it ends early.
	found, patience, isOver := int64(0), int64(0), true
	err = s.Solutions(ctx, a, budget, func(solution []uint8) bool {
		if note(solution); found == 0 {
			patience = min(fewSolutions+s.solver.earlier/workForOneMore, manySolutions)
		}
		found++
		s.solver.budget = budget - s.solver.earlier
		isOver = found < patience && s.solver.budget > 0
		return isOver
	})
	switch {
	case err != nil:
		return proven, unsettled, err
	case isOver:
		return proven, nil, nil
	}

	// Then each cell is asked for a digit that it has not yet had. A hard question waits for
	// a later round with more work, so that it does not keep the easy ones from their answers.
	settle := func(cell int, most int64) error {
		for unsettled[cell] != 0 {
			a.Candidates[cell] = unsettled[cell]
			n, solution, err := s.Count(ctx, a, 1, min(most, end-s.work))
			switch {
			case err != nil:
				return err
			case n == 0:
				unsettled[cell] = 0
			default:
				note(solution)
			}
		}
		return nil
	}
	for most := int64(firstQuestionWork); slices.Max(unsettled) != 0; most *= 8 {
		for cell := range proven {
			if err := settle(cell, most); err != nil && (!errors.Is(err, ErrGaveUp) || s.work >= end) {
				return proven, unsettled, err
			}
			a.Candidates[cell] = proven[cell] | unsettled[cell]
		}
	}
	return proven, nil, nil
}

// The first search of [Session.Candidates] ends after fewSolutions, and one more for each workForOneMore that
// its first solution took, up to manySolutions. A question in the round after it may take firstQuestionWork.
const (
	fewSolutions      = 16
	manySolutions     = 48
	workForOneMore    = 50
	firstQuestionWork = 200_000
)

// plausible returns the digits that the assumptions leave each cell, before any reasoning.
func (s *Session) plausible(a Assumptions) []uint32 {
	m := s.model.Without(a.Off)
	clues := a.Clues
	if clues == nil {
		clues = make([]uint8, len(m.Candidates))
	}
	digits := m.PencilMarks(clues)
	for cell, clue := range clues {
		digits[cell] |= m.Candidates[cell] & (1 << clue >> 1)
	}
	for cell, allowed := range a.Candidates {
		digits[cell] &= allowed
	}
	return digits
}

// lacksWanted reports whether some digits are wanted, and no cell can hold one any more.
func (s *solver) lacksWanted() bool {
	for cell, digits := range s.wanted {
		if s.candidates[cell]&digits != 0 {
			return false
		}
	}
	return s.wanted != nil
}

// preferWanted returns the digits that a branch tries first: some of those chosen, unless the cell has a wanted one elsewhere.
func (s *solver) preferWanted(cell uint16, chosen digitSet) digitSet {
	if s.wanted == nil || chosen == 0 {
		return chosen
	}
	if wanted := s.wanted[cell] & s.candidates[cell]; wanted != 0 && wanted&chosen == 0 {
		return wanted & -wanted
	}
	return chosen
}
