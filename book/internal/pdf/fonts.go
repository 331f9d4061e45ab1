package pdf

import (
	"fmt"
	"slices"
	"unicode/utf8"

	"codeberg.org/go-pdf/fpdf"

	"sudoku.example/sudoku.git/book/internal/typeset"
)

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

func newFontSet() *fontSet { return &fontSet{codes: map[*typeset.Glyph]code{}} }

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

func (s *fontSet) embed(out *fpdf.Fpdf) {
	for _, font := range s.fonts {
		out.AddUTF8FontFromBytes(font.name, "", typeset.TrueType(font.glyphs))
	}
}
