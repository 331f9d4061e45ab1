package book

import (
	"cmp"
	"fmt"
	"strconv"

	"sudoku.example/sudoku.git"
	"sudoku.example/sudoku.git/book/internal/pdf"
	"sudoku.example/sudoku.git/book/internal/typeset"
)

// press draws a plan, page by page.
type press struct {
	*plan
	*pdf.Canvas
	area pdf.Rect // the frame of the page in hand
	y    float64  // how far down running text has come
	err  error    // the first text that did not fit
}

func newPress(p *plan, c *pdf.Canvas) *press { return &press{plan: p, Canvas: c} }

// turnTo adds pages up to the given one, and reports whether it added any.
func (p *press) turnTo(page int) bool {
	if p.Page() >= page {
		return false
	}
	for p.Page() < page {
		p.AddPage()
	}
	p.area = p.frame(p.margins, page)
	p.y = p.area.Y
	return true
}

// left draws a label that starts at x, on a baseline. No text is ever let into the margins.
func (p *press) left(l label, x, y float64) {
	const slack = 0.01
	if x < p.area.X-slack || x+l.width() > p.area.Right()+slack || y > p.footerBaseline(p.margins)+slack {
		p.err = cmp.Or(p.err, fmt.Errorf("%q does not fit a trim of %v in text of %g pt; what would fit: shorter text, or a larger trim",
			l.String(), p.Trim, l.size))
	}
	p.Text(l.Line, l.size, l.grey, x, y)
}

func (p *press) right(l label, x, y float64)  { p.left(l, x-l.width(), y) }
func (p *press) centre(l label, x, y float64) { p.left(l, x-l.width()/2, y) }
func (p *press) middle() float64              { return p.area.X + p.area.Width/2 }

// linked draws a label that ends at x and leads to a page.
func (p *press) linked(l label, x, y float64, page int) {
	p.right(l, x, y)
	p.Link(pdf.Rect{X: x - l.width(), Y: y - l.size, Width: l.width(), Height: (1 + descent) * l.size}, page)
}

// display draws centred lines below p.y, as large as will fit the frame's width and a height.
func (p *press) display(text string, style typeset.Style, grey pdf.Color, size, height float64) {
	const leading = 1.25
	if text == "" {
		return
	}
	var lines []typeset.Line
	for size = p.textSize(size); ; size = p.textSize(0.95*size - 0.5) {
		lines = p.setter.Balance(text, style, p.area.Width/size)
		fits := typeset.Widest(lines)*size <= p.area.Width && float64(len(lines))*leading*size <= height
		if fits || size == p.leastSize() {
			break
		}
	}
	for _, line := range lines {
		p.centre(label{line, size, grey}, p.middle(), p.y+size)
		p.y += leading * size
	}
}

// footer draws the page number. A book adds its title and the name of the part:
// on facing pages in print, and both on every page otherwise.
func (p *press) footer(part string) {
	size, y := p.footerSize(), p.footerBaseline(p.margins)
	number := p.bold(strconv.Itoa(p.Page()), size)
	if p.Worksheet {
		p.centre(p.quiet(strconv.Itoa(p.Page()), size), p.middle(), y)
		return
	}
	title, name := p.quiet(p.Title, size), p.quiet(part, size)
	indent := number.width() + 1.2*size
	room := p.area.Width - 3*size // whatever the number, so that all pages look alike
	if p.Print && p.Page()%2 == 0 {
		p.left(number, p.area.X, y)
		if title.width() <= room {
			p.left(title, p.area.X+indent, y)
		}
		return
	}
	if !p.Print && title.width()+2*size+name.width() <= room {
		p.left(title, p.area.X, y)
	}
	if name.width() <= room {
		p.right(name, p.area.Right()-indent, y)
	}
	p.right(number, p.area.Right(), y)
}

// levelDots draws a level as a row of five dots, in a width from x.
func (p *press) levelDots(level sudoku.Level, x, y, width float64) {
	const pitch = 1.4 // in diameters
	diameter := width / (1 + pitch*float64(sudoku.Extreme-1))
	for dot := sudoku.Easy; dot <= sudoku.Extreme; dot++ {
		grey := lightGrey
		if dot <= level {
			grey = black
		}
		p.Dot(grey, x+diameter*(0.5+pitch*float64(dot-1)), y, diameter/2)
	}
}
