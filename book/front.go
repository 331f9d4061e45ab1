package book

import (
	"fmt"
	"strconv"
	"strings"

	"sudoku.example/sudoku.git"
	"sudoku.example/sudoku.git/book/internal/pdf"
	"sudoku.example/sudoku.git/book/internal/typeset"
	"sudoku.example/sudoku.git/internal/drawing"
	"sudoku.example/sudoku.git/internal/rng"
)

// frontMatter draws the pages before the puzzles, and returns where the rules begin.
func (p *press) frontMatter() (rules int) {
	p.titlePage()
	p.contentsPage(p.recto(p.Page() + 1))
	rules = p.Page() + 1
	p.rulesPage(rules)
	return rules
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
	count := p.words.onePuzzle
	n := countPuzzles(p.sections)
	if n > 1 {
		count = fmt.Sprintf(p.words.puzzleCount, n)
	}
	p.display(count, typeset.Regular, p.quietGrey(), 4*unit, 0.05*height)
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

func (p *press) contentsPage(page int) {
	p.chapter(page, p.words.contents)
	p.contentsLine(p.words.howToPlay, "", p.rules)
	for _, s := range p.sections {
		p.contentsLine(p.sectionName(s), p.sectionRange(s), s.opener)
	}
	if !p.NoAnswers {
		p.contentsLine(p.words.answers, "", p.answer)
	}
}

func (p *press) contentsLine(name, detail string, page int) {
	size := p.textSize(1.1 * p.bodySize())
	height := 2.8 * size
	p.makeRoom(height, p.words.contents)
	baseline := p.y + (height+capHeight*size)/2
	heading, note := p.bold(name, size), p.quiet(detail, p.bodySize())
	p.left(heading, p.area.X, baseline)
	x := max(0.36*p.area.Width, heading.width()+size)
	if x+note.width()+3*size <= p.area.Width {
		p.left(note, p.area.X+x, baseline)
	}
	p.right(p.plain(strconv.Itoa(page), size), p.area.Right(), baseline)
	p.Link(pdf.Rect{X: p.area.X, Y: p.y, Width: p.area.Width, Height: height}, page)
	p.y += height
	p.Stroke(pdf.Pen{Width: minLine, Color: lightGrey}, p.area.X, p.y, p.area.Right(), p.y)
}

func (p *press) rulesPage(page int) {
	p.chapter(page, p.words.howToPlay)
	sentences := []string{p.words.rule}
	for group := range bySize(p.sections) {
		sentences = append(sentences, p.words.digitsOf(group[0].shape.Size()))
	}
	p.y += p.bodySize()
	p.paragraph(p.wrap(strings.Join(append(sentences, p.words.oneSolution), p.words.space)))
	p.houses(p.sections[0].shape)
	p.tips()
}

// tips draws as many tips as the rest of the page holds.
func (p *press) tips() {
	heading := p.bold(p.words.tipsHeading, p.textSize(1.15*p.bodySize()))
	baseline := p.y + heading.size
	p.y += 1.7 * heading.size
	for i, tip := range p.words.tips {
		lines := p.wrap(tip)
		if p.y+float64(len(lines))*p.leading() > p.area.Bottom() {
			return
		}
		if i == 0 {
			p.left(heading, p.area.X, baseline)
		}
		p.paragraph(lines)
	}
}

// houses draws three grids side by side, with a row, a column and a box filled in.
func (p *press) houses(shape sudoku.Shape) {
	if shape.Size() > 9 { // it would be a blur
		shape = sudoku.Shape{}
	}
	size, captionSize := shape.Size(), p.textSize(0.9*p.bodySize())
	side := min(0.31*p.area.Width, 0.3*p.area.Height)
	height := side + 2*captionSize + 1.8*p.bodySize()
	p.makeRoom(height, p.words.howToPlay)
	key := rng.NewKey("", "book rules")
	for i, house := range []struct {
		name                 string
		row, col, rows, cols int
	}{
		{p.words.row, 1, 0, 1, size},
		{p.words.column, 0, 1, size, 1},
		{p.words.box, shape.BoxRows(), shape.BoxCols(), shape.BoxRows(), shape.BoxCols()},
	} {
		square := pdf.Rect{X: p.area.X + float64(i)*(p.area.Width-side)/2, Y: p.y + 0.6*p.bodySize(), Width: side, Height: side}
		b := p.newBoard(drawing.SceneOf(shape), square)
		p.Fill(lightGrey, b.cells(house.row, house.col, house.rows, house.cols))
		p.drawBoard(b, midGrey)
		if b.roomy {
			digits, stream := []byte(symbols[1:size+1]), key.Stream(uint64(i))
			rng.Shuffle(&stream, digits)
			for k := range digits {
				p.digit(b, house.row+k/house.cols, house.col+k%house.cols, string(digits[k:k+1]), typeset.BoldDigits)
			}
		}
		p.centre(p.quiet(house.name, captionSize), square.X+side/2, square.Bottom()+1.5*captionSize)
	}
	p.y += height
}

// chapter starts a page with a heading and a rule.
func (p *press) chapter(page int, name string) {
	p.turnTo(page)
	p.Bookmark(name)
	heading := p.bold(name, p.textSize(min(2.2*p.bodySize(), p.area.Width/8)))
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
	if d.Language == Chinese {
		return 1.7 * d.bodySize()
	}
	return 1.42 * d.bodySize()
}

func (p *press) paragraph(lines []typeset.Line) {
	size := p.bodySize()
	for _, line := range lines {
		p.makeRoom(p.leading(), p.words.howToPlay)
		p.left(label{line, size, black}, p.area.X, p.y+size)
		p.y += p.leading()
	}
	p.y += 0.6 * size
}

// makeRoom turns the page if the rest of it is shorter than a height.
func (p *press) makeRoom(height float64, part string) {
	if p.y+height > p.area.Bottom() {
		p.turnTo(p.Page() + 1)
		p.footer(part)
	}
}
