package format

import (
	"slices"
	"strings"
)

// This file takes out of a run of rows what is no part of its grids.

// dropLabels drops the numbers or letters that head the rows and columns of one 9×9 grid.
func dropLabels(rows []row) []row {
	if len(rows) < classicSize || len(rows) > 3*classicSize {
		return rows
	}
	isCount := func(labels string) bool {
		return slices.Contains([]string{"012345678", "123456789", "ABCDEFGHI", "ABCDEFGHJ"}, strings.ToUpper(labels))
	}
	body := slices.DeleteFunc(slices.Clone(rows), func(r row) bool { return r.maybeFrame && !r.delimited })
	if len(body) == classicSize+1 && isCount(strings.Join(body[0].cells, "")) {
		if body[0].cells[0] == "0" && len(body[1].cells) == classicSize { // as pandas writes a table without its index
			return body[1:]
		}
		body = body[1:]
	}
	var labels string
	for i := range body {
		if len(body[i].cells) != classicSize+1 {
			return rows
		}
		labels += body[i].cells[0]
		body[i].cells, body[i].groups = body[i].cells[1:], 0
	}
	if len(body) != classicSize || !isCount(labels) {
		return rows
	}
	return body
}

// trimColumns drops the empty columns that spreadsheets and trailing separators add.
func trimColumns(rows []row) {
	width := commonWidth(rows)
	used, highest := make([]bool, width), classicSize
	for i := range rows {
		if r := &rows[i]; !r.maybeFrame && !r.delimited {
			return
		} else if len(r.cells) == width {
			for col, cell := range r.cells {
				used[col] = used[col] || cell != ""
				if len(cell) > 1 || cell > "9" && !only(cell, blanks) {
					highest = width
				}
			}
		}
	}
	target := min(highest, width)
	if _, ok := shapeOfSize(target); !ok {
		target--
	}
	first, last := slices.Index(used, true), width
	if first < 0 || target < 4 || width == target {
		return
	}
	for !used[last-1] {
		last--
	}
	keep := make([]bool, width)
	switch {
	case last-first > target: // there are empty columns between the boxes
		keep = used
	case last-first == target, first == 0:
		copy(keep[first:], slices.Repeat([]bool{true}, target))
	case last == width:
		copy(keep[width-target:], slices.Repeat([]bool{true}, target))
	}
	if len(pick(keep, keep)) != target {
		return
	}
	for i := range rows {
		if len(rows[i].cells) == width {
			rows[i].cells = pick(rows[i].cells, keep)
		}
	}
}

func pick[T any](items []T, keep []bool) (kept []T) {
	for i, item := range items {
		if keep[i] {
			kept = append(kept, item)
		}
	}
	return kept
}

// dropSeparators drops the possible frame lines that are not rows of a grid.
func dropSeparators(rows []row, size int) []row {
	// A possible frame line can be real only if it is as wide as the others and has their blanks.
	blanksUsed := map[string]bool{}
	if slices.ContainsFunc(rows, func(r row) bool { return r.maybeFrame }) {
		for i := range rows {
			for _, cell := range rows[i].cells {
				blanksUsed[cell] = blanksUsed[cell] || !rows[i].maybeFrame
			}
		}
	}
	rows = dropRows(rows, func(_ int, r *row) bool { return r.maybeFrame && (len(r.cells) != size || !blanksUsed[r.cells[0]]) })

	certain, between := 0, true // between: every possible frame line lies between whole grids
	for i := range rows {
		if !rows[i].maybeFrame {
			certain++
		} else if certain%size != 0 {
			between = false
		}
	}
	if certain%size == 0 && (between || len(rows)%size != 0) {
		return dropRows(rows, func(_ int, r *row) bool { return r.maybeFrame })
	}
	// Some are real. The others may come before each grid, or after it.
	fits := func(place int) bool {
		dropped := 0
		for i := place; i < len(rows); i += size + 1 {
			dropped++
			if !rows[i].maybeFrame {
				return false
			}
		}
		return dropped > 0 && (len(rows)-dropped)%size == 0
	}
	if before, after := fits(0), fits(size); before != after {
		return dropRows(rows, func(i int, _ *row) bool { return before && i%(size+1) == 0 || after && i%(size+1) == size })
	}
	return rows
}

// dropNumbering takes short lines between whole grids, such as "12.", for titles.
func dropNumbering(rows []row, size int) []row {
	isShort := func(r *row) bool { return 2*len(r.cells) <= size }
	count := 0
	for i := range rows {
		if !isShort(&rows[i]) {
			count++
		} else if count%size != 0 {
			return rows
		}
	}
	if count%size != 0 {
		return rows
	}
	return dropRows(rows, func(_ int, r *row) bool {
		if isShort(r) && r.preamble == nil {
			r.preamble = &preamble{title: strings.TrimSpace(r.text)}
		}
		return isShort(r)
	})
}

// dropRows turns rows into gaps, in place, and hands their preamble to the next row.
func dropRows(rows []row, drop func(int, *row) bool) []row {
	kept := rows[:0]
	var gap int
	var above *preamble
	for i := range rows {
		r := &rows[i]
		dropped := drop(i, r)
		r.gap += gap
		if r.preamble == nil {
			r.preamble = above
		}
		gap, above = 0, nil
		if dropped {
			gap, above = r.gap+1, r.preamble
		} else {
			r.gap = min(r.gap, maxGap)
			kept = append(kept, *r)
		}
	}
	return kept
}

// maxGap is the widest gap that is told from a wider one. It bounds cutIntoGrids's recursion.
const maxGap = 6

// splitAsMarks mends the rows of lone digits among rows of marks. By itself such a
// row, with its wide gaps, looks like one whose blanks are spaces or empty fields.
func splitAsMarks(rows []row) {
	width := 0
	for i := range rows {
		if rows[i].isMarks {
			width = len(rows[i].cells)
		}
	}
	for i := range rows {
		if r := &rows[i]; width > 0 && len(r.cells) > width {
			if filled := slices.DeleteFunc(slices.Clone(r.cells), func(cell string) bool { return cell == "" }); len(filled) == width {
				r.cells = filled
			}
		}
	}
}
