package format

import (
	"slices"
	"strings"

	"sudoku.example/sudoku.git"
)

// DrawOptions adjusts [Draw].
type DrawOptions struct {
	// Marked cells stand out: in reverse video with Color, or else in [brackets].
	Marked []sudoku.Cell
	// Color allows ANSI escape codes.
	Color bool
}

// Draw returns the grid with box-drawing lines, for a terminal. Every line ends
// with a newline.
func Draw(g sudoku.Grid, options DrawOptions) string {
	return string(boxFrame.draw(nil, &g, fromOne, &options))
}

// frame holds the lines around boxes. A rule is its left, inner and right joints.
type frame struct{ top, middle, bottom, across, down string }

var (
	boxFrame   = frame{top: "┌┬┐", middle: "├┼┤", bottom: "└┴┘", across: "─", down: "│"}
	asciiFrame = frame{top: "+++", middle: "+++", bottom: "+++", across: "-", down: "|"}
)

func (f *frame) draw(text []byte, g *sudoku.Grid, alphabet string, options *DrawOptions) []byte {
	shape, size, digits := g.Shape(), g.Size(), g.Digits()
	// Brackets need a column of their own on each side of a digit.
	brackets := len(options.Marked) > 0 && !options.Color
	boxWidth := 2*shape.BoxCols() + 1
	if brackets {
		boxWidth = 3 * shape.BoxCols()
	}
	rule := func(joints string) {
		joint, span := strings.Split(joints, ""), strings.Repeat(f.across, boxWidth)
		text = append(text, joint[0]+strings.Repeat(span+joint[1], shape.BoxRows()-1)+span+joint[2]+"\n"...)
	}
	rule(f.top)
	for row := range size {
		if row > 0 && row%shape.BoxRows() == 0 {
			rule(f.middle)
		}
		for col := range size {
			if col%shape.BoxCols() == 0 {
				text = append(text, f.down...)
			}
			i, before, after := row*size+col, " ", ""
			switch marked := slices.Contains(options.Marked, sudoku.Cell{Row: row, Col: col}); {
			case brackets && marked:
				before, after = "[", "]"
			case brackets:
				after = " "
			case marked:
				before, after = " \x1b[1;7m", "\x1b[0m"
			}
			text = append(append(append(text, before...), symbol(digits[i], alphabet)), after...)
			if !brackets && (col+1)%shape.BoxCols() == 0 {
				text = append(text, ' ')
			}
		}
		text = append(append(text, f.down...), '\n')
	}
	rule(f.bottom)
	return text
}

func symbol(digit uint8, alphabet string) byte {
	if digit == 0 {
		return '.'
	}
	return alphabet[digit-1]
}
