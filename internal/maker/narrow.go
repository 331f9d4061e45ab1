package maker

import (
	"cmp"
	"fmt"
	"slices"

	"sudoku.example/sudoku.git/internal/geom"
	"sudoku.example/sudoku.git/internal/logic"
	"sudoku.example/sudoku.git/internal/maker/spec"
)

// narrow cuts the ranges of a checked request down to what puzzles of its shape
// can have, and refuses it if nothing is left. Frozen: the ranges steer seeds.
func (r *Request) narrow(seed string) (*spec.Spec, error) {
	s := &spec.Spec{
		Seed: seed, Geometry: r.Geometry, Grids: r.source(seed),
		Targeted: r.isTargeted(), Ratings: r.Ratings, Needs: r.Needs, Mask: r.Mask, Symmetry: r.Symmetry,
		Budget: WorkUnits(r.Budget),
	}
	r.narrowClues(s)
	for _, step := range []func(*spec.Spec) error{r.gradeFourByFour, r.narrowRatings, r.checkFullHouses, r.narrowSymmetries} {
		if err := step(s); err != nil {
			return nil, err
		}
	}
	return s, nil
}

// narrowClues closes the range of clues. If it was asked for with both ends, each
// puzzle also aims at a count of its own.
func (r *Request) narrowClues(s *spec.Spec) {
	g := r.Geometry
	most := min(cmp.Or(r.Clues.Max, g.Cells), g.Cells-1)
	s.Clues = spec.ClueRange{Min: r.Clues.Min, Max: most}
	if r.Mask != nil {
		onMask := geom.CountClues(r.Mask)
		s.Clues = spec.ClueRange{Min: onMask, Max: onMask}
	}
	s.Clues.Min = max(s.Clues.Min, spec.FewestClues(g.Size))
	if r.Clues.Min != 0 && r.Clues.Max != 0 {
		s.ClueAims = s.Clues
	}
}

// gradeFourByFour trades the levels of a 4×4 request for their numbers of clues.
func (r *Request) gradeFourByFour(s *spec.Spec) error {
	asked := r.Ratings
	if r.Geometry.Size != 4 || asked == (spec.RatingRange{}) {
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
	if r.Needs != logic.None && !techniqueOccurs(r.Geometry, r.Needs) {
		if r.Geometry.Size == 9 {
			return fmt.Errorf("no 9×9 puzzle needs %v: an easier step always comes first", r.Needs)
		}
		return fmt.Errorf("no %s puzzle needs %v: an easier technique always does its work", r.sizeName(), r.Needs)
	}
	allowed := overlap(s.Ratings, ratingsOf(r.Needs))
	for rating := allowed.Min; rating <= allowed.Max; rating++ {
		if ratingOccurs(r.Geometry, rating) {
			s.Ratings = spec.RatingRange{Min: rating, Max: allowed.Max}
			return nil
		}
	}
	if r.Geometry.Size == 9 {
		return fmt.Errorf("the scale has no rating %v: %s", r.Ratings, nearestRatings(allowed))
	}
	return fmt.Errorf("no %s puzzle rates %v: no technique at that size has such a rating", r.sizeName(), r.Ratings)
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
	g := r.Geometry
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

// narrowSymmetries keeps the symmetries whose groups can add up to the clues.
func (r *Request) narrowSymmetries(s *spec.Spec) error {
	found := false
	for _, symmetry := range r.Symmetry.Choices() {
		groups := symmetry.Groups(r.Geometry.Size)
		if canAddUp(groups, s.Clues) {
			s.Groups[symmetry], found = groups, true
		}
	}
	switch {
	case found:
		return nil
	case r.Geometry.Size == 9: // where only the symmetries with a quarter turn lack any count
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
