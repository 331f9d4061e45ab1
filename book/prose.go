package book

import (
	"strings"

	"sudoku.example/sudoku.git/book/internal/pdf"
	"sudoku.example/sudoku.git/book/internal/typeset"
)

// This file sets running text, which flows from page to page.

// chapter starts a page with a heading and a rule.
func (p *press) chapter(page int, name string) {
	p.turnTo(page)
	p.Bookmark(name)
	heading := p.bold(name, p.textSize(min(2.2*p.bodySize(), p.area.Width/8)))
	heading.size = max(p.leastSize(), min(heading.size, p.area.Width/heading.Width))
	if !p.LargePrint {
		p.y += 0.05 * p.area.Height
	}
	p.left(heading, p.area.X, p.y+heading.size)
	p.y += 1.6 * heading.size
	p.Stroke(pdf.Pen{Width: 1.5}, p.area.X, p.y, p.area.Right(), p.y)
	p.footer(name)
}

func (p *press) wrap(text string) []typeset.Line {
	return p.setter.Wrap(text, typeset.Regular, p.area.Width/p.bodySize())
}

func (d design) leading() float64 {
	if d.Language == Chinese || d.Language == Japanese {
		return 1.7 * d.bodySize()
	}
	return 1.42 * d.bodySize()
}

func (p *press) paragraph(lines []typeset.Line, part string) {
	size := p.bodySize()
	for _, line := range lines {
		p.makeRoom(p.leading(), part)
		p.left(label{line, size, black}, p.area.X, p.y+size)
		p.y += p.leading()
	}
	p.y += 0.6 * size
}

// paragraphIfRoom draws a paragraph only if the rest of the page holds it, and reports whether it did.
func (p *press) paragraphIfRoom(text string) bool {
	lines := p.wrap(text)
	fits := p.y+float64(len(lines))*p.leading() <= p.area.Bottom()
	if fits {
		p.paragraph(lines, "")
	}
	return fits
}

// makeRoom turns the page if the rest of it is shorter than a height.
func (p *press) makeRoom(height float64, part string) {
	if p.y+height > p.area.Bottom() {
		p.turnTo(p.Page() + 1)
		p.footer(part)
	}
}

// essay sets the user's text under a heading. Lines stay lines, and an empty one ends a paragraph.
func (p *press) essay(page int, heading, text string) {
	p.chapter(page, heading)
	p.y += p.bodySize()
	for paragraph := range strings.SplitSeq(text, "\n\n") {
		p.paragraph(p.wrap(paragraph), heading)
	}
}
