package format

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"sudoku.example/sudoku.git"
)

// This file cuts a run of rows into grids.

// cutIntoGrids turns rows into records.
func (g *guesser) cutIntoGrids(rows []row) {
	splitAsMarks(rows)
	rows = dropLabels(rows)
	trimColumns(rows)
	size := commonWidth(rows)
	if size == 0 {
		if len(rows) > 0 { // pass on a title that had only a frame line under it
			g.preamble = cmp.Or(g.preamble, rows[0].preamble)
		}
		return
	}
	rows = dropNumbering(dropSeparators(rows, size), size)
	_, isSize := shapeOfSize(size)
	switch {
	case size == 16 && g.readAs4x4(rows):
	case len(rows) == 1 || g.inList && len(rows) <= size/2 || !isSize && len(rows) < 4:
		g.emitEach(rows)
	case size < 4:
		err := fmt.Errorf("lines %d to %d are too short to be the rows of a grid", rows[0].line, rows[len(rows)-1].line)
		g.emit(Record{Line: rows[0].line, Err: err}, nil)
	case len(rows) == size:
		g.emitGrids(rows, size)
	case g.cutAtGaps(rows):
	case len(rows)%size == 0 && startsAtGaps(rows, size):
		g.emitGrids(rows, size)
	case hasShortRows(rows):
		g.emitGrids(rows, classicSize)
	default:
		g.recoverGrids(rows, size)
	}
}

// hasShortRows reports whether rows are one 9×9 grid with most rows cut short, as
// when a spreadsheet drops their leading zeros.
func hasShortRows(rows []row) bool {
	return len(rows) == classicSize &&
		len(slices.MaxFunc(rows, func(a, b row) int { return len(a.cells) - len(b.cells) }).cells) == classicSize
}

// commonWidth returns the width that most certain rows have, or 0 if there are none.
func commonWidth(rows []row) (width int) {
	var votes [maxWidth + 1]int
	for i := range rows {
		if !rows[i].maybeFrame {
			votes[len(rows[i].cells)]++
		}
	}
	for w, n := range votes {
		if n > 0 && n >= votes[width] && (width != classicSize || n > votes[width]) {
			width = w
		}
	}
	return width
}

// widestGaps returns 0 and the index of each row that has the run's widest gap above it.
func widestGaps(rows []row) []int {
	starts, widest := []int{0}, 1
	for i := 1; i < len(rows); i++ {
		if gap := rows[i].gap; gap > widest {
			starts, widest = append(starts[:1], i), gap
		} else if gap == widest {
			starts = append(starts, i)
		}
	}
	return starts
}

// startsAtGaps reports whether cutting rows into grids agrees with their layout.
func startsAtGaps(rows []row, size int) bool {
	starts := widestGaps(rows)
	for i := size; i < len(rows) && len(starts) > 1; i += size {
		if _, found := slices.BinarySearch(starts, i); !found {
			return false
		}
	}
	return true
}

// cutAtGaps cuts at the widest gaps around each part that is whole by itself.
// It reports false if there is none.
func (g *guesser) cutAtGaps(rows []row) bool {
	bounds, done := append(widestGaps(rows), len(rows)), 0
	for i := 1; i < len(bounds) && len(bounds) > 2; i++ {
		part := rows[bounds[i-1]:bounds[i]]
		if size := commonWidth(part); size >= 4 && len(part)%size == 0 {
			g.cutIntoGrids(rows[done:bounds[i-1]])
			g.cutIntoGrids(part)
			done = bounds[i]
		}
	}
	if done > 0 {
		g.cutIntoGrids(rows[done:])
	}
	return done > 0
}

// recoverGrids reads rows that do not divide into grids. Counted from the top the
// grids are proper up to the fault, and from the bottom likewise. Each grid that
// might hold the fault is refused, so none is shifted.
func (g *guesser) recoverGrids(rows []row, size int) {
	count := max((len(rows)+size-1-size/4)/size, 1)
	top, bottom := g.countProper(rows, size, false), g.countProper(rows, size, true)
	if len(rows)%size == 0 && top == count {
		g.emitGrids(rows, size)
		return
	}
	if top+bottom < count-1 { // several faults: a grid next to one may be proper by chance
		top, bottom = max(top-1, 0), max(bottom-1, 0)
	} else {
		top, bottom = max(min(top, count-1-bottom), 0), max(min(bottom, count-1-top), 0)
	}
	for (top+bottom)*size >= len(rows) {
		top, bottom = max(top-1, 0), max(bottom-1, 0)
	}
	damaged, count := rows[top*size:len(rows)-bottom*size], count-top-bottom
	err := fmt.Errorf("found %d rows of %d cells, but a grid is square: a row is missing or extra", len(damaged), size)
	if count > 1 {
		err = fmt.Errorf("lines %d to %d hold %d rows, which do not divide into grids of %d: a row is missing or extra",
			damaged[0].line, damaged[len(damaged)-1].line, len(damaged), size)
	}
	g.emitGrids(rows[:top*size], size)
	for i := range count {
		first := &damaged[min(i*size, len(damaged)-1)]
		g.emit(Record{Line: first.line, Err: err}, first.preamble)
	}
	g.emitGrids(rows[len(rows)-bottom*size:], size)
}

// countProper counts the grids, from the top or the bottom, that look rightly cut.
// Rows of two puzzles often do not clash, but very rarely have one solution.
func (g *guesser) countProper(rows []row, size int, fromBottom bool) (n int) {
	for ; (n+1)*size <= len(rows); n++ {
		start := n * size
		if fromBottom {
			start = len(rows) - start - size
		}
		record := g.fromRows(rows[start : start+size])
		if record.Err != nil || record.Grid.Validate() != nil {
			break
		}
		if size <= classicSize && record.Marks == nil {
			if solutions, _ := sudoku.Count(context.Background(), record.Grid, 2); solutions != 1 {
				break
			}
		}
	}
	return n
}

func (g *guesser) emitGrids(rows []row, size int) {
	for grid := range slices.Chunk(rows, size) {
		g.emitGrid(g.fromRows(grid), &grid[0])
		g.inList = false
	}
}

// emitEach takes each row for an item of its own.
func (g *guesser) emitEach(rows []row) {
	for i := range rows {
		g.emitRow(&rows[i])
	}
}

func (g *guesser) emitRow(whole *row) {
	record := g.fromTokens(whole.cells, whole.preamble.boxes())
	record.Line, record.Text, record.Comment = whole.line, whole.text, whole.tail
	g.emit(record, whole.preamble.forLine())
	g.inList = g.inList || record.Err == nil
}

// fromRows reads one grid, with a row for each of its digits.
func (d *decoder) fromRows(rows []row) Record {
	size := len(rows)
	cells := make([]string, 0, size*size)
	for i := range rows {
		if width := len(rows[i].cells); width != size {
			return failure("row %d, on line %d, has %d cells instead of %d", i+1, rows[i].line, width, size)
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
