package sudoku

import (
	"fmt"
	"slices"

	"sudoku.example/sudoku.git/internal/rng"
)

// axis lets one routine serve rows in bands and columns in stacks alike.
type axis struct {
	line, group   string // their names
	span, nGroups int    // span is the number of lines in a group
}

func rowAxis(s Shape) axis { return axis{"row", "band", s.BoxRows(), s.BoxCols()} }

func colAxis(s Shape) axis { return axis{"column", "stack", s.BoxCols(), s.BoxRows()} }

func (x axis) size() int { return x.span * x.nGroups }

func (x axis) swapLines(a, b int) ([]int, error) {
	if err := checkPlaces(x.line, x.size(), a, b); err != nil {
		return nil, err
	}
	if a/x.span != b/x.span {
		first := a / x.span * x.span
		return nil, fmt.Errorf("%ss %d and %d are in different %ss, so swapping them would break the boxes: "+
			"%[1]s %[2]d swaps only within %[1]ss %[5]d to %[6]d", x.line, a+1, b+1, x.group, first+1, first+x.span)
	}
	order := ascending(0, x.size())
	order[a], order[b] = b, a
	return order, nil
}

func (x axis) swapGroups(a, b int) ([]int, error) {
	if err := checkPlaces(x.group, x.nGroups, a, b); err != nil {
		return nil, err
	}
	order := ascending(0, x.size())
	for i := range x.span {
		order[a*x.span+i], order[b*x.span+i] = b*x.span+i, a*x.span+i
	}
	return order, nil
}

// checkOrder accepts an empty list, or each line once with the groups kept whole.
func (x axis) checkOrder(order []int) error {
	if len(order) != 0 && len(order) != x.size() {
		return fmt.Errorf("the order has %d %ss, but the grid has %d", len(order), x.line, x.size())
	}
	if err := checkPlaces(x.line, x.size(), order...); err != nil {
		return err
	}
	for i, line := range order {
		if slices.Contains(order[:i], line) {
			return fmt.Errorf("%s %d is in the order twice", x.line, line+1)
		}
		if first := order[i-i%x.span]; first/x.span != line/x.span {
			return fmt.Errorf("%ss %d and %d are in different %ss, so putting them in one would break the boxes",
				x.line, first+1, line+1, x.group)
		}
	}
	return nil
}

// shuffle draws the order of the groups, then of the lines in each.
func (x axis) shuffle(s *rng.Stream, order *lineOrder) {
	groups := unchanged().rows
	rng.Shuffle(s, groups[:x.nGroups])
	for i, group := range groups[:x.nGroups] {
		lines := order[i*x.span:][:x.span]
		for j := range lines {
			lines[j] = group*uint8(x.span) + uint8(j)
		}
		rng.Shuffle(s, lines)
	}
}

// checkPlaces checks places that count from 0, and reports them counting from 1.
func checkPlaces(name string, count int, places ...int) error {
	for _, place := range places {
		if place < 0 || place >= count {
			return fmt.Errorf("there is no %s %d: they run from 1 to %d", name, place+1, count)
		}
	}
	return nil
}

func ascending(first, n int) []int {
	numbers := make([]int, n)
	for i := range numbers {
		numbers[i] = first + i
	}
	return numbers
}
