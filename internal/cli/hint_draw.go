package cli

import (
	"fmt"
	"slices"
	"strings"

	"sudoku.example/sudoku.git"
	"sudoku.example/sudoku.git/format"
	"sudoku.example/sudoku.git/internal/logic"
)

// drawStep draws the position before a step: with pencil marks if the step needs them.
func drawStep(p sudoku.Position, step sudoku.Step, color bool) (string, error) {
	p, err := p.After(sudoku.Step{}) // gathers every digit in Entries
	if err != nil {
		return "", err
	}
	marked := slices.Clone(step.Because.Cells)
	for _, c := range slices.Concat(step.Place, step.Remove) {
		marked = append(marked, sudoku.Cell{Row: c.Row, Col: c.Col})
	}
	if step.Rating.Level() < sudoku.Hard && step.Technique != sudoku.MissingMark {
		return drawGrid(p, marked, color), nil
	}
	candidates, err := p.Candidates()
	if err != nil {
		return "", err
	}
	cells := make([]markedCell, len(candidates))
	for i, digit := range p.Entries.Digits() {
		at := sudoku.Cell{Row: i / p.Clues.Size(), Col: i % p.Clues.Size()}
		if cells[i] = pencilMarks(at, candidates[i], step, color); digit != 0 {
			cells[i].add(logic.DigitName(int(digit)-1), bold, color)
		}
		if slices.Contains(marked, at) {
			cells[i].text = "[" + cells[i].text + "]"
		} else {
			cells[i].text = " " + cells[i].text + " "
		}
	}
	return drawTable(p.Clues.Shape(), cells), nil
}

func drawGrid(p sudoku.Position, marked []sudoku.Cell, color bool) string {
	return format.Draw(p.Entries, format.DrawOptions{Marked: marked, Color: color, Clues: p.Clues})
}

// ANSI styles.
const (
	bold       = "1"
	faint      = "2"
	boldRed    = "1;31"
	boldGreen  = "1;32"
	boldYellow = "1;33"
)

// markedCell is a cell's text, and the number of digits in it.
type markedCell struct {
	text  string
	width int
}

func (c *markedCell) add(symbol, style string, color bool) {
	if c.width += len(symbol); color {
		symbol = "\x1b[" + style + "m" + symbol + "\x1b[0m"
	}
	c.text += symbol
}

func pencilMarks(at sudoku.Cell, digits uint32, step sudoku.Step, color bool) (cell markedCell) {
	for digit := 0; digits>>digit != 0; digit++ {
		style := faint
		switch c := (sudoku.Candidate{Row: at.Row, Col: at.Col, Digit: digit + 1}); {
		case digits>>digit&1 == 0:
			continue
		case slices.Contains(step.Remove, c):
			style = boldRed
		case slices.Contains(step.Place, c):
			style = boldGreen
		case slices.Contains(step.Because.Candidates, c):
			style = boldYellow
		}
		cell.add(logic.DigitName(digit), style, color)
	}
	return cell
}

// drawTable lays out cells of any width, with box lines and numbered rows and columns.
func drawTable(shape sudoku.Shape, cells []markedCell) string {
	size := shape.Size()
	widths := make([]int, size)
	for i, cell := range cells {
		widths[i%size] = max(widths[i%size], cell.width, len(fmt.Sprint("c", i%size+1))-1)
	}
	var b strings.Builder
	line := func(label, left, middle, right string, cell func(col int) string) {
		text := fmt.Sprintf("%3s %s", label, left)
		for col := range size {
			if col > 0 && col%shape.BoxCols() == 0 {
				text += middle
			}
			text += cell(col)
		}
		b.WriteString(strings.TrimRight(text+right, " ") + "\n")
	}
	rule := func(col int) string { return strings.Repeat("─", widths[col]+2) }
	line("", " ", " ", "", func(col int) string { return fmt.Sprintf(" c%-*d", widths[col], col+1) })
	line("", "┌", "┬", "┐", rule)
	for row := range size {
		if row > 0 && row%shape.BoxRows() == 0 {
			line("", "├", "┼", "┤", rule)
		}
		line(fmt.Sprint("r", row+1), "│", "│", "│", func(col int) string {
			cell := cells[row*size+col]
			return cell.text + strings.Repeat(" ", widths[col]-cell.width)
		})
	}
	line("", "└", "┴", "┘", rule)
	return b.String()
}

// wrap breaks text into lines that fit a narrow terminal.
func wrap(text string) string {
	const width = 79
	var lines []string
	for len(text) > width {
		end := strings.LastIndexByte(text[:width+1], ' ')
		if end < 0 {
			break
		}
		lines, text = append(lines, text[:end]), text[end+1:]
	}
	return strings.Join(append(lines, text), "\n")
}
