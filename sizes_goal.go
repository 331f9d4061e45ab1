package sudoku

import (
	"cmp"
	"fmt"
	"slices"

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
	if o.Clues == (ClueRange{}) && o.Mask == (Grid{}) && goal.needs != logic.FullHouse {
		o.Clues = usualClues(o.Shape, o.Difficulty.level())
	}
	goal.varied = o.Clues.Min != 0 && o.Clues.Max != 0
	goal.clues = ClueRange{o.Clues.Min, min(cmp.Or(o.Clues.Max, cells), cells-1)}
	if o.Mask != (Grid{}) {
		goal.clues = ClueRange{o.Mask.Clues(), o.Mask.Clues()}
	}
	fewest := fewestClues(size)
	if goal.clues.Max < fewest {
		return goal, fmt.Errorf("no %s puzzle has fewer than %d clues", sizeName(o.Shape), fewest)
	}
	goal.clues.Min = max(goal.clues.Min, fewest)
	if o.Mask != (Grid{}) {
		if err := checkEmptyLines(o.Mask); err != nil {
			return goal, err
		}
	}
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
	return goal, goal.checkFullHouses(o.Shape)
}

// checkFullHouses refuses too few clues for the lowest rating, and too many for
// any other.
func (goal *sizedGoal) checkFullHouses(shape Shape) error {
	// Each step completes a house, and one in each band and stack follows from the rest.
	steps := 3*shape.Size() - shape.BoxRows() - shape.BoxCols()
	switch cells := shape.cellCount(); {
	case goal.logic == search.NoLogic && goal.clues.Max < cells-steps:
		return fmt.Errorf("no %s puzzle with %d clues rates 1.0: full-house steps alone need at least %d",
			sizeName(shape), goal.clues.Max, cells-steps)
	case goal.lowest > 10 && goal.clues.Min > cells-4:
		return fmt.Errorf("no %s puzzle with %d clues rates above 1.0: full-house steps solve them all",
			sizeName(shape), goal.clues.Min)
	}
	return nil
}

// fewestClues is the known minimum up to 6×6. Above that it is only what every
// puzzle needs: two digits that are both absent could trade places.
func fewestClues(size int) int {
	switch size {
	case 4:
		return 4
	case 6:
		return 8
	}
	return size - 1
}

// usualClues gives beginners' levels more clues than their logic needs, since
// beginners find sparse puzzles hard whatever their rating.
func usualClues(shape Shape, level Level) ClueRange {
	size := shape.Size()
	// Digging by singles ends near this share of the cells, in thousandths.
	sparse := 240 + 8*size
	if min(shape.BoxRows(), shape.BoxCols()) == 2 {
		sparse += 25
	}
	above := func(from, to int) ClueRange {
		return ClueRange{size * size * (sparse + from) / 1000, size * size * (sparse + to) / 1000}
	}
	switch {
	case size == 4 && level == Easy:
		return ClueRange{8, 10}
	case size == 4:
		return ClueRange{}
	case size == 6 && level == Easy:
		return ClueRange{18, 22}
	case level == Easy:
		return above(130, 210)
	case level == Medium:
		return above(30, 100)
	}
	return ClueRange{}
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

// canAddUp reports whether some of the groups together have a number of cells in
// a range with no open end.
func canAddUp(groups [][]int, clues ClueRange) bool {
	sums := make([]bool, clues.Max+1)
	sums[0] = true
	for _, group := range groups {
		for sum := clues.Max; sum >= len(group); sum-- {
			sums[sum] = sums[sum] || sums[sum-len(group)]
		}
	}
	return slices.Contains(sums[clues.Min:], true)
}

// ceiling is the highest rating that bounded digging steers toward: the top of
// the easiest level in the goal. It keeps extreme puzzles quick to rate.
func (goal *sizedGoal) ceiling() int {
	top := int(Rating(goal.lowest).Level().Difficulty().Max)
	return min(goal.highest, cmp.Or(top, max(79, goal.lowest+5)))
}

// checkEmptyLines refuses a mask with two empty lines in one band or stack.
func checkEmptyLines(mask Grid) error {
	size := mask.Size()
	rows, cols := make([]bool, size), make([]bool, size)
	for cell, digit := range mask.cells() {
		if digit != 0 {
			rows[cell/size], cols[cell%size] = true, true
		}
	}
	check := func(used []bool, width int, lines string) error {
		for line := range used {
			for other := line - line%width; other < line; other++ {
				if !used[line] && !used[other] {
					return fmt.Errorf("the mask leaves %s %d and %d empty, and any solution could swap them", lines, other+1, line+1)
				}
			}
		}
		return nil
	}
	return cmp.Or(check(rows, mask.shape.BoxRows(), "rows"), check(cols, mask.shape.BoxCols(), "columns"))
}
