package sudoku

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"strconv"
	"strings"
	"time"

	"sudoku.example/sudoku.git/internal/effort"
	"sudoku.example/sudoku.git/internal/maker/spec"
)

// Effort is how long a whole solution takes, where a [Grade] tells only of its hardest step.
type Effort struct {
	// Score is the seconds that a casual player needs. The model is fitted to people's
	// times on classic 9×9 puzzles. For other sizes and for variants it is an estimate.
	Score int `json:"effort"`
	// Steps counts the steps of each technique.
	Steps map[Technique]int `json:"steps"`
	// AtLeast means that the work budget ran out, so these are only the first of the steps.
	AtLeast bool `json:"effort_at_least"`
}

// Effort times the [Tutor.Steps] of a puzzle. Clues without exactly one solution give
// the error of [Solve], even with Draft.
func (t Tutor) Effort(ctx context.Context, puzzle Grid) (Effort, error) {
	t.Draft = false
	l, err := t.begin(ctx, &Position{Clues: puzzle})
	if err != nil {
		return Effort{}, err
	}
	e, _ := l.effort(ctx)
	if err := ctx.Err(); err != nil {
		return Effort{}, err
	}
	return e, nil
}

// effort returns the lesson's effort, and the work that it took to find.
func (l *lesson) effort(ctx context.Context) (e Effort, work int64) {
	var player *effort.Player
	if l.shape.IsVariant() {
		solver := newDeducer(ctx, l.shape, l.tutor.Budget)
		player = solver.Effort(l.cells, l.solution)
		e.AtLeast, work = solver.GaveUp(), solver.Work()
	} else {
		rater := borrowRater(ctx, l.shape, l.tutor.Budget)
		defer rater.giveBack()
		before := rater.Work()
		player = rater.Effort(l.cells, l.solution, l.techniques)
		e.AtLeast, work = rater.GaveUp(), rater.Work()-before
	}
	e.Score, e.Steps = effort.Fitted.Seconds(&player.Tally), map[Technique]int{}
	for name, count := range player.Steps {
		e.Steps[Technique(name)] = count
	}
	return e, work
}

// EffortRange is a range of [Effort] in seconds, both ends included. An end that is 0 is
// open, so the zero value holds every time.
type EffortRange struct{ Min, Max int }

// Contains reports whether a number of seconds is in the range.
func (r EffortRange) Contains(score int) bool { return spec.ClueRange(r).Contains(score) }

// String returns text that [EffortRange.UnmarshalText] reads as r.
func (r EffortRange) String() string { return spec.ClueRange(r).String() }

// MarshalText returns the text of [EffortRange.String].
func (r EffortRange) MarshalText() ([]byte, error) { return []byte(r.String()), nil }

// UnmarshalText reads a time ("300", "4m30s"), a range ("300-480", "5m-8m", "5-8m"), an
// open range ("20m-", "20m+", "-3m") or "any". A bare number is seconds.
func (r *EffortRange) UnmarshalText(text []byte) error { return unmarshal(r, text, parseEffortRange) }

func parseEffortRange(text string) (EffortRange, error) {
	from, to, isAny := cutRange(strings.NewReplacer(" ", "", "min", "m").Replace(strings.ToLower(text)))
	if isAny {
		return EffortRange{}, nil
	}
	low, lowOK := parseSeconds(from)
	high, highOK := parseSeconds(to)
	// In 5-8m the unit is that of both ends, and in 90-2m it cannot be.
	if shared, ok := parseSeconds(from + strings.TrimLeft(to, "0123456789.")); ok && shared <= high {
		low, lowOK = shared, true
	}
	if !lowOK || !highOK || from+to == "" || to != "" && high == 0 {
		return EffortRange{}, fmt.Errorf("effort %q is not a range of times, such as 5m-8m, 20m+ or, in seconds, 300-480", text)
	}
	r := EffortRange{low, high}
	return r, r.check()
}

// parseSeconds reads one end of a range. The empty text is an open end.
func parseSeconds(text string) (int, bool) {
	if seconds, err := strconv.ParseUint(cmp.Or(text, "0"), 10, 31); err == nil {
		return int(seconds), true
	}
	d, err := time.ParseDuration(text)
	return int(d / time.Second), err == nil && d >= 0 && d%time.Second == 0 && d/time.Second <= math.MaxInt32
}

func (r EffortRange) check() error {
	if r.Min < 0 || r.Max < 0 || r.Max != 0 && r.Min > r.Max {
		return fmt.Errorf("the effort from %d to %d seconds is no range: give two times from 1 up, the shorter first", r.Min, r.Max)
	}
	return nil
}
