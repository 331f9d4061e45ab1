package book

import (
	"strings"

	"sudoku.example/sudoku.git/book/internal/pdf"
	"sudoku.example/sudoku.git/book/internal/typeset"
)

// sheetArea is the frame of a page, less a sheet's title and the name line.
func (p *plan) sheetArea(page int) pdf.Rect {
	area := lowered(p.frame(p.margins, page), p.headingRoom(len(p.sheetTitle)))
	if p.NameLine {
		area = lowered(area, 2.8*p.bodySize())
	}
	return area
}

// puzzleArea is what the running head and the preface leave of that, on a section's pages.
func (p *plan) puzzleArea(page int, s section) pdf.Rect {
	area := p.sheetArea(page)
	if p.hasRunningHead(s) {
		area = lowered(area, p.headingRoom(1))
	}
	if s.preface != nil {
		area = lowered(area, (noteLeading*float64(len(s.preface))+0.6)*p.prefaceSize())
	}
	return area
}

// hasRunningHead reports whether a section's name heads its pages, for want of a divider.
func (p *plan) hasRunningHead(s section) bool { return p.compact && !p.Worksheet && !s.mixed }

func (p *plan) holdsRunningHead(name string) bool {
	return p.bold(name, p.leastSize()).width() < p.frame(p.margins, 1).Width
}

func (d design) prefaceSize() float64 { return d.textSize(0.85 * d.bodySize()) }

// answerArea is the frame of a page, less the heading that answers have if no divider announces them.
func (p *plan) answerArea(page int) pdf.Rect {
	if !p.hasDividers() {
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
	if d.Worksheet && d.Volume != 0 {
		parts = append(parts, d.volume())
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

// runningHead draws a name at the top of a page, and beside it a note if there is room.
func (p *press) runningHead(name, note string) {
	heading, aside, baseline := p.bold(name, p.headingSize()), p.quiet(note, p.footerSize()), p.y+0.9*p.headingSize()
	heading.size = min(heading.size, p.area.Width/heading.Width)
	p.left(heading, p.area.X, baseline)
	if heading.width()+heading.size+aside.width() <= p.area.Width {
		p.right(aside, p.area.Right(), baseline)
	}
	p.y += p.headingRoom(1)
}

// sheetHead draws what stands above and below the puzzles on a page, whose first is of a section.
func (p *press) sheetHead(s section) {
	size := p.headingSize()
	for i, line := range p.sheetTitle {
		p.left(label{line, size, black}, p.area.X, p.y+(0.9+headingLeading*float64(i))*size)
	}
	p.y += p.headingRoom(len(p.sheetTitle))
	if p.NameLine {
		p.nameLine()
	}
	p.y = p.sheetArea(p.Page()).Y
	name, note := p.pageName(s)
	if p.hasRunningHead(s) {
		p.runningHead(name, note)
	}
	for i, line := range s.preface {
		p.left(label{line, p.prefaceSize(), black}, p.area.X, p.y+(0.9+noteLeading*float64(i))*p.prefaceSize())
	}
	p.footer(name)
}

// pageName names the page in hand by its first section and its last level. A section's own first page has its note too.
func (p *press) pageName(first section) (name, note string) {
	last := first
	for _, s := range p.sections {
		if s.puzzles.page == p.Page() {
			last = s
		}
	}
	switch both := first.name + " – " + p.levelName(last); {
	case first.mixed:
		return "", ""
	case p.levelName(last) != p.levelName(first) && p.holdsRunningHead(both):
		return both, ""
	case first.puzzles.page == p.Page():
		return first.name, p.levelNote(first)
	}
	return first.name, ""
}

func (p *press) nameLine() {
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
