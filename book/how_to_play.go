package book

import (
	"slices"

	"sudoku.example/sudoku.git"
	"sudoku.example/sudoku.git/book/internal/pdf"
	"sudoku.example/sudoku.git/book/internal/typeset"
	"sudoku.example/sudoku.git/internal/drawing"
	"sudoku.example/sudoku.git/internal/rng"
)

// rulesPage draws "How to play".
func (p *press) rulesPage(page int) {
	p.chapter(page, p.words.say(howToPlayTitle))
	sentences := []string{p.words.say(basicRule)}
	for group := range alike(p.sections) {
		if sentence := p.words.digitsOf(group[0].size, p.DigitStyle); !slices.Contains(sentences, sentence) {
			sentences = append(sentences, sentence)
		}
	}
	p.y += p.bodySize()
	p.paragraph(p.wrap(p.words.join(append(sentences, p.words.say("Each puzzle has one solution."))...)), p.words.say(howToPlayTitle))
	p.houses(p.sections[0].entries[0].grid().Shape())
	p.tips()
}

var tips = []string{
	"Pick a digit that appears often. Its rows and columns rule out cells in the other boxes. Where a box has only one place left for it, write it in.",
	"Then try a row, column or box that is nearly full, and ask which digits it still lacks.",
	"When you are stuck, pencil in the digits that could go in each cell, and cross them off as you learn more.",
}

// tips draws as many tips as the rest of the page holds.
func (p *press) tips() {
	heading := p.bold(p.words.say("Getting started"), p.textSize(1.15*p.bodySize()))
	baseline := p.y + heading.size
	p.y += 1.7 * heading.size
	for i, tip := range tips {
		lines := p.wrap(p.words.say(tip))
		if p.y+float64(len(lines))*p.leading() > p.area.Bottom() {
			return
		}
		if i == 0 {
			p.left(heading, p.area.X, baseline)
		}
		p.paragraph(lines, p.words.say(howToPlayTitle))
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
	p.makeRoom(height, p.words.say(howToPlayTitle))
	key := rng.NewKey("", "book rules")
	for i, house := range []struct {
		name                 string
		row, col, rows, cols int
	}{
		{p.words.say("Row"), 1, 0, 1, size},
		{p.words.say("Column"), 0, 1, size, 1},
		{p.words.say("Box"), shape.BoxRows(), shape.BoxCols(), shape.BoxRows(), shape.BoxCols()},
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
