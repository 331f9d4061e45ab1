package book

import (
	"cmp"
	"fmt"
	"math"

	"sudoku.example/sudoku.git"
	"sudoku.example/sudoku.git/book/internal/pdf"
	"sudoku.example/sudoku.git/book/internal/typeset"
)

const (
	black     pdf.Color = 0x000000
	darkGrey  pdf.Color = 0x505050
	midGrey   pdf.Color = 0x828282
	lightGrey pdf.Color = 0xd2d2d2
	paleGrey  pdf.Color = 0xe8e8e8

	largePrintSize = 16
	capHeight      = 0.72 // of text, in ems
	descent        = 0.22
)

// design is the look of a book, whatever puzzles it holds. Lengths are in points.
type design struct {
	Options
	words  words
	setter *typeset.Setter
}

func newDesign(o Options) (d design, err error) {
	d.words, err = o.Language.words()
	if len(o.Font) > maxFontSize {
		err = fmt.Errorf("the font is over the limit of %d MB", maxFontSize>>20)
	}
	if err == nil {
		d.setter, err = typeset.New(o.Font)
	}
	if err != nil {
		return d, err
	}
	fields := append(o.texts(), textField{"ISBN", &o.ISBN, maxTextLength},
		textField{"introduction", &o.Introduction, maxEssayLength}, textField{"\"also by\" page", &o.AlsoBy, maxEssayLength},
		textField{"book's own words", new(d.words.say(basicRule)), maxTextLength})
	for level := sudoku.Easy; level <= sudoku.Extreme; level++ {
		name := &d.words.levels[level-1]
		*name = cmp.Or(o.LevelNames[level], *name)
		fields = append(fields, textField{"name of the level " + level.String(), name, maxTextLength})
	}
	d.setter.Japanese = o.Language == Japanese
	if err := d.tidyTexts(fields...); err != nil {
		return d, err
	}
	d.Options, err = o.tidy()
	if !d.Worksheet && d.Title == "" {
		d.Title = d.words.say("Sudoku")
	}
	return d, err
}

// tidyTexts tidies texts in place. It sets each one too, so that a missing font is known before any puzzle is made.
func (d design) tidyTexts(fields ...textField) error {
	for _, field := range fields {
		text, err := tidyText(*field.text, field.most)
		if err != nil {
			return fmt.Errorf("the %s %w", field.name, err)
		}
		*field.text = text
		d.setter.Wrap(text, typeset.Bold, maxTextLength)
		d.setter.Wrap(text, typeset.Regular, maxTextLength)
		if err := d.setter.Err(); err != nil {
			return fmt.Errorf("in the %s: %w", field.name, err)
		}
	}
	return nil
}

// volume names the book's place in its series, if it has one.
func (d design) volume() string {
	if d.Volume == 0 {
		return ""
	}
	return d.words.say("Volume %d", d.Volume)
}

// fullTitle puts any volume after the title and a separator.
func (d design) fullTitle(separator string) string {
	if d.Title == "" || d.Volume == 0 {
		return d.Title + d.volume()
	}
	return d.Title + separator + d.volume()
}

func (d design) pageWidth() float64  { return d.Trim.Width * inch }
func (d design) pageHeight() float64 { return d.Trim.Height * inch }

// leastSize is the size of the smallest text.
func (d design) leastSize() float64 {
	if d.LargePrint {
		return largePrintSize
	}
	return minTextSize
}

// textSize rounds a size to half a point, and raises it to the least.
func (d design) textSize(size float64) float64 { return max(d.leastSize(), math.Round(size*2+1e-6)/2) }

// bodySize is the size of running text, which grows slowly with the page.
func (d design) bodySize() float64 { return d.textSize(7.5 + min(d.pageWidth(), d.pageHeight())/108) }

func (d design) footerSize() float64 { return d.textSize(0.8 * d.bodySize()) }

// margins surround everything on a page.
type margins struct{ inside, outside float64 }

func (d design) roomyMargins(g gutter) margins {
	outside := max(0.35*inch, min(d.pageWidth(), d.pageHeight())/12)
	if !d.Print {
		return margins{outside, outside}
	}
	return margins{max(outside+inch/8.0, g.width+inch/4.0), outside}
}

// tightMargins are for grids that would not fit otherwise.
func (d design) tightMargins(g gutter) margins {
	const outside = minOutside + 4
	if !d.Print {
		return margins{outside, outside}
	}
	return margins{g.width + 2, outside}
}

// frame returns the part of a page that is inside the margins and above the footer.
func (d design) frame(m margins, page int) pdf.Rect {
	left := m.inside
	if page%2 == 0 {
		left = m.outside
	}
	return pdf.Rect{
		X: left, Width: d.pageWidth() - m.inside - m.outside,
		Y: m.outside, Height: d.footerBaseline(m) - 2.2*d.footerSize() - m.outside,
	}
}

func (d design) footerBaseline(m margins) float64 {
	return d.pageHeight() - max(0.8*m.outside, minOutside+2+descent*d.footerSize())
}

// label is a line of text with its size and colour.
type label struct {
	typeset.Line
	size float64
	grey pdf.Color
}

func (l label) width() float64 { return l.Width * l.size }

func (d design) bold(text string, size float64) label {
	return label{d.setter.Line(text, typeset.Bold), size, black}
}

func (d design) plain(text string, size float64) label {
	return label{d.setter.Line(text, typeset.Regular), size, black}
}

// quiet is for text that should not draw the eye.
func (d design) quiet(text string, size float64) label {
	return label{d.setter.Line(text, typeset.Regular), size, d.quietGrey()}
}

func (d design) quietGrey() pdf.Color {
	if d.LargePrint {
		return black
	}
	return darkGrey
}
