package format

import (
	"strings"

	"sudoku.example/sudoku.git/internal/errcode"
)

// A line of 16 cells is a 4×4 grid or a row of a 16×16. This file tells which.

// rowMayBe4x4 reports whether a row of 16 could be a 4×4 grid, and whether it must
// be, because it repeats a digit.
func (d *decoder) rowMayBe4x4(r *row) (could, must bool) {
	if len(r.cells) != 16 || d.shape != nil || d.symbols != "" {
		must = len(r.cells) == 16 && (len(d.symbols) == 4 || d.shape != nil && d.shape.Size() == 4)
		return must, must
	}
	return mayBe4x4(strings.Join(r.cells, "")), !d.mask && repeatsIn4x4(r.cells)
}

func repeatsIn4x4(cells []string) bool {
	all := strings.Join(cells, "")
	return mayBe4x4(all) && max(strings.Count(all, "1"), strings.Count(all, "2"), strings.Count(all, "3"), strings.Count(all, "4")) > 1
}

// readAs4x4 reads rows of 16 as 4×4 grids, unless they are 16×16 rows.
func (g *guesser) readAs4x4(rows []row) bool {
	var large, small, certain int
	for i := range rows {
		switch could, must := g.rowMayBe4x4(&rows[i]); {
		case must:
			certain++
		case !could:
			large++
		case g.mask || !only(strings.Join(rows[i].cells, ""), blanks):
			small++
		}
	}
	divides := len(rows)%16 == 0
	switch {
	case certain >= max(large, 1), !divides && small+certain >= large:
		g.emitEach(rows)
	case divides && large == 0 && !g.mask && rows[0].groups < 2:
		err := errcode.NeedsOption{Option: "size", Cause: "these lines could be 4×4 grids or the rows of a 16×16"}
		g.emit(Record{Line: rows[0].line, Err: err}, nil)
	default:
		return false
	}
	return true
}
