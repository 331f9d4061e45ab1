package format

import (
	"slices"

	"sudoku.example/sudoku.git"
)

// fromRows reads one grid, with a row for each of its digits.
func (d *decoder) fromRows(rows []row) Record {
	size := len(rows)
	cells := make([]string, 0, size*size)
	for i := range rows {
		if width := len(rows[i].cells); width != size {
			record := failure("row %d, on line %d, has %d cells instead of %d", i+1, rows[i].line, width, size)
			record.Line = rows[0].line
			return record
		}
		cells = append(cells, rows[i].cells...)
	}
	stated := rows[0].preamble.boxes()
	if stated == nil {
		stated = drawnShape(rows)
	}
	record := d.fromTokens(cells, stated)
	if _, ok := shapeOfSize(size); !ok {
		record = failure("found %d rows of %[1]d cells, but no Sudoku is %[1]d×%[1]d", size)
	}
	record.Line = rows[0].line
	for i := range rows {
		record.Comment = addLine(record.Comment, rows[i].tail)
	}
	record.refuseStrayRule()
	return record
}

// drawnShape returns the boxes that the separators in and between rows show, or nil.
func drawnShape(rows []row) *sudoku.Shape {
	size := len(rows)
	// A row crosses as many boxes as a box has rows.
	height := rows[0].groups
	if height < 2 || height == size || slices.ContainsFunc(rows, func(r row) bool { return r.groups != height }) {
		starts := widestGaps(rows)
		height = size / len(starts)
		for band, start := range starts {
			if start != band*height {
				return nil
			}
		}
		if len(starts) == 2 && size > 6 { // one gap is more often a stray line than two bands
			return nil
		}
	}
	shape, err := sudoku.NewShape(height, size/height)
	if err != nil || shape.Size() != size {
		return nil
	}
	return &shape
}
