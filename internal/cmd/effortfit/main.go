// Effortfit fits the weights of package effort to people's times, and says how well they predict.
//
//	go run ./internal/cmd/effortfit human-times.tsv
//
// The file has a header, and then on each line a classic puzzle, a tab, and the mean seconds
// of its players. docs/effort.md names the data.
package main

import (
	"context"
	"fmt"
	"log"
	"os"
	"strings"

	"sudoku.example/sudoku.git"
	"sudoku.example/sudoku.git/internal/effort"
	"sudoku.example/sudoku.git/internal/geom"
	"sudoku.example/sudoku.git/internal/logic"
)

// A sample is a puzzle that people have played.
type sample struct {
	tally   *effort.Tally
	level   sudoku.Level
	seconds float64
}

func main() {
	log.SetFlags(0)
	if len(os.Args) != 2 {
		log.Fatal("usage: effortfit FILE")
	}
	samples, err := read(os.Args[1])
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("fitted to all: %+v\n", fit(samples))
	report("the weights in use", samples, predict(effort.Fitted, samples))
	report("cross-validated", samples, crossValidate(samples))
}

func read(path string) (samples []sample, _ error) {
	text, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	rater := logic.NewRater(geom.Of(3, 3))
	for i, line := range strings.Split(strings.TrimSpace(string(text)), "\n")[1:] {
		s, err := sampleOf(line, rater)
		if err != nil {
			return nil, fmt.Errorf("%s:%d: %w", path, i+2, err)
		}
		samples = append(samples, s)
	}
	if len(samples) < folds {
		return nil, fmt.Errorf("%s has fewer than %d puzzles", path, folds)
	}
	return samples, nil
}

func sampleOf(line string, rater *logic.Rater) (s sample, _ error) {
	var text string
	if _, err := fmt.Sscan(line, &text, &s.seconds); err != nil || s.seconds <= 0 || len(text) != rater.Geometry().Cells {
		return s, fmt.Errorf("%q is not a 9×9 puzzle and its seconds", line)
	}
	puzzle, err := sudoku.Parse(text)
	if err != nil {
		return s, err
	}
	solution, err := sudoku.Solve(context.Background(), puzzle)
	if err != nil {
		return s, err
	}
	s.level = sudoku.Rating(rater.Rate(puzzle.Digits(), logic.MaxRating).ER).Level()
	s.tally = &rater.Effort(puzzle.Digits(), solution.Digits(), logic.Scale()).Tally
	return s, nil
}

func report(title string, samples []sample, predicted []float64) {
	fmt.Printf("\n%s\n%-8s %7s %16s %22s\n", title, "level", "puzzles", "rank correlation", "predicted / measured")
	for level := range sudoku.Extreme + 1 {
		ours, theirs := ofLevel(level, samples, predicted)
		if len(ours) > 1 {
			fmt.Printf("%-8s %7d %16.3f %22.2f\n", level, len(ours), rankCorrelation(ours, theirs), medianRatio(ours, theirs))
		}
	}
}
