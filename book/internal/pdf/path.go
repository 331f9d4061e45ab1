package pdf

import "fmt"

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
