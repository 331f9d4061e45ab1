package draft

import (
	"cmp"
	"context"
	"iter"
	"math/bits"
	"slices"

	"sudoku.example/sudoku.git/internal/deduce"
	"sudoku.example/sudoku.git/internal/logic"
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
	// Classic, unless it is nil, rates the finished puzzles in place of package deduce.
	Classic *logic.Rater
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

	isDoubtful bool // it may leave no solution
}

// MostSolutions is where the count of a suggestion's solutions stops.
const MostSolutions = 1000

const (
	samples = 12 // of the solutions, in one of which a new rule must hold
	// trialRating is where trials begin. They are slow to fail, so only a puzzle with one solution gets them.
	trialRating = 70
	stepWork    = 16 // the units of packages deduce and logic in one of package solve
	valueWork   = 10 // of proposing a rule with one value
)

// Suggest returns the best additions that keep a solution. Those that finish the puzzle at the goal's
// rating come first, then those that leave the fewest candidates, and last those that make it too
// easy. A puzzle that the steps solve already gets none. If partial, not all were tried.
func (d *Draft) Suggest(ctx context.Context, goal Goal) (best []Suggestion, partial bool, _ error) {
	s := suggester{Draft: d, Goal: goal, asker: d.asker(ctx), steps: deduce.Standard().Solver(d.Model)}
	s.steps.Budget, s.steps.Stop = s.most*stepWork, func() bool { return ctx.Err() != nil }
	if s.Classic != nil {
		s.Classic.Budget = s.steps.Budget
	}
	possible, err := s.trueCandidates()
	if err != nil {
		return nil, false, err
	}
	now := Suggestion{Set: d.Set, Clues: d.Clues}
	if s.measure(&now, d.Model); now.Blanks == 0 && now.Rating <= goal.MaxRating {
		return nil, false, ctx.Err()
	}
	var all []Suggestion
	if goal.Kinds == nil {
		all = s.clues(possible)
	} else {
		all = s.rules(possible)
	}
	for _, next := range all {
		if s.mustStop(s.most) { // the last share is for counting
			break
		}
		model := d.Model
		if next.Rule.Kind != "" {
			if next.Set, err = rule.NewSet(d.Board, append(slices.Clone(d.Rules), next.Rule)); err != nil {
				continue // it does not go with the other rules
			}
			model = next.Compile()
		}
		if next.isDoubtful && s.solutions(model, next.Clues, 1) < 1 {
			continue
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

// rules lists the rules that hold in some sample solution, and then any doubtful ones.
// They are shuffled, so that a partial answer covers the whole board.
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
	var first, last []Suggestion
	share := s.left / int64(2*len(s.Kinds)) // half the work is kept for the steps
	for _, kind := range s.Kinds {
		sure, doubtful := s.Proposals(kind, s.figures(&stream, s.left-share), solutions)
		for _, r := range sure {
			first = append(first, Suggestion{Rule: r, Clues: s.Clues})
		}
		for _, r := range doubtful {
			last = append(last, Suggestion{Rule: r, Clues: s.Clues, isDoubtful: true})
		}
	}
	for _, i := range rng.Order(&stream, len(first)) {
		all = append(all, first[i])
	}
	return append(all, last...)
}

// figures yields the [rule.Figures] in a random order, until the work is down to a reserve.
func (s *suggester) figures(stream *rng.Stream, reserve int64) iter.Seq[[]int] {
	return func(yield func([]int) bool) {
		figures := rule.Figures(s.Board)
		for _, i := range rng.Order(stream, len(figures)) {
			if s.mustStop(reserve) || !yield(figures[i]) {
				return
			}
			s.left -= valueWork * int64(len(figures[i])*s.Size())
		}
	}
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
		given.Candidates[cell], fixed = stream.OneBit(digits), fixed+1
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
	asksMore := s.Classic != nil || s.MaxRating >= trialRating
	isUnique := result.Solved || asksMore && s.solutions(model, next.Clues, 2) == 1
	if isUnique && !result.Solved && s.Classic == nil {
		result = s.steps.Rate(next.Clues, min(s.MaxRating, deduce.MaxRating-1))
	}
	s.partial = s.partial || s.steps.GaveUp()
	s.left -= s.setUp + (s.steps.Work()-before)/stepWork
	if next.Rating = result.ER; isUnique && s.Classic != nil && s.rateAsClassic(next, result.Solved) {
		return
	}
	for cell := range next.Clues {
		if s.steps.IsBlank(cell) {
			next.Blanks++
			next.Candidates += bits.OnesCount32(s.steps.Candidates(cell))
		}
	}
}

// rateAsClassic rates a puzzle with one solution on the classic scale, and reports whether that finishes it.
// One that package deduce has finished gets its rating even above the goal's.
func (s *suggester) rateAsClassic(next *Suggestion, isFinished bool) bool {
	before, ceiling := s.Classic.Work(), s.MaxRating
	if isFinished {
		ceiling = logic.MaxRating
	}
	result := s.Classic.Rate(next.Clues, ceiling)
	s.left -= (s.Classic.Work() - before) / stepWork
	if result.Solved {
		next.Rating = result.ER
	} else if s.Classic.GaveUp() {
		s.partial = true
	}
	return result.Solved
}

// first sorts suggestions, and keeps the best. Of equals, a smaller rule, a harder step and then an earlier cell come first.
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
		return cmp.Or(class(p)-class(q), p.Candidates-q.Candidates, len(p.Rule.Cells)-len(q.Rule.Cells), q.Rating-p.Rating,
			slices.Compare(p.Rule.Cells, q.Rule.Cells))
	})
	return all[:min(len(all), s.Most)]
}
