package sudoku

import (
	"cmp"
	"fmt"
	"strings"

	"sudoku.example/sudoku.git/internal/logic"
)

// Options says what a [Generator] makes. The zero value gives minimal 9×9
// puzzles from uniform grids, with a fresh seed.
type Options struct {
	// Seed is any text. The same seed and options give the same items on every
	// machine and in every release. If it is empty, a fresh one is drawn.
	//
	// One seed at two levels often gives the same solution, so give each level
	// its own, such as "2026-12-25/easy" and "2026-12-25/hard".
	Seed  string
	Shape Shape

	// Method says where solved grids come from.
	Method Method
	// Shift tunes the method [Shift].
	Shift ShiftOptions
	// From gives the solved grids in place of a method: item i uses
	// From[i mod len(From)]. A puzzle stands for its solution.
	From []Grid

	Symmetry Symmetry

	// Difficulty holds the rating that [Rate] gives each puzzle. At 9×9, where
	// neither Clues nor Mask is set, the level [Easy] has 36 to 42 clues
	// and [Medium] has 28 to 34.
	Difficulty Difficulty
	// Needs is the technique of each puzzle's hardest step.
	Needs Technique
	// Clues holds each puzzle's number of clues.
	Clues ClueRange
	// Mask puts the clues exactly on its filled cells, whatever their digits.
	// The zero Grid is no mask.
	Mask Grid
	// Budget is the most work to spend on one puzzle before giving up with
	// [ErrGaveUp], in millions of units; 0 means [DefaultBudget]. A million
	// units take roughly 10 ms. It never changes a puzzle that is found.
	Budget int

	// Threads is the most goroutines that a stream uses; 0 means one for each
	// core. It never changes the items.
	Threads int
}

// DefaultBudget is the work budget of a puzzle where [Options] sets none. It
// lasts roughly a minute.
const DefaultBudget = 6000

// workUnits returns a budget in single units of work.
func workUnits(budget int) int64 {
	return min(int64(cmp.Or(budget, DefaultBudget)), 1<<40) * 1_000_000
}

// isOrder reports whether the options ask for more than a minimal puzzle.
func (o *Options) isOrder() bool {
	return o.Difficulty != Difficulty{} || o.Needs != "" || o.Clues != ClueRange{} || o.Mask != Grid{}
}

// newMaker checks the options for puzzles, and picks the way to make them.
func newMaker(o Options, source *gridSource) (maker, error) {
	var err error
	if o.Needs, err = ParseTechnique(string(o.Needs)); err != nil {
		return nil, err
	}
	if err := o.check(); err != nil {
		return nil, err
	}
	if o.Clues == (ClueRange{}) && o.Mask == (Grid{}) && logic.Named(string(o.Needs)) != logic.FullHouse {
		o.Clues = usualClues(o.Shape, o.Difficulty.level())
	}
	if o.Shape != (Shape{}) {
		return newSizedMaker(o, source)
	}
	if o.isOrder() {
		return newOrderMaker(o, source)
	}
	return newMinimalMaker(o, source), nil
}

// check makes the checks that are the same for every shape.
func (o *Options) check() error {
	switch d, clues := o.Difficulty, o.Clues; {
	case o.Symmetry > RandomSymmetry:
		return fmt.Errorf("%v is not a symmetry", o.Symmetry)
	case o.Budget < 0:
		return fmt.Errorf("a budget of %d is not possible: use 1 or more, or 0 for %d", o.Budget, DefaultBudget)
	case d.Min < 0 || d.Max < 0 || d.Max != 0 && d.Min > d.Max:
		return fmt.Errorf("ratings from %v to %v are not a range", d.Min, d.Max)
	case clues.Min < 0 || clues.Max < 0 || clues.Max != 0 && clues.Min > clues.Max:
		return fmt.Errorf("clues from %d to %d are not a range", clues.Min, clues.Max)
	case clues.Min >= o.Shape.cellCount():
		return fmt.Errorf("%d clues leave nothing to solve: the grid has %d cells", clues.Min, o.Shape.cellCount())
	}
	if rated := o.Needs.Difficulty(); o.Needs != "" && !o.Difficulty.Contains(min(max(rated.Min, o.Difficulty.Min), rated.Max)) {
		return fmt.Errorf("%v rates %v, which is outside the difficulty %v", o.Needs, rated, o.Difficulty)
	}
	if o.Mask == (Grid{}) {
		return checkEnoughClues(o.Shape, o.Clues.Max)
	}
	switch clues := o.Mask.Clues(); {
	case o.Mask.shape != o.Shape:
		return fmt.Errorf("the mask has boxes of %v, but the puzzles have %v", o.Mask.shape, o.Shape)
	case clues == o.Shape.cellCount():
		return fmt.Errorf("the mask fills all %d cells, which leaves nothing to solve", clues)
	case !o.Clues.Contains(clues):
		return fmt.Errorf("the mask has %d clues, not %v", clues, o.Clues)
	case o.Symmetry == RandomSymmetry && o.Mask.Symmetry() == NoSymmetry:
		return fmt.Errorf("the mask has no symmetry, so it cannot have a %v one", o.Symmetry)
	case o.Symmetry != RandomSymmetry && !o.Symmetry.holds(&o.Mask):
		return fmt.Errorf("the mask lacks the symmetry %v", o.Symmetry)
	}
	return cmp.Or(checkEnoughClues(o.Shape, o.Mask.Clues()), checkEmptyLines(o.Mask))
}

// gaveUp is the error for a puzzle that the budget did not reach.
func (o *Options) gaveUp(index uint64) error {
	return fmt.Errorf("puzzle %d: %w of %d: found none with %s",
		index, ErrGaveUp, cmp.Or(o.Budget, DefaultBudget), cmp.Or(o.wishes(), "one solution"))
}

// wishes says in words what the options ask for.
func (o *Options) wishes() string {
	var all []string
	add := func(asked bool, words string) {
		if asked {
			all = append(all, words)
		}
	}
	add(o.Difficulty != Difficulty{}, "difficulty "+o.Difficulty.String())
	add(o.Needs != "", o.Needs.String()+" as the hardest step")
	add(o.Clues != ClueRange{}, o.Clues.String()+" clues")
	add(o.Mask != Grid{}, "clues on the mask")
	add(o.Symmetry != NoSymmetry, o.Symmetry.String()+" symmetry")
	if last := len(all) - 1; last > 0 {
		return strings.Join(all[:last], ", ") + " and " + all[last]
	}
	return strings.Join(all, "")
}
