package book

import (
	"sudoku.example/sudoku.git"
	"sudoku.example/sudoku.git/book/internal/pdf"
	"sudoku.example/sudoku.git/book/internal/typeset"
)

// symbols gives each digit's character, as in the text of a grid.
const symbols = ".123456789ABCDEFGHIJKLMNOP"

// board is the place of a grid on a page.
type board struct {
	shape  sudoku.Shape
	square pdf.Rect // with the whole of its border
	cell   float64
	heavy  float64 // the width of a box's lines
}

func newBoard(shape sudoku.Shape, square pdf.Rect) board {
	return board{shape, square, cellOf(square.Width, shape.Size()), heavyLine(square.Width, shape.Size())}
}

func heavyLine(side float64, size int) float64 {
	return max(2*minLine, min(1+side/220, side/float64(size)/8, 3))
}

func cellOf(side float64, size int) float64 { return (side - heavyLine(side, size)) / float64(size) }

// cells returns the place of a block of cells.
func (b board) cells(row, col, rows, cols int) pdf.Rect {
	return pdf.Rect{
		X: b.square.X + b.heavy/2 + float64(col)*b.cell, Width: float64(cols) * b.cell,
		Y: b.square.Y + b.heavy/2 + float64(row)*b.cell, Height: float64(rows) * b.cell,
	}
}

// lines draws the cells in a grey, and then the boxes in black.
func (p *press) lines(b board, grey pdf.Grey) {
	if p.LargePrint && p.holdsDigits(b.square.Width, b.shape.Size()) {
		grey = black
	}
	size := b.shape.Size()
	all := b.cells(0, 0, size, size)
	for _, boxes := range []bool{false, true} {
		pen := pdf.Pen{Width: minLine, Grey: grey}
		if boxes {
			pen = pdf.Pen{Width: b.heavy}
		}
		for i := 1; i < size; i++ {
			corner := b.cells(i, i, 0, 0)
			if boxes == (i%b.shape.BoxRows() == 0) {
				p.Stroke(pen, all.X, corner.Y, all.Right(), corner.Y)
			}
			if boxes == (i%b.shape.BoxCols() == 0) {
				p.Stroke(pen, corner.X, all.Y, corner.X, all.Bottom())
			}
		}
	}
	p.Frame(pdf.Pen{Width: b.heavy}, b.square)
}

// digits draws the cells that are filled in one grid and blank in another.
func (p *press) digits(b board, grid, except []uint8, style typeset.Style) {
	size := b.shape.Size()
	for i, digit := range grid {
		if digit != 0 && (except == nil || except[i] == 0) {
			p.digit(b, i/size, i%size, symbols[digit:digit+1], style)
		}
	}
}

func (p *press) digit(b board, row, col int, symbol string, style typeset.Style) {
	size, cell := max(usualDigit*b.cell, p.leastSize()), b.cells(row, col, 1, 1)
	line := p.setter.Line(symbol, style)
	p.Text(line, size, black, cell.X+(b.cell-line.Width*size)/2, cell.Y+(b.cell+typeset.DigitHeight*size)/2)
}
