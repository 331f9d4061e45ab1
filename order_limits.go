package sudoku

import (
	"cmp"
	"fmt"

	"sudoku.example/sudoku.git/internal/logic"
	"sudoku.example/sudoku.git/internal/order"
)

// This file refuses the 9×9 orders that no puzzle can meet.

const (
	// fewestCluesOfAny was proven by McGuire, Tugemann and Civario in 2012.
	fewestCluesOfAny = 17
	// Each full-house step completes a house, and of the 27 houses, 6 follow
	// from the others. So such steps fill at most 21 cells.
	fewestCluesForFullHouses = 60
	// Up to three blanks always leave one alone in a house.
	mostCluesBeyondFullHouses = 77
)

// ratings returns the ratings that both the difficulty and the technique allow.
func (o *Options) ratings() (lowest, highest int, err error) {
	needs := o.Needs.Difficulty()
	lowest = int(max(o.Difficulty.Min, needs.Min))
	highest = int(min(cmp.Or(o.Difficulty.Max, logic.MaxRating), cmp.Or(needs.Max, logic.MaxRating)))
	for rating := lowest; rating <= highest; rating++ {
		if logic.OnScale(rating) {
			return rating, highest, nil
		}
	}
	if o.Needs == Technique(logic.DirectClaiming.String()) {
		return 0, 0, fmt.Errorf("no 9×9 puzzle needs %v: an easier step always comes first", o.Needs)
	}
	below, above := min(lowest, logic.MaxRating), highest
	for below > 0 && !logic.OnScale(below) {
		below--
	}
	for above < logic.MaxRating && !logic.OnScale(above) {
		above++
	}
	nearest := fmt.Sprintf("the nearest ratings are %v and %v", Rating(below), Rating(above))
	if below == 0 {
		nearest = fmt.Sprintf("it starts at %v", Rating(above))
	} else if above == logic.MaxRating {
		nearest = fmt.Sprintf("it ends at %v", Rating(below))
	}
	return 0, 0, fmt.Errorf("the scale has no rating %v: %s", o.Difficulty, nearest)
}

// checkClues checks the number of clues and their pattern.
func checkClues(o Options, wanted *order.Order) error {
	fewest, most := wanted.Fewest, wanted.Most
	if o.Mask != (Grid{}) {
		fewest, most = o.Mask.Clues(), o.Mask.Clues()
	}
	switch {
	case most < fewestCluesOfAny:
		return fmt.Errorf("no 9×9 puzzle has %d clues: one solution takes at least %d", most, fewestCluesOfAny)
	case most < fewestCluesForFullHouses && wanted.Highest < 12:
		return fmt.Errorf("no puzzle with %d clues rates 1.0: full-house steps alone need at least %d",
			most, fewestCluesForFullHouses)
	case fewest > mostCluesBeyondFullHouses && wanted.Lowest > 10:
		return fmt.Errorf("no puzzle with %d clues rates above 1.0: full-house steps solve them all", fewest)
	case o.Mask != Grid{}:
		return checkEmptyLines(o.Mask)
	}
	return nil
}

// possibleSymmetries returns the symmetries that the options allow and whose
// groups add up to a wanted number of clues.
func possibleSymmetries(o Options, wanted *order.Order) (all []order.Symmetry, err error) {
	from, to := o.Symmetry, o.Symmetry
	if o.Symmetry == RandomSymmetry {
		from, to = Rotate180, Dihedral
	}
	for s := from; s <= to; s++ {
		groups := s.groups(9)
		if canAddUp(groups, ClueRange{max(wanted.Fewest, fewestCluesOfAny), wanted.Most}) {
			all = append(all, order.NewSymmetry(groups))
		}
	}
	if len(all) == 0 { // only the symmetries with a quarter turn lack any count
		return nil, fmt.Errorf("no puzzle with %v symmetry has %v clues: they come in fours, and the centre adds one",
			o.Symmetry, o.Clues)
	}
	return all, nil
}
