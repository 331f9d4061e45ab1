package book

import (
	"cmp"
	"strconv"

	"sudoku.example/sudoku.git/book/internal/pdf"
)

type contentsLine struct {
	name, detail string
	page         int
}

func (p *plan) contents() (lines []contentsLine) {
	if p.Introduction != "" {
		lines = append(lines, contentsLine{p.words.say("Introduction"), "", p.introduction})
	}
	lines = append(lines, contentsLine{p.words.say(howToPlayTitle), "", p.rules})
	for _, s := range p.sections {
		lines = append(lines, contentsLine{s.name, p.sectionRange(s), cmp.Or(s.firstOpener(), s.puzzles.page)})
	}
	if !p.NoAnswers {
		lines = append(lines, contentsLine{p.words.say(answersTitle), "", p.answer})
	}
	if p.AlsoBy != "" {
		lines = append(lines, contentsLine{p.words.say(alsoByTitle), "", p.alsoBy})
	}
	return lines
}

func (p *press) contentsPage(page int) {
	p.chapter(page, p.words.say("Contents"))
	lines, size := p.contents(), p.textSize(1.1*p.bodySize())
	height, room := 2.8*size, p.area.Width-3*size // the rest is the page number's
	column, hasDetails := p.detailsColumn(lines, size, room)
	for _, line := range lines {
		p.makeRoom(height, p.words.say("Contents"))
		baseline := p.y + (height+capHeight*size)/2
		name := p.bold(line.name, size)
		name.size = max(p.leastSize(), min(size, room/name.Width))
		p.left(name, p.area.X, baseline)
		if hasDetails {
			p.left(p.quiet(line.detail, p.bodySize()), p.area.X+column, baseline)
		}
		p.right(p.plain(strconv.Itoa(line.page), size), p.area.Right(), baseline)
		p.Link(pdf.Rect{X: p.area.X, Y: p.y, Width: p.area.Width, Height: height}, line.page)
		p.y += height
		p.Stroke(pdf.Pen{Width: minLine, Color: lightGrey}, p.area.X, p.y, p.area.Right(), p.y)
	}
}

// detailsColumn returns where the details start, clear of every name, and whether they then fit.
func (p *press) detailsColumn(lines []contentsLine, size, room float64) (x float64, fits bool) {
	x, width := 0.36*p.area.Width, 0.0
	for _, line := range lines {
		if line.detail != "" {
			x, width = max(x, p.bold(line.name, size).width()+size), max(width, p.quiet(line.detail, p.bodySize()).width())
		}
	}
	return x, x+width <= room
}
