// Package errcode names why a puzzle or a request has no answer, in the words that
// files, the HTTP API and JavaScript share.
package errcode

import (
	"context"
	"errors"

	"sudoku.example/sudoku.git"
	"sudoku.example/sudoku.git/internal/rule"
)

// Code tells programs why there is no answer.
type Code string

// The codes that do not depend on a server.
const (
	BadRequest  Code = "bad-request"
	Invalid     Code = "invalid" // an unreadable puzzle, or clashing clues
	None        Code = "none"
	Multiple    Code = "multiple"
	Solved      Code = "solved" // a hint for a full grid
	GaveUp      Code = "gave-up"
	Unsupported Code = "unsupported"
)

// ErrUnsupported is the error of [Unsupported].
var ErrUnsupported = errors.New("the puzzle's rules are not all known")

// NeedsKnownRules is a doubt about a puzzle's rules, which the caller may choose to ignore.
type NeedsKnownRules struct{ Cause string }

// Error returns the cause. A front end may add its own name for the option.
func (e NeedsKnownRules) Error() string { return e.Cause }

// Unwrap returns [ErrUnsupported].
func (NeedsKnownRules) Unwrap() error { return ErrUnsupported }

// DamagedSolution is the text of a reader's warning that a puzzle came with something
// that is meant as its solution, but cannot be. The command check makes a failure of it.
const DamagedSolution = "a damaged solution is ignored"

// Inferred is the text of a reader's warning that a puzzle has rules which its link only shows. Its detail names them.
const Inferred = "rules were inferred from the drawings and the prose, since they give one solution"

// Unreadable is a fault in the text of a grid.
type Unreadable struct{ Err error }

// Error returns the fault's own words.
func (e Unreadable) Error() string { return e.Err.Error() }

// Is passes on the causes that are no fault of the text. A status such as "none" in the place of a grid is one.
func (e Unreadable) Is(target error) bool {
	return (target == ErrUnsupported || target == context.Canceled || target == context.DeadlineExceeded) && errors.Is(e.Err, target)
}

// NeedsOption is a fault in text that a reader's option would mend. A front end may
// add its own name for the option.
type NeedsOption struct{ Option, Cause string }

// Error ends with the option.
func (e NeedsOption) Error() string { return e.Cause + ": give the " + e.Option }

// Of returns the code for an error.
func Of(err error) Code {
	switch {
	case errors.Is(err, ErrUnsupported):
		return Unsupported
	case errors.Is(err, sudoku.ErrNoSolution):
		return None
	case errors.Is(err, sudoku.ErrMultipleSolutions):
		return Multiple
	case errors.Is(err, sudoku.ErrSolved):
		return Solved
	case errors.Is(err, sudoku.ErrGaveUp):
		return GaveUp
	case errors.As(err, new(*sudoku.ClashError)), errors.As(err, new(*sudoku.RuleError)), errors.As(err, new(Unreadable)):
		return Invalid
	}
	return BadRequest
}

// InFile returns the code that keeps a failed item's place in a file.
// Files know only [None], [Multiple], [GaveUp], [Unsupported] and [Invalid].
func InFile(err error) Code {
	if errors.As(err, new(rule.ClassicOnly)) {
		return Unsupported
	}
	code := Of(err)
	if code == None || code == Multiple || code == GaveUp || code == Unsupported {
		return code
	}
	return Invalid
}
