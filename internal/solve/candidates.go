package solve

import (
	"context"
	"slices"

	"sudoku.example/sudoku.git/internal/rule"
)

// Candidates returns the digits of each cell that are in some solution. With an error, which is
// [ErrGaveUp] or the context's, proven has those found so far, and unsettled those that may yet be.
// The budget is for the whole answer.
func (s *Session) Candidates(ctx context.Context, a Assumptions, budget int64) (proven, unsettled []uint32, err error) {
	proven, unsettled = make([]uint32, len(s.model.Candidates)), s.plausible(a)
	a.Candidates, a.wanted = slices.Clone(unsettled), unsettled
	note := func(solution []uint8) (isNew bool) {
		for cell, digit := range solution {
			only := uint32(1) << (digit - 1)
			isNew = isNew || unsettled[cell]&only != 0
			proven[cell] |= only
			unsettled[cell] &^= only
		}
		return isNew
	}
	end := s.work + budget

	// Where solutions are few, one search finds them all and rules out the rest together. Where they
	// are many, it soon meets only ones like the last.
	stale, patience, isOver := 0, 0, true
	err = s.Solutions(ctx, a, budget, func(solution []uint8) bool {
		if patience == 0 {
			patience = staleSolutions + int(s.solver.earlier/staleWork)
		}
		if !note(solution) {
			stale++
		}
		isOver = stale < patience && s.work+s.solver.earlier < end
		return isOver
	})
	if err != nil {
		return proven, unsettled, err
	}

	// Then each cell is asked for a digit that it has not yet had.
	for cell := 0; cell < len(proven) && !isOver; cell++ {
		for unsettled[cell] != 0 {
			a.Candidates[cell] = unsettled[cell]
			n, solution, err := s.Count(ctx, a, 1, end-s.work)
			if err != nil {
				return proven, unsettled, err
			}
			if n == 0 {
				break
			}
			note(solution)
		}
		a.Candidates[cell], unsettled[cell] = proven[cell], 0
	}
	return proven, nil, nil
}

// The first search of [Session.Candidates] may meet staleSolutions with no new digit, and
// one more for each staleWork that its first solution took.
const (
	staleSolutions = 16
	staleWork      = 50
)

// plausible returns the digits that the assumptions leave each cell, before any reasoning.
func (s *Session) plausible(a Assumptions) []uint32 {
	m := s.model.Without(a.Off)
	digits := slices.Clone(m.Candidates)
	for cell, allowed := range a.Candidates {
		digits[cell] &= allowed
	}
	if a.Clues == nil {
		return digits
	}
	for _, house := range m.Houses {
		var held uint32
		for _, cell := range house.Cells {
			held |= 1 << a.Clues[cell] >> 1
		}
		for _, cell := range house.Cells {
			if clue := a.Clues[cell]; clue != 0 {
				digits[cell] &= 1 << (clue - 1)
			} else {
				digits[cell] &= rule.AllDigits(m.Size) &^ held
			}
		}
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
