package rule

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
)

// This file holds the checks that several kinds share.

// only returns a rule as the result of Normalize, unless a check failed.
func only(r Rule, checks ...error) ([]Rule, error) {
	if err := cmp.Or(checks...); err != nil {
		return nil, err
	}
	return []Rule{r}, nil
}

func checkCount(r Rule, least, most int) error {
	switch n := len(r.Cells); {
	case least <= n && n <= most:
		return nil
	case most == 0:
		return errors.New("it holds everywhere, so it takes no cells")
	case least == most:
		return fmt.Errorf("its number of cells must be %d, not %d", most, n)
	default:
		return fmt.Errorf("its number of cells must be from %d to %d, not %d", least, most, n)
	}
}

func checkValue(r Rule, name string, least, most int) error {
	if r.Value < least || r.Value > most {
		return fmt.Errorf("its %s must be from %d to %d, not %d", name, least, most, r.Value)
	}
	return nil
}

func checkNoValue(r Rule) error {
	if r.Value != 0 {
		return fmt.Errorf("it takes no value, but has %d", r.Value)
	}
	return nil
}

// everywhere is the Normalize of a rule that has neither cells nor a value.
func everywhere(_ Board, r Rule) ([]Rule, error) {
	return only(r, checkCount(r, 0, 0), checkNoValue(r))
}

// oneCell is the Normalize of a plain mark in a cell.
func oneCell(_ Board, r Rule) ([]Rule, error) { return only(r, checkCount(r, 1, 1), checkNoValue(r)) }

// checkArea sorts the cells of a rule in which their order means nothing, and refuses a repeat.
func checkArea(b Board, r Rule, least, most int) error {
	slices.Sort(r.Cells)
	for i := 1; i < len(r.Cells); i++ {
		if r.Cells[i] == r.Cells[i-1] {
			return fmt.Errorf("it has %s twice", b.Name(r.Cells[i]))
		}
	}
	return checkCount(r, least, most)
}

// checkEdge checks the two cells of a mark that lies on the edge between them.
func checkEdge(b Board, r Rule) error {
	if len(r.Cells) == 2 && !b.Adjacent(r.Cells[0], r.Cells[1]) {
		return errors.New("its cells must share an edge")
	}
	return checkCount(r, 2, 2)
}

// checkLine checks that each cell of a line touches the one before.
func checkLine(b Board, r Rule, most int) error {
	for i := 1; i < len(r.Cells); i++ {
		if !b.Touching(r.Cells[i-1], r.Cells[i]) {
			return fmt.Errorf("%s does not touch %s", b.Name(r.Cells[i]), b.Name(r.Cells[i-1]))
		}
	}
	return checkCount(r, 2, most)
}

// twoWay turns a line that reads the same from both ends to start at its earlier one.
func twoWay(r Rule) Rule {
	if back := reversed(r.Cells); slices.Compare(back, r.Cells) < 0 {
		r.Cells = back
	}
	return r
}

// sumRange returns the least and the greatest sum of some different digits.
func sumRange(size, digits int) (least, most int) {
	least = digits * (digits + 1) / 2
	return least, digits*(size+1) - least
}

// checkNoRepeat refuses a line that comes back to a cell.
func checkNoRepeat(b Board, r Rule) error {
	return checkArea(b, Rule{Cells: slices.Clone(r.Cells)}, 0, len(r.Cells))
}

// anyLine is the Normalize of a line that has no value or direction, and may come back to a cell.
func anyLine(b Board, r Rule) ([]Rule, error) {
	return only(twoWay(r), checkLine(b, r, b.Cells()+1), checkNoValue(r))
}

// openLoop returns a line less its last cell, if that is its first again.
func openLoop(line []int) (cells []int, isLoop bool) {
	if last := len(line) - 1; last > 0 && line[last] == line[0] {
		return line[:last], true
	}
	return line, false
}

// isStraight reports whether two or more cells follow each other along a row or column.
func isStraight(b Board, cells []int) bool {
	if len(cells) < 2 || !b.Adjacent(cells[0], cells[1]) {
		return false
	}
	down, right := b.Offset(cells[0], cells[1])
	ray := b.Ray(cells[0], down, right)
	return slices.Equal(cells, ray[:min(len(cells), len(ray))])
}

// isBlock reports whether some cells are a square with some side, in reading order.
func isBlock(b Board, cells []int, side int) bool {
	for i, cell := range cells {
		if down, right := b.Offset(cells[0], cell); down != i/side || right != i%side {
			return false
		}
	}
	return len(cells) == side*side
}

// checkBlock sorts the cells of a rule that lies on a square.
func checkBlock(b Board, r Rule, side int) error {
	if slices.Sort(r.Cells); !isBlock(b, r.Cells, side) {
		return fmt.Errorf("its cells must be a %d×%[1]d block", side)
	}
	return nil
}

// checkCorner sorts the four cells of a mark that lies on the corner between them.
func checkCorner(b Board, r Rule) error { return checkBlock(b, r, 2) }

func checkDigits(b Board, digits ...int) error {
	for _, digit := range digits {
		if digit < 1 || digit > b.Size() {
			return fmt.Errorf("its digits must be from 1 to %d, not %d", b.Size(), digit)
		}
	}
	return nil
}
