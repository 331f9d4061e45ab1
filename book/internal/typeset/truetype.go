package typeset

import (
	"encoding/binary"
	"maps"
	"math/bits"
	"slices"

	"github.com/go-text/typesetting/font/opentype"
)

// TrueType returns a font file that draws each code, from U+0001 to U+FFFE, as its glyph.
//
// The PDF library embeds only plain TrueType and reaches glyphs only by
// character. A font made to order lets it draw from CFF, collections and
// variable fonts too, and draw the ligatures and joined forms that have no character.
func TrueType(glyphs map[rune]*Glyph) []byte {
	codes := slices.Sorted(maps.Keys(glyphs))
	count := len(codes) + 1 // glyph 0 is empty
	glyf, loca, hmtx := []byte{}, make([]byte, 8), words(unitsPerEm/2, 0)
	var all bounds
	var maxPoints, maxContours, maxAdvance int
	for _, code := range codes {
		glyph := glyphs[code]
		points := slices.Concat(glyph.contours...)
		box, advance := boundsOf(points), max(0, int(toUnits(glyph.Advance*unitsPerEm)))
		if len(points) > 0 {
			glyf = append(glyf, padded(outlineData(glyph.contours, points, box))...)
		}
		loca = binary.BigEndian.AppendUint32(loca, uint32(len(glyf)))
		hmtx = append(hmtx, words(advance, box.left)...)
		all = all.union(box)
		maxPoints, maxContours = max(maxPoints, len(points)), max(maxContours, len(glyph.contours))
		maxAdvance = max(maxAdvance, advance)
	}
	const ascent, descent = unitsPerEm * 9 / 10, -unitsPerEm * 21 / 100
	table := func(tag string, content []byte) opentype.Table {
		return opentype.Table{Tag: opentype.MustNewTag(tag), Content: padded(content)}
	}
	// The fields are in the order of the OpenType specification.
	file := opentype.WriteTTF([]opentype.Table{
		table("cmap", characterMap(codes)),
		table("glyf", append(glyf, 0)), // never empty
		table("head", words(1, 0, 1, 0, 0, 0, 0x5f0f, 0x3cf5, 3, unitsPerEm, 0, 0, 0, 0, 0, 0, 0, 0,
			all.left, all.bottom, all.right, all.top, 0, 8, 2, 1, 0)),
		table("hhea", words(1, 0, ascent, descent, 0, maxAdvance, all.left, 0, all.right, 1, 0, 0, 0, 0, 0, 0, 0, count)),
		table("hmtx", hmtx),
		table("loca", loca),
		table("maxp", words(1, 0, count, maxPoints, maxContours, 0, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0)),
		table("name", words(0, 0, 6)),
		table("post", append(words(3), make([]byte, 30)...)),
	})
	// WriteTTF aligns tables only if they come padded, but readers insist on the true length of head.
	const headLengthAt, headLength = 12 + 2*16 + 12, 54
	binary.BigEndian.PutUint32(file[headLengthAt:], headLength)
	return file
}

func outlineData(contours [][]point, points []point, box bounds) []byte {
	data := words(len(contours), box.left, box.bottom, box.right, box.top)
	end := -1
	for _, contour := range contours {
		end += len(contour)
		data = append(data, words(end)...)
	}
	data = append(data, words(0)...) // no hints
	var xs, ys []int
	var previous point
	for _, p := range points {
		var flags byte
		if p.onCurve {
			flags = 1
		}
		data = append(data, flags)
		xs, ys = append(xs, int(p.x-previous.x)), append(ys, int(p.y-previous.y))
		previous = p
	}
	return slices.Concat(data, words(xs...), words(ys...))
}

// characterMap maps the i-th code to glyph i+1, in format 4 with a segment for each.
func characterMap(codes []rune) []byte {
	var ends, deltas []int
	for i, code := range codes {
		ends, deltas = append(ends, int(code)), append(deltas, i+1-int(code))
	}
	ends, deltas = append(ends, 0xffff), append(deltas, 1)
	n := len(ends)
	log := bits.Len(uint(n)) - 1
	return slices.Concat(
		words(0, 1, 3, 1, 0, 12), // one subtable, for Windows Unicode
		words(4, 16+8*n, 0, 2*n, 2<<log, log, 2*n-2<<log),
		words(ends...), words(0), words(ends...), words(deltas...), make([]byte, 2*n))
}

type bounds struct{ left, bottom, right, top int }

func boundsOf(points []point) (box bounds) {
	for i, p := range points {
		dot := bounds{int(p.x), int(p.y), int(p.x), int(p.y)}
		if i == 0 {
			box = dot
		}
		box = box.union(dot)
	}
	return box
}

func (a bounds) union(b bounds) bounds {
	return bounds{min(a.left, b.left), min(a.bottom, b.bottom), max(a.right, b.right), max(a.top, b.top)}
}

// words encodes 16-bit numbers, signed or not.
func words(values ...int) (data []byte) {
	for _, v := range values {
		data = binary.BigEndian.AppendUint16(data, uint16(v))
	}
	return data
}

func padded(data []byte) []byte { return append(data, make([]byte, -len(data)&3)...) }
