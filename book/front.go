package book

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"sudoku.example/sudoku.git"
	"sudoku.example/sudoku.git/book/internal/pdf"
	"sudoku.example/sudoku.git/book/internal/typeset"
	"sudoku.example/sudoku.git/internal/drawing"
	"sudoku.example/sudoku.git/internal/rng"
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
		p.essay(introduction, p.words.Introduction, p.Introduction)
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
	count := p.words.OnePuzzle
	n := countPuzzles(p.sections)
	if n > 1 {
		count = fmt.Sprintf(p.words.PuzzleCount, n)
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

func (p *press) contentsPage(page int) {
	p.chapter(page, p.words.Contents)
	if p.Introduction != "" {
		p.contentsLine(p.words.Introduction, "", p.introduction)
	}
	p.contentsLine(p.words.HowToPlay, "", p.rules)
	for _, s := range p.sections {
		p.contentsLine(p.sectionName(s), p.sectionRange(s), cmp.Or(s.rules, s.opener))
	}
	if !p.NoAnswers {
		p.contentsLine(p.words.Answers, "", p.answer)
	}
	if p.AlsoBy != "" {
		p.contentsLine(p.words.AlsoBy, "", p.alsoBy)
	}
}

func (p *press) contentsLine(name, detail string, page int) {
	size := p.textSize(1.1 * p.bodySize())
	height := 2.8 * size
	p.makeRoom(height, p.words.Contents)
	baseline := p.y + (height+capHeight*size)/2
	heading, note := p.bold(name, size), p.quiet(detail, p.bodySize())
	heading.size = max(p.leastSize(), min(size, (p.area.Width-3*size)/heading.Width))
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
	p.chapter(page, p.words.HowToPlay)
	sentences := []string{p.words.Rule}
	for group := range alike(p.sections) {
		if sentence := p.words.digitsOf(group[0].size, p.DigitStyle); !slices.Contains(sentences, sentence) {
			sentences = append(sentences, sentence)
		}
	}
	p.y += p.bodySize()
	p.paragraph(p.wrap(strings.Join(append(sentences, p.words.OneSolution), p.words.Space)), p.words.HowToPlay)
	p.houses(p.sections[0].entries[0].grid.Shape())
	p.tips()
}

// tips draws as many tips as the rest of the page holds.
func (p *press) tips() {
	heading := p.bold(p.words.TipsHeading, p.textSize(1.15*p.bodySize()))
	baseline := p.y + heading.size
	p.y += 1.7 * heading.size
	for i, tip := range p.words.Tips {
		lines := p.wrap(tip)
		if p.y+float64(len(lines))*p.leading() > p.area.Bottom() {
			return
		}
		if i == 0 {
			p.left(heading, p.area.X, baseline)
		}
		p.paragraph(lines, p.words.HowToPlay)
	}
}

// houses draws three grids side by side, with a row, a column and a box filled in.
func (p *press) houses(shape sudoku.Shape) {
	shape, err := sudoku.NewShape(shape.BoxRows(), shape.BoxCols()) // without its rules
	if err != nil || shape.Size() > 9 {                             // it has no boxes, or would be a blur
		shape = sudoku.Shape{}
	}
	size, captionSize := shape.Size(), p.textSize(0.9*p.bodySize())
	side := min(0.31*p.area.Width, 0.3*p.area.Height)
	height := side + 2*captionSize + 1.8*p.bodySize()
	p.makeRoom(height, p.words.HowToPlay)
	key := rng.NewKey("", "book rules")
	for i, house := range []struct {
		name                 string
		row, col, rows, cols int
	}{
		{p.words.Row, 1, 0, 1, size},
		{p.words.Column, 0, 1, size, 1},
		{p.words.Box, shape.BoxRows(), shape.BoxCols(), shape.BoxRows(), shape.BoxCols()},
	} {
		square := pdf.Rect{X: p.area.X + float64(i)*(p.area.Width-side)/2, Y: p.y + 0.6*p.bodySize(), Width: side, Height: side}
		b := p.newBoard(drawing.SceneOf(shape), square)
		p.Fill(lightGrey, b.cells(house.row, house.col, house.rows, house.cols))
		p.drawBoard(b, midGrey)
		if b.roomy {
			digits, stream := []uint8{1, 2, 3, 4, 5, 6, 7, 8, 9}[:size], key.Stream(uint64(i))
			rng.Shuffle(&stream, digits)
			for k := range digits {
				p.digit(b, house.row+k/house.cols, house.col+k%house.cols, digits[k], typeset.BoldDigits, false)
			}
		}
		p.centre(p.quiet(house.name, captionSize), square.X+side/2, square.Bottom()+1.5*captionSize)
	}
	p.y += height
}
