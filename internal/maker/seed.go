package maker

import (
	"cmp"
	"fmt"
	"strings"

	"sudoku.example/sudoku.git/internal/fill"
	"sudoku.example/sudoku.git/internal/logic"
	"sudoku.example/sudoku.git/internal/logic/everyday"
	"sudoku.example/sudoku.git/internal/maker/spec"
	"sudoku.example/sudoku.git/internal/rng"
)

// puzzleSeed returns the seed that a maker and its solved grids start from. It spells out
// the options, so that two requests with one seed share no solutions. A plain request,
// which has only a size and a method, keeps the seed itself.
//
// Any change to the text changes puzzles. An option that is not set is left out, so that
// a new one changes no seed. The budget and the threads never shape a puzzle.
func (r *Request) puzzleSeed() string {
	var options []string
	add := func(isSet bool, format string, values ...any) {
		if isSet {
			options = append(options, fmt.Sprintf(format, values...))
		}
	}
	add(len(r.Mixture) > 0, "variant=%v", r.Mixture)
	add(len(r.Rules.Rules) > 0, "rules=%v", r.Rules)
	add(r.Givens != nil, "givens=%x", r.Givens)
	add(r.Shift.Pattern != fill.Wrap, "pattern=%d", r.Shift.Pattern)
	add(len(r.Shift.Digits) > 0, "digits=%d", r.Shift.Digits)
	add(r.Shift.Swaps != 0, "swaps=%d", r.Shift.Swaps)
	add(len(r.From) > 0, "from") // not the grids, so that a longer list starts with the same puzzles
	add(r.Symmetry != spec.NoSymmetry, "symmetry=%v", r.Symmetry)
	add(r.Asymmetric && len(r.Mixture) > 0, "asymmetric")
	add(r.Ratings != spec.RatingRange{}, "ratings=%d-%d", r.Ratings.Min, r.Ratings.Max)
	add(r.Needs != logic.None || r.NeedsName != "", "needs=%s", cmp.Or(r.NeedsName, r.Needs.String()))
	add(r.Techniques != nil, "techniques=%s", strings.Join(everyday.Names(r.Techniques), ","))
	add(r.Effort != spec.ClueRange{}, "effort=%d-%d", r.Effort.Min, r.Effort.Max)
	add(r.Clues != spec.ClueRange{}, "clues=%d-%d", r.Clues.Min, r.Clues.Max)
	add(r.Mask != nil, "mask=%x", filled(r.Mask))
	add(r.Minimal, "minimal")
	if r.Near != nil {
		add(true, "near=%x", rng.NewKey(string(r.Near), "near"))
	}
	if options == nil {
		return r.Seed
	}
	add(true, "box=%dx%d", r.Rules.BoxRows, r.Rules.BoxCols)
	add(r.Method == Shift, "shift")
	return strings.Join(options, " ") + "\x00" + r.Seed
}

// filled returns 1 for each clue and 0 for each blank.
func filled(cells []uint8) []uint8 {
	marks := make([]uint8, len(cells))
	for i, digit := range cells {
		marks[i] = min(digit, 1)
	}
	return marks
}
