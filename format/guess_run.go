package format

import (
	"slices"
)

// A run is the rows between two titles or other clear breaks. Rows are held
// until their run ends, because only then does a missing row show, and cutting
// every ninth row regardless would shift each grid after it.
type run struct {
	rows    []row
	width   int  // of the first certain row
	count   int  // certain rows
	uneven  bool // their widths differ
	spaced  bool // there are empty lines among them
	margins margins
}

// maxRun bounds the rows that are held.
const maxRun = 4096

// isWhole reports whether the run is plainly a number of complete grids.
func (u *run) isWhole() bool { return u.count > 0 && u.count%u.width == 0 && !u.uneven }

// isMidGrid reports whether the run stops part way through a grid.
func (u *run) isMidGrid() bool { return u.count > 0 && u.count%u.width != 0 }

func (g *guesser) addRow(next row) {
	certain := !next.maybeFrame && len(next.cells) >= 4
	if certain && len(next.cells) != g.run.width && g.run.isWhole() {
		g.endRun()
	}
	next.gap, next.preamble = g.gap, g.takePreamble()
	if g.table != nil && !next.maybeFrame {
		g.table = nil
	}
	u := &g.run
	if certain {
		u.count++
		if u.count == 1 {
			u.width = len(next.cells)
		}
		u.uneven = u.uneven || len(next.cells) != u.width
		u.spaced = u.spaced || g.afterEmpty && u.count > 1
	}
	g.gap, g.afterEmpty = 0, false
	if u.rows == nil {
		u.rows = make([]row, 0, classicSize)
	}
	u.rows = append(u.rows, next)
	if len(u.rows) >= maxRun {
		g.shortenRun()
	}
}

func (g *guesser) endRun() {
	rows := g.run.rows
	g.run = run{}
	if len(rows) > 0 {
		g.cutIntoGrids(rows)
	}
}

// shortenRun reads the start of a long run.
func (g *guesser) shortenRun() {
	rows := g.run.rows
	cut := g.findBoundary(rows, max(commonWidth(rows), 4))
	g.run.rows, g.run.uneven = slices.Clone(rows[cut:]), true
	g.cutIntoGrids(rows[:cut])
}

// findBoundary finds a place near the end of many rows that is between two grids.
func (g *guesser) findBoundary(rows []row, size int) int {
	if starts := widestGaps(rows); len(starts) > 2 && starts[len(starts)-1]-starts[len(starts)-2] >= size {
		return starts[len(starts)-1]
	}
	trimColumns(rows)
	size = max(commonWidth(rows), 4)
	after := func(last *row) int {
		return 1 + slices.IndexFunc(rows, func(r row) bool { return r.line == last.line })
	}
	certain := slices.DeleteFunc(slices.Clone(rows), func(r row) bool { return r.maybeFrame || 2*len(r.cells) <= size })
	possible := slices.DeleteFunc(slices.Clone(rows), func(r row) bool { return len(r.cells) != size })
	margin := 4 * size // proper grids on each side
	for _, kept := range [][]row{certain, possible} {
		for at := len(kept) - margin; at >= max(len(kept)-4*margin, margin); at-- {
			if g.countProper(kept[at-margin:at+margin], size, false)*size == 2*margin {
				return after(&kept[at-1])
			}
		}
	}
	if half := len(certain) / 2 / size * size; half > 0 {
		return after(&certain[half-1])
	}
	return len(rows)
}
