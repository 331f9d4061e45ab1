package sudoku

import (
	"cmp"
	"context"
	"fmt"
	"strconv"
	"strings"

	"sudoku.example/sudoku.git/internal/maker/spec"
)

// Effort is how much work a whole solution takes, where a [Grade] tells only of its
// hardest step. The measure is our own, and is not fitted to people's times.
type Effort struct {
	// Score is the sum over the steps of r² × (1 + b/4n), rounded. There r is the step's
	// rating, b the number of blanks, and n how many of them a single could fill, or 1 if none.
	Score int `json:"effort"`
	// Steps counts the steps of each technique.
	Steps map[Technique]int `json:"steps"`
	// AtLeast means that the work budget ran out, so these are only the first of the steps.
	AtLeast bool `json:"effort_at_least"`
}

// Effort adds up the [Tutor.Steps] of a puzzle. Clues without exactly one solution give
// the error of [Solve].
func (t Tutor) Effort(ctx context.Context, puzzle Grid) (Effort, error) {
	l, err := t.begin(ctx, &Position{Clues: puzzle})
	if err != nil {
		return Effort{}, err
	}
	sum, gaveUp := l.teacher().effort(ctx)
	if err := ctx.Err(); err != nil {
		return Effort{}, err
	}
	effort := Effort{sum.Score(), map[Technique]int{}, gaveUp}
	for name, count := range sum.Steps {
		effort.Steps[Technique(name)] = count
	}
	return effort, nil
}

// EffortRange is a range of [Effort] scores, both ends included. An end that is 0 is
// open, so the zero value holds every score.
type EffortRange struct{ Min, Max int }

// Contains reports whether the score is in the range.
func (r EffortRange) Contains(score int) bool { return spec.ClueRange(r).Contains(score) }

// String returns text that [EffortRange.UnmarshalText] reads as r.
func (r EffortRange) String() string { return spec.ClueRange(r).String() }

// MarshalText returns the text of [EffortRange.String].
func (r EffortRange) MarshalText() ([]byte, error) { return []byte(r.String()), nil }

// UnmarshalText reads a score ("90"), a range ("80-120"), an open range ("500-",
// "500+", "-70") or "any".
func (r *EffortRange) UnmarshalText(text []byte) error { return unmarshal(r, text, parseEffortRange) }

func parseEffortRange(text string) (EffortRange, error) {
	from, to, isAny := cutRange(text)
	if isAny {
		return EffortRange{}, nil
	}
	low, lowErr := strconv.ParseUint(cmp.Or(strings.TrimSpace(from), "0"), 10, 31)
	high, highErr := strconv.ParseUint(cmp.Or(strings.TrimSpace(to), "0"), 10, 31)
	if lowErr != nil || highErr != nil || from+to == "" || to != "" && high == 0 {
		return EffortRange{}, fmt.Errorf("effort %q is neither a whole score from 1 up, such as 90, nor a range, such as 80-120", text)
	}
	r := EffortRange{int(low), int(high)}
	return r, r.check()
}

func (r EffortRange) check() error {
	if r.Min < 0 || r.Max < 0 || r.Max != 0 && r.Min > r.Max {
		return fmt.Errorf("the effort from %d to %d is no range: give two scores from 1 up, the smaller first", r.Min, r.Max)
	}
	return nil
}
