package book

import (
	"image/color"

	"sudoku.example/sudoku.git/book/internal/pdf"
	"sudoku.example/sudoku.git/book/internal/typeset"
	"sudoku.example/sudoku.git/internal/scene"
)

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
