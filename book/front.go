package book

import (
	"sudoku.example/sudoku.git/book/internal/pdf"
	"sudoku.example/sudoku.git/book/internal/typeset"
)

// frontMatter draws the pages before the puzzles, and returns where the introduction and the rules begin.
func (p *press) frontMatter() (introduction, rules int) {
	p.titlePage()
	if p.hasCopyright() {
		p.copyrightPage()
	}
	p.contentsPage(p.recto(p.Page() + 1))
	if p.Introduction != "" {
		introduction = p.Page() + 1
		p.essay(introduction, p.words.say("Introduction"), p.Introduction)
	}
	rules = p.Page() + 1
	p.rulesPage(rules)
	return introduction, rules
}

func (p *press) titlePage() {
	p.turnTo(1)
	unit, height := min(p.area.Width, p.area.Height)/100, p.area.Height
	p.y += 0.16 * height
	p.emblem(pdf.Rect{X: p.middle() - 8*unit, Y: p.y, Width: 16 * unit, Height: 16 * unit})
	p.y += 24 * unit
	p.display(p.Title, typeset.Bold, black, 11*unit, 0.26*height)
	p.y += 2 * unit
	p.display(p.Subtitle, typeset.Regular, black, 5*unit, 0.11*height)
	p.y += 4 * unit
	p.Stroke(pdf.Pen{Width: 1.5}, p.middle()-8*unit, p.y, p.middle()+8*unit, p.y)
	p.y += 4 * unit
	count := p.words.say("1 puzzle")
	n := countPuzzles(p.sections)
	if n > 1 {
		count = p.words.say("%d puzzles", n)
	}
	if !p.statesCount(n) {
		p.display(count, typeset.Regular, p.quietGrey(), 4*unit, 0.05*height)
	}
	p.y = max(p.y+2*unit, p.area.Y+0.88*height)
	p.display(p.Author, typeset.Regular, black, 4.5*unit, p.area.Bottom()-p.y)
}

// emblem draws one box, with a few cells shaded.
func (p *press) emblem(r pdf.Rect) {
	const across = 3
	pitch := r.Width / (across - 0.12)
	for i, grey := range []pdf.Color{black, lightGrey, lightGrey, lightGrey, lightGrey, black, lightGrey, black, lightGrey} {
		p.Fill(grey, pdf.Rect{X: r.X + pitch*float64(i%across), Y: r.Y + pitch*float64(i/across), Width: 0.88 * pitch, Height: 0.88 * pitch})
	}
}
