package maker

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"sudoku.example/sudoku.git/internal/deduce"
	"sudoku.example/sudoku.git/internal/geom"
	"sudoku.example/sudoku.git/internal/logic"
	"sudoku.example/sudoku.git/internal/maker/invent"
	"sudoku.example/sudoku.git/internal/maker/spec"
	"sudoku.example/sudoku.git/internal/rule"
)

// hasRules reports whether the request is for a variant.
func (r *Request) hasRules() bool {
	return len(r.Mixture) > 0 || len(r.Rules.Rules) > 0 || r.Rules.BoxRows == 1
}

const fourByFourBudget = 100

// newInventor is [New] for a variant, or for a setter's own clues.
func (r *Request) newInventor(seed string) (*Maker, error) {
	if err := cmp.Or(r.checkValues(), r.checkVariant(), r.checkMethod()); err != nil {
		return nil, err
	}
	if r.Rules.Size() == 4 { // where some levels do not exist, and a second tries nearly all that does
		r.Budget = cmp.Or(r.Budget, fourByFourBudget)
	}
	s := invent.Spec{
		Seed: seed, Mixture: r.Mixture, Own: r.Rules, Givens: r.Givens,
		KeepsUnique: len(r.Mixture) == 0 && r.Ratings == spec.RatingRange{},
		Ratings:     r.variantRatings(), Clues: r.Clues, Budget: WorkUnits(r.Budget),
	}
	if s.Givens == nil {
		s.Givens = make([]uint8, r.Rules.Cells())
	}
	s.SolvedKey = r.variantGridKey(s.Givens)
	if r.Geometry != nil {
		s.Grids = r.source(seed)
	}
	clues := spec.ClueRange{Min: r.Clues.Min, Max: min(cmp.Or(r.Clues.Max, r.Rules.Cells()), r.Rules.Cells()-1)}
	for _, symmetry := range r.Symmetry.Choices() {
		if canAddUp(symmetry.Groups(r.Rules.Size()), clues) {
			s.Symmetries = append(s.Symmetries, symmetry)
		}
	}
	if s.Symmetries == nil {
		return nil, fmt.Errorf("no %s grid with the symmetry %v has %s", r.sizeName(), r.Symmetry, clueRange(r.Clues))
	}
	inventor, err := invent.New(s)
	if errors.Is(err, invent.ErrNoGrid) {
		err = r.noGrid()
	}
	if err != nil {
		return nil, err
	}
	return &Maker{puzzles: inventor, solved: inventor.Solved, request: *r}, nil
}

// noGuess is the greatest rating of a puzzle that the steps solve.
const noGuess = deduce.MaxRating - 1

// variantRatings closes the range of ratings. With none asked for, an invented
// puzzle is at most hard, and a setter's may need any step.
func (r *Request) variantRatings() spec.RatingRange {
	if r.Ratings == (spec.RatingRange{}) && len(r.Mixture) > 0 {
		return spec.RatingRange{Max: spec.Hard.Ratings().Max}
	}
	return spec.RatingRange{Min: r.Ratings.Min, Max: min(cmp.Or(r.Ratings.Max, noGuess), noGuess)}
}

func (r *Request) checkVariant() error {
	hasFixed := slices.ContainsFunc(r.Mixture, func(v *rule.Variant) bool { return v.Fixed != nil || v.Layout != nil })
	ownRegions, givens, ratings := len(r.Rules.Of(rule.Jigsaw)) > 0, geom.CountClues(r.Givens), r.variantRatings()
	switch {
	case r.Mask != nil:
		return errors.New("a mask is only for classic puzzles, with no variant, rules or clues of your own")
	case r.Techniques != nil && r.NeedsName == "":
		return errors.New("a choice of techniques is only for classic puzzles, with no variant, rules or clues of your own: ask for a difficulty")
	case r.Needs != logic.None || r.NeedsName != "":
		return errors.New("a hardest technique is only for classic puzzles, with no variant, rules or clues of your own: ask for a difficulty")
	case (r.Method == Shift || len(r.From) > 0) && (hasFixed || len(r.Rules.Rules) > 0 || givens > 0 || r.Geometry == nil):
		return errors.New("shift grids and given grids are classic, so they suit only variants that add marks to any grid, such as killer or thermo")
	case len(r.Mixture) > 0 && r.Rules.IsHalfFull():
		return errors.New("the rules use over half of what a board can hold, which leaves no room to invent more")
	case ownRegions && r.Mixture.Has(rule.Jigsaw):
		return errors.New("the rules have jigsaw regions already, so no more can be invented")
	case len(r.Rules.Of(rule.Killer)) > 0 && r.Mixture.Has(rule.Killer):
		return errors.New("the rules have cages already, which invented ones would overlap")
	case r.Geometry == nil && !ownRegions && !r.Mixture.Has(rule.Jigsaw):
		return fmt.Errorf("a %s grid has no boxes, so it must be a jigsaw", r.sizeName())
	case !r.hasRules() && r.Ratings != spec.RatingRange{}:
		return errors.New("clues of your own take a difficulty only if they come with the rules of a variant")
	case r.Clues.Max != 0 && givens > r.Clues.Max:
		return fmt.Errorf("there are %d clues already, which is more than %d", givens, r.Clues.Max)
	case givens == r.Rules.Cells():
		return errors.New("the clues fill the grid, which leaves nothing to solve")
	}
	for rating := ratings.Min; rating <= ratings.Max; rating++ {
		if deduce.OnScale(rating) {
			return nil
		}
	}
	return fmt.Errorf("no step of a variant rates %v", r.Ratings)
}
