package book

import (
	"slices"

	"sudoku.example/sudoku.git"
	"sudoku.example/sudoku.git/book/internal/pdf"
	"sudoku.example/sudoku.git/book/internal/typeset"
)

// marks is how the pencil marks of up to nine digits stand in a cell, three to a row. Lengths are in points.
type marks struct {
	rows               int
	size, across, down float64 // of the text, and from one mark to the next
	drop               float64 // below the cell's middle
}

// marksOf keeps the marks together in the middle of the cell, where a board's figures leave room for a digit.
func (d design) marksOf(b board) (m marks, fit bool) {
	m = marks{rows: ceilDiv(b.Cols, 3), size: max(0.21*b.cell, d.leastSize())}
	m.across, m.down = 0.8*m.size, 0.95*m.size
	room := 0.8 * b.cell
	switch {
	case b.crowded:
		m.drop, room = 0.08*b.cell, 0.56*b.cell
	case b.Below == nil && b.Above == nil:
		m.across, m.down = max(m.across, 0.28*b.cell), max(m.down, 0.28*b.cell)
		room = 0.9 * b.cell
	}
	return m, max(3*m.across, float64(m.rows)*m.down) <= room
}

// pencilMarks draws every candidate, since a step may rest on any. Those of the
// cells that it is about are bold. It strikes out what the step removes, and rings what it places.
func (p *press) pencilMarks(b board, m marks, candidates []uint32, step sudoku.Step) {
	for i, digits := range candidates {
		row, col := i/b.Cols, i%b.Cols
		here := func(c sudoku.Candidate) bool { return c.Row == row && c.Col == col }
		style := typeset.RegularDigits
		if slices.Contains(step.Because.Cells, sudoku.Cell{Row: row, Col: col}) || slices.ContainsFunc(slices.Concat(step.Remove, step.Place), here) {
			style = typeset.BoldDigits
		}
		cell := b.cells(row, col, 1, 1)
		for d := range b.Cols {
			if digits>>d&1 == 0 {
				continue
			}
			x, y := cell.X+b.cell/2+float64(d%3-1)*m.across, cell.Y+b.cell/2+m.drop+(float64(d/3)-float64(m.rows-1)/2)*m.down
			line := p.setter.Line(p.DigitStyle.text(uint8(d+1)), style)
			p.Text(line, m.size, black, x-line.Width*m.size/2, y+typeset.DigitHeight*m.size/2)
			switch c := (sudoku.Candidate{Row: row, Col: col, Digit: d + 1}); {
			case slices.Contains(step.Remove, c):
				p.Stroke(pdf.Pen{Width: minLine}, x-0.45*m.size, y+0.4*m.size, x+0.45*m.size, y-0.4*m.size)
			case slices.Contains(step.Place, c):
				p.Ring(pdf.Pen{Width: minLine}, x, y, 0.55*m.size)
			}
		}
	}
}
