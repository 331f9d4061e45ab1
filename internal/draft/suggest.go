package draft

import (
	"cmp"
	"context"
	"math/bits"
	"slices"

	"sudoku.example/sudoku.git/internal/deduce"
	"sudoku.example/sudoku.git/internal/rng"
	"sudoku.example/sudoku.git/internal/rule"
	"sudoku.example/sudoku.git/internal/solve"
)

// Goal says what to suggest.
type Goal struct {
	// Kinds are those of the rules to add. With none, a clue is added.
	Kinds []*rule.Kind
	// MinRating and MaxRating hold the rating of the finished puzzle.
	MinRating, MaxRating int
	// Rate, unless it is nil, rates a finished puzzle in place of package deduce.
	Rate func(clues []uint8) (rating int, ok bool)
	// Most is the number of suggestions.
	Most int
}

// Suggestion is a draft with one more clue or rule, and how far the goal's steps then get.
type Suggestion struct {
	Rule rule.Rule // the one that was added, unless its Kind is empty
	Cell int       // or else that of the new clue
	rule.Set
	Clues []uint8

	Blanks, Candidates int // that the steps leave
	Rating             int // of the hardest that they take
	Solutions          int // up to MostSolutions, or 0 if counting them cost too much
}

// MostSolutions is where the count of a suggestion's solutions stops.
const MostSolutions = 1000

const (
	samples = 12 // of the solutions, in one of which a new rule must hold
	// trialRating is where trials begin. They are slow to fail, so only a puzzle with one solution gets them.
	trialRating = 70
	stepWork    = 16   // the units of package deduce in one of package solve
	setUpWork   = 2000 // of one suggestion
)

// Suggest returns the best additions that keep a solution. Those that finish the puzzle at the goal's
// rating come first, then those that leave the fewest candidates, and last those that make it too
// easy. A puzzle that the steps solve already gets none. If partial, not all were tried.
func (d *Draft) Suggest(ctx context.Context, goal Goal) (best []Suggestion, partial bool, _ error) {
	s := suggester{Draft: d, Goal: goal, asker: d.asker(ctx), steps: deduce.Standard().Solver(d.Model)}
	s.steps.Budget, s.steps.Stop = s.most*stepWork, func() bool { return ctx.Err() != nil }
	possible, err := s.trueCandidates()
	if err != nil {
		return nil, false, err
	}
	now := Suggestion{Set: d.Set, Clues: d.Clues}
	if s.measure(&now, d.Model); now.Blanks == 0 {
		return nil, false, ctx.Err()
	}
	var all []Suggestion
	if goal.Kinds == nil {
		all = s.clues(possible)
	} else {
		all = s.rules(possible)
	}
	for _, next := range all {
		if s.left <= s.most || ctx.Err() != nil { // the last share is for counting
			s.partial = true
			break
		}
		model := d.Model
		if next.Rule.Kind != "" {
			if next.Set, err = rule.NewSet(d.Board, append(slices.Clone(d.Rules), next.Rule)); err != nil {
				continue // it does not go with the other rules
			}
			model = next.Compile()
		}
		s.measure(&next, model)
		if best = append(best, next); len(best) > 4*goal.Most {
			best = s.first(best)
		}
	}
	best = s.first(best)
	partial = s.partial
	for i := range best {
		best[i].Solutions = max(s.solutions(best[i].Compile(), best[i].Clues, MostSolutions), 0)
	}
	return best, partial, ctx.Err()
}

type suggester struct {
	*Draft
	Goal
	*asker
	steps *deduce.Solver
}

func (s *suggester) trueCandidates() ([]uint32, error) {
	session := solve.Open(s.Model)
	defer session.Close()
	proven, _, err := session.Candidates(s.ctx, solve.Assumptions{Clues: s.Clues}, s.left/2)
	switch s.left -= session.Work(); {
	case proven[0] == 0:
		return nil, cmp.Or(err, solve.ErrNoSolution)
	case err != nil:
		s.partial = true
	}
	return proven, nil
}

func (s *suggester) solutions(model *rule.Model, clues []uint8, limit int) int {
	session := solve.Open(model)
	defer session.Close()
	n, _ := s.count(session, solve.Assumptions{Clues: clues}, limit)
	return n
}

// clues lists each true candidate of each blank.
func (s *suggester) clues(possible []uint32) (all []Suggestion) {
	for cell, digits := range possible {
		for ; digits != 0 && s.Clues[cell] == 0; digits &= digits - 1 {
			next := Suggestion{Cell: cell, Set: s.Set, Clues: slices.Clone(s.Clues)}
			next.Clues[cell] = uint8(bits.TrailingZeros32(digits) + 1)
			all = append(all, next)
		}
	}
	return all
}

// rules lists the rules that hold in some sample solution. They are shuffled, so that a partial answer covers the whole board.
func (s *suggester) rules(possible []uint32) (all []Suggestion) {
	key := rng.NewKey("", "suggest")
	stream := key.Stream(0)
	session := solve.Open(s.Model)
	defer session.Close()
	var solutions [][]uint8
	for range samples {
		if solution := s.sample(session, possible, &stream); solution != nil {
			solutions = append(solutions, solution)
		}
	}
	for _, kind := range s.Goal.Kinds {
		for r := range s.Proposals(kind, solutions) {
			if s.ctx.Err() != nil {
				return nil
			}
			all = append(all, Suggestion{Rule: r, Clues: s.Clues})
		}
	}
	for i := range all {
		j := stream.IntN(i + 1)
		all[i], all[j] = all[j], all[i]
	}
	return all
}

// sample finds a solution with random true candidates in a few cells, or nil if the work runs out.
func (s *suggester) sample(session *solve.Session, possible []uint32, stream *rng.Stream) (solution []uint8) {
	const cellsToFix = 8
	given, fixed := solve.Assumptions{Clues: s.Clues, Candidates: slices.Clone(possible)}, 0
	for _, cell := range rng.Order(stream, len(possible)) {
		digits := possible[cell]
		if fixed == cellsToFix || solution != nil && digits&(digits-1) == 0 {
			continue
		}
		for range stream.IntN(bits.OnesCount32(digits)) {
			digits &= digits - 1
		}
		given.Candidates[cell], fixed = digits&-digits, fixed+1
		if n, found := s.count(session, given, 1); n > 0 {
			solution = found
		} else {
			given.Candidates[cell] = possible[cell]
		}
	}
	return solution
}

// measure notes how far the goal's steps get.
func (s *suggester) measure(next *Suggestion, model *rule.Model) {
	before := s.steps.Work()
	s.steps.Load(model)
	result := s.steps.Rate(next.Clues, min(s.MaxRating, trialRating-1))
	asksMore := s.Rate != nil || !result.Solved && s.MaxRating >= trialRating
	isUnique := result.Solved || asksMore && s.solutions(model, next.Clues, 2) == 1
	if isUnique && !result.Solved && s.Rate == nil && asksMore {
		result = s.steps.Rate(next.Clues, min(s.MaxRating, deduce.MaxRating-1))
	}
	s.partial = s.partial || s.steps.GaveUp()
	s.left -= setUpWork + (s.steps.Work()-before)/stepWork
	if next.Rating = result.ER; isUnique && s.Rate != nil {
		if rating, ok := s.Rate(next.Clues); ok && (rating <= s.MaxRating || result.Solved) {
			next.Rating = rating
			return
		}
	}
	for cell := range next.Clues {
		if s.steps.IsBlank(cell) {
			next.Blanks++
			next.Candidates += bits.OnesCount32(s.steps.Candidates(cell))
		}
	}
}

// first sorts suggestions, and keeps the best. Of equals, a smaller rule and then a harder step come first.
func (s *suggester) first(all []Suggestion) []Suggestion {
	class := func(p Suggestion) int {
		switch {
		case p.Blanks > 0 || p.Rating > s.MaxRating:
			return 1
		case p.Rating < s.MinRating:
			return 2
		}
		return 0
	}
	slices.SortStableFunc(all, func(p, q Suggestion) int {
		return cmp.Or(class(p)-class(q), p.Candidates-q.Candidates, len(p.Rule.Cells)-len(q.Rule.Cells), q.Rating-p.Rating)
	})
	return all[:min(len(all), s.Most)]
}
