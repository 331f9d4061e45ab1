package sudoku

import (
	"errors"
	"fmt"

	"sudoku.example/sudoku.git/internal/maker/spec"
)

// Errors to test for with [errors.Is].
var (
	// ErrNoSolution means that the clues do not clash, but cannot be completed.
	ErrNoSolution = errors.New("the puzzle has no solution")
	// ErrMultipleSolutions means that the clues can be completed in several ways.
	ErrMultipleSolutions = errors.New("the puzzle has more than one solution")
	// ErrGaveUp means that the work budget ran out before an answer was found.
	ErrGaveUp = spec.ErrGaveUp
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
