package deduce

import (
	"cmp"
	"slices"
	"sync"

	"sudoku.example/sudoku.git/internal/rule"
)

// MaxRating is the rating of a guess.
const MaxRating = 200

// Guess is the technique of a step that only reveals a digit.
const Guess = "guess"

const (
	easyRating   = 12 // where that level ends
	mediumRating = 23
	hardRating   = 44
	expertRating = 69 // all above it is trial
)

// A rung is one search of a ladder. It is declared in the file that has the search and its words.
type rung struct {
	rating    int
	technique string
	units     class
	// find looks at one unit, and only concludes: it changes no candidate.
	find  func(s *Solver, unit, limit int)
	limit int // how far find may go, in its own terms
	// redundantFrom is the rating of a rung with the same units that concludes all that this one does, or 0.
	redundantFrom int
	// turn, if set, takes the place of its rating where the order is a matter of speed alone.
	turn int
	// onlyPlaces means that its steps are singles, which a hint gives first.
	onlyPlaces bool
	// needsRules marks a rung that looks at the whole board, but finds nothing on one with houses alone.
	needsRules bool
	// marksAll means that its pattern is all the candidates of its cells.
	marksAll bool
	// cite, if set, names a step within a proof. Otherwise the name of its unit does.
	cite explainer
}

// unitsToSweep spares an easy puzzle the listing of sums that only harder rungs use.
func (r *rung) unitsToSweep() class {
	if r.units == eachDerivedSum && r.rating <= easyRating {
		return eachOneHouseSum
	}
	return r.units
}

// unlimited is a limit that is never reached.
const unlimited = 1 << 20

// Ladder is the steps that a [Solver] may use. It never changes, so solvers can share it.
type Ladder struct {
	rungs []rung // from the easiest
	// through has, for each rung, the numbers of those that do the work of it and all before it.
	// upTo has the same for each rating.
	through [][]int
	upTo    [MaxRating + 1][]int
	// quickest has the rungs of upTo in the order that comes to their end soonest.
	quickest [MaxRating + 1][]int
}

// Standard returns the ladder that rates variants. A change to it changes the puzzles of a seed.
var Standard = sync.OnceValue(func() *Ladder {
	if !rule.Linked {
		return new(Ladder)
	}
	return newLadder(singleRungs, fitRungs, innieRungs, combinationRungs, relationRungs, boundRungs, runRungs,
		leftoverRungs, sandwichRungs, ruleFitRungs, lockedRungs, subsetRungs, fishRungs, wingRungs,
		bondRungs, alternationRungs, equalRungs, linkedRungs, combinedRungs, chainRungs(), clashRungs, sharingRungs, contradictionRungs)
})

// newLadder sorts rungs by rating. Those of one rating stay in the order given.
func newLadder(rungs ...[]rung) *Ladder {
	l := &Ladder{rungs: slices.Concat(rungs...)}
	slices.SortStableFunc(l.rungs, func(p, q rung) int { return p.rating - q.rating })
	var needed []int
	for number, added := range l.rungs {
		needed = slices.DeleteFunc(slices.Clone(needed), func(i int) bool {
			return l.rungs[i].redundantFrom == added.rating && l.rungs[i].units == added.units
		})
		if added.units == eachCell { // the quickest goes first
			needed = slices.Insert(needed, 0, number)
		} else {
			needed = append(needed, number)
		}
		l.through = append(l.through, needed)
		quickest := slices.Clone(needed)
		slices.SortStableFunc(quickest, func(p, q int) int {
			return cmp.Or(l.rungs[p].turn, l.rungs[p].rating) - cmp.Or(l.rungs[q].turn, l.rungs[q].rating)
		})
		for rating := added.rating; rating <= MaxRating; rating++ {
			l.upTo[rating], l.quickest[rating] = needed, quickest
		}
	}
	return l
}

// Ratings returns the least and the greatest rating of a technique's steps, or
// zeros if there is no such technique.
func (l *Ladder) Ratings(technique string) (lowest, highest int) {
	for _, r := range l.rungs {
		if r.technique == technique {
			lowest, highest = cmp.Or(lowest, r.rating), r.rating
		}
	}
	return lowest, highest
}

// CanMake reports whether a generated puzzle can have a rating: whether some step has it, up to [FairRating].
func (l *Ladder) CanMake(rating int) bool {
	return rating <= FairRating && slices.ContainsFunc(l.rungs, func(r rung) bool { return r.rating == rating })
}

// CanMakeOfHouses is [Ladder.CanMake] for a board with no rules but its houses.
func (l *Ladder) CanMakeOfHouses(rating int) bool {
	return rating <= FairRating && slices.ContainsFunc(l.rungs, func(r rung) bool {
		return r.rating == rating && (r.units <= eachGroup || r.units == wholeBoard && !r.needsRules)
	})
}
