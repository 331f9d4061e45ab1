package book

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"sudoku.example/sudoku.git"
	"sudoku.example/sudoku.git/book/internal/pdf"
	"sudoku.example/sudoku.git/book/internal/typeset"
	"sudoku.example/sudoku.git/internal/geom"
	"sudoku.example/sudoku.git/internal/variant"
)

// DigitStyle is what a book prints for the digits. The zero value is Digits.
type DigitStyle uint8

// The styles. Letters and Shapes suit only rules in which the digits' values don't matter.
const (
	Digits  DigitStyle = iota // 1 to 9, and then A to P
	Letters                   // from A
	Numbers                   // 1 to 25
	Shapes                    // for children, up to 9×9
)

var digitStyleNames = []string{"digits", "letters", "numbers", "shapes"}

// String returns the style's name, in lower case.
func (s DigitStyle) String() string { return nameOf(s, "DigitStyle", digitStyleNames) }

// MarshalText returns the text of [DigitStyle.String].
func (s DigitStyle) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// UnmarshalText reads "digits", "letters", "numbers" or "shapes".
func (s *DigitStyle) UnmarshalText(text []byte) error {
	return setByName(s, string(text), digitStyleNames, fmt.Errorf("%q is not one of %s", text, strings.Join(digitStyleNames, ", ")))
}

// check refuses a style that can't show a shape's puzzles.
func (s DigitStyle) check(shape sudoku.Shape) error {
	set := variant.SetOf(shape)
	switch {
	case s == Shapes && shape.Size() > len(shapeOutlines()):
		return fmt.Errorf("there are only %d shapes, and a %d×%[2]d grid needs more", len(shapeOutlines()), shape.Size())
	case (s == Letters || s == Shapes) && (!set.Relabels() || len(set.GivenMarks()) > 0):
		return fmt.Errorf("the rules of %s need digits, and not %v", variantOf(shape), s)
	}
	return nil
}

// symbols gives each digit's character, as in the text of a grid.
const symbols = "." + geom.Symbols

// text returns a digit in any style but Shapes.
func (s DigitStyle) text(digit uint8) string {
	switch s {
	case Letters:
		return string(rune('A' + digit - 1))
	case Numbers:
		return strconv.Itoa(int(digit))
	}
	return symbols[digit : digit+1]
}

// digits draws the cells that are filled in one grid and blank in another.
func (p *press) digits(b board, grid, except []uint8, style typeset.Style) {
	for i, digit := range grid {
		if digit != 0 && (except == nil || except[i] == 0) {
			p.digit(b, i/b.Cols, i%b.Cols, digit, style, except != nil)
		}
	}
}

// digit draws a clue or, if it is found, a digit of the solution.
func (p *press) digit(b board, row, col int, digit uint8, style typeset.Style, found bool) {
	cell := b.cells(row, col, 1, 1)
	x, y := cell.X+b.cell/2, cell.Y+b.cell/2
	if p.DigitStyle == Shapes {
		grey, path := black, shapeOutlines()[digit-1]
		if found {
			grey = midGrey
		}
		for i, point := range path {
			path[i] = pdf.Point{X: x + 0.34*b.cell*point.X, Y: y + 0.34*b.cell*point.Y}
		}
		p.Polygon(grey, path)
		return
	}
	share := usualDigit
	if b.crowded {
		share, y = crowdedDigit, y+0.08*b.cell
	}
	line, size := p.setter.Line(p.DigitStyle.text(digit), style), max(share*b.cell, p.leastSize())
	p.Text(line, size, black, x-line.Width*size/2, y+typeset.DigitHeight*size/2)
}

// shapeOutlines returns the outlines of the style [Shapes], about 1 from their middles. The first are the easiest to draw.
func shapeOutlines() [][]pdf.Point {
	curve := func(points int, at func(angle float64, i int) (x, y float64)) (path []pdf.Point) {
		for i := range points {
			x, y := at(2*math.Pi*float64(i)/float64(points), i)
			path = append(path, pdf.Point{X: x, Y: y})
		}
		return path
	}
	// star goes round from the top, at each of some radii in turn.
	star := func(points int, down float64, radii ...float64) []pdf.Point {
		return curve(points, func(a float64, i int) (x, y float64) {
			return radii[i%len(radii)] * math.Sin(a), down - radii[i%len(radii)]*math.Cos(a)
		})
	}
	polygon := func(xy ...float64) []pdf.Point {
		return curve(len(xy)/2, func(_ float64, i int) (x, y float64) { return xy[2*i], xy[2*i+1] })
	}
	const arm = 0.33
	heart := curve(48, func(a float64, _ int) (x, y float64) {
		return math.Pow(math.Sin(a), 3), (5*math.Cos(2*a)+2*math.Cos(3*a)+math.Cos(4*a)-13*math.Cos(a))/16 - 0.15
	})
	moon := curve(48, func(a float64, _ int) (x, y float64) {
		return 0.6 - max(1.25*math.Sin(a), -0.5*math.Sin(a)), math.Cos(a)
	})
	return [][]pdf.Point{
		star(48, 0, 0.92), polygon(-0.8, -0.8, 0.8, -0.8, 0.8, 0.8, -0.8, 0.8), star(3, 0.28, 1.15), star(10, 0.1, 1.1, 0.46), heart,
		polygon(-arm, -1, arm, -1, arm, -arm, 1, -arm, 1, arm, arm, arm, arm, 1, -arm, 1, -arm, arm, -1, arm, -1, -arm, -arm, -arm),
		star(4, 0, 1.1, 0.68), moon, polygon(0, -1, 0.9, 0, arm, 0, arm, 1, -arm, 1, -arm, 0, -0.9, 0),
	}
}
