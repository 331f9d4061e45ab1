package sudoku

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"hash/crc32"
	"iter"
	"slices"
	"time"

	"sudoku.example/sudoku.git/internal/rule"
)

// Series has a puzzle for each date, as a newspaper does. Within a week they rise by [Effort] from
// Monday to Sunday. A date's puzzle depends only on the seed, the options and the date.
// A Series is safe for concurrent use. Make one with [NewSeries].
type Series struct {
	levels []*Generator // from the easiest
	tutor  Tutor
	wanted int // candidates for a week
	// shares splits all puzzles by a hash, so that each of so many weeks has its own. It is 1 where
	// puzzles are too many to repeat by chance.
	shares uint64
}

// Daily is the puzzle of a date.
type Daily struct {
	Date           time.Time // its midnight, in UTC
	Grid, Solution Grid
	Seconds        int // its [Effort]
}

const (
	daysInWeek      = 7
	weeksInTenYears = 523
	secondsInDay    = 24 * 60 * 60
)

var errTooFew = errors.New("these options have too few puzzles for a series: ask for less, or for a larger grid")

// NewSeries checks the options, as [NewGenerator] does. A week runs through the levels that
// they allow, which with no Difficulty or Effort are [Easy] to [Hard].
func NewSeries(o Options) (*Series, error) {
	if len(o.From)+len(o.Near) > 0 || o.Rules != (Grid{}) || o.Method != Uniform {
		return nil, errors.New("a series takes no given grids, shift grids or rules of your own, since its puzzles could then repeat")
	}
	plain, err := NewGenerator(o)
	if err != nil {
		return nil, err
	}
	o.Seed, o.Shape = plain.seed, plain.shape
	s := &Series{tutor: o.Tutor(), wanted: daysInWeek, shares: 1}
	mixture, _ := rule.ParseMixture(o.Variant) // a board's name gives none
	onlyNarrows := (len(mixture) > 0 || o.Shape.IsVariant()) && !slices.ContainsFunc(mixture, func(v *rule.Variant) bool { return v.Fixed == nil })
	switch size := o.Shape.Size(); {
	case size == 4, size <= 6 && onlyNarrows:
		s.shares = weeksInTenYears
	case o.Shape.board().Cells() <= 9*9:
		s.wanted *= 3 // which makes one Monday much like the next
	}
	for _, level := range o.byLevel(Hard) {
		if g, err := NewGenerator(level); err == nil && o.Effort == (EffortRange{}) {
			s.levels = append(s.levels, g)
		}
	}
	if s.levels == nil {
		s.levels = append(s.levels, plain)
	}
	return s, nil
}

// Days yields the puzzles of the dates from first to last, both included, using all the threads.
// Each date is read in its own time zone. It ends after the first error. Rules that leave very
// few puzzles may give one twice, which is an error too.
func (s *Series) Days(ctx context.Context, first, last time.Time) iter.Seq2[Daily, error] {
	return func(yield func(Daily, error) bool) {
		from, to := dayNumber(first), dayNumber(last)
		if s.levels == nil || from < 0 || to < from || last.Year() > 9999 {
			yield(Daily{}, errors.New("a Series must come from NewSeries, and its dates run forwards within the years 1 to 9999"))
			return
		}
		weeks := oneByOne(s.week).Stream(ctx, uint64(from/daysInWeek), uint64(to/daysInWeek-from/daysInWeek+1), s.levels[0].threads)
		dates := map[Grid]time.Time{}
		for week, err := range weeks {
			if err != nil {
				yield(Daily{}, err)
				return
			}
			for _, d := range week {
				if day := dayNumber(d.Date); day < from || day > to {
					continue
				}
				if earlier, isRepeat := dates[d.Grid]; isRepeat {
					yield(Daily{}, fmt.Errorf("%s would repeat %s: %w", d.Date.Format(time.DateOnly), earlier.Format(time.DateOnly), errTooFew))
					return
				}
				if dates[d.Grid] = d.Date; !yield(d, nil) {
					return
				}
			}
		}
	}
}

// dayNumber counts from the zero time, which is a Monday.
func dayNumber(date time.Time) int64 {
	midnight := time.Date(date.Year(), date.Month(), date.Day(), 0, 0, 0, 0, time.UTC)
	return (midnight.Unix() - time.Time{}.Unix()) / secondsInDay
}

// week sorts a week's candidates by time, and takes seven at even steps. Frozen.
func (s *Series) week(ctx context.Context, number uint64) (week [daysInWeek]Daily, _ error) {
	monday := time.Time{}.AddDate(0, 0, daysInWeek*int(number))
	pool, err := s.candidates(ctx, number)
	if err != nil {
		return week, fmt.Errorf("the week of %s: %w", monday.Format(time.DateOnly), err)
	}
	slices.SortStableFunc(pool, func(a, b Daily) int { return cmp.Compare(a.Seconds, b.Seconds) })
	if rising := slices.CompactFunc(slices.Clone(pool), func(a, b Daily) bool { return a.Seconds == b.Seconds }); len(rising) >= daysInWeek {
		pool = rising
	}
	for day := range week {
		week[day] = pool[spread(day, len(pool))]
		week[day].Date = monday.AddDate(0, 0, day)
	}
	return week, nil
}

// spread gives the days of a week even places among n items.
func spread(day, n int) int { return (2*day + 1) * n / (2 * daysInWeek) }

// candidates returns different puzzles for a week: at least seven, and if it can, with seven different times.
func (s *Series) candidates(ctx context.Context, week uint64) (pool []Daily, _ error) {
	const mostCandidates = 64
	times := map[int]bool{}
	for try := uint64(0); try < mostCandidates*s.shares && (len(pool) < s.wanted || len(times) < daysInWeek); try++ {
		p, err := s.levels[spread(int(try%daysInWeek), len(s.levels))].Puzzle(ctx, week<<32+try)
		if err != nil {
			return nil, err
		}
		isOurs := uint64(crc32.ChecksumIEEE([]byte(p.Grid.String())))%s.shares == week%s.shares
		if !isOurs || slices.ContainsFunc(pool, func(d Daily) bool { return d.Grid == p.Grid }) {
			continue
		}
		seconds, _, err := s.tutor.seconds(ctx, p.Grid)
		if err != nil {
			return nil, err
		}
		pool, times[seconds] = append(pool, Daily{Grid: p.Grid, Solution: p.Solution, Seconds: seconds}), true
	}
	if len(pool) < daysInWeek {
		return nil, errTooFew
	}
	return pool, nil
}
