package typeset

import (
	"bytes"
	"encoding/binary"
	"math"
	"math/cmplx"
	"slices"
	"strings"
	"testing"

	"codeberg.org/go-fonts/liberation/liberationsansregular"
	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
	"golang.org/x/image/font/sfnt"
)

func newSetter(t *testing.T) *Setter {
	t.Helper()
	s, err := New(nil)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func spell(lines ...Line) (texts []string) {
	for _, line := range lines {
		var text strings.Builder
		for _, cluster := range line.Clusters {
			text.WriteString(cluster.Text)
		}
		texts = append(texts, strings.TrimSpace(text.String()))
	}
	return texts
}

func TestLinesRunInTheirOwnDirection(t *testing.T) {
	s := newSetter(t)
	for text, want := range map[string]string{"ab אבג 12": "ab 12 גבא", "אבג 12": "12 גבא", "e\u0301": "é"} {
		if got := spell(s.Line(text, Regular))[0]; got != want {
			t.Errorf("from left to right, %q is %q, want %q (%v)", text, got, want, s.Err())
		}
	}
}

func TestKerning(t *testing.T) {
	s := newSetter(t)
	if pair, apart := s.Line("AV", Bold).Width, s.Line("A", Bold).Width+s.Line("V", Bold).Width; pair >= apart {
		t.Errorf("AV is %g wide, and its letters %g", pair, apart)
	}
}

func TestBalance(t *testing.T) {
	const text = "one two three four five six"
	s := newSetter(t)
	width := 0.95 * s.Line(text, Regular).Width
	if got := spell(s.Wrap(text, Regular, width)...); !slices.Equal(got, []string{"one two three four five", "six"}) {
		t.Errorf("Wrap gives %q", got)
	}
	if got := spell(s.Balance(text, Regular, width)...); !slices.Equal(got, []string{"one two three", "four five six"}) {
		t.Errorf("Balance gives %q", got)
	}
}

// A second font library must see the same shapes in the made font as in its source.
func TestTrueTypeKeepsOutlines(t *testing.T) {
	s, glyphs := newSetter(t), map[rune]*Glyph{}
	for _, r := range "8gÅ%Ж" {
		glyphs[r] = s.Line(string(r), Regular).Clusters[0].Glyphs[0].Glyph
	}
	outline := func(file []byte, r rune) (segments sfnt.Segments, advance int) {
		parsed, err := sfnt.Parse(file)
		if err != nil {
			t.Fatal(err)
		}
		id, _ := parsed.GlyphIndex(nil, r)
		if segments, err = parsed.LoadGlyph(nil, id, unitsPerEm, nil); err != nil || id == 0 {
			t.Fatalf("%c is glyph %d: %v", r, id, err)
		}
		width, _ := parsed.GlyphAdvance(nil, id, unitsPerEm, 0)
		return segments, int(width)
	}
	for r := range glyphs {
		got, gotAdvance := outline(TrueType(glyphs), r)
		want, wantAdvance := outline(liberationsansregular.TTF, r)
		near := func(a, b sfnt.Segment) bool {
			for i := range max(1, int(a.Op)) { // a line has one point and an arc two
				if d := a.Args[i].Sub(b.Args[i]); max(d.X, -d.X, d.Y, -d.Y) > 1 {
					return false
				}
			}
			return a.Op == b.Op
		}
		for _, segment := range want {
			if segment.Op != sfnt.SegmentOpMoveTo && !slices.ContainsFunc(got, func(s sfnt.Segment) bool { return near(s, segment) }) {
				t.Errorf("%c lacks %v", r, segment)
			}
		}
		if gotAdvance != wantAdvance {
			t.Errorf("%c advances %d, want %d", r, gotAdvance, wantAdvance)
		}
	}
}

func TestCubicArcsStayRound(t *testing.T) {
	const radius, handle = 1000, 552.285 // of a quarter circle
	points := contours(font.GlyphOutline{Segments: []font.Segment{
		{Op: opentype.SegmentOpMoveTo, Args: [3]font.SegmentPoint{{X: radius}}},
		{Op: opentype.SegmentOpCubeTo, Args: [3]font.SegmentPoint{{X: radius, Y: handle}, {X: handle, Y: radius}, {Y: radius}}},
	}}, 1)[0]
	if len(points) != 9 {
		t.Fatalf("got %d points, want 4 arcs", len(points))
	}
	at := func(i int) complex128 { return complex(float64(points[i].x), float64(points[i].y)) }
	for i := 1; i < len(points); i += 2 {
		if middle := (at(i-1) + 2*at(i) + at(i+1)) / 4; math.Abs(cmplx.Abs(middle)-radius) > 1 {
			t.Errorf("arc %d passes through %v", i/2, middle)
		}
	}
}

func TestFontThatForbidsEmbeddingIsRefused(t *testing.T) {
	file := slices.Clone(liberationsansregular.TTF)
	os2 := binary.BigEndian.Uint32(file[bytes.Index(file, []byte("OS/2"))+8:])
	binary.BigEndian.PutUint16(file[os2+8:], 2)
	if _, err := New(file); err == nil || !strings.Contains(err.Error(), "licence") {
		t.Errorf("got %v, want a refusal", err)
	}
}

func TestFontThatIsCutShortIsRefused(t *testing.T) {
	for _, length := range []int{4, 100, len(liberationsansregular.TTF) / 2} {
		if _, err := New(liberationsansregular.TTF[:length]); err == nil || !strings.Contains(err.Error(), "cut short") {
			t.Errorf("%d bytes give %v, want a refusal", length, err)
		}
	}
}

// A damaged font gives an error or some text, and never a panic.
func FuzzDamagedFont(f *testing.F) {
	f.Add(uint32(20), []byte{0xff, 0xff})
	f.Add(uint32(30000), bytes.Repeat([]byte{0x7f}, 4000))
	f.Fuzz(func(t *testing.T, at uint32, damage []byte) {
		file := slices.Clone(liberationsansregular.TTF)
		copy(file[at%uint32(len(file)):], damage)
		if s, err := New(file); err == nil {
			if line := s.Line("Puzzle 12 Å", Regular); len(line.Clusters) == 0 && s.Err() == nil {
				t.Error("the text vanished with no error")
			}
		}
	})
}
