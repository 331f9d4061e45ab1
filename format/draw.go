package format

import (
	"slices"

	"sudoku.example/sudoku.git"
	"sudoku.example/sudoku.git/internal/drawing"
	"sudoku.example/sudoku.git/internal/scene"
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

// frame is a way to draw the lines around boxes in text.
type frame struct{ charset *scene.Charset }

var (
	boxFrame   = frame{scene.Unicode}
	asciiFrame = frame{scene.ASCII}
)

func (f frame) draw(text []byte, g *sudoku.Grid, alphabet string, options *DrawOptions) []byte {
	board, digits := drawing.SceneOf(g.Shape()), g.Digits()
	// A digit has a column before it, for a space or a bracket. It needs one after
	// it too where a bracket or a wall may follow.
	const narrow, wide = 2, 3
	brackets := len(options.Marked) > 0 && !options.Color
	widths := make([]int, board.Cols)
	for col, wallFollows := range board.Gutters()[1:] {
		widths[col] = narrow
		if brackets || wallFollows {
			widths[col] = wide
		}
	}
	appendCell := func(line []byte, cell scene.Cell) []byte {
		digit := symbol(digits[cell.Row*board.Cols+cell.Col], alphabet)
		switch {
		case !slices.Contains(options.Marked, sudoku.Cell(cell)):
			line = append(line, ' ', digit)
		case brackets:
			return append(line, '[', digit, ']')
		default:
			line = append(append(append(line, " \x1b[1;7m"...), digit), "\x1b[0m"...)
		}
		if widths[cell.Col] == wide {
			line = append(line, ' ')
		}
		return line
	}
	for _, line := range board.Text(f.charset, widths, appendCell) {
		text = append(append(text, line...), '\n')
	}
	return text
}

func symbol(digit uint8, alphabet string) byte {
	if digit == 0 {
		return '.'
	}
	return alphabet[digit-1]
}
