package sudoku

import (
	"cmp"
	"fmt"

	"sudoku.example/sudoku.git/internal/logic"
	"sudoku.example/sudoku.git/internal/search"
)

// sizedGoal is what the options ask of a puzzle that is not 9×9.
type sizedGoal struct {
	lowest, highest int             // ratings, in tenths
	needs           logic.Technique // or None
	clues           ClueRange       // with no open end
	varied          bool            // whether each puzzle draws its count from clues
	logic           search.Logic    // the strongest quick logic within the ratings

	// bounded digging stops where logic does, or as soon as the goal is met.
	// Otherwise it goes on for as long as the solution is unique.
	bounded bool
}

// boundedSize is the size from which proving puzzles minimal costs too much.
const boundedSize = 16

// logicRatings gives the rating up to which each quick logic goes.
var logicRatings = [...]int{search.BoxSingles: 12, search.HiddenSingles: 15, search.Singles: 23, search.Locked: 28}

func newSizedGoal(o Options) (sizedGoal, error) {
	size, cells := o.Shape.Size(), o.Shape.cellCount()
	goal := sizedGoal{needs: logic.Named(string(o.Needs))}
	goal.varied = o.Clues.Min != 0 && o.Clues.Max != 0
	goal.clues = ClueRange{o.Clues.Min, min(cmp.Or(o.Clues.Max, cells), cells-1)}
	if o.Mask != (Grid{}) {
		goal.clues = ClueRange{o.Mask.Clues(), o.Mask.Clues()}
	}
	goal.clues.Min = max(goal.clues.Min, fewestClues(o.Shape))
	if size == 4 {
		if err := goal.gradeByClues(o.Difficulty); err != nil {
			return goal, err
		}
		o.Difficulty = Difficulty{}
	}
	if err := goal.setRatings(o); err != nil {
		return goal, err
	}
	goal.logic = search.Locked
	for logicRatings[goal.logic] > goal.highest {
		goal.logic--
	}
	goal.bounded = size >= boundedSize && goal.logic != search.NoLogic
	return goal, checkFullHouses(o.Shape, goal.clues, goal.lowest, goal.highest)
}

// gradeByClues narrows the clues of a 4×4 puzzle to those of one or more levels.
func (goal *sizedGoal) gradeByClues(d Difficulty) error {
	if d == (Difficulty{}) {
		return nil
	}
	easiest, hardest := d.Min.Level(), Extreme
	if d.Max != 0 {
		hardest = d.Max.Level()
	}
	if easiest > Hard || d.Min != 0 && d.Min != easiest.Difficulty().Min || d.Max != hardest.Difficulty().Max {
		return fmt.Errorf("no 4×4 puzzle is %v: that size is graded by its clues, as easy, medium or hard", d)
	}
	graded := ClueRange{fourByFourClues[min(hardest, Hard)].fewest, fourByFourClues[easiest].most}
	both := ClueRange{max(goal.clues.Min, graded.Min), min(goal.clues.Max, graded.Max)}
	if both.Min > both.Max {
		return fmt.Errorf("a 4×4 puzzle that is %v has %v clues, not %v", d, graded, goal.clues)
	}
	goal.clues, goal.varied = both, true
	return nil
}

// setRatings narrows the ratings to those that the shape's techniques can have.
func (goal *sizedGoal) setRatings(o Options) error {
	goal.lowest, goal.highest = int(o.Difficulty.Min), cmp.Or(int(o.Difficulty.Max), logic.MaxRating)
	if goal.needs != logic.None {
		if !occursIn(o.Shape, goal.needs) {
			return fmt.Errorf("no %s puzzle needs %v: an easier technique always does its work", sizeName(o.Shape), o.Needs)
		}
		lowest, highest := goal.needs.Ratings()
		goal.lowest, goal.highest = max(goal.lowest, lowest), min(goal.highest, highest)
	}
	for t := logic.FullHouse; t < logic.Guess; t++ {
		lowest, highest := t.Ratings()
		for rating := max(lowest, goal.lowest); rating <= min(highest, goal.highest); rating++ {
			if occursIn(o.Shape, t) && (logic.OnScale(rating) || t == logic.DirectClaiming) {
				goal.lowest = rating
				return nil
			}
		}
	}
	return fmt.Errorf("no %s puzzle rates %v: no technique at that size has such a rating", sizeName(o.Shape), o.Difficulty)
}

// occursIn reports false for a technique that no puzzle of the shape can need.
// A set or fish that fills over half of a house has a smaller twin in the rest.
func occursIn(shape Shape, t logic.Technique) bool {
	if shape.Size() == 4 {
		return t <= logic.HiddenSingle
	}
	switch t {
	case logic.DirectClaiming:
		return max(shape.BoxRows(), shape.BoxCols()) > 3
	case logic.HiddenTriplet, logic.NakedQuad, logic.Jellyfish:
		return shape.Size() > 6
	case logic.HiddenQuad:
		return shape.Size() > 8
	}
	return true
}

// ceiling is the highest rating that bounded digging steers toward: the top of
// the easiest level in the goal. It keeps extreme puzzles quick to rate.
func (goal *sizedGoal) ceiling() int {
	top := int(Rating(goal.lowest).Level().Difficulty().Max)
	return min(goal.highest, cmp.Or(top, max(79, goal.lowest+5)))
}
