package cli

import (
	"cmp"
	"fmt"
	"math/bits"
	"slices"
	"strings"
	"unicode/utf8"

	"sudoku.example/sudoku.git"
	"sudoku.example/sudoku.git/internal/drawing"
	"sudoku.example/sudoku.git/internal/geom"
	"sudoku.example/sudoku.git/internal/scene"
)

// screenWidth fits a narrow terminal.
const screenWidth = 79

// everyDigit is the full set of digits. In a set, bit 0 stands for the digit 1.
const everyDigit = ^uint32(0)

// ANSI styles.
const (
	bold       = "1"
	faint      = "2"
	cyan       = "36"
	boldRed    = "1;31"
	boldGreen  = "1;32"
	boldYellow = "1;33"
)

// A stepView is the position before a step, ready to draw.
type stepView struct {
	step          sudoku.Step
	shape         sudoku.Shape
	symbols       string
	clues, digits []uint8
	candidates    []uint32 // nil where the step can be seen without pencil marks
	marked        []sudoku.Cell
	color         bool
}

// drawStep draws the position before a step. Pencil marks appear if the step needs
// them or they rule something out, and thin out if the grid would not fit the screen.
func drawStep(p sudoku.Position, step sudoku.Step, color bool) (string, error) {
	p, err := p.After(sudoku.Step{}) // gathers every digit in Entries
	if err != nil {
		return "", err
	}
	s := stepView{
		step: step, shape: p.Clues.Shape(), clues: p.Clues.Digits(), digits: p.Entries.Digits(),
		symbols: cmp.Or(p.Symbols, geom.Symbols), marked: slices.Clone(step.Because.Cells), color: color,
	}
	var involved uint32
	for _, c := range slices.Concat(step.Place, step.Remove, step.Because.Candidates) {
		s.marked = append(s.marked, sudoku.Cell{Row: c.Row, Col: c.Col})
		involved |= 1 << (c.Digit - 1)
	}
	if !drawing.NeedsMarks(p, step) {
		return s.draw(0), nil
	}
	s.candidates, _ = p.Candidates() // After has checked the position
	picture := s.draw(everyDigit)
	if fitsScreen(picture) || involved == 0 {
		return picture, nil
	}
	return s.draw(involved) + "Outside the brackets, only the pencil marks of this step's digits are shown.\n", nil
}

// draw shows, outside the marked cells, only the pencil marks of some digits.
func (s *stepView) draw(shown uint32) string {
	cells := make([]tableCell, len(s.digits))
	for i, digit := range s.digits {
		at := sudoku.Cell{Row: i / s.shape.Cols(), Col: i % s.shape.Cols()}
		cell := &cells[i]
		cell.marked = slices.Contains(s.marked, at)
		switch {
		case digit != 0:
			cell.add(s.symbols[digit-1:digit], s.digitStyle(i, cell.marked), s.color)
		case s.candidates == nil:
			s.addMarks(cell, at, 0)
		case cell.marked:
			s.addMarks(cell, at, s.candidates[i])
		default:
			s.addMarks(cell, at, s.candidates[i]&shown)
		}
	}
	return drawTable(drawing.SceneOf(s.shape), cells)
}

func (s *stepView) digitStyle(cell int, marked bool) string {
	switch {
	case marked && s.step.Technique == sudoku.WrongEntry && cell == s.step.Remove[0].Row*s.shape.Cols()+s.step.Remove[0].Col:
		return boldRed
	case marked:
		return boldYellow
	case s.clues[cell] == 0:
		return cyan
	}
	return bold
}

func (s *stepView) addMarks(cell *tableCell, at sudoku.Cell, digits uint32) {
	if bits.OnesCount32(digits) <= 1 { // a lone mark would look like a filled cell
		style := faint
		if len(s.step.Place) > 0 && at == (sudoku.Cell{Row: s.step.Place[0].Row, Col: s.step.Place[0].Col}) {
			style = boldGreen
		}
		cell.add(".", style, s.color)
	}
	for digit := 0; digits>>digit != 0; digit++ {
		style := faint
		c := sudoku.Candidate{Row: at.Row, Col: at.Col, Digit: digit + 1}
		switch {
		case digits>>digit&1 == 0:
			continue
		case slices.Contains(s.step.Remove, c):
			style = boldRed
		case slices.Contains(s.step.Place, c):
			style = boldGreen
		case slices.Contains(s.step.Because.Candidates, c):
			style = boldYellow
		}
		cell.add(s.symbols[digit:digit+1], style, s.color)
	}
}

// fitsScreen measures a table's top rule, which has no colour.
func fitsScreen(table string) bool {
	return utf8.RuneCountInString(strings.Split(table, "\n")[1]) <= screenWidth
}

// wrap breaks text into lines that fit the screen.
func wrap(text string) string {
	return strings.Join(drawing.Wrap(strings.Split(text, " "), " ", screenWidth), "\n")
}

// A tableCell is some symbols, perhaps in colour, and in brackets if it is marked.
type tableCell struct {
	text   string
	width  int
	marked bool
}

func (c *tableCell) add(symbol, style string, color bool) {
	c.width += len(symbol)
	if color {
		symbol = "\x1b[" + style + "m" + symbol + "\x1b[0m"
	}
	c.text += symbol
}

// drawTable lays out cells of any width, with box lines and numbered rows and columns.
func drawTable(board *scene.Scene, cells []tableCell) string {
	const brackets = len("[]")
	widths := make([]int, board.Cols)
	for i, cell := range cells {
		widths[i%board.Cols] = max(widths[i%board.Cols], cell.width+brackets)
	}
	appendCell := func(line []byte, at scene.Cell) []byte {
		cell, layout := cells[at.Row*board.Cols+at.Col], " %s %s"
		if cell.marked {
			layout = "[%s]%s"
		}
		return fmt.Appendf(line, layout, cell.text, strings.Repeat(" ", widths[at.Col]-cell.width-brackets))
	}
	var table strings.Builder
	fmt.Fprintf(&table, "%3s %s\n", "", columnHeadings(board, widths))
	for row, line := range board.Text(scene.Unicode, widths, appendCell) {
		heading := ""
		if row != scene.NoRow {
			heading = fmt.Sprint("r", row+1)
		}
		fmt.Fprintf(&table, "%3s %s\n", heading, line)
	}
	return table.String()
}

func columnHeadings(board *scene.Scene, widths []int) string {
	prefix := " c"
	if board.Cols > 9 {
		prefix = " " // "c10" would widen its column
	}
	var line strings.Builder
	gutters := board.Gutters()
	for col, width := range widths {
		if gutters[col] {
			line.WriteByte(' ')
		}
		fmt.Fprintf(&line, "%-*.*s", width, width, fmt.Sprint(prefix, col+1))
	}
	return strings.TrimRight(line.String(), " ")
}
