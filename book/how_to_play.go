package book

import (
	"slices"

	"sudoku.example/sudoku.git"
	"sudoku.example/sudoku.git/book/internal/pdf"
	"sudoku.example/sudoku.git/book/internal/typeset"
	"sudoku.example/sudoku.git/internal/drawing"
	"sudoku.example/sudoku.git/internal/rng"
	"sudoku.example/sudoku.git/internal/scene"
)

// rulesPage draws "How to play".
func (p *press) rulesPage(page int) {
	p.chapter(page, p.words.say(howToPlayTitle))
	sentences := []string{p.words.sayOf(basicRule, p.sections...)}
	for group := range alike(p.sections) {
		if sentence := p.words.digitsOf(group[0].size, p.DigitStyle); !slices.Contains(sentences, sentence) {
			sentences = append(sentences, sentence)
		}
	}
	p.y += p.bodySize()
	p.paragraph(p.wrap(p.words.join(append(sentences, p.words.say("Each puzzle has one solution."))...)), p.words.say(howToPlayTitle))
	p.houses(p.sampleBoard())
	p.tips()
}

const (
	scanningTip   = "Pick a digit that appears often. Its rows and columns rule out cells in the other boxes. Where a box has only one place left for it, write it in."
	nearlyFullTip = "Then try a row, column or box that is nearly full, and ask which digits it still lacks."
	pencilTip     = "When you are stuck, pencil in the digits that could go in each cell, and cross them off as you learn more."
)

// tips draws as many tips as the rest of the page holds.
func (p *press) tips() {
	heading := p.bold(p.words.say("Getting started"), p.textSize(1.15*p.bodySize()))
	baseline := p.y + heading.size
	p.y += 1.7 * heading.size
	for i, tip := range []string{scanningTip, nearlyFullTip, pencilTip} {
		lines := p.wrap(p.words.sayOf(tip, p.sections...))
		if p.y+float64(len(lines))*p.leading() > p.area.Bottom() {
			return
		}
		if i == 0 {
			p.left(heading, p.area.X, baseline)
		}
		p.paragraph(lines, p.words.say(howToPlayTitle))
	}
}

// sampleBoard returns a board like the first puzzle's, without its figures, and the name of its regions.
func (p *press) sampleBoard() (_ *scene.Scene, regionName string) {
	shape := p.sections[0].entries[0].grid().Shape()
	if areJigsaws(p.sections...) {
		return &scene.Scene{Rows: shape.Size(), Cols: shape.Size(), Regions: drawing.SceneOf(shape).Regions}, p.words.say("Region")
	}
	shape, err := sudoku.NewShape(shape.BoxRows(), shape.BoxCols()) // without its rules
	if err != nil || shape.Size() > 9 {                             // it has no boxes, or would be a blur
		shape = sudoku.Shape{}
	}
	return drawing.SceneOf(shape), p.words.say("Box")
}

// houses draws a board three times, side by side, with a row, a column and a box or region filled in.
func (p *press) houses(sample *scene.Scene, regionName string) {
	size, captionSize := sample.Rows, p.textSize(0.9*p.bodySize())
	side := min(0.31*p.area.Width, 0.3*p.area.Height)
	height := side + 2*captionSize + 1.8*p.bodySize()
	p.makeRoom(height, p.words.say(howToPlayTitle))
	key := rng.NewKey("", "book rules")
	for i, house := range []struct {
		name string
		has  func(cell int) bool
	}{
		{p.words.say("Row"), func(cell int) bool { return cell/size == 1 }},
		{p.words.say("Column"), func(cell int) bool { return cell%size == 1 }},
		{regionName, func(cell int) bool { return sample.Regions[cell] == sample.Regions[size/2*(size+1)] }},
	} {
		square := pdf.Rect{X: p.area.X + float64(i)*(p.area.Width-side)/2, Y: p.y + 0.6*p.bodySize(), Width: side, Height: side}
		b := p.newBoard(sample, square)
		var cells []int
		var digits []uint8
		for cell := range size * size {
			if house.has(cell) {
				cells, digits = append(cells, cell), append(digits, uint8(len(digits)+1))
				p.Fill(lightGrey, b.cells(cell/size, cell%size, 1, 1))
			}
		}
		p.drawBoard(b, midGrey)
		if b.roomy {
			stream := key.Stream(uint64(i))
			rng.Shuffle(&stream, digits)
			for k, cell := range cells {
				p.digit(b, cell/size, cell%size, digits[k], typeset.BoldDigits, false)
			}
		}
		p.centre(p.quiet(house.name, captionSize), square.X+side/2, square.Bottom()+1.5*captionSize)
	}
	p.y += height
}
