package typeset

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"codeberg.org/go-fonts/liberation/liberationsansbold"
	"codeberg.org/go-fonts/liberation/liberationsansregular"
	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
)

// Style chooses among fonts.
type Style uint8

// The styles. The digit styles are always Liberation Sans, so that a grid's
// digits have a known height and a bold to match.
const (
	Regular Style = iota
	Bold
	RegularDigits
	BoldDigits
)

// DigitHeight is the height of digits and capitals in the digit styles.
const DigitHeight = 0.688

func (s Style) weight() font.Weight {
	if s == Bold || s == BoldDigits {
		return font.WeightBold
	}
	return font.WeightNormal
}

// Font is the source of a glyph.
type Font struct {
	Name   string // letters, digits and hyphens
	glyphs map[font.GID]*Glyph
}

// library holds the fonts in use, and looks for more when they lack a character.
type library struct {
	faces  [BoldDigits + 1][]*font.Face // by style, the first choice first
	fonts  map[*font.Face]*Font
	system []systemFont // nil until needed
	absent []rune       // searched for in vain
}

func newLibrary(preferred []byte) (*library, error) {
	if preferred != nil {
		if err := checkDirectory(preferred); err != nil {
			return nil, err
		}
	}
	l := &library{fonts: map[*font.Face]*Font{}}
	for style, builtIn := range [][]byte{Regular: liberationsansregular.TTF, Bold: liberationsansbold.TTF} {
		for _, file := range [][]byte{preferred, builtIn} {
			if file == nil {
				continue
			}
			if err := l.load(bytes.NewReader(file), 0, Style(style)); err != nil {
				return nil, err
			}
		}
		faces := l.faces[style]
		l.faces[RegularDigits+Style(style)] = []*font.Face{faces[len(faces)-1]}
	}
	return l, nil
}

// load adds the font at an index in a file as the last choice for a style.
func (l *library) load(file font.Resource, index int, style Style) (err error) {
	defer survive(&err)
	loaders, err := opentype.NewLoaders(file)
	if err != nil || index >= len(loaders) {
		return errNotAFont
	}
	if err := checkEmbeddable(loaders[index]); err != nil {
		return err
	}
	parsed, err := font.NewFont(loaders[index])
	if err != nil {
		return fmt.Errorf("the font is damaged: %w", err)
	}
	face := font.NewFace(parsed)
	face.SetVariations([]font.Variation{{Tag: opentype.MustNewTag("wght"), Value: float32(style.weight())}})
	l.faces[style] = append(l.faces[style], face)
	l.fonts[face] = &Font{Name: fontName(parsed.Describe()), glyphs: map[font.GID]*Glyph{}}
	return nil
}

var errNotAFont = errors.New("the font is not a TrueType or OpenType file (.ttf, .otf or .ttc)")

// checkDirectory makes sure that the first font's tables lie within a file.
// The loader would allocate whatever length they claim.
func checkDirectory(file []byte) error {
	size := uint64(len(file))
	number := func(at uint64) uint64 {
		if at+4 > size {
			return math.MaxUint32
		}
		return uint64(binary.BigEndian.Uint32(file[at:]))
	}
	var start uint64
	switch string(file[:min(size, 4)]) {
	case "ttcf":
		start = number(12)
	case "\x00\x01\x00\x00", "OTTO", "true":
	default:
		return errNotAFont
	}
	for table := range number(start+4) >> 16 {
		record := start + 12 + 16*table
		if number(record+8)+number(record+12) > size {
			return errors.New("the font is damaged or cut short")
		}
	}
	return nil
}

func checkEmbeddable(loader *opentype.Loader) error {
	has := func(tags ...string) bool {
		return slices.ContainsFunc(tags, func(tag string) bool { return loader.HasTable(opentype.MustNewTag(tag)) })
	}
	if !has("glyf", "CFF ", "CFF2") || has("CBDT", "sbix", "COLR") {
		return errors.New("the font holds pictures, not outlines that print in one colour")
	}
	const usage, restricted, bitmapsOnly = 0x000f, 0x0002, 0x0200 // bits of fsType
	os2, _ := loader.RawTable(opentype.MustNewTag("OS/2"))
	if len(os2) >= 10 {
		rights := binary.BigEndian.Uint16(os2[8:])
		if rights&usage == restricted || rights&bitmapsOnly != 0 {
			return errors.New("the font's licence forbids embedding it in a document")
		}
	}
	return nil
}

func fontName(d font.Description) string {
	name := strings.Map(func(r rune) rune {
		if 'a' <= r && r <= 'z' || 'A' <= r && r <= 'Z' || '0' <= r && r <= '9' {
			return r
		}
		return -1
	}, d.Family)
	name = name[:min(len(name), 60)]
	if d.Aspect.Weight >= font.WeightSemibold {
		name += "-Bold"
	}
	return name
}

// fontmap is a library as the shaper sees it, in one style.
type fontmap struct {
	*library
	style Style
}

// ResolveFace returns the first font with a character or, if none has it, any font.
func (m fontmap) ResolveFace(r rune) *font.Face {
	for _, face := range m.faces[m.style] {
		id, ok := face.NominalGlyph(r)
		if ok && id != 0 {
			return face
		}
	}
	// The shaper can build a few absent characters from parts. With many, the text is lost and searching only wastes time.
	const mostAbsent = 4
	if len(m.absent) < mostAbsent && !slices.Contains(m.absent, r) && !m.loadSystemFont(r, m.style) {
		m.absent = append(m.absent, r)
	}
	return m.faces[m.style][len(m.faces[m.style])-1]
}

// glyph returns nil for the box that stands for a missing character, and for a glyph with no usable outline.
func (l *library) glyph(face *font.Face, id font.GID) *Glyph {
	source := l.fonts[face]
	glyph, ok := source.glyphs[id]
	if ok || id == 0 {
		return glyph
	}
	const mostSegments = 8000 // each takes up to 8 of the 65,535 points that TrueType allows
	outline, ok := face.GlyphDataOutline(id)
	if !ok || len(outline.Segments) > mostSegments {
		return nil
	}
	scale := unitsPerEm / float64(face.Upem())
	glyph = &Glyph{
		Font:     source,
		Advance:  float64(face.HorizontalAdvance(id)) / float64(face.Upem()),
		contours: contours(outline, scale),
	}
	source.glyphs[id] = glyph
	return glyph
}
