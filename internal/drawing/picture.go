package drawing

import (
	"image"
	"iter"

	"sudoku.example/sudoku.git/internal/scene"
)

// Picture is a scene with its digits.
type Picture struct {
	Scene *scene.Scene
	// Digits has one for each place of the scene, in reading order, with 0 for a
	// blank. Those that are also in Clues are bold. Either may be nil.
	Digits, Clues []uint8
	// Alphabet has a character for each digit from 1.
	Alphabet string
	// Title and Description go into an SVG, for screen readers.
	Title, Description string
	// Pixels is the picture's width, or 0 for the usual one.
	Pixels int
}

// Lengths in the pixels of an SVG.
const (
	cellSide  = 48
	padding   = 4
	thinLine  = 1
	thickLine = 3
	fontSize  = 30
	// baseline is how far below a cell's center its digit stands. Viewers of SVG disagree
	// on dominant-baseline, so this is half the height of a digit in usual fonts.
	baseline = 11
)

// Clues are bold as well as dark, so that they differ without color too.
const (
	thinColor   scene.Color = "#9aa0a6"
	thickColor              = scene.Ink
	clueColor               = scene.Ink
	solvedColor             = scene.Blue
)

// placement is where a picture's parts lie, in the pixels of an SVG.
type placement struct {
	*Picture
	size   image.Point
	origin image.Point // the pixel at the board's top left corner
}

func (p *Picture) placement() placement {
	m := p.Scene.Margin()
	cells := image.Pt(m.Left+p.Scene.Cols+m.Right, m.Top+p.Scene.Rows+m.Bottom)
	return placement{
		Picture: p,
		size:    cells.Mul(cellSide).Add(image.Pt(2*padding+thinLine, 2*padding+thinLine)),
		origin:  image.Pt(m.Left, m.Top).Mul(cellSide).Add(image.Pt(padding, padding)),
	}
}

// outerSize returns the size of the file's picture, which is its own times a scale unless a width was asked for.
func (l placement) outerSize(scale int) image.Point {
	if l.Pixels == 0 {
		return l.size.Mul(scale)
	}
	return image.Pt(l.Pixels, (l.Pixels*l.size.Y+l.size.X/2)/l.size.X)
}

// place returns where a point of the scene lies. Borders run through the middles of pixels.
func (l placement) place(p scene.Point) scene.Point {
	return scene.Point{X: float64(l.origin.X) + 0.5 + p.X*cellSide, Y: float64(l.origin.Y) + 0.5 + p.Y*cellSide}
}

// pixel returns the pixel that holds a corner or the center of a cell.
func (l placement) pixel(p scene.Point) image.Point {
	p = l.place(p)
	return image.Pt(int(p.X), int(p.Y))
}

// bar returns the pixels of a border. They are whole, so that it is sharp.
func (l placement) bar(border scene.Segment, width int) image.Rectangle {
	return image.Rectangle{l.pixel(border.From), l.pixel(border.To).Add(image.Pt(1, 1))}.Inset(-width / 2)
}

// symbols yields the central pixel and the character of each clue, or of each other digit.
func (l placement) symbols(clues bool) iter.Seq2[image.Point, rune] {
	return func(yield func(image.Point, rune) bool) {
		for i, digit := range l.Digits {
			cell := scene.Cell{Row: i / l.Scene.Cols, Col: i % l.Scene.Cols}
			isClue := l.Clues != nil && l.Clues[i] != 0
			if digit != 0 && isClue == clues && !yield(l.pixel(cell.Center()), rune(l.Alphabet[digit-1])) {
				return
			}
		}
	}
}
