package drawing

import (
	"bytes"
	"encoding/xml"
	"fmt"
	"math"
	"strconv"
	"strings"

	"sudoku.example/sudoku.git/internal/scene"
)

const fontFamily = "Helvetica, Arial, sans-serif"

// AppendSVG appends the picture as an SVG file.
func (p *Picture) AppendSVG(text []byte) []byte {
	w := svgWriter{p.placement(), bytes.NewBuffer(text)}
	outer := w.outerSize(1)
	w.printf(`<svg xmlns="http://www.w3.org/2000/svg" width="%d" height="%d" viewBox="0 0 %d %d" role="img">`, outer.X, outer.Y, w.size.X, w.size.Y)
	w.printf("<title>%s</title>", EscapeXML(p.Title))
	if p.Description != "" {
		w.printf("<desc>%s</desc>", EscapeXML(p.Description))
	}
	w.printf(`<rect width="%d" height="%d" fill="#fff"/>`, w.size.X, w.size.Y)
	p.Scene.Around(p.Digits).Below.Paint(w)
	thin, thick := p.Scene.Borders()
	w.borders(thin, thinLine, thinColor)
	w.borders(thick, thickLine, thickColor)
	p.Scene.Above.Paint(w)
	w.digits(true, "clues", clueColor)
	w.digits(false, "solved", solvedColor)
	w.printf("</svg>")
	return w.out.Bytes()
}

// svgWriter is the [scene.Painter] for SVG.
type svgWriter struct {
	placement
	out *bytes.Buffer
}

// printf writes one line.
func (w svgWriter) printf(format string, args ...any) { fmt.Fprintf(w.out, format+"\n", args...) }

func (w svgWriter) borders(borders []scene.Segment, width int, color scene.Color) {
	var path []byte
	for _, border := range borders {
		bar := w.bar(border, width)
		path = fmt.Appendf(path, "M%d %dh%dv%dh-%[3]dz", bar.Min.X, bar.Min.Y, bar.Dx(), bar.Dy())
	}
	w.printf(`<path fill="%s" d="%s"/>`, paint(color), path)
}

func (w svgWriter) digits(clues bool, class string, color scene.Color) {
	w.printf(`<g class="%s" fill="%s" font-family="%s" font-size="%d" font-weight="%s" text-anchor="middle">`,
		class, paint(color), fontFamily, fontSize, fontWeight(clues))
	for center, symbol := range w.symbols(clues) {
		w.printf(`<text x="%d.5" y="%d">%c</text>`, center.X, center.Y+baseline, symbol)
	}
	w.printf("</g>")
}

func (w svgWriter) Polygon(p scene.Polygon) {
	w.printf(`<polygon points="%s" fill="%s"/>`, w.points(p.Points), paint(p.Fill))
}

func (w svgWriter) Line(l scene.Line) {
	ends := `stroke-linecap="round"`
	if l.Dash > 0 {
		ends = `stroke-dasharray="` + length(l.Dash) + `"`
	}
	w.printf(`<polyline points="%s" fill="none" stroke="%s" stroke-width="%s" stroke-linejoin="round" %s/>`,
		w.points(l.Points), paint(l.Color), length(l.Width), ends)
}

func (w svgWriter) Disc(d scene.Disc) {
	center := w.place(d.Center)
	w.printf(`<circle cx="%s" cy="%s" r="%s" fill="%s" stroke="%s" stroke-width="%s"/>`,
		number(center.X), number(center.Y), length(d.Radius), paint(d.Fill), paint(d.Stroke), length(d.Width))
}

func (w svgWriter) Label(l scene.Label) {
	at := w.place(scene.Point{X: l.At.X, Y: l.Baseline()})
	w.printf(`<text x="%s" y="%s" fill="%s" font-family="%s" font-size="%s" font-weight="%s" text-anchor="%s">%s</text>`,
		number(at.X), number(at.Y), paint(l.Color), fontFamily, length(l.Size), fontWeight(l.Bold), l.Anchor, EscapeXML(l.Text))
}

func (w svgWriter) points(points []scene.Point) string {
	pairs := make([]string, len(points))
	for i, p := range points {
		p = w.place(p)
		pairs[i] = number(p.X) + "," + number(p.Y)
	}
	return strings.Join(pairs, " ")
}

// number rounds to a hundredth. The bias breaks ties the same way whether or not the CPU fuses multiplications.
func number(pixels float64) string {
	return strconv.FormatFloat(math.Round(pixels*100+1e-4)/100, 'f', -1, 64)
}

func length(cells float64) string { return number(cells * cellSide) }

func paint(c scene.Color) scene.Color {
	if c == "" {
		return "none"
	}
	return scene.RGB(c.RGB())
}

func fontWeight(bold bool) string {
	if bold {
		return "bold"
	}
	return "normal"
}

// EscapeXML returns text as an element or an attribute must hold it.
func EscapeXML(text string) string {
	var escaped strings.Builder
	_ = xml.EscapeText(&escaped, []byte(text)) // a strings.Builder cannot fail
	return escaped.String()
}
