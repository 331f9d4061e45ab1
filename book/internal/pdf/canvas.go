package pdf

import (
	"bytes"
	"fmt"
	"strings"
	"unicode"

	"codeberg.org/go-pdf/fpdf"

	"sudoku.example/sudoku.git/book/internal/typeset"
)

// Canvas is a run of pages. Drawing goes to the last.
type Canvas struct {
	document  Document
	main, out *fpdf.Fpdf // the whole document, and the one that is drawn in; nil in a draft
	file      *joiner
	err       error // in writing it
	fonts     *fontSet
	pages     int
	font      *embeddedFont
	fontSize  float64
	fill      Color
}

// Color is 0xRRGGBB. One whose parts are equal goes into the file as a grey, so it prints in black ink alone.
type Color uint32

// RGB returns a colour from its parts.
func RGB(r, g, b uint8) Color { return Color(r)<<16 | Color(g)<<8 | Color(b) }

func (c Color) parts() (r, g, b int) { return int(c >> 16 & 0xff), int(c >> 8 & 0xff), int(c & 0xff) }

// Rect is a rectangle.
type Rect struct{ X, Y, Width, Height float64 }

// Right returns the x of the right edge.
func (r Rect) Right() float64 { return r.X + r.Width }

// Bottom returns the y of the lower edge.
func (r Rect) Bottom() float64 { return r.Y + r.Height }

// Pen is a way to stroke.
type Pen struct {
	Width float64
	Color Color
}

// NewDraft returns a canvas that makes no file, for counting pages.
func NewDraft() *Canvas { return &Canvas{fonts: &fontSet{codes: map[*typeset.Glyph]code{}}} }

// Page returns the number of the last page, counted from 1.
func (c *Canvas) Page() int { return c.pages }

// Stroke draws a line.
func (c *Canvas) Stroke(pen Pen, x1, y1, x2, y2 float64) {
	if c.out != nil {
		c.setPen(pen)
		c.out.Line(snap(x1), snap(y1), snap(x2), snap(y2))
	}
}

// Frame draws a border that lies just inside a rectangle.
func (c *Canvas) Frame(pen Pen, r Rect) {
	if c.out != nil {
		c.setPen(pen)
		c.out.Rect(snap(r.X+pen.Width/2), snap(r.Y+pen.Width/2), snap(r.Width-pen.Width), snap(r.Height-pen.Width), "D")
	}
}

// Fill paints a rectangle.
func (c *Canvas) Fill(color Color, r Rect) {
	if c.out != nil {
		c.setFill(color)
		c.out.Rect(snap(r.X), snap(r.Y), snap(r.Width), snap(r.Height), "F")
	}
}

// Dot paints a disc.
func (c *Canvas) Dot(color Color, x, y, radius float64) {
	if c.out != nil {
		c.setFill(color)
		c.out.Circle(snap(x), snap(y), snap(radius), "F")
	}
}

// Link makes an area lead to a page.
func (c *Canvas) Link(r Rect, page int) {
	if c.document.Navigation {
		link := c.main.AddLink()
		c.main.SetLink(link, 0, page)
		c.main.Link(snap(r.X), snap(r.Y), snap(r.Width), snap(r.Height), link)
	}
}

// Bookmark lists the page in the viewer's outline.
func (c *Canvas) Bookmark(title string) {
	if c.document.Navigation {
		// fpdf encodes the title only once a font has been set, and then garbles all beyond U+FFFF.
		title = strings.ReplaceAll(title, "\n", " ")
		if c.font == nil {
			title = textString(title)
		} else {
			title = strings.Map(func(r rune) rune { return min(r, unicode.ReplacementChar) }, title)
		}
		c.main.Bookmark(title, 0, 0)
	}
}

func (c *Canvas) setPen(pen Pen) {
	width := snap(pen.Width)
	if width != c.out.GetLineWidth() {
		c.out.SetLineWidth(width)
	}
	r, g, b := c.out.GetDrawColor()
	if RGB(uint8(r), uint8(g), uint8(b)) != pen.Color {
		c.out.SetDrawColor(pen.Color.parts())
	}
}

// setFill keeps the text colour equal to the fill, or fpdf would set it again for every digit.
func (c *Canvas) setFill(color Color) {
	if color != c.fill {
		c.fill = color
		c.out.SetFillColor(color.parts())
		c.out.SetTextColor(color.parts())
	}
}

// Point is a place on the page.
type Point struct{ X, Y float64 }

// Polygon paints the inside of a path.
func (c *Canvas) Polygon(color Color, path []Point) {
	if c.out != nil {
		c.setFill(color)
		c.trace(path)
		c.out.DrawPath("F")
	}
}

// Polyline strokes a path, with round corners. If dash is 0 the line is solid and
// its ends are round; otherwise that is the length of each dash and gap.
func (c *Canvas) Polyline(pen Pen, dash float64, path []Point) {
	if c.out == nil {
		return
	}
	c.setPen(pen)
	// In PDF, q and Q save and restore the style. J, j and d set its ends, corners and dashes.
	style := "q 1 J 1 j"
	if dash > 0 {
		style = fmt.Sprintf("q 0 J 1 j [%.2f] 0 d", snap(dash))
	}
	c.out.RawWriteStr(style)
	c.trace(path)
	c.out.DrawPath("D")
	c.out.RawWriteStr("Q")
}

// Ring strokes a circle.
func (c *Canvas) Ring(pen Pen, x, y, radius float64) {
	if c.out != nil {
		c.setPen(pen)
		c.out.Circle(snap(x), snap(y), snap(radius), "D")
	}
}

func (c *Canvas) trace(path []Point) {
	c.out.MoveTo(snap(path[0].X), snap(path[0].Y))
	for _, p := range path[1:] {
		c.out.LineTo(snap(p.X), snap(p.Y))
	}
}

// JPEG stretches a picture over a rectangle. A document holds one, on its first page.
func (c *Canvas) JPEG(file []byte, r Rect) {
	if c.out != nil {
		const name = "picture"
		options := fpdf.ImageOptions{ImageType: "JPG"}
		c.out.RegisterImageOptionsReader(name, options, bytes.NewReader(file))
		c.out.ImageOptions(name, snap(r.X), snap(r.Y), snap(r.Width), snap(r.Height), false, options, 0, "")
	}
}

// Downward turns what draw draws a quarter clockwise about a point, so that text
// runs down the page. It must be the last drawing, since it forgets the font and colour.
func (c *Canvas) Downward(x, y float64, draw func()) {
	if c.out != nil {
		c.out.TransformBegin()
		c.out.TransformRotate(-90, snap(x), snap(y))
		defer c.out.TransformEnd()
	}
	draw()
}
