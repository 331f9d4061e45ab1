package format

import (
	"bytes"
	"slices"
	"sync/atomic"

	"sudoku.example/sudoku.git"
	"sudoku.example/sudoku.git/internal/board"
	"sudoku.example/sudoku.git/internal/drawing"
	"sudoku.example/sudoku.git/internal/rule"
	"sudoku.example/sudoku.git/internal/scene"
	"sudoku.example/sudoku.git/internal/variant"
)

// DrawOptions adjusts [Draw].
type DrawOptions struct {
	// Marked cells stand out: in reverse video with Color, or else in [brackets].
	Marked []sudoku.Cell
	// Color allows ANSI escape codes.
	Color bool
}

// Draw returns the grid with box-drawing lines, for a terminal. Every line ends
// with a newline. A variant has a heading, its walls and cages, and a list of its other rules.
func Draw(g sudoku.Grid, options DrawOptions) string {
	return string(boxFrame.draw(nil, &g, fromOne, &options))
}

// frame is a way to draw the lines around boxes in text.
type frame struct {
	charset *scene.Charset
	// latest spares a stream of grids of one shape from being laid out again and again.
	latest atomic.Pointer[emptyGrid]
}

// emptyGrid is the drawing of a shape, with a zero byte in place of each digit.
type emptyGrid struct {
	shape sudoku.Shape
	text  []byte
}

var (
	boxFrame   = frame{charset: scene.Unicode}
	asciiFrame = frame{charset: scene.ASCII}
)

func (f *frame) draw(text []byte, g *sudoku.Grid, alphabet string, options *DrawOptions) []byte {
	empty := f.latest.Load()
	if len(options.Marked) > 0 {
		empty = f.layOut(g.Shape(), options)
	} else if empty == nil || empty.shape != g.Shape() {
		empty = f.layOut(g.Shape(), options)
		f.latest.Store(empty)
	}
	digits, symbols := g.Digits(), "."+alphabet
	if b := variant.BoardOf(g.Shape()); !b.IsSingle() {
		digits = board.Gather(b, digits)
	}
	for _, char := range empty.text {
		if char == 0 {
			char, digits = symbols[digits[0]], digits[1:]
		}
		text = append(text, char)
	}
	return text
}

func (f *frame) layOut(shape sudoku.Shape, options *DrawOptions) *emptyGrid {
	view := drawing.SceneOf(shape)
	// A digit has a column before it, for a space or a bracket. It needs one after
	// it too where a bracket or a wall may follow.
	const narrow, wide = 2, 3
	brackets := len(options.Marked) > 0 && !options.Color
	widths := make([]int, view.Cols)
	for col, wallFollows := range view.Gutters()[1:] {
		widths[col] = narrow
		if brackets || wallFollows {
			widths[col] = wide
		}
	}
	set := variant.SetOf(shape)
	hasCages := len(set.Cages()) > 0
	if hasCages {
		widths = slices.Repeat([]int{drawing.CageWidth}, view.Cols)
	}
	appendCell := func(line []byte, cell scene.Cell) []byte {
		switch {
		case !slices.Contains(options.Marked, sudoku.Cell(cell)):
			line = append(line, " \x00"...)
		case brackets:
			return append(line, "[\x00]"...)
		default:
			line = append(line, " \x1b[1;7m\x00\x1b[0m"...)
		}
		if widths[cell.Col] == wide {
			line = append(line, ' ')
		}
		return line
	}
	text, cages := []byte(variantHeading(set)), drawing.CagesOf(set)
	if hasCages {
		text = cages.AppendText(text, appendCell)
	} else {
		for _, line := range view.Text(f.charset, widths, appendCell) {
			text = append(append(text, bytes.TrimRight(line, " ")...), '\n') // holes may end a line
		}
	}
	for _, line := range drawing.Legend(set, func(r rule.Rule) bool { return r.IsRegion() || cages.Shows(r) }) {
		text = append(append(text, line...), '\n')
	}
	return &emptyGrid{shape, text}
}
