package book

import (
	"image/color"
	"slices"

	"sudoku.example/sudoku.git/book/internal/pdf"
	"sudoku.example/sudoku.git/book/internal/typeset"
	"sudoku.example/sudoku.git/internal/scene"
)

// board is a scene at its place on a page.
type board struct {
	*scene.Scene
	frame pdf.Rect // the cells with the whole of their border, but not the scene's margin
	cell  float64  // the side of a cell
	heavy float64  // the width of a thick border
	// roomy says that digits of the least size fit the cells.
	roomy bool
	// crowded says that the digits must leave room for text in the cells' corners.
	crowded bool
	// inColor keeps the figures' colours, as for a cover. An interior has only greys.
	inColor bool
}

// newBoard fits a scene and its margin into a square, at the middle of its top.
func (d design) newBoard(s *scene.Scene, square pdf.Rect) board {
	m, span := s.Margin(), spanOf(s)
	cell := cellOf(square.Width, span)
	frame := pdf.Rect{
		X: square.X + float64(span+m.Left-m.Right-s.Cols)/2*cell, Width: square.Width - float64(span-s.Cols)*cell,
		Y: square.Y + float64(m.Top)*cell, Height: square.Height - float64(span-s.Rows)*cell,
	}
	return board{Scene: s, frame: frame, cell: cell, heavy: heavyLine(square.Width, span), roomy: d.holdsDigits(square.Width, span), crowded: isCrowded(s)}
}

func heavyLine(side float64, size int) float64 {
	return max(2*minLine, min(1+side/220, side/float64(size)/8, 3))
}

func cellOf(side float64, size int) float64 { return (side - heavyLine(side, size)) / float64(size) }

// place returns where a point of the scene lies on the page.
func (b board) place(p scene.Point) pdf.Point {
	return pdf.Point{X: b.frame.X + b.heavy/2 + p.X*b.cell, Y: b.frame.Y + b.heavy/2 + p.Y*b.cell}
}

// cells returns the place of a block of cells.
func (b board) cells(row, col, rows, cols int) pdf.Rect {
	corner := b.place(scene.Point{X: float64(col), Y: float64(row)})
	return pdf.Rect{X: corner.X, Y: corner.Y, Width: float64(cols) * b.cell, Height: float64(rows) * b.cell}
}

// drawBoard draws all but the digits, with the thin borders in a grey.
func (p *press) drawBoard(b board, grey pdf.Color) {
	if p.LargePrint && b.roomy {
		grey = black
	}
	p.figures(b, b.Below)
	thin, thick := b.Borders()
	for _, border := range thin {
		from, to := b.place(border.From), b.place(border.To)
		p.Stroke(pdf.Pen{Width: minLine, Color: grey}, from.X, from.Y, to.X, to.Y)
	}
	p.thickBorders(b, thick)
	p.figures(b, b.Above)
}

// thickBorders draws the edge of a board without holes as one rectangle, and every other border by itself.
func (p *press) thickBorders(b board, borders []scene.Segment) {
	pen, framed := pdf.Pen{Width: b.heavy}, !slices.Contains(b.Regions, scene.Hole)
	onFrame := func(at scene.Point) bool {
		return framed && (at.X == 0 || at.Y == 0 || at.X == float64(b.Cols) || at.Y == float64(b.Rows))
	}
	// An end that is not on the frame may be a corner, which it fills by running on for half its width.
	runOn := func(end, other scene.Point) pdf.Point {
		if onFrame(end) {
			return b.place(end)
		}
		return b.place(end.Toward(other, -b.heavy/2/b.cell))
	}
	for _, border := range borders {
		if !onFrame(border.From.Toward(border.To, 0.5)) {
			from, to := runOn(border.From, border.To), runOn(border.To, border.From)
			p.Stroke(pen, from.X, from.Y, to.X, to.Y)
		}
	}
	if framed {
		p.Frame(pen, b.frame)
	}
}

// figures draws a layer of a board, with no line or text too fine to print.
func (p *press) figures(b board, layer scene.Layer) {
	layer.AtLeast(minLine/b.cell, p.leastSize()/b.cell).Paint(painter{p.Canvas, p.setter, b})
}

// painter is the [scene.Painter] for PDF.
type painter struct {
	canvas *pdf.Canvas
	setter *typeset.Setter
	board
}

func (p painter) Polygon(polygon scene.Polygon) {
	p.canvas.Polygon(p.color(polygon.Fill), p.path(polygon.Points))
}

func (p painter) Line(l scene.Line) {
	p.canvas.Polyline(pdf.Pen{Width: l.Width * p.cell, Color: p.color(l.Color)}, l.Dash*p.cell, p.path(l.Points))
}

func (p painter) Disc(d scene.Disc) {
	center := p.place(d.Center)
	if d.Fill != "" {
		p.canvas.Dot(p.color(d.Fill), center.X, center.Y, d.Radius*p.cell)
	}
	if d.Stroke != "" {
		p.canvas.Ring(pdf.Pen{Width: d.Width * p.cell, Color: p.color(d.Stroke)}, center.X, center.Y, d.Radius*p.cell)
	}
}

func (p painter) Label(l scene.Label) {
	style := typeset.RegularDigits // these styles keep to the built-in font, whatever the book's own
	if l.Bold {
		style = typeset.BoldDigits
	}
	line, size, at := p.setter.Line(l.Text, style), l.Size*p.cell, p.place(scene.Point{X: l.At.X, Y: l.Baseline()})
	p.canvas.Text(line, size, p.color(l.Color), at.X-l.Anchor.Share()*line.Width*size, at.Y)
}

func (p painter) path(points []scene.Point) []pdf.Point {
	path := make([]pdf.Point, len(points))
	for i, point := range points {
		path[i] = p.place(point)
	}
	return path
}

func (p painter) color(c scene.Color) pdf.Color {
	r, g, b := c.RGB()
	switch {
	case p.inColor:
		return pdf.RGB(r, g, b)
	case c == scene.Ink:
		return black // a press would break a dark grey into dots
	}
	lightness, _, _ := color.RGBToYCbCr(r, g, b)
	return pdf.RGB(lightness, lightness, lightness)
}
