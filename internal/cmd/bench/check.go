package main

import (
	"context"
	"fmt"
	"regexp"
	"slices"

	"sudoku.example/sudoku.git"
	"sudoku.example/sudoku.git/format"
)

// A check looks at a contender's lines, beside those of the row's first contender.
// It may return a remark for the table.
type check func(lines, first []string) (remark string, err error)

func sameLines(lines, first []string) (string, error) {
	for i := range min(len(lines), len(first)) {
		if lines[i] != first[i] {
			return "", fmt.Errorf("answer %d is %s, not %s", i+1, lines[i], first[i])
		}
	}
	return "", nil
}

// sameClasses suits canonical forms, which programs define in different ways.
func sameClasses(lines, first []string) (string, error) {
	classes := func(forms []string) (earliest []string) {
		seen := map[string]string{}
		for i, form := range forms {
			if seen[form] == "" {
				seen[form] = fmt.Sprint("like answer ", i+1)
			}
			earliest = append(earliest, seen[form])
		}
		return earliest
	}
	return sameLines(classes(lines), classes(first))
}

// compareRatings only counts, since raters are known to differ.
func compareRatings(lines, first []string) (string, error) {
	rating, same, n := regexp.MustCompile(`ED=\s*([\d.]+)`), 0, min(len(lines), len(first))
	for i := range n {
		a, b := rating.FindStringSubmatch(lines[i]), rating.FindStringSubmatch(first[i])
		if a == nil || b == nil {
			return "", fmt.Errorf("answer %d has no rating: %s", i+1, lines[i])
		}
		if slices.Equal(a[1:], b[1:]) {
			same++
		}
	}
	if same == n {
		return "", nil
	}
	return fmt.Sprintf("agrees on %d%%", 100*same/n), nil
}

func arePuzzles(lines, _ []string) (string, error) {
	return "", eachGrid(lines, func(g sudoku.Grid) error {
		_, err := sudoku.Solve(context.Background(), g)
		return err
	})
}

func areSolved(lines, _ []string) (string, error) {
	return "", eachGrid(lines, func(g sudoku.Grid) error {
		if g.Clues() != g.Size()*g.Size() {
			return fmt.Errorf("only %d cells are filled", g.Clues())
		}
		return g.Validate()
	})
}

func eachGrid(lines []string, test func(sudoku.Grid) error) error {
	const enough = 2000
	for i, line := range lines[:min(len(lines), enough)] {
		record, err := format.Parse(line, format.ReadOptions{})
		if err == nil {
			err = test(record.Grid)
		}
		if err != nil {
			return fmt.Errorf("item %d, %s: %w", i+1, line, err)
		}
	}
	return nil
}
