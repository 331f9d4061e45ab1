// Package typeset turns text in any script into lines of positioned glyphs.
// Lengths are in ems, with y growing upward from the baseline.
package typeset

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"unicode"

	"github.com/go-text/typesetting/language"
	"github.com/go-text/typesetting/shaping"
	"golang.org/x/image/math/fixed"
	"golang.org/x/text/unicode/norm"
)

// Line is text that is ready to draw.
type Line struct {
	Clusters []Cluster // from left to right
	Width    float64
}

// String returns the line's characters from left to right, with no space at either end.
func (l Line) String() string {
	var text strings.Builder
	for _, cluster := range l.Clusters {
		text.WriteString(cluster.Text)
	}
	return strings.TrimSpace(text.String())
}

// Cluster is the least piece of text that has glyphs of its own: usually one
// character and one glyph, but also a ligature or a letter with its marks.
type Cluster struct {
	Text   string
	Glyphs []Placed
}

// Placed is a glyph at its place in a line.
type Placed struct {
	*Glyph
	X, Y float64
}

// Setter sets text. Text that it cannot set comes out empty, and Err says why.
// It is not safe for concurrent use.
type Setter struct {
	// Japanese gives Han characters their Japanese forms, even in a text with no kana to tell by.
	Japanese bool

	fonts     *library
	shaper    shaping.HarfbuzzShaper
	segmenter shaping.Segmenter
	wrapper   shaping.LineWrapper
	lines     map[styledText]Line
	wrapped   map[wrappedText][]Line
	err       error
}

type styledText struct {
	text  string
	style Style
}

type wrappedText struct {
	styledText
	width float64
}

// mostKeptLines bounds the cache, since a long book has a line for the number of each puzzle and page.
const mostKeptLines = 2000

// shapingSize is the em of the shaper's fixed-point numbers.
const shapingSize = fixed.Int26_6(unitsPerEm << 6)

// New returns a setter that takes each character from the first font that has
// it: the preferred one, which may be nil, then Liberation Sans, then the system's.
func New(preferred []byte) (*Setter, error) {
	fonts, err := newLibrary(preferred)
	if err != nil {
		return nil, err
	}
	return &Setter{fonts: fonts, lines: map[styledText]Line{}, wrapped: map[wrappedText][]Line{}}, nil
}

// Err returns the first failure to set text.
func (s *Setter) Err() error { return s.err }

// Line sets text on one line.
func (s *Setter) Line(text string, style Style) Line {
	key := styledText{text, style}
	line, ok := s.lines[key]
	if !ok {
		lines := s.paragraph(strings.ReplaceAll(text, "\n", " "), style, math.MaxInt32)
		if len(lines) > 0 {
			line = lines[0]
		}
		if len(s.lines) == mostKeptLines {
			clear(s.lines)
		}
		s.lines[key] = line
	}
	return line
}

// Wrap breaks text at each newline, and wherever else it must to fit a width. Callers must not change the lines.
func (s *Setter) Wrap(text string, style Style, width float64) []Line {
	key := wrappedText{styledText{text, style}, width}
	lines, ok := s.wrapped[key]
	if !ok {
		for paragraph := range strings.SplitSeq(text, "\n") {
			lines = append(lines, s.paragraph(paragraph, style, fixed.Int26_6(width*float64(shapingSize)))...)
		}
		s.wrapped[key] = lines
	}
	return lines
}

// Balance is Wrap with the lines as equal as they can be, for headings. It
// breaks no word, so a line may be too wide.
func (s *Setter) Balance(text string, style Style, width float64) (lines []Line) {
	for paragraph := range strings.SplitSeq(text, "\n") {
		best := s.Wrap(paragraph, style, width)
		for narrower := width * 0.95; len(best) > 1 && Widest(best) <= narrower/0.95; narrower *= 0.95 {
			next := s.Wrap(paragraph, style, narrower)
			if len(next) > len(best) {
				break
			}
			best = next
		}
		lines = append(lines, best...)
	}
	return lines
}

// Widest returns the width of the widest line.
func Widest(lines []Line) (width float64) {
	for _, line := range lines {
		width = max(width, line.Width)
	}
	return width
}

func (s *Setter) paragraph(text string, style Style, width fixed.Int26_6) (lines []Line) {
	runes := []rune(norm.NFC.String(text))
	if len(runes) == 0 || s.err != nil {
		return nil
	}
	defer survive(&s.err)
	input := shaping.Input{Text: runes, RunEnd: len(runes), Size: shapingSize, Direction: direction(runes)}
	var runs []shaping.Output
	for _, run := range s.segmenter.Split(input, fontmap{s.fonts, style}) {
		if run.Script == language.Han {
			run.Language = hanLanguage(runes)
			if s.Japanese {
				run.Language = "ja"
			}
		}
		runs = append(runs, s.shaper.Shape(run))
	}
	config := shaping.WrapConfig{Direction: input.Direction, BreakPolicy: shaping.Never}
	wrapped, _ := s.wrapper.WrapParagraphF(config, width, runes, shaping.NewSliceIterator(runs))
	levels := embeddingLevels(runes)
	for _, runs := range wrapped {
		reorder(runs, levels)
		line, err := s.place(runes, runs)
		if err != nil {
			s.err = err
			return nil
		}
		lines = append(lines, line)
	}
	return lines
}

func (s *Setter) place(text []rune, runs shaping.Line) (line Line, err error) {
	ems := func(v fixed.Int26_6) float64 { return float64(v) / float64(shapingSize) }
	for _, run := range runs {
		for i, shaped := range run.Glyphs {
			runes := text[shaped.TextIndex():][:shaped.RunesCount()]
			if i == 0 || shaped.TextIndex() != run.Glyphs[i-1].TextIndex() {
				line.Clusters = append(line.Clusters, Cluster{Text: string(runes)})
			}
			glyph := s.fonts.glyph(run.Face, shaped.GlyphID)
			switch {
			case glyph != nil:
				cluster := &line.Clusters[len(line.Clusters)-1]
				cluster.Glyphs = append(cluster.Glyphs, Placed{glyph, line.Width + ems(shaped.XOffset), ems(shaped.YOffset)})
			case strings.TrimSpace(string(runes)) != "":
				return Line{}, missing(run, runes)
			}
			line.Width += ems(shaped.Advance)
		}
	}
	return line, nil
}

// missing names the character of a cluster that the run's font cannot draw.
func missing(run shaping.Output, cluster []rune) error {
	i := slices.IndexFunc(cluster, func(r rune) bool {
		_, ok := run.Face.NominalGlyph(r)
		return !ok
	})
	return fmt.Errorf("no font here has the character %q (%[1]U): give or install one that does", cluster[max(i, 0)])
}

// hanLanguage guesses from their neighbours which country's forms of Chinese characters to use.
func hanLanguage(text []rune) language.Language {
	for _, r := range text {
		switch {
		case unicode.In(r, unicode.Hiragana, unicode.Katakana):
			return "ja"
		case unicode.Is(unicode.Hangul, r):
			return "ko"
		}
	}
	return "zh-hans"
}

// survive turns a panic into an error. Fonts are intricate input, and the
// libraries that read them do not promise to check every offset.
func survive(err *error) {
	cause := recover()
	if cause != nil {
		*err = fmt.Errorf("the font is damaged: %v", cause)
	}
}
