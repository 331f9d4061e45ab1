package typeset

import (
	"math"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
)

// unitsPerEm is the grid on which outlines lie.
const unitsPerEm = 2048

// Glyph is a shape from a font. Each has one address, which may serve as a map key.
type Glyph struct {
	Font     *Font
	Advance  float64
	contours [][]point
}

// point is a point of a TrueType outline. One off the curve is the control of a quadratic arc.
type point struct {
	x, y    int16
	onCurve bool
}

// contours redraws an outline in TrueType's terms.
func contours(outline font.GlyphOutline, scale float64) (all [][]point) {
	var pen complex128
	add := func(p complex128, onCurve bool) {
		last := &all[len(all)-1]
		*last = append(*last, point{toUnits(real(p)), toUnits(imag(p)), onCurve})
		pen = p
	}
	for _, segment := range outline.Segments {
		var args [3]complex128
		for i, p := range segment.Args {
			args[i] = complex(float64(p.X)*scale, float64(p.Y)*scale)
		}
		if segment.Op == opentype.SegmentOpMoveTo || all == nil {
			all = append(all, nil)
		}
		switch segment.Op {
		case opentype.SegmentOpMoveTo, opentype.SegmentOpLineTo:
			add(args[0], true)
		case opentype.SegmentOpQuadTo:
			add(args[0], false)
			add(args[1], true)
		case opentype.SegmentOpCubeTo:
			for _, arc := range (cubic{pen, args[0], args[1], args[2]}).quarters() {
				add((3*(arc[1]+arc[2])-arc[0]-arc[3])/4, false)
				add(arc[3], true)
			}
		}
	}
	return all
}

// toUnits keeps the difference of any two coordinates within an int16. The bias
// breaks ties the same way whether or not the CPU fuses multiplications.
func toUnits(v float64) int16 {
	const limit = math.MaxInt16 / 2
	return int16(max(-limit, min(math.Round(v+1e-6), limit)))
}

// cubic is a Bézier arc.
type cubic [4]complex128

// quarters splits an arc into pieces that are each close to a quadratic arc.
func (c cubic) quarters() (pieces [4]cubic) {
	first, second := c.halves()
	pieces[0], pieces[1] = first.halves()
	pieces[2], pieces[3] = second.halves()
	return pieces
}

func (c cubic) halves() (first, second cubic) {
	left, middle, right := (c[0]+c[1])/2, (c[1]+c[2])/2, (c[2]+c[3])/2
	before, after := (left+middle)/2, (middle+right)/2
	split := (before + after) / 2
	return cubic{c[0], left, before, split}, cubic{split, after, right, c[3]}
}
