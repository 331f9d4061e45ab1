package book

import (
	"cmp"
	"fmt"
	"strings"

	"sudoku.example/sudoku.git/book/internal/pdf"
	"sudoku.example/sudoku.git/book/internal/typeset"
)

// textBlock is lines of one size.
type textBlock struct {
	lines         []typeset.Line
	size, leading float64
}

func (b textBlock) height() float64 { return float64(len(b.lines)) * b.leading * b.size }

func (b textBlock) fits(width, height float64) bool {
	return typeset.Widest(b.lines)*b.size <= width && b.height() <= height
}

// fit sets a heading as large as a room allows, up to a size.
func (p *coverPress) fit(text string, style typeset.Style, size, width, height float64) textBlock {
	if text == "" {
		return textBlock{}
	}
	for ; size >= minTextSize; size -= max(0.25, size/40) {
		b := textBlock{p.setter.Balance(text, style, width/size), size, 1.12}
		if b.fits(width, height) {
			return b
		}
	}
	p.err = fmt.Errorf("%q does not fit the cover in text of %d pt; what would fit: shorter text, or a larger trim", text, minTextSize)
	return textBlock{}
}

// fitBlurb shrinks the blurb toward a room, but not below a size. With none given, it says what the book holds.
func (p *coverPress) fitBlurb(size, least, width, height float64) textBlock {
	text := cmp.Or(p.blurb, p.summary()+"\n\n"+p.words.say("Each puzzle has one solution."))
	for ; ; size = max(size-0.5, least) {
		b := textBlock{size: size, leading: 1.4}
		for paragraph := range strings.SplitSeq(text, "\n") {
			if paragraph == "" {
				b.lines = append(b.lines, typeset.Line{})
			}
			b.lines = append(b.lines, p.setter.Wrap(paragraph, typeset.Regular, width/size)...)
		}
		if b.fits(width, height) || size == least {
			return b
		}
	}
}

func (p *coverPress) centred(b textBlock, color pdf.Color, across pdf.Rect, top float64) {
	for i, line := range b.lines {
		baseline := top + ((float64(i)+0.5)*b.leading+capHeight/2)*b.size
		p.Text(line, b.size, color, across.X+(across.Width-line.Width*b.size)/2, baseline)
	}
}
