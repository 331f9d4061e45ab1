package maker

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"sudoku.example/sudoku.git/internal/deduce"
	"sudoku.example/sudoku.git/internal/geom"
	"sudoku.example/sudoku.git/internal/logic"
	"sudoku.example/sudoku.git/internal/logic/everyday"
	"sudoku.example/sudoku.git/internal/maker/spec"
)

// narrow cuts the ranges of a checked request down to what puzzles of its shape
// can have, and refuses it if nothing is left. Frozen: the ranges steer seeds.
func (r *Request) narrow(seed string) (*spec.Spec, error) {
	s := &spec.Spec{
		Seed: seed, Own: r.Rules, Givens: r.Givens, Mixture: r.Mixture,
		Targeted: r.isTargeted(), Ratings: r.Ratings, Needs: r.Needs, Techniques: r.Techniques, NeedsName: r.NeedsName,
		KeepsUnique: len(r.Mixture) == 0 && r.Ratings == spec.RatingRange{},
		AskedClues:  r.Clues, Mask: r.Mask, Symmetry: r.Symmetry, Asymmetric: r.Asymmetric,
		KeepsGrids: r.Method == Shift || len(r.From) > 0, MaxWork: WorkUnits(r.Budget),
		Minimal: r.Minimal, Near: r.Near, Accepts: r.Accepts,
	}
	if r.hasBoxes() {
		s.Geometry, s.Grids = geom.Of(r.Rules.BoxRows, r.Rules.BoxCols), r.source(seed)
	}
	if s.Givens == nil {
		s.Givens = make([]uint8, r.Rules.Cells())
	}
	r.narrowClues(s)
	var steps []func(*spec.Spec) error
	switch {
	case r.isInvented() || !r.Rules.IsSingle():
		s.Ratings = r.variantRatings()
	case r.Techniques != nil:
		steps = append(steps, r.gradeFourByFour, r.narrowTechniques)
	default:
		steps = append(steps, r.gradeFourByFour, r.narrowRatings, r.checkFullHouses)
	}
	for _, step := range append(steps, r.narrowMinimal, r.narrowSymmetries) {
		if err := step(s); err != nil {
			return nil, err
		}
	}
	return s, nil
}

// narrowClues closes the range of clues, and says whether each puzzle aims at a count
// of its own. The kinds of puzzle differ in when they do, only because seeds are frozen.
func (r *Request) narrowClues(s *spec.Spec) {
	asked, cells := r.Clues, r.Rules.Cells()
	s.Clues = spec.ClueRange{Min: asked.Min, Max: min(max(cmp.Or(asked.Max, cells), 0), cells-1)}
	switch {
	case !r.Rules.IsSingle():
		if asked.Max != 0 && asked.Max < cells {
			s.ClueAims = asked
		}
	case r.isInvented():
		s.ClueAims = spec.ClueRange{Min: asked.Min, Max: max(asked.Min, asked.Max)}
	default:
		if r.Mask != nil {
			onMask := geom.CountClues(r.Mask)
			s.Clues = spec.ClueRange{Min: onMask, Max: onMask}
		}
		s.Clues.Min = max(s.Clues.Min, spec.FewestClues(r.Rules.Size()))
		if asked.Min != 0 && asked.Max != 0 {
			s.ClueAims = s.Clues
		}
	}
}

// variantRatings closes the range of ratings on the variants' scale. With none asked for,
// a puzzle is at most hard, but a setter's may need any step.
func (r *Request) variantRatings() spec.RatingRange {
	const noGuess = deduce.MaxRating - 1 // the greatest rating of a puzzle that the steps solve
	if r.Ratings == (spec.RatingRange{}) && (len(r.Mixture) > 0 || !r.Rules.IsSingle()) {
		return spec.RatingRange{Max: spec.Hard.Ratings().Max}
	}
	if r.Ratings == (spec.RatingRange{}) {
		return spec.RatingRange{Max: noGuess}
	}
	return spec.RatingRange{Min: r.Ratings.Min, Max: min(cmp.Or(r.Ratings.Max, deduce.FairRating), deduce.FairRating)}
}

// gradeFourByFour trades the levels of a 4×4 request for their numbers of clues.
func (r *Request) gradeFourByFour(s *spec.Spec) error {
	asked := r.Ratings
	if s.Geometry.Size != 4 || asked == (spec.RatingRange{}) {
		return nil
	}
	easiest, hardest := spec.LevelOf(asked.Min), spec.Extreme
	if asked.Max != 0 {
		hardest = spec.LevelOf(asked.Max)
	}
	isWholeLevels := (asked.Min == 0 || asked.Min == easiest.Ratings().Min) && asked.Max == hardest.Ratings().Max
	if easiest > spec.Hard || !isWholeLevels {
		return fmt.Errorf("no 4×4 puzzle is %v: that size is graded by its clues, as easy, medium or hard", asked)
	}
	graded := spec.ClueRange{Min: min(hardest, spec.Hard).FourByFourClues().Min, Max: easiest.FourByFourClues().Max}
	both := spec.ClueRange{Min: max(s.Clues.Min, graded.Min), Max: min(s.Clues.Max, graded.Max)}
	if both.Min > both.Max {
		return fmt.Errorf("a 4×4 puzzle that is %v has %v clues, not %v", asked, graded, s.Clues)
	}
	s.Ratings, s.Clues, s.ClueAims = spec.RatingRange{}, both, both
	return nil
}

// narrowRatings closes the range of ratings, keeps it within those of the needed
// technique, and raises its lower end to a rating that the shape can have.
func (r *Request) narrowRatings(s *spec.Spec) error {
	if r.Needs != logic.None && !techniqueOccurs(s.Geometry, r.Needs) {
		if s.Geometry.Size == 9 {
			return fmt.Errorf("no 9×9 puzzle needs %v: an easier step always comes first", r.Needs)
		}
		return fmt.Errorf("no %s puzzle needs %v: an easier technique always does its work", r.sizeName(), r.Needs)
	}
	allowed := overlap(s.Ratings, ratingsOf(r.Needs))
	for rating := allowed.Min; rating <= allowed.Max; rating++ {
		if ratingOccurs(s.Geometry, rating) {
			s.Ratings = spec.RatingRange{Min: rating, Max: allowed.Max}
			return nil
		}
	}
	if s.Geometry.Size == 9 {
		return fmt.Errorf("the scale has no rating %v: %s", r.Ratings, nearestRatings(allowed))
	}
	return fmt.Errorf("no %s puzzle rates %v: no technique at that size has such a rating", r.sizeName(), r.Ratings)
}

// narrowTechniques closes the range of ratings for a list of techniques.
// It refuses a needed technique that is not allowed or that the size never needs,
// and ratings that none of the techniques has.
func (r *Request) narrowTechniques(s *spec.Spec) error {
	s.Ratings.Max = cmp.Or(s.Ratings.Max, logic.MaxRating)
	hardest := slices.DeleteFunc(slices.Clone(s.Techniques), func(e *logic.Entry) bool { return s.NeedsName != "" && e.Name != s.NeedsName })
	if len(hardest) == 0 {
		return fmt.Errorf("%s is needed, but is not among the techniques allowed", s.NeedsName)
	}
	if s.NeedsName != "" && neverNeeds(s) {
		return fmt.Errorf("no %s puzzle needs %s: an easier technique always does its work", r.sizeName(), s.NeedsName)
	}
	for _, e := range hardest {
		rated := spec.RatingRange{Min: e.Rating, Max: e.Rating}
		if slices.Contains(logic.Scale(), e) {
			rated = ratingsOf(logic.Named(e.Name))
		}
		if shared := overlap(s.Ratings, rated); shared.Min <= shared.Max {
			return nil
		}
	}
	if s.NeedsName != "" {
		return fmt.Errorf("%s rates %s, which is outside the difficulty %v", s.NeedsName, spec.RatingText(hardest[0].Rating), r.Ratings)
	}
	return fmt.Errorf("none of the techniques allowed has the difficulty %v", r.Ratings)
}

// neverNeeds reports whether the shape is too small for the needed technique, beside the others allowed.
func neverNeeds(s *spec.Spec) bool {
	// A finned fish has the limits of its plain form, and any other name those of a wing.
	like := cmp.Or(logic.Named(strings.TrimPrefix(strings.TrimPrefix(s.NeedsName, "finned-"), "sashimi-")), logic.XYWing)
	// A large subset or fish has its use where the smaller ones that do its work are not allowed.
	for _, smaller := range []logic.Technique{logic.NakedPair, logic.XWing, logic.HiddenPair, logic.NakedTriplet, logic.NakedQuad} {
		if s.Geometry.Size > 4 && smaller < like && !slices.Contains(everyday.Names(s.Techniques), smaller.String()) {
			return false
		}
	}
	return !techniqueOccurs(s.Geometry, like)
}

// ratingsOf returns the ratings of a technique's steps, which are open for None.
func ratingsOf(t logic.Technique) spec.RatingRange {
	lowest, highest := t.Ratings()
	return spec.RatingRange{Min: lowest, Max: highest}
}

// overlap returns the ratings that are in both ranges, with a closed upper end.
// If there are none, its Min is above its Max.
func overlap(a, b spec.RatingRange) spec.RatingRange {
	return spec.RatingRange{Min: max(a.Min, b.Min), Max: min(cmp.Or(a.Max, logic.MaxRating), cmp.Or(b.Max, logic.MaxRating))}
}

// techniqueOccurs reports false for a technique that no puzzle of the shape can need.
func techniqueOccurs(g *geom.Geometry, t logic.Technique) bool {
	if g.Size == 4 {
		return t <= logic.HiddenSingle
	}
	switch t {
	case logic.DirectClaiming:
		return max(g.BoxRows, g.BoxCols) > 3
	// A subset or fish that fills over half of a house has a smaller one in the rest.
	case logic.HiddenTriplet, logic.NakedQuad, logic.Jellyfish:
		return g.Size > 6
	case logic.HiddenQuad:
		return g.Size > 8
	}
	return true
}

// ratingOccurs reports whether a step in a puzzle of the shape can have the rating.
func ratingOccurs(g *geom.Geometry, rating int) bool {
	for t := logic.FullHouse; t < logic.Guess; t++ {
		// OnScale speaks of 9×9, which lacks direct claiming.
		if ratingsOf(t).Contains(rating) && techniqueOccurs(g, t) && (logic.OnScale(rating) || t == logic.DirectClaiming) {
			return true
		}
	}
	return false
}

// nearestRatings says what the 9×9 scale has on either side of a gap in it.
func nearestRatings(gap spec.RatingRange) string {
	below, above := min(gap.Min, logic.MaxRating), gap.Max
	for below > 0 && !logic.OnScale(below) {
		below--
	}
	for above < logic.MaxRating && !logic.OnScale(above) {
		above++
	}
	switch {
	case below == 0:
		return "it starts at " + spec.RatingText(above)
	case above == logic.MaxRating:
		return "it ends at " + spec.RatingText(below)
	}
	return "the nearest ratings are " + spec.RatingText(below) + " and " + spec.RatingText(above)
}

// checkFullHouses refuses too few clues for the lowest rating, 1.0, and too many
// for any other. That rating's only step fills the last blank of a house.
func (r *Request) checkFullHouses(s *spec.Spec) error {
	const fullHouse, nextRating = 10, 12
	g := s.Geometry
	// Each step completes a house, and one in each band and stack follows from the rest.
	mostSteps := 3*g.Size - g.BoxRows - g.BoxCols
	switch {
	case s.Ratings.Max < nextRating && s.Clues.Max < g.Cells-mostSteps:
		return fmt.Errorf("no %s puzzle with %d clues rates 1.0: full-house steps alone need at least %d",
			r.sizeName(), s.Clues.Max, g.Cells-mostSteps)
	case s.Ratings.Min > fullHouse && s.Clues.Min > g.Cells-4: // up to three blanks always leave one alone in a house
		return fmt.Errorf("no %s puzzle with %d clues rates above 1.0: full-house steps solve them all",
			r.sizeName(), s.Clues.Min)
	}
	return nil
}

// narrowMinimal refuses a minimal puzzle with more clues than any that is known. Digging then aims at no count.
func (r *Request) narrowMinimal(s *spec.Spec) error {
	if !r.Minimal {
		return nil
	}
	s.ClueAims = spec.ClueRange{}
	switch most := map[int]int{4: 6, 9: 40}[r.Rules.Size()]; {
	case most > 0 && s.Clues.Min > most:
		return fmt.Errorf("no minimal %s puzzle with over %d clues is known, and this request needs at least %d", r.sizeName(), most, s.Clues.Min)
	case r.Rules.Size() == 9 && s.Ratings.Max == ratingsOf(logic.FullHouse).Max:
		return fmt.Errorf("no minimal %s puzzle rates 1.0: full-house steps alone need too many clues", r.sizeName())
	}
	return nil
}

// narrowSymmetries keeps the symmetries that the board has, and whose groups can add up to the clues.
func (r *Request) narrowSymmetries(s *spec.Spec) error {
	b := r.Rules.Board
	choices := slices.DeleteFunc(r.Symmetry.Choices(), func(symmetry spec.Symmetry) bool { return !symmetry.Suits(b) })
	for _, symmetry := range choices {
		if groups := symmetry.Groups(b); canAddUp(groups, s.Clues) {
			s.Symmetries, s.Groups[symmetry] = append(s.Symmetries, symmetry), groups
		}
	}
	switch {
	case s.Symmetries != nil:
		return nil
	case len(choices) == 0:
		return fmt.Errorf("the board of a %v lacks the symmetry %v", b, r.Symmetry)
	case !b.IsSingle():
		return fmt.Errorf("no %v with the symmetry %v has %s", b, r.Symmetry, clueRange(r.Clues))
	case b.Size() == 9 && !r.isInvented(): // where only the symmetries with a quarter turn lack any count
		return fmt.Errorf("no puzzle with %v symmetry has %s: they come in fours, and the centre adds one", r.Symmetry, clueRange(r.Clues))
	}
	return fmt.Errorf("no %s grid with the symmetry %v has %s", r.sizeName(), r.Symmetry, clueRange(s.Clues))
}

// canAddUp reports whether some of the groups together have a number of cells in
// a range with no open end.
func canAddUp(groups [][]int, clues spec.ClueRange) bool {
	reachable := make([]bool, clues.Max+1) // by number of cells, with the groups so far
	reachable[0] = true
	for _, group := range groups {
		for sum := clues.Max; sum >= len(group); sum-- {
			reachable[sum] = reachable[sum] || reachable[sum-len(group)]
		}
	}
	return slices.Contains(reachable[clues.Min:], true)
}
