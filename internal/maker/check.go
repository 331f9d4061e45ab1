package maker

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"sudoku.example/sudoku.git/internal/board"
	"sudoku.example/sudoku.git/internal/deduce"
	"sudoku.example/sudoku.git/internal/fill"
	"sudoku.example/sudoku.git/internal/geom"
	"sudoku.example/sudoku.git/internal/logic"
	"sudoku.example/sudoku.git/internal/maker/spec"
	"sudoku.example/sudoku.git/internal/rule"
)

// maxThreads keeps a mistyped number from exhausting memory.
const maxThreads = 1024

// check refuses a request with a value that makes no sense, or with two that
// contradict each other. What no puzzle of the shape can have is left to narrow.
func (r *Request) check() error {
	switch {
	case r.Minimal && (r.isInvented() || !r.Rules.IsSingle()):
		return errors.New("minimal is only for classic puzzles on one grid, with no variant, rules or clues of your own")
	case r.Near != nil && (r.isInvented() || r.Rules.Board != board.Classic):
		return errors.New("a search near given puzzles is only for classic 9×9, with no variant, rules or clues of your own")
	case r.Near != nil && (r.Method != Uniform || len(r.From) > 0):
		return errors.New("a search near given puzzles starts from their solutions, so it takes no shift grids or given grids")
	case rule.Linked && !r.Rules.IsSingle():
		return cmp.Or(r.checkValues(), r.checkOverlapping(), r.checkMethod())
	case rule.Linked && r.isInvented():
		return cmp.Or(r.checkValues(), r.checkVariant(), r.checkMethod())
	}
	if err := cmp.Or(r.checkMethod(), r.checkValues(), r.checkNeeds()); err != nil {
		return err
	}
	if r.Mask != nil {
		return r.checkMask()
	}
	return r.checkEnoughClues(r.Clues.Max)
}

func (r *Request) checkMethod() error {
	switch {
	case r.Method > Shift:
		return fmt.Errorf("Method(%d) is not a method", r.Method)
	case r.Method == Shift && len(r.From) > 0:
		return errors.New("grids come from the shift method or from a list, not both")
	case r.Method == Shift:
		return r.Shift.Check(r.Rules.Size())
	case r.Shift.Pattern != fill.Wrap || len(r.Shift.Digits) > 0 || r.Shift.Swaps != 0:
		return errors.New("a pattern, a digit order and swaps need the shift method")
	}
	return nil
}

func (r *Request) checkValues() error {
	isRange := func(low, high int) bool { return low >= 0 && (high == 0 || low <= high) }
	switch {
	case r.Threads < 0 || r.Threads > maxThreads:
		return fmt.Errorf("%d threads are not possible: use 1 to %d, or 0 for all cores", r.Threads, maxThreads)
	case r.Symmetry > spec.RandomSymmetry:
		return fmt.Errorf("%v is not a symmetry", r.Symmetry)
	case r.Budget < 0:
		return fmt.Errorf("a budget of %d is not possible: use 1 or more, or 0 for %d", r.Budget, DefaultBudget)
	case !isRange(r.Ratings.Min, r.Ratings.Max):
		return fmt.Errorf("ratings from %s to %s are not a range", spec.RatingText(r.Ratings.Min), spec.RatingText(r.Ratings.Max))
	case !isRange(r.Clues.Min, r.Clues.Max) && r.Clues != spec.ClueRange{Max: spec.NoClues}:
		return fmt.Errorf("clues from %d to %d are not a range", r.Clues.Min, r.Clues.Max)
	case r.Clues.Min >= r.Rules.Cells():
		return fmt.Errorf("%d clues leave nothing to solve: the grid has %d cells", r.Clues.Min, r.Rules.Cells())
	}
	return nil
}

func (r *Request) checkVariant() error {
	hasFixed := slices.ContainsFunc(r.Mixture, func(v *rule.Variant) bool { return v.Fixed != nil || v.Layout != nil })
	ownRegions, givens := len(r.Rules.IrregularRegions()) > 0, geom.CountClues(r.Givens)
	switch {
	case r.Mask != nil:
		return errors.New("a mask is only for classic puzzles, with no variant, rules or clues of your own")
	case r.Techniques != nil && r.NeedsName == "":
		return errors.New("a choice of techniques is only for classic puzzles, with no variant, rules or clues of your own: ask for a difficulty")
	case r.Needs != logic.None || r.NeedsName != "":
		return errors.New("a hardest technique is only for classic puzzles, with no variant, rules or clues of your own: ask for a difficulty")
	case (r.Method == Shift || len(r.From) > 0) && (hasFixed || len(r.Rules.Rules) > 0 || givens > 0 || !r.hasBoxes()):
		return errors.New("shift grids and given grids are classic, so they suit only variants that add marks to any grid, such as killer or thermo")
	case len(r.Mixture) > 0 && r.Rules.IsHalfFull():
		return errors.New("the rules use over half of what a board can hold, which leaves no room to invent more")
	case r.Asymmetric && r.Symmetry != spec.NoSymmetry:
		return fmt.Errorf("a puzzle cannot both be asymmetric and have the symmetry %v", r.Symmetry)
	case ownRegions && r.Mixture.InventsRegions():
		return errors.New("the rules have jigsaw regions already, so no more can be invented")
	case !r.hasBoxes() && !ownRegions && !r.Mixture.InventsRegions():
		return fmt.Errorf("a %s grid has no boxes, so it must be a jigsaw", r.sizeName())
	case !r.hasRules() && r.Ratings != spec.RatingRange{}:
		return errors.New("clues of your own take a difficulty only if they come with the rules of a variant")
	case r.Clues.Max != 0 && givens > max(r.Clues.Max, 0):
		return fmt.Errorf("there are %d clues already, which is more than %d", givens, max(r.Clues.Max, 0))
	case givens == r.Rules.Cells():
		return errors.New("the clues fill the grid, which leaves nothing to solve")
	}
	if err := r.checkRulesSuitRegions(); err != nil {
		return err
	}
	return r.checkSomeStepRates("variant", deduce.Standard().CanMake)
}

// checkRulesSuitRegions refuses a jigsaw beside a rule that needs the boxes.
func (r *Request) checkRulesSuitRegions() error {
	if !r.Mixture.InventsRegions() {
		return nil
	}
	all := slices.Clone(r.Rules.Rules)
	for _, v := range r.Mixture {
		all = append(all, v.Fixed...)
	}
	boxed, err := rule.NewSet(r.Rules.Board, all) // which spells out a windoku's windows
	if err != nil {
		return err
	}
	if _, err := rule.NewSet(rule.Board{BoxRows: 1, BoxCols: boxed.Size()}, boxed.Rules); err != nil {
		return fmt.Errorf("a jigsaw cannot have %w", err)
	}
	return nil
}

func (r *Request) checkOverlapping() error {
	b := r.Rules.Board
	if b.Size() != board.Classic.Size() {
		return fmt.Errorf("a %v is made of 9×9 grids, so it cannot be %s", b, r.sizeName())
	}
	// On every board, fewest is over seven standard deviations below the usual clues of a puzzle.
	// A grid with fewer than 4 blanks can be solved alone.
	fewest, most := (b.Cells()-len(b.Shared())/2)/5, b.Cells()-4
	switch {
	case r.hasRules() || r.Givens != nil || r.Mask != nil:
		return fmt.Errorf("a %v takes no mask, and no rules or clues of your own", b)
	case r.Method != Uniform || len(r.From) > 0:
		return fmt.Errorf("a %v cannot be made from shift grids or given grids", b)
	case r.Techniques != nil || r.Needs != logic.None || r.NeedsName != "":
		return fmt.Errorf("a %v takes no choice of techniques: ask for a difficulty", b)
	case r.Clues.Max != 0 && r.Clues.Max < fewest:
		return fmt.Errorf("the search cannot find a %v with %s: it takes at least %d, and fewer than about %d are rare",
			b, clueRange(r.Clues), fewest, fewest*13/10)
	case r.Clues.Min > most:
		return fmt.Errorf("no %v has %s: its grids depend on each other only up to %d", b, clueRange(r.Clues), most)
	}
	return r.checkSomeStepRates(b.String(), deduce.Standard().CanMakeOfHouses)
}

// checkSomeStepRates refuses ratings that no step of some kind of puzzle has.
func (r *Request) checkSomeStepRates(puzzle string, occurs func(rating int) bool) error {
	ratings := r.variantRatings()
	for rating := ratings.Min; rating <= ratings.Max; rating++ {
		if occurs(rating) {
			return nil
		}
	}
	if ratings.Min > ratings.Max {
		return fmt.Errorf("a %s is made only up to the rating %s, so that its trials are few and short", puzzle, spec.RatingText(ratings.Max))
	}
	return fmt.Errorf("no step of a %s rates %v", puzzle, r.Ratings)
}

// checkNeeds refuses a technique that has none of the ratings asked for.
func (r *Request) checkNeeds() error {
	if r.Needs == logic.None {
		return nil
	}
	rated := ratingsOf(r.Needs)
	if shared := overlap(r.Ratings, rated); shared.Min > shared.Max {
		return fmt.Errorf("%v rates %v, which is outside the difficulty %v", r.Needs, rated, r.Ratings)
	}
	return nil
}

// checkEnoughClues refuses an upper limit on clues that no puzzle meets; 0 is no limit.
func (r *Request) checkEnoughClues(most int) error {
	if fewest := spec.FewestClues(r.Rules.Size()); most != 0 && most < fewest {
		return fmt.Errorf("no %s puzzle has %s: one solution takes at least %d", r.sizeName(), clueCount(max(most, 0)), fewest)
	}
	return nil
}

func (r *Request) checkMask() error {
	b, clues := r.Rules.Board, geom.CountClues(r.Mask)
	switch {
	case r.MaskBoard != b:
		return fmt.Errorf("the mask has boxes of %v, but the puzzles have %v", r.MaskBoard, b)
	case clues == b.Cells():
		return fmt.Errorf("the mask fills all %d cells, which leaves nothing to solve", clues)
	case !r.Clues.Contains(clues):
		return fmt.Errorf("the mask has %s, not %v", clueCount(clues), r.Clues)
	case r.Symmetry == spec.RandomSymmetry && spec.SymmetryOf(r.Mask, b) == spec.NoSymmetry:
		return fmt.Errorf("the mask has no symmetry, so it cannot have a %v one", r.Symmetry)
	case r.Symmetry != spec.RandomSymmetry && !r.Symmetry.Holds(r.Mask, b):
		return fmt.Errorf("the mask lacks the symmetry %v", r.Symmetry)
	}
	rows, cols := make([]bool, b.Size()), make([]bool, b.Size())
	for cell, digit := range r.Mask {
		if digit != 0 {
			rows[cell/b.Size()], cols[cell%b.Size()] = true, true
		}
	}
	return cmp.Or(r.checkEnoughClues(clues),
		checkEmptyLines("rows", rows, b.BoxRows), checkEmptyLines("columns", cols, b.BoxCols))
}

// checkEmptyLines refuses a mask with two empty lines in one band or stack, which
// is width lines wide.
func checkEmptyLines(name string, hasClue []bool, width int) error {
	for line := range hasClue {
		for other := line - line%width; other < line; other++ {
			if !hasClue[line] && !hasClue[other] {
				return fmt.Errorf("the mask leaves %s %d and %d empty, and any solution could swap them", name, other+1, line+1)
			}
		}
	}
	return nil
}

// checkGivenGrids tries each given 9×9 grid under the mask. The two leave nothing
// to search for, so the answer is known now. At other sizes a try can be slow, so
// a grid fails only when its puzzle is asked for.
func (r *Request) checkGivenGrids(m spec.Maker) error {
	if r.Mask == nil || r.Rules.Size() != 9 {
		return nil
	}
	for i := range len(r.From) / r.Rules.Cells() {
		if err := m.Make(context.Background(), uint64(i), 1, func(spec.Puzzle) {}); err != nil {
			return fmt.Errorf("grid %d of those to dig from gives no puzzle with %s", i+1, r.describe())
		}
	}
	return nil
}
