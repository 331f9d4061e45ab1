package pdf

import (
	"fmt"
	"math"

	"sudoku.example/sudoku.git/book/internal/typeset"
)

// Text draws a line from a point on its baseline.
func (c *Canvas) Text(line typeset.Line, size float64, color Color, x, y float64) {
	if c.out == nil {
		c.fonts.collect(line)
		return
	}
	c.setFill(color)
	var pending run
	flush := func() {
		if pending.codes != "" {
			c.setFont(pending.font, snap(size))
			c.out.Text(snap(x+pending.x*size), snap(y-pending.y*size), pending.codes)
		}
		pending = run{}
	}
	for _, cluster := range line.Clusters {
		// Where the codes do not spell the text, say what it is, for search and copying.
		spelled := len(cluster.Glyphs) == 0 || len(cluster.Glyphs) == 1 && c.fonts.codes[cluster.Glyphs[0].Glyph].text == cluster.Text
		if !spelled {
			flush()
			c.out.RawWriteStr(fmt.Sprintf("/Span <</ActualText <%X>>> BDC", textString(cluster.Text)))
		}
		for _, glyph := range cluster.Glyphs {
			code := c.fonts.codes[glyph.Glyph]
			if code.font != pending.font || glyph.Y != pending.y || math.Abs(glyph.X-pending.end) > 0.001 {
				flush()
				pending = run{font: code.font, x: glyph.X, y: glyph.Y, end: glyph.X}
			}
			pending.codes += code.text
			pending.end += glyph.Advance
		}
		if !spelled {
			flush()
			c.out.RawWriteStr("EMC")
		}
	}
	flush()
}

// run is glyphs of one font that follow each other at their natural spacing.
type run struct {
	font      *embeddedFont
	codes     string
	x, y, end float64 // in ems
}

func (c *Canvas) setFont(font *embeddedFont, size float64) {
	if font != c.font || size != c.fontSize {
		c.font, c.fontSize = font, size
		c.out.SetFont(font.name, "", size)
	}
}
