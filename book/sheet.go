package book

import (
	"strings"

	"sudoku.example/sudoku.git/book/internal/pdf"
	"sudoku.example/sudoku.git/book/internal/typeset"
)

// puzzleArea is the frame of a page, less its heading and its name line.
func (p *plan) puzzleArea(page int) pdf.Rect {
	area := lowered(p.frame(p.margins, page), p.headingRoom(len(p.sheetTitle)))
	if p.NameLine {
		area = lowered(area, 2.8*p.bodySize())
	}
	return area
}

// answerArea is the frame of a page, less the heading that a worksheet's answers have.
func (p *plan) answerArea(page int) pdf.Rect {
	if p.Worksheet {
		return lowered(p.frame(p.margins, page), p.headingRoom(1))
	}
	return p.frame(p.margins, page)
}

func lowered(r pdf.Rect, by float64) pdf.Rect {
	r.Y, r.Height = r.Y+by, r.Height-by
	return r
}

// setSheetTitle returns the lines that head each of a worksheet's pages of puzzles.
func (d design) setSheetTitle(m margins) []typeset.Line {
	var parts []string
	for _, field := range d.texts() {
		if d.Worksheet && *field.text != "" {
			parts = append(parts, *field.text)
		}
	}
	return d.setter.Balance(strings.Join(parts, " · "), typeset.Bold, d.frame(m, 1).Width/d.headingSize())
}

const headingLeading = 1.25

func (d design) headingSize() float64 { return d.textSize(1.3 * d.bodySize()) }

func (d design) headingRoom(lines int) float64 {
	if lines == 0 {
		return 0
	}
	return (headingLeading*float64(lines) + 0.5) * d.headingSize()
}

// heading draws lines at the top of a sheet.
func (p *press) heading(lines []typeset.Line) {
	size := p.headingSize()
	for i, line := range lines {
		p.left(label{line, size, black}, p.area.X, p.y+(0.9+headingLeading*float64(i))*size)
	}
	p.y += p.headingRoom(len(lines))
}

// sheetHead draws what stands above the puzzles on a page.
func (p *press) sheetHead() {
	p.heading(p.sheetTitle)
	if !p.NameLine {
		return
	}
	size := p.bodySize()
	baseline := p.y + 1.4*size
	blank := func(word string, from, to float64) {
		l := p.plain(word, size)
		p.left(l, from, baseline)
		p.Stroke(pdf.Pen{Width: minLine, Color: darkGrey}, min(from+l.width()+size/2, to), baseline+1, to, baseline+1)
	}
	split := p.area.X + 0.62*p.area.Width
	blank(p.words.say("Name"), p.area.X, split-size)
	blank(p.words.say("Date"), split, p.area.Right())
}
