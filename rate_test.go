package sudoku_test

import (
	"context"
	"errors"
	"fmt"
	"log"
	"os"
	"strings"
	"testing"

	"sudoku.example/sudoku.git"
)

func ExampleRate() {
	puzzle, err := sudoku.Parse("..16.....5...329....84..5....31...9.....5..266....9.851.......2..7.......2....84.")
	if err != nil {
		log.Fatal(err)
	}
	grade, err := sudoku.Rate(context.Background(), puzzle)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(grade.Rating, grade.Level, grade.Technique)
	// Output: 7.1 extreme mixed-chain
}

// ratedPuzzles has a puzzle of nearly every rating up to 9.5, the easiest first.
func ratedPuzzles(tb testing.TB) (puzzles []sudoku.Grid) {
	tb.Helper()
	text, err := os.ReadFile("internal/logic/testdata/explainer.tsv")
	if err != nil {
		tb.Fatal(err)
	}
	for _, line := range strings.Split(strings.TrimSpace(string(text)), "\n")[1:] {
		puzzles = append(puzzles, parsed(tb, line[:81]))
	}
	return puzzles
}

func TestRateRefusesWhatIsNoPuzzle(t *testing.T) {
	if _, err := sudoku.Rate(t.Context(), sudoku.Grid{}); !errors.Is(err, sudoku.ErrMultipleSolutions) {
		t.Errorf("the empty grid: %v", err)
	}
	if _, err := sudoku.Rate(t.Context(), parsed(t, "12....3........4")); !errors.Is(err, sudoku.ErrNoSolution) {
		t.Errorf("no solution: %v", err)
	}
	var clash *sudoku.ClashError
	if _, err := sudoku.Rate(t.Context(), parsed(t, "11..............")); !errors.As(err, &clash) {
		t.Errorf("a clash: %v", err)
	}
	if _, err := sudoku.RateWithin(t.Context(), ratedPuzzles(t)[0], -1); err == nil {
		t.Error("a negative budget is accepted")
	}
}

func TestRateFourByFourByClues(t *testing.T) {
	for line, want := range map[string]string{
		"1234341221434321": "ED=0.0/0.0/0.0 easy -",
		"1.3..4.22.4..3.1": "easy",
		"1.3..4.22.4..3..": "medium",
		"1......2..4..3..": "hard",
	} {
		if grade, err := sudoku.Rate(t.Context(), parsed(t, line)); err != nil || !strings.Contains(grade.String(), want) {
			t.Errorf("%s: got %v, %v; want %s", line, grade, err, want)
		}
	}
}

func TestRateWithinABudget(t *testing.T) {
	puzzles := ratedPuzzles(t)
	grade, err := sudoku.RateWithin(t.Context(), puzzles[len(puzzles)-1], 1)
	if err != nil || !grade.AtLeast || grade.Rating < 85 || grade.Rating > 95 || !strings.Contains(grade.String(), "+/") {
		t.Errorf("got %v, %v", grade, err)
	}
}

// lateContext is cancelled once it has been asked often enough.
type lateContext struct {
	context.Context
	asked, patience int
}

func (c *lateContext) Err() error {
	if c.asked++; c.asked > c.patience {
		return context.Canceled
	}
	return nil
}

func TestRateStopsWhenCancelled(t *testing.T) {
	puzzles := ratedPuzzles(t)
	ctx := &lateContext{Context: t.Context(), patience: 10}
	if _, err := sudoku.Rate(ctx, puzzles[len(puzzles)-1]); !errors.Is(err, context.Canceled) || ctx.asked > ctx.patience+2 {
		t.Errorf("got %v after asking %d times", err, ctx.asked)
	}
}

func TestRateEachIsRateForEach(t *testing.T) {
	puzzles := append(ratedPuzzles(t)[:30], sudoku.Grid{}, parsed(t, "11.............."), parsed(t, "1......2..4..3.."))
	i := 0
	for got, err := range sudoku.RateEach(t.Context(), puzzles, 0) {
		if want, wantErr := sudoku.Rate(t.Context(), puzzles[i]); got != want || fmt.Sprint(err) != fmt.Sprint(wantErr) {
			t.Errorf("%v: got %v, %v; want %v, %v", puzzles[i], got, err, want, wantErr)
		}
		i++
	}
	if i != len(puzzles) {
		t.Errorf("%d grades for %d puzzles", i, len(puzzles))
	}
}

func TestRateEachEndsWhenCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	var errs []error
	for _, err := range sudoku.RateEach(ctx, ratedPuzzles(t), 0) {
		errs = append(errs, err)
		cancel()
	}
	if len(errs) != 2 || errs[0] != nil || !errors.Is(errs[1], context.Canceled) {
		t.Errorf("got %v", errs)
	}
}
