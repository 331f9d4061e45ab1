package maker

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"sudoku.example/sudoku.git/internal/logic"
	"sudoku.example/sudoku.git/internal/logic/everyday"
	"sudoku.example/sudoku.git/internal/maker/practice"
	"sudoku.example/sudoku.git/internal/maker/spec"
)

// newPractice is [New] for a checked request with its own list of techniques.
func (r *Request) newPractice(seed string) (*Maker, error) {
	plain := *r
	goal := practice.Goal{Techniques: r.Techniques, Needs: r.NeedsName}
	if r.Geometry.Size != 4 { // where a level is a number of clues
		goal.Ratings, plain.Ratings = r.Ratings, spec.RatingRange{}
	}
	goal.Ratings.Max = cmp.Or(goal.Ratings.Max, logic.MaxRating)
	if err := r.checkGoal(goal); err != nil {
		return nil, err
	}
	s, err := plain.narrow(seed)
	if err != nil {
		return nil, err
	}
	m := &Maker{Grids: r.source(r.Seed), puzzles: practice.New(s, goal, choose), request: *r}
	return m, r.checkGivenGrids(m.puzzles)
}

// checkGoal refuses a needed technique that is not allowed or that the size never needs,
// and ratings that none of the techniques has.
func (r *Request) checkGoal(goal practice.Goal) error {
	hardest := slices.DeleteFunc(slices.Clone(goal.Techniques), func(e *logic.Entry) bool { return goal.Needs != "" && e.Name != goal.Needs })
	if len(hardest) == 0 {
		return fmt.Errorf("%s is needed, but is not among the techniques allowed", goal.Needs)
	}
	if goal.Needs != "" && r.neverNeeds(goal.Needs) {
		return fmt.Errorf("no %s puzzle needs %s: an easier technique always does its work", r.sizeName(), goal.Needs)
	}
	for _, e := range hardest {
		rated := spec.RatingRange{Min: e.Rating, Max: e.Rating}
		if slices.Contains(logic.Scale(), e) {
			rated = ratingsOf(logic.Named(e.Name))
		}
		if shared := overlap(goal.Ratings, rated); shared.Min <= shared.Max {
			return nil
		}
	}
	if goal.Needs != "" {
		return fmt.Errorf("%s rates %s, which is outside the difficulty %v", goal.Needs, spec.RatingText(hardest[0].Rating), r.Ratings)
	}
	return fmt.Errorf("none of the techniques allowed has the difficulty %v", r.Ratings)
}

// neverNeeds reports whether the shape is too small for a technique, beside the others allowed.
func (r *Request) neverNeeds(name string) bool {
	// A finned fish has the limits of its plain form, and any other name those of a wing.
	like := cmp.Or(logic.Named(strings.TrimPrefix(strings.TrimPrefix(name, "finned-"), "sashimi-")), logic.XYWing)
	// A large subset or fish has its use where the smaller ones that do its work are not allowed.
	for _, smaller := range []logic.Technique{logic.NakedPair, logic.XWing, logic.HiddenPair, logic.NakedTriplet, logic.NakedQuad} {
		if r.Geometry.Size > 4 && smaller < like && !slices.Contains(everyday.Names(r.Techniques), smaller.String()) {
			return false
		}
	}
	return !techniqueOccurs(r.Geometry, like)
}
