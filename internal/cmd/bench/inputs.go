package main

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"sudoku.example/sudoku.git"
)

var errNoData = errors.New("the data file is absent")

func readLines(path string) (lines []string, err error) {
	text, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("%w: %s", errNoData, path)
	}
	for line := range strings.Lines(string(text)) {
		if line = strings.TrimSpace(line); line != "" && line[0] != '#' {
			lines = append(lines, line)
		}
	}
	return lines, err
}

// puzzleSet gives the first puzzles of a set, or with 0 all of them.
func puzzleSet(name string, most int) func(string) ([]string, error) {
	return func(data string) ([]string, error) {
		lines, err := readLines(filepath.Join(data, name+".txt"))
		if most > 0 && len(lines) > most {
			lines = lines[:most]
		}
		return lines, err
	}
}

// generated gives puzzles of our own. They are enough that no rules are still in memory when they come round again.
func generated(size, variant string) func(string) ([]string, error) {
	return func(string) (puzzles []string, err error) {
		options := sudoku.Options{Seed: "bench", Variant: variant}
		if options.Shape, err = sudoku.ParseShape(size); err != nil {
			return nil, err
		}
		generator, err := sudoku.NewGenerator(options)
		if err != nil {
			return nil, err
		}
		for puzzle, err := range generator.Puzzles(context.Background(), 0, 10_000) {
			if err != nil {
				return nil, err
			}
			puzzles = append(puzzles, puzzle.Grid.String())
		}
		return puzzles, nil
	}
}

// asJSONL gives each puzzle as an object with two more keys.
func asJSONL(input func(string) ([]string, error)) func(string) ([]string, error) {
	return func(data string) ([]string, error) {
		lines, err := input(data)
		for i, puzzle := range lines {
			lines[i] = fmt.Sprintf(`{"puzzle":%q,"seed":"bench","index":%d}`, puzzle, i)
		}
		return lines, err
	}
}

// ratedBetween gives an even sample of the puzzles of a table that Sudoku Explainer rates in a band.
func ratedBetween(name string, low, high float64, most int) func(string) ([]string, error) {
	return func(data string) ([]string, error) {
		lines, err := readLines(filepath.Join(data, name+".tsv"))
		var all []string
		for _, line := range lines {
			var puzzle string
			var rating float64
			if _, err := fmt.Sscan(line, &puzzle, &rating); err == nil && rating >= low && rating <= high {
				all = append(all, puzzle)
			}
		}
		sample := make([]string, min(most, len(all)))
		for i := range sample {
			sample[i] = all[i*len(all)/len(sample)]
		}
		return sample, err
	}
}

// withDisguises gives two shuffles of each puzzle, so that canonical forms have something to find.
func withDisguises(input func(string) ([]string, error)) func(string) ([]string, error) {
	return func(data string) (puzzles []string, err error) {
		lines, err := input(data)
		for i := range 2 * len(lines) {
			g, err := sudoku.Parse(lines[i/2])
			if err != nil {
				return nil, err
			}
			puzzles = append(puzzles, g.Shuffle("bench", uint64(i)).String())
		}
		return puzzles, err
	}
}
