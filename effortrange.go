package sudoku

import (
	"cmp"
	"context"
	"fmt"
	"strconv"
	"strings"

	"sudoku.example/sudoku.git/internal/maker"
	"sudoku.example/sudoku.git/internal/maker/spec"
	"sudoku.example/sudoku.git/internal/rng"
)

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

// keepEffort returns the puzzles of a request with an Effort. For each index it draws a place
// among the maker's puzzles, and takes the first from there that is in the range.
func (o *Options) keepEffort(plain maker.Producer[Puzzle]) maker.Producer[Puzzle] {
	if o.Effort == (EffortRange{}) {
		return plain
	}
	effort, tutor, budget := o.Effort, o.Tutor(), cmp.Or(o.Budget, DefaultBudget)
	key := rng.NewKey(o.Seed, "effort")
	stride := uint64(max(len(o.From), 1)) // keeps each index to its own grid
	find := func(ctx context.Context, index uint64) (Puzzle, error) {
		stream := key.Stream(index)
		first := stream.Uint64()>>2/stride*stride + index%stride
		var least, most int
		for try := range budget { // each counts as a million units
			p, err := plain.One(ctx, first+uint64(try)*stride)
			if err != nil {
				return p, fmt.Errorf("puzzle %d, in search of the effort %v: %w", index, effort, err)
			}
			e, err := tutor.Effort(ctx, p.Grid)
			if e.AtLeast {
				err = fmt.Errorf("puzzle %d, in measuring its effort: %w", index, ErrGaveUp)
			}
			if p.Index = index; err != nil || effort.Contains(e.Score) {
				return p, err
			}
			least, most = min(cmp.Or(least, e.Score), e.Score), max(most, e.Score)
		}
		return Puzzle{}, fmt.Errorf("puzzle %d: %w of %d: found none with the effort %v; those tried ran from %d to %d, "+
			"so choose a range or a difficulty to suit", index, ErrGaveUp, budget, effort, least, most)
	}
	return maker.Producer[Puzzle]{BatchSize: 1, Fill: func(ctx context.Context, first uint64, puzzles []Puzzle) (made int, err error) {
		for ; made < len(puzzles); made++ {
			if puzzles[made], err = find(ctx, first+uint64(made)); err != nil {
				break
			}
		}
		return made, err
	}}
}
