package pdf

import (
	"fmt"
	"math"
	"slices"
	"unicode/utf8"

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

// fontSet gives each glyph in use a code in an embedded font.
type fontSet struct {
	fonts []*embeddedFont // in order of first use
	codes map[*typeset.Glyph]code
}

type embeddedFont struct {
	source *typeset.Font
	name   string
	glyphs map[rune]*typeset.Glyph
}

type code struct {
	font *embeddedFont
	text string // one character
}

func (s *fontSet) collect(line typeset.Line) {
	for _, cluster := range line.Clusters {
		for _, placed := range cluster.Glyphs {
			_, ok := s.codes[placed.Glyph]
			if !ok {
				font := s.fontFor(placed.Font)
				r := font.freeCode(cluster)
				font.glyphs[r] = placed.Glyph
				s.codes[placed.Glyph] = code{font, string(r)}
			}
		}
	}
}

func (s *fontSet) fontFor(source *typeset.Font) *embeddedFont {
	i := slices.IndexFunc(s.fonts, func(f *embeddedFont) bool { return f.source == source })
	if i >= 0 {
		return s.fonts[i]
	}
	font := &embeddedFont{source, fmt.Sprintf("-%s-%d", source.Name, len(s.fonts)+1), map[rune]*typeset.Glyph{}}
	s.fonts = append(s.fonts, font)
	return font
}

// freeCode returns the cluster's own character where it can, and else one for private use.
func (f *embeddedFont) freeCode(cluster typeset.Cluster) rune {
	const privateUse, lastCode = 0xe000, 0xfffc
	r, length := utf8.DecodeRuneInString(cluster.Text)
	if length == len(cluster.Text) && len(cluster.Glyphs) == 1 && ' ' <= r && r <= lastCode && f.glyphs[r] == nil {
		return r
	}
	for r = privateUse; f.glyphs[r] != nil; {
		r++
	}
	return r
}
