package book

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"sudoku.example/sudoku.git"
	"sudoku.example/sudoku.git/book/internal/pdf"
	"sudoku.example/sudoku.git/book/internal/typeset"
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
func (s DigitStyle) String() string {
	if s > Shapes {
		return fmt.Sprintf("DigitStyle(%d)", s)
	}
	return digitStyleNames[s]
}

// MarshalText returns the text of [DigitStyle.String].
func (s DigitStyle) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// UnmarshalText reads "digits", "letters", "numbers" or "shapes".
func (s *DigitStyle) UnmarshalText(text []byte) error {
	i := slices.Index(digitStyleNames, strings.ToLower(string(text)))
	if i < 0 {
		return fmt.Errorf("%q is not one of %s", text, strings.Join(digitStyleNames, ", "))
	}
	*s = DigitStyle(i)
	return nil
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
const symbols = ".123456789ABCDEFGHIJKLMNOP"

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
