package sudoku

import (
	"context"
	"errors"
	"fmt"
	"iter"
	"maps"
	"slices"
	"strings"

	"sudoku.example/sudoku.git/internal/lanes"
	"sudoku.example/sudoku.git/internal/logic"
	"sudoku.example/sudoku.git/internal/rule"
	"sudoku.example/sudoku.git/internal/solve"
)

// ClashError reports two cells of one house that hold the same digit.
type ClashError struct {
	Digit int
	Cells [2]Cell // in reading order
}

// Error names the cells and the digit.
func (e *ClashError) Error() string {
	house := "box"
	switch a, b := e.Cells[0], e.Cells[1]; {
	case a.Row == b.Row:
		house = "row"
	case a.Col == b.Col:
		house = "column"
	}
	digit := fmt.Sprint(e.Digit)
	if e.Digit > 9 && e.Digit < len(symbols) {
		digit = symbols[e.Digit : e.Digit+1]
	}
	return fmt.Sprintf("%v and %v clash: both hold %s in one %s", e.Cells[0], e.Cells[1], digit, house)
}

// RuleError reports filled cells that break a rule of a variant.
type RuleError struct {
	Rule  Rule
	Cells []Cell
}

// Error names the cells and the rule.
func (e *RuleError) Error() string {
	name := e.Rule.Kind
	if kind, err := rule.KindNamed(name); err == nil {
		name = kind.Noun
	}
	if len(e.Rule.Cells) > 0 {
		name += " at " + joinCells(e.Rule.Cells)
	}
	return fmt.Sprintf("the %s is broken by %s", name, joinCells(e.Cells))
}

func joinCells(cells []Cell) string { return strings.Trim(fmt.Sprint(cells), "[]") }

// Validate returns a [*ClashError] if a house holds a digit twice, or a
// [*RuleError] if the digits break a rule of a variant.
func (g Grid) Validate() error {
	if !g.shape.IsVariant() {
		cells := g.cells()
		if earlier, later, found := g.shape.geometry().Clash(cells); found {
			return &ClashError{Digit: int(cells[later]), Cells: [2]Cell{g.shape.cell(earlier), g.shape.cell(later)}}
		}
		return nil
	}
	switch clashes, broken := g.breaches(); {
	case clashes != nil:
		return &clashes[0]
	case broken != nil:
		return &broken[0]
	}
	return nil
}

// breaches returns the Clashes and the Broken rules of [Findings].
func (g *Grid) breaches() (clashes []ClashError, broken []RuleError) {
	digits := slices.Clone(g.cells()) // lending them to the constraints would move every Grid to the heap
	repeats := map[int]int{}          // from a cell to the first that it repeats
	for _, breach := range g.shape.model().Breaches(digits) {
		if breach.Rule != rule.Basic {
			broken = append(broken, RuleError{g.shape.rule(g.shape.ruleSet().Rules[breach.Rule]), g.shape.cellsAt(breach.Cells)})
		} else if first, found := repeats[breach.Cells[1]]; !found || breach.Cells[0] < first {
			repeats[breach.Cells[1]] = breach.Cells[0]
		}
	}
	for _, cell := range slices.Sorted(maps.Keys(repeats)) {
		clashes = append(clashes, ClashError{Digit: int(digits[cell]), Cells: [2]Cell{g.shape.cell(repeats[cell]), g.shape.cell(cell)}})
	}
	return clashes, broken
}

// Findings is what [Check] learns about a grid. Cells are in reading order.
type Findings struct {
	// Solutions is 0, 1, or 2 for several.
	Solutions int
	// Solution is the first solution, if there is any.
	Solution Grid
	// Clashes lists each cell that repeats a digit in a house, with the first cell that it repeats.
	Clashes []ClashError
	// Broken lists the rules of a variant that its digits break.
	Broken []RuleError
	// Suspects lists, up to 9×9 and for variants, the clues of a grid with no solution and no
	// clash without which it has a solution. A single mistyped clue is among them.
	// It is empty if they were too costly to find.
	Suspects []Cell
	// Differ lists the cells in which the first two of several solutions differ.
	Differ []Cell
	// Spare lists the clues of a puzzle that can go, one at a time, and leave its solution the only one.
	Spare []Cell
	// SpareRules lists the rules that can go in the same way. A jigsaw's regions never can.
	SpareRules []Rule
	// Partial means that there may be more spare clues or rules, which were too costly to
	// find. It happens only for a variant, or above 9×9.
	Partial bool
}

// Minimal reports whether the grid is proven to be a puzzle that needs every clue and rule.
func (f Findings) Minimal() bool {
	return f.Solutions == 1 && len(f.Spare)+len(f.SpareRules) == 0 && !f.Partial
}

// Check finds what is wrong with a grid as a puzzle, if anything. The error is
// the context's, or [ErrGaveUp] for a very sparse grid above 9×9.
//
// For many grids, [CheckEach] is several times faster.
func Check(ctx context.Context, g Grid) (Findings, error) { return Solver{}.Check(ctx, g) }

// Check is [Check] within the solver's budget.
func (s Solver) Check(ctx context.Context, g Grid) (f Findings, err error) {
	for f, err = range s.CheckEach(ctx, []Grid{g}) {
		break
	}
	return f, err
}

// CheckEach yields what [Check] returns for each grid, in the way of [SolveEach].
func CheckEach(ctx context.Context, grids []Grid) iter.Seq2[Findings, error] {
	return Solver{}.CheckEach(ctx, grids)
}

// CheckEach is [CheckEach] within the solver's budget for each grid.
func (s Solver) CheckEach(ctx context.Context, grids []Grid) iter.Seq2[Findings, error] {
	const gridsAtOnce = 2048 // enough that lanes rarely idle
	return func(yield func(Findings, error) bool) {
		for chunk := range slices.Chunk(grids, gridsAtOnce) {
			puzzles, err := findSpareInLanes(ctx, chunk)
			for i := 0; i < len(chunk) && err == nil; i++ {
				var f Findings
				var gaveUp error
				if p := puzzles[i]; p != nil {
					f = Findings{Solutions: 1, Solution: Grid{small: p.Solution}}
					if p.Clues != chunk[i].small {
						f.Spare = differingCells(&chunk[i], &Grid{small: p.Clues})
					}
				} else {
					f, gaveUp = s.examine(ctx, &chunk[i])
				}
				if err = ctx.Err(); err == nil && !yield(f, gaveUp) {
					return
				}
			}
			if err != nil {
				yield(Findings{}, err)
				return
			}
		}
	}
}

// findSpareInLanes returns, for each classic 9×9 grid with one solution, that solution
// and the clues that are not spare. For the other grids it has nil.
func findSpareInLanes(ctx context.Context, grids []Grid) ([]*lanes.Dig, error) {
	questions, places := make([]lanes.Question, 0, len(grids)), make([]int, 0, len(grids))
	for i := range grids {
		if grids[i].shape == (Shape{}) {
			questions, places = append(questions, lanes.Question{Cells: grids[i].small}), append(places, i)
		}
	}
	found := make([]*lanes.Dig, len(grids))
	if len(questions) == 0 {
		return found, nil
	}
	if err := lanes.CountAll(ctx, questions, 2); err != nil {
		return nil, err
	}
	digs, orders := make([]lanes.Dig, 0, len(questions)), make([][81]uint8, len(questions))
	for i, place := range places {
		if questions[i].Count != 1 {
			continue
		}
		order, clues := &orders[i], 0
		for cell, digit := range &grids[place].small {
			order[clues] = uint8(cell)
			clues += (int(digit) + 255) >> 8 // 1 unless it is 0
		}
		digs = append(digs, lanes.Dig{Solution: questions[i].Cells, Clues: grids[place].small, Order: order[:clues]})
		found[place] = &digs[len(digs)-1]
	}
	return found, lanes.FindSpare(ctx, digs)
}

// examine is [Check] for a grid that findSpareInLanes leaves.
func (s Solver) examine(ctx context.Context, g *Grid) (f Findings, err error) {
	if g.Validate() != nil {
		f.Clashes, f.Broken = g.breaches()
		return f, nil
	}
	for solution, err := range s.Solutions(ctx, *g) {
		if err != nil {
			return Findings{}, err
		}
		f.Solutions++
		if f.Solutions == 2 {
			f.Differ = differingCells(&f.Solution, &solution)
			return f, nil
		}
		f.Solution = solution
	}
	if f.Solutions == 1 && *g == f.Solution { // in a solved grid, every cell is spare
		f.Spare = differingCells(g, new(emptyGrid(g.shape)))
	} else if g.shape == (Shape{}) {
		f.Suspects, err = g.classicSuspects(ctx)
	} else {
		err = g.tryEachClue(ctx, &f, s.work(g.shape))
	}
	if err == nil && f.Solutions == 1 && *g != f.Solution && g.shape.IsVariant() {
		var spare []rule.Rule
		var partial bool
		spare, partial, err = s.draftOf(g).SpareRules(ctx, slices.Clone(f.Solution.cells()))
		f.SpareRules, f.Partial = g.shape.rules(spare), f.Partial || partial
	}
	if err != nil {
		return Findings{}, err
	}
	return f, nil
}

func differingCells(a, b *Grid) (cells []Cell) {
	others := b.cells()
	for i, digit := range a.cells() {
		if digit != others[i] {
			cells = append(cells, a.shape.cell(i))
		}
	}
	return cells
}

// classicSuspects is [Grid.tryEachClue] for a classic 9×9 grid with no solution.
func (g *Grid) classicSuspects(ctx context.Context) (suspects []Cell, _ error) {
	for cell, digit := range &g.small {
		if digit == 0 {
			continue
		}
		lessOne := g.small
		lessOne[cell] = 0
		if n, err := lanes.Count(ctx, &lessOne, 1); err != nil {
			return nil, err
		} else if n > 0 {
			suspects = append(suspects, g.shape.cell(cell))
		}
	}
	return suspects, nil
}

// tryEachClue finds the spare clues of a puzzle, or the suspect ones of a grid with no solution.
//
// In a large classic grid, logic proves most spare clues cheaply. A search settles the rest,
// but above 16×16 each can take seconds, so there it runs only until one spare clue is known.
// In a variant, each clue gets a small share of the budget.
func (g *Grid) tryEachClue(ctx context.Context, f *Findings, budget int64) error {
	const hardestProof = 44 // the highest rating whose techniques do not assume uniqueness
	var rater *logic.Rater
	switch {
	case g.shape.IsVariant():
		budget /= 100
	case g.Size() > 9 && f.Solutions == 0:
		return nil
	case g.Size() > 9:
		rater = logic.NewRater(g.shape.geometry())
	}
	clues, cells := g.cells(), slices.Clone(g.cells())
	var found, unsettled []int
	for cell, digit := range clues {
		if digit == 0 {
			continue
		}
		if err := ctx.Err(); err != nil {
			return err
		}
		if cells[cell] = 0; rater != nil && rater.Recovers(cells, cell, hardestProof) {
			found = append(found, cell)
		} else {
			unsettled = append(unsettled, cell)
		}
		cells[cell] = digit
	}
	session := solve.Open(g.shape.model())
	defer session.Close()
	for _, cell := range unsettled {
		if rater != nil && g.Size() > 16 && found != nil {
			f.Partial = true
			break
		}
		cells[cell] = 0
		n, _, err := session.Count(ctx, solve.Assumptions{Clues: cells}, f.Solutions+1, budget)
		cells[cell] = clues[cell]
		if errors.Is(err, solve.ErrGaveUp) {
			if f.Solutions == 0 {
				return nil // a part of the suspects might lack the mistyped clue
			}
			f.Partial = true
			break
		}
		if err != nil {
			return err
		}
		if n == 1 {
			found = append(found, cell)
		}
	}
	if slices.Sort(found); f.Solutions == 0 {
		f.Suspects = g.shape.cellsAt(found)
	} else {
		f.Spare = g.shape.cellsAt(found)
	}
	return nil
}
