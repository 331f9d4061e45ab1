package sudoku_test

import (
	"context"
	"fmt"
	"slices"
	"testing"
	"time"

	"sudoku.example/sudoku.git"
)

func ExampleSeries() {
	series, _ := sudoku.NewSeries(sudoku.Options{Seed: "gazette"})
	monday := time.Date(2027, time.March, 1, 0, 0, 0, 0, time.UTC)
	for day, err := range series.Days(context.Background(), monday, monday.AddDate(0, 0, 2)) {
		if err == nil {
			fmt.Println(day.Date.Weekday(), day.Seconds)
		}
	}
	// Output:
	// Monday 149
	// Tuesday 165
	// Wednesday 265
}

func days(t *testing.T, o sudoku.Options, first time.Time, n int) (all []sudoku.Daily) {
	t.Helper()
	o.Seed = "series"
	series, err := sudoku.NewSeries(o)
	if err != nil {
		t.Fatal(err)
	}
	for day, err := range series.Days(t.Context(), first, first.AddDate(0, 0, n-1)) {
		if err != nil {
			t.Fatal(err)
		}
		all = append(all, day)
	}
	if len(all) != n {
		t.Fatalf("got %d days, want %d", len(all), n)
	}
	return all
}

func TestASeriesRisesThroughEachWeekAndNeverRepeats(t *testing.T) {
	first := time.Date(1969, time.December, 25, 0, 0, 0, 0, time.UTC)
	jigsaw := sized(t, "6")
	jigsaw.Variant = "jigsaw"
	for name, o := range map[string]sudoku.Options{
		"classic": {}, "4×4": sized(t, "4"), "6×6 jigsaw": jigsaw, "easy": sized(t, "9 difficulty=easy"), "by time": sized(t, "9 effort=5m-8m"),
	} {
		all, seen := days(t, o, first, 18), map[sudoku.Grid]bool{}
		for i, day := range all {
			solution, err := sudoku.Solve(t.Context(), day.Grid)
			if err != nil || solution != day.Solution || seen[day.Grid] || !day.Date.Equal(first.AddDate(0, 0, i)) || day.Seconds != secondsOf(t, day.Grid) {
				t.Errorf("%s: day %d is %v, with %v", name, i, day, err)
			}
			if seen[day.Grid] = true; i > 0 && day.Date.Weekday() != time.Monday && day.Seconds <= all[i-1].Seconds {
				t.Errorf("%s: %v takes %d s, after %d", name, day.Date, day.Seconds, all[i-1].Seconds)
			}
		}
		o.Threads = 1
		lateInTheWest := time.Date(1969, time.December, 30, 23, 0, 0, 0, time.FixedZone("", -8*60*60))
		if part := days(t, o, lateInTheWest, 3); !slices.Equal(part, all[5:8]) {
			t.Errorf("%s: a shorter range gives %v, and not %v", name, part, all[5:8])
		}
	}
}
