package board

import (
	"fmt"
	"slices"
)

// Axis lets one routine serve rows in bands and columns in stacks alike.
type Axis struct {
	line, group   string // their names
	span, nGroups int    // span is the number of lines in a group
}

// RowAxis returns the board's rows.
func (b Board) RowAxis() Axis { return Axis{"row", "band", b.BoxRows, b.Rows() / b.BoxRows} }

// ColAxis returns the board's columns.
func (b Board) ColAxis() Axis { return Axis{"column", "stack", b.BoxCols, b.Cols() / b.BoxCols} }

func (x Axis) size() int { return x.span * x.nGroups }

// SwapLines returns the order in which two lines of one group have changed places.
func (x Axis) SwapLines(a, b int) ([]int, error) {
	if err := CheckNumbers(x.line, x.size(), a, b); err != nil {
		return nil, err
	}
	if a/x.span != b/x.span {
		first := a / x.span * x.span
		return nil, fmt.Errorf("%ss %d and %d are in different %ss, so swapping them would break the boxes: "+
			"%[1]s %[2]d swaps only within %[1]ss %[5]d to %[6]d", x.line, a+1, b+1, x.group, first+1, first+x.span)
	}
	order := x.unchanged()
	order[a], order[b] = b, a
	return order, nil
}

// SwapGroups returns the order in which two bands or stacks have changed places.
func (x Axis) SwapGroups(a, b int) ([]int, error) {
	if err := CheckNumbers(x.group, x.nGroups, a, b); err != nil {
		return nil, err
	}
	order := x.unchanged()
	for i := range x.span {
		order[a*x.span+i], order[b*x.span+i] = b*x.span+i, a*x.span+i
	}
	return order, nil
}

// checkOrder accepts an empty list, or each line once with the groups kept whole.
func (x Axis) checkOrder(order []int) error {
	if len(order) != 0 && len(order) != x.size() {
		return fmt.Errorf("the order has %d %ss, but the grid has %d", len(order), x.line, x.size())
	}
	if err := CheckNumbers(x.line, x.size(), order...); err != nil {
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

func (x Axis) unchanged() []int {
	order := make([]int, x.size())
	for i := range order {
		order[i] = i
	}
	return order
}

// CheckNumbers checks the numbers of rows, boxes or the like, which count from 0. Its error counts from 1.
func CheckNumbers(name string, count int, numbers ...int) error {
	for _, number := range numbers {
		if number < 0 || number >= count {
			return fmt.Errorf("there is no %s %d: they run from 1 to %d", name, number+1, count)
		}
	}
	return nil
}
