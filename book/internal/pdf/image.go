package pdf

import (
	"bytes"

	"codeberg.org/go-pdf/fpdf"
)

// JPEG stretches a picture over a rectangle. A document holds one.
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
