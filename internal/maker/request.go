package maker

import (
	"cmp"
	"context"

	"sudoku.example/sudoku.git/internal/board"
	"sudoku.example/sudoku.git/internal/fill"
	"sudoku.example/sudoku.git/internal/geom"
	"sudoku.example/sudoku.git/internal/logic"
	"sudoku.example/sudoku.git/internal/maker/spec"
	"sudoku.example/sudoku.git/internal/rule"
)

// Request is what a caller asks for, not yet checked. It is package sudoku's
// Options in internal types, and the fields are explained there.
type Request struct {
	Seed string

	Rules   rule.Set // the board, with any rules of a setter's own
	Mixture rule.Mixture
	Givens  []uint8 // nil for none

	Method Method
	Shift  fill.ShiftOptions
	From   []uint8 // the cells of solved grids on that board, end to end

	Symmetry   spec.Symmetry
	Asymmetric bool
	Ratings    spec.RatingRange
	Needs      logic.Technique
	Clues      spec.ClueRange
	Mask       []uint8 // nil for none
	MaskBoard  board.Board
	Minimal    bool

	Near []uint8 // the cells of puzzles with one solution, end to end
	// Accepts is that of [spec.Spec].
	Accepts func(context.Context, []uint8) (bool, int64)

	// Techniques is nil for the scale. With a list, NeedsName takes the place of Needs.
	Techniques []*logic.Entry
	NeedsName  string

	// Effort only goes into the seed here: package sudoku chooses among the puzzles by it.
	Effort spec.ClueRange

	Budget  int // in millions of units, or 0 for DefaultBudget
	Threads int
}

// Method is a way to make solved grids.
type Method uint8

// The methods, with the values of those in package sudoku.
const (
	Uniform Method = iota
	Shift
)

// DefaultBudget is the work budget of one puzzle, in millions of units.
const DefaultBudget = 6000

func budgetOrDefault(budget int) int { return cmp.Or(budget, DefaultBudget) }

// WorkUnits returns a budget in single units of work.
func WorkUnits(budget int) int64 {
	const endless = 1 << 40 // a larger budget could overflow
	return min(int64(budgetOrDefault(budget)), endless) * 1_000_000
}

func (r *Request) hasBoxes() bool { return r.Rules.BoxRows > 1 }

// source returns where a seed's solved grids come from, on a board with boxes.
func (r *Request) source(seed string) *fill.Source {
	var shifter *fill.Shifter
	if r.Method == Shift {
		shifter = fill.NewShifter(geom.Of(r.Rules.BoxRows, r.Rules.BoxCols), r.Shift)
	}
	return fill.NewSource(r.Rules.Board, seed, shifter, r.From)
}

// hasRules reports whether the request is for a variant.
func (r *Request) hasRules() bool {
	return len(r.Mixture) > 0 || len(r.Rules.Rules) > 0 || !r.hasBoxes()
}

// isInvented reports whether the request is for a variant, or has a setter's own clues.
func (r *Request) isInvented() bool { return r.hasRules() || r.Givens != nil }

// isTargeted reports whether the request asks for more than any puzzle at all.
func (r *Request) isTargeted() bool {
	return r.Ratings != spec.RatingRange{} || r.Needs != logic.None || r.Clues != spec.ClueRange{} || r.Mask != nil ||
		r.Near != nil || r.Minimal && r.Symmetry != spec.NoSymmetry
}

// addDefaults fills in what a checked request leaves open.
func (r *Request) addDefaults() {
	const fourByFourBudget = 100 // some levels do not exist there, and a second tries nearly all that does
	settlesClues := r.Clues != spec.ClueRange{} || r.Mask != nil || r.Minimal || r.Needs == logic.FullHouse || r.NeedsName == logic.FullHouse.String()
	switch {
	case r.isInvented() && r.Rules.Size() == 4:
		r.Budget = cmp.Or(r.Budget, fourByFourBudget)
	case !r.isInvented() && !settlesClues:
		r.Clues = usualClues(r.Rules.Board, r.Ratings.Level())
	}
}

// usualClues returns a level's range of clues. Beginners' levels get more than their logic
// needs, since beginners find sparse puzzles hard whatever their rating. Above Medium the
// range is open. Frozen: its numbers steer seeds.
func usualClues(b board.Board, level spec.Level) spec.ClueRange {
	thousandths := func(least, most int) spec.ClueRange {
		return spec.ClueRange{Min: b.Cells() * least / 1000, Max: b.Cells() * most / 1000}
	}
	// Digging by singles ends near this share of the cells, in thousandths.
	sparse := 240 + 8*b.Size()
	if min(b.BoxRows, b.BoxCols) == 2 {
		sparse += 25
	}
	switch {
	case !b.IsSingle() && level == spec.Easy:
		return thousandths(380, 434)
	case !b.IsSingle() && level == spec.Medium:
		return thousandths(312, 366)
	case b.Size() == 9 && level == spec.Easy:
		return spec.ClueRange{Min: 36, Max: 42}
	case b.Size() == 9 && level == spec.Medium:
		return spec.ClueRange{Min: 28, Max: 34}
	case b.Size() == 4 && level == spec.Easy:
		return spec.ClueRange{Min: 8, Max: 10}
	case b.Size() == 4:
		return spec.ClueRange{}
	case b.Size() == 6 && level == spec.Easy:
		return spec.ClueRange{Min: 18, Max: 22}
	case level == spec.Easy:
		return thousandths(sparse+130, sparse+210)
	case level == spec.Medium:
		return thousandths(sparse+30, sparse+100)
	}
	return spec.ClueRange{}
}
